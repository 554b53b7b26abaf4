"""The rule look-up: everything that one audience may read, gathered under the book's headings."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from gm_assistant.engine.words import closeness, matches

from .view import Line, View
from .viewer import Viewer


class Topic(Struct, frozen=True):
    heading: str
    text: str
    """A paragraph to a line."""
    current: bool
    """Whether a prompt or the question on the screen cites it."""


def topics(viewer: Viewer, view: View) -> list[Topic]:
    """Those that the screen cites come first, starting with the question's."""
    return _gathered(_cited(view), [*viewer.explanations(), *_rulings(viewer)])


def cited_topics(viewer: Viewer, view: View) -> list[Topic]:
    """Only those that the screen cites. A game has hundreds of cards, and the rest are not put into words."""
    cited = _cited(view)
    written = [*viewer.explanations({each.rule for each in cited}), *_rulings(viewer)]
    return [each for each in _gathered(cited, written) if each.current]


def _cited(view: View) -> list[Line]:
    asked = [Line(view.question.text, view.question.rule, view.question.basis)] if view.question else []
    return [*asked, *view.prompts]


def _gathered(cited: list[Line], written: list[Line]) -> list[Topic]:
    explained = {each.rule for each in written}
    paragraphs: dict[str, dict[str, None]] = {each.rule: {} for each in cited}
    for line in (*written, *(each for each in cited if each.rule not in explained)):
        text = line.text if line.basis == "printed" else f"{line.text} ({line.basis})"
        paragraphs.setdefault(line.rule, {})[text] = None
    current = {each.rule for each in cited}
    return [Topic(heading, "\n".join(text), heading in current) for heading, text in paragraphs.items()]


def search(among: Iterable[Topic], query: str) -> list[Topic]:
    """Every word must be found. A match in the heading comes before one in the text."""
    found = [each for each in among if matches(query, f"{each.heading} {each.text}")]
    return sorted(
        found, key=lambda each: (not matches(query, each.heading), closeness(query, each.heading) if query else 0)
    )


def _rulings(viewer: Viewer) -> Iterator[Line]:
    for owned in viewer.values.values():
        if owned.value.section == "rulings":
            yield Line(f"{owned.label}. {owned.value.about} In use: {owned.shown()}.", owned.value.rule, "ruling")
