"""The panels of the start screen."""

from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path

from msgspec import Struct
from textual.content import Content
from textual.geometry import Size

from gm_assistant.engine.views.view import View
from gm_assistant.storage.folder import Listing
from gm_assistant.storage.summary import Summary

from .figures import life_of, marks_of, name_of
from .gauges import reading
from .text import KEY, QUIET, Drawing, OnDemand, at_most, fit, flow, pointed, spread, styled, wrap


class KeyedList(Struct, frozen=True):
    """The games, or the quests of one."""

    action: str
    """What a click on a row is called."""
    titles: Sequence[str]
    keys: str
    """Empty while they would do something else."""
    marked: int | None
    has_the_cursor: bool


def draw_keyed_list(model: KeyedList, room: Size) -> Drawing:
    def row(at: int, title: str) -> Content:
        if at != model.marked:
            return styled(title)
        return pointed(title, marked=True) if model.has_the_cursor else styled(f"{title} ›", "bold")

    lines = [
        fit(styled(f"{model.keys[at : at + 1] or ' '} ", KEY) + row(at, title), room.width)
        for at, title in enumerate(model.titles)
    ]
    return Drawing(lines, model.marked, lambda column, line: (model.action, str(line)) if line < len(lines) else None)


class Saves(Struct, frozen=True):
    listings: Sequence[Listing]
    summary: Callable[[Path], Summary]
    marked: int | None


def draw_saves(model: Saves, room: Size) -> Drawing:
    """Two lines each. A save is read only once it is in sight, so a thousand of them cost no more than five."""
    if not model.listings:
        return Drawing([styled("None yet.", QUIET)])

    def line(number: int) -> Content:
        at, second = divmod(number, 2)
        listing = model.listings[at]
        summary = model.summary(listing.path)
        if second:
            stage = styled(summary.stage, QUIET).truncate(room.width // 2, ellipsis=True)
            return spread(styled(f"  {summary.group}", QUIET), stage, room.width)
        return spread(pointed(summary.name, at == model.marked), styled(when(listing), QUIET), room.width)

    lines = OnDemand(2 * len(model.listings), line)
    follow = None if model.marked is None else 2 * model.marked
    return Drawing(lines, follow, lambda column, line: ("save", str(line // 2)) if line < len(lines) else None)


def when(listing: Listing) -> str:
    if listing.is_example:
        return "example"
    return f"{listing.modified:%H:%M}" if listing.modified.date() == date.today() else f"{listing.modified:%d %b}"


class Preview(Struct, frozen=True):
    heading: str
    text: str = ""
    view: View | None = None
    remarks: Sequence[tuple[str, str]] = ()
    """Each a label and a line, the most useful first."""
    error: str = ""
    enemy: str = ""
    """Who plays it, for a new game."""


def draw_preview(model: Preview, room: Size) -> Drawing:
    """Where we were in a save, or what a quest is about."""
    width = room.width
    lines = wrap(f"! {model.error}", width, "bold $error") if model.error else []
    lines += wrap(model.heading, width, "bold")
    lines += wrap(model.enemy, width, "$secondary")
    if view := model.view:
        heroes = [piece for unit in view.units if unit.is_hero for piece in unit.members]
        party = [name_of(each, None) + life_of(each) + marks_of(each.marks) for each in heroes]
        lines += at_most(2, flow(party, width, " · "), width)
        gauges = [each for each in (*view.counters, *view.pools) if not each.covered]
        readings = [styled(f"{each.label} ", QUIET) + reading(each) for each in gauges]
        lines += at_most(1, flow(readings, width, " · "), width)
    lines += [fit(styled(f"{label}: ", QUIET) + line, width) for label, line in model.remarks]
    return Drawing([*lines, *wrap(model.text, width, QUIET if view else "")])
