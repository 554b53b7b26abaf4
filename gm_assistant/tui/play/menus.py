"""The open menu, a figure's or the quest's, as entries with keys. The engine's view says what is on it."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from gm_assistant.engine.declare.alphabet import ALPHABET, BEGIN_TURN, EVENT_KEYS
from gm_assistant.engine.views.view import MenuRow, Offer, Piece, Unit, View

OTHER_KEY = "x"
"""On a menu, the actions that have no letter share this one."""
PACK_AWAY = "pack-away"
_LONGEST_LABEL = 70


class OpenMenu(Struct):
    number: str = ""
    """That of its figure or squad. The quest's has none."""
    member: str = ""
    """The id of its figure. A squad's has none until one is picked."""
    marked: int | None = None

    @property
    def is_the_quests(self) -> bool:
        return not (self.number or self.member)

    def unit(self, view: View) -> Unit | None:
        return next((unit for unit in view.units if self._is_of(unit)), None)

    def _is_of(self, unit: Unit) -> bool:
        if self.member:
            return any(each.id == self.member for each in unit.members)
        return bool(self.number) and unit.digit == self.number

    def pieces(self, view: View) -> list[Piece]:
        unit = self.unit(view)
        return [each for each in unit.members if self.member in ("", each.id)] if unit else []


class Entry(Struct, frozen=True):
    """A key of a menu, with all that it stands for."""

    key: str
    label: str
    rows: Sequence[MenuRow]

    @property
    def is_allowed(self) -> bool:
        return any(each.warning is None for each in self.rows)


def key_of(offer: Offer, *, at_the_cursor: bool) -> str | None:
    """Its key with no menu open."""
    if at_the_cursor and offer.grid_key:
        return offer.grid_key
    return None if offer.key == BEGIN_TURN else offer.key


def rows_on(key: str, view: View, pieces: Iterable[Piece]) -> dict[str, list[MenuRow]]:
    """By figure, what a key does on its menu. What the rules forbid counts only if there is nothing else."""
    every = {it.id: [row for row in view.menus.get(it.id, ()) if (row.key or OTHER_KEY) == key] for it in pieces}
    allowed = {figure: [each for each in rows if not each.is_forbidden] for figure, rows in every.items()}
    return {figure: rows for figure, rows in (allowed if any(allowed.values()) else every).items() if rows}


def entries_of(menu: OpenMenu, view: View, *, at_the_cursor: bool) -> list[Entry]:
    if menu.is_the_quests:
        return _of_the_quest(view, at_the_cursor=at_the_cursor)
    by_key: dict[str, list[MenuRow]] = {}
    for piece in menu.pieces(view):
        for row in (each for each in view.menus.get(piece.id, ()) if not each.is_forbidden):
            by_key.setdefault(row.key or OTHER_KEY, []).append(row)
    order = [BEGIN_TURN, *ALPHABET, *sorted(by_key.keys() - {BEGIN_TURN, *ALPHABET})]
    return [Entry(key, _label(by_key[key], view), by_key[key]) for key in order if key in by_key]


def _of_the_quest(view: View, *, at_the_cursor: bool) -> list[Entry]:
    """A rare event borrows an event's letter that is free, since a digit is always a figure. Packing away has `P`."""
    offers = {each.id: each for each in view.actions}
    keys = {each.id: key_of(each, at_the_cursor=at_the_cursor) for each in view.actions}
    spare = (each for each in EVENT_KEYS if each not in keys.values())
    by_key: dict[str, list[MenuRow]] = {}
    for row in (each for each in view.quest_menu if each.action != PACK_AWAY and not each.is_forbidden):
        own = None if row.answers else keys[row.action]
        key = own or (next(spare, OTHER_KEY) if offers[row.action].is_the_quests else OTHER_KEY)
        by_key.setdefault(key, []).append(row)
    in_order = sorted(by_key, key=lambda each: each == OTHER_KEY)
    return [Entry(key, _label(by_key[key], view), by_key[key]) for key in in_order]


def _label(rows: Sequence[MenuRow], view: View) -> str:
    """The first action's entries by name, and then the other actions. Those with no letter are all named."""
    labels = {each.id: each.label for each in view.actions}
    if rows[0].key is None:
        return " / ".join(dict.fromkeys(each.label for each in rows))
    named = list(dict.fromkeys(each.label if each.action == rows[0].action else labels[each.action] for each in rows))
    shown = len(named)
    while shown > 1 and len(_run_on(named, shown)) > _LONGEST_LABEL:
        shown -= 1
    return _run_on(named, shown)


def _run_on(labels: Sequence[str], shown: int) -> str:
    more = [f"{len(labels) - shown} more"] if shown < len(labels) else []
    return " / ".join([*labels[:shown], *more])
