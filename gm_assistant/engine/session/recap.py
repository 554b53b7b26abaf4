"""The quest on the table, told as Markdown for one audience."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from gm_assistant.engine.declare.game import Words
from gm_assistant.engine.model.visibility import Audience
from gm_assistant.engine.run.history import HistoryEntry, MarkKind
from gm_assistant.engine.views.view import View
from gm_assistant.engine.views.viewer import Viewer
from gm_assistant.engine.words import clean, count, joined, with_aside

from .session import Session

# Inline markup, the start of a list or a rule, and whatever a chat would turn into a link or a mention.
_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&@$]|^[-+=]|(?<=^\d)[.)]|(?<=\d)[.)](?= )|:(?=//)|(?<=www)\.", re.I)


def recap(session: Session, audience: Audience) -> str:
    view = session.view(audience)
    entries = _this_quest(session.history.done)

    def told(kind: MarkKind) -> list[str]:
        return list(_by_round(entries, kind, audience, view.words))

    sections = {
        "Key events": told("event"),
        "Rewards": [literal(with_aside(f"{each.recipient}: {each.prize}", each.note)) for each in view.rewards],
        "Notes": told("note"),
        "House rules": [*_switched(session.viewer(audience)), *told("house")],
    }
    blocks = [f"# {literal(view.title)}", _result(view)]
    for heading, items in sections.items():
        if items:
            blocks += [f"## {heading}", "\n".join(f"- {each}" for each in items)]
    return "\n\n".join(blocks) + "\n"


def literal(text: str) -> str:
    return _MARKUP.sub(lambda found: "\\" + found[0], clean(text))


def _this_quest(done: Sequence[HistoryEntry]) -> Sequence[HistoryEntry]:
    """A campaign's history holds earlier quests too. Each begins where the round goes back to 0, as encounters do."""
    for at in range(len(done) - 1, 0, -1):
        starts_afresh = done[at].round == 0 and done[at - 1].round > 0
        if starts_afresh and all(mark.kind != "encounter" for mark in done[at].marks):
            return done[at:]
    return done


def _result(view: View) -> str:
    if view.outcome:
        result = f"**{literal(view.outcome.headline)}**"
        stage = f"after {count(view.round, view.words.round)}"
    else:
        result = "**Still in play**"
        stage = f"in {view.words.round} {view.round}"
    if view.round:
        result = f"{result} {stage}"
    return joined(result, literal(view.caption), literal(view.campaign or ""))


def _by_round(entries: Iterable[HistoryEntry], kind: MarkKind, audience: Audience, words: Words) -> Iterator[str]:
    marks = (
        (entry.round, mark.text)
        for entry in entries
        for mark in entry.marks
        if mark.kind == kind and (mark.public or audience is Audience.GAME_MASTER)
    )
    for number, together in groupby(marks, key=lambda each: each[0]):
        when = f"{words.round.capitalize()} {number}" if number else "Set-up"
        yield f"**{when}:** " + "; ".join(literal(text) for _, text in together)


def _switched(viewer: Viewer) -> Iterator[str]:
    for owned in viewer.values.values():
        value = owned.value
        if value.section == "rulings" and value.read(owned.owner) != next(iter(value.options_for(owned.owner))):
            yield literal(f"{owned.label}: {owned.shown()}")
