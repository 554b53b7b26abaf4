"""The sheets, and how to lay the table out again, as Markdown for one audience."""

from collections.abc import Iterator

from gm_assistant.engine.model.visibility import Audience
from gm_assistant.engine.views.sheets import Page, pages

from .recap import literal
from .session import Session


def printed_sheets(session: Session, audience: Audience) -> str:
    view = session.view(audience)
    viewer = session.viewer(audience)
    blocks = [f"# {literal(view.heading)}"]
    for page in pages(viewer):
        if lines := list(_lines(page)):
            blocks += [f"## {literal(page.title)}", "\n".join(lines)]
    steps = [each.text for each in view.prompts[:-1]] if view.is_packed_away else viewer.steps_for_laying_out(view)
    if steps:
        blocks += ["## Laying the table out", "\n".join(f"- [ ] {literal(each)}" for each in steps)]
    return "\n\n".join(blocks) + "\n"


def _lines(page: Page) -> Iterator[str]:
    if page.card:
        yield f"- {literal(page.card)}"
    for each in page.values:
        is_blank = each.value.read(each.owner) in ("", False) and each.value.kind != "number"
        is_unknown = each.value.attribute == "maximum" and not each.owner.full_life
        if not (is_blank or is_unknown or each.value.covered or each.value.attribute == "name"):
            yield f"- {literal(each.value.label)}: {literal(each.shown())}"
