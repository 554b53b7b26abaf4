"""The quest on the table, told as Markdown for one audience."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from .history import Entry, MarkKind
from .session import Session
from .view import View
from .viewing import Viewer
from .visibility import Audience
from .words import clean, count

# Inline markup, the start of a list or a rule, and whatever a chat would turn into a link or a mention.
_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&@$]|^[-+=]|(?<=^\d)[.)]|(?<=\d)[.)](?= )|:(?=//)|(?<=www)\.", re.I)


def recap(session: Session, audience: Audience) -> str:
    view, entries = session.view(audience), _this_quest(session.history.done)
    sections = {
        "Key events": _by_round(entries, "event", audience),
        "Rewards": (_literal(f"{r.recipient}: {r.prize}{f' ({r.note})' * bool(r.note)}") for r in view.rewards),
        "Notes": _by_round(entries, "note", audience),
        "House rules": [*_switched(session.viewer(audience)), *_by_round(entries, "house", audience)],
    }
    blocks = [f"# {_literal(view.title)}", _result(view)]
    for heading, items in sections.items():
        if listed := "\n".join(f"- {each}" for each in items):
            blocks += [f"## {heading}", listed]
    return "\n\n".join(blocks) + "\n"


def _literal(text: str) -> str:
    return _MARKUP.sub(lambda found: "\\" + found[0], clean(text))


def _this_quest(done: Sequence[Entry]) -> Sequence[Entry]:
    """A campaign's history holds earlier quests too. Each begins where the round goes back to 0."""
    starts = (at for at in range(len(done) - 1, 0, -1) if done[at].round == 0 < done[at - 1].round)
    return done[next(starts, 0) :]


def _result(view: View) -> str:
    stage = f"after {count(view.round, 'round')}" if view.outcome else f"in round {view.round}"
    result = (
        f"**{_literal(view.outcome.headline) if view.outcome else 'Still in play'}**{f' {stage}' * (view.round > 0)}"
    )
    return " · ".join([result, *(_literal(each) for each in (view.caption, view.campaign) if each)])


def _by_round(entries: Iterable[Entry], kind: MarkKind, audience: Audience) -> Iterator[str]:
    marks = (
        (entry.round, mark.text)
        for entry in entries
        for mark in entry.marks
        if mark.kind == kind and (mark.public or audience is Audience.GAME_MASTER)
    )
    for number, together in groupby(marks, key=lambda each: each[0]):
        yield f"**{f'Round {number}' if number else 'Set-up'}:** " + "; ".join(_literal(text) for _, text in together)


def _switched(viewer: Viewer) -> Iterator[str]:
    for held in viewer.held.values():
        value = held.value
        if value.section == "rulings" and value.read(held.owner) != next(iter(value.options_for(held.owner))):
            yield _literal(f"{held.label}: {held.shown()}")
