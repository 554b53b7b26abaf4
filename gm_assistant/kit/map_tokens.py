"""What lies where on a map: the book's diagram, and what play has added to it or taken away.

A mark is saved as its spot and its kind: `12,7 search`, or `area-3 fire`. The kind `place ID` names a place instead.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, TypeVar

from msgspec import Struct

from gm_assistant.engine.declare.place import Place
from gm_assistant.engine.declare.rules import Rules
from gm_assistant.engine.maps.looks import Ink
from gm_assistant.engine.model.events import DEFEATED, SETUP
from gm_assistant.engine.model.figure import Figure
from gm_assistant.engine.model.questions import Choice
from gm_assistant.engine.model.state import State
from gm_assistant.engine.model.values import kept_map, kept_once_used
from gm_assistant.engine.run.table import Table
from gm_assistant.engine.words import count, sentence, with_aside

F = TypeVar("F", bound=Figure)
HEADING = "The map"
NOWHERE = "unplaced"
"""The spot of a token that is on the board, though the table has not said where."""
_PLACE = "place "
_LIFT = "lift-"


class TokenKind(Struct, frozen=True):
    name: str
    glyph: str
    ink: Ink = "thing"
    counted_by: str = ""
    """The attribute of the state that says how many are on the board, if the rules keep count."""
    arrives: bool = False
    """Whether the rules bring more during play. A table that marks its map is then asked where."""


@dataclass
class MarkedState(State[F]):
    """A state whose map has tokens on it."""

    TOKENS: ClassVar[Mapping[str, TokenKind]] = {}

    map_diagram: list[str] = kept_map(list)
    map_changes: list[str] = kept_once_used(list)
    """Each is a mark, after a plus or a minus."""
    last_fall: str = kept_once_used(str)
    """On a map that the table marks, the spot where a figure last fell."""

    def printed_marks(self) -> Sequence[str]:
        """The marks that the quest's own diagram has."""
        return ()

    def token_kinds(self) -> Mapping[str, TokenKind]:
        return self.TOKENS

    def map_marks(self) -> list[tuple[str, str]]:
        """Each spot with a kind, as things stand."""
        marks = [*self.printed_marks(), *self.map_diagram]
        for change in self.map_changes:
            if change.startswith("+"):
                marks.append(change[1:])
            elif change[1:] in marks:
                marks.remove(change[1:])
        return [(spot, kind) for spot, _, kind in (each.partition(" ") for each in marks)]

    def spots_of(self, kind: str) -> list[str]:
        return [spot for spot, each in self.map_marks() if each == kind]

    def place_spots(self) -> dict[str, str]:
        """By the id of each named place that is marked."""
        return {kind.removeprefix(_PLACE): spot for spot, kind in self.map_marks() if kind.startswith(_PLACE)}

    def spot_of(self, figure: Figure) -> str:
        """That of its named place, if that is marked. Otherwise its place is a spot already."""
        return self.place_spots().get(figure.place, figure.place)

    def tokens_drawn(self) -> list[tuple[str, TokenKind, bool]]:
        """Each with its spot, and whether it may be gone: the rules count fewer, and nobody has said which."""
        kinds = self.token_kinds()
        marks = [(spot, kind) for spot, kind in self.map_marks() if kind in kinds and spot != NOWHERE]
        doubtful = {kind for kind in {kind for _, kind in marks} if self.surplus(kind) > 0}
        return [(spot, kinds[kind], kind in doubtful) for spot, kind in marks if self._count(kind) != 0]

    def tokens_unplaced(self) -> list[str]:
        """In words, for a table that marks its map."""
        missing = {
            kind.name: self.spots_of(at).count(NOWHERE) - min(0, self.surplus(at))
            for at, kind in self.token_kinds().items()
            if kind.counted_by and (kind.arrives or self.spots_of(at))
        }
        return [count(number, name) for name, number in missing.items() if number > 0] if self.map_diagram else []

    def surplus(self, kind: str) -> int:
        """How many more are marked than the rules count."""
        counted = self._count(kind)
        return 0 if counted is None else len(self.spots_of(kind)) - counted

    def is_marked_by_hand(self, kind: str) -> bool:
        return any(each.partition(" ")[2] == kind for each in (*self.map_diagram, *self.map_changes))

    def _count(self, kind: str) -> int | None:
        attribute = self.token_kinds()[kind].counted_by
        return int(getattr(self, attribute)) if attribute else None

    def put_mark(self, spot: str, kind: str) -> None:
        """A mark that is made at set-up is part of the diagram, and is kept for next time."""
        if self.phase == SETUP.id or kind.startswith(_PLACE):
            self.map_diagram.append(f"{spot} {kind}")
        else:
            self.map_changes.append(f"+{spot} {kind}")

    def lift_mark(self, spot: str, kind: str) -> None:
        if (self.phase == SETUP.id or kind.startswith(_PLACE)) and f"{spot} {kind}" in self.map_diagram:
            self.map_diagram.remove(f"{spot} {kind}")
        else:
            self.map_changes.append(f"-{spot} {kind}")


def mark_spot(table: Table[MarkedState[Any]], spot: str, places: Iterable[Place]) -> None:
    """Ask what is put at a spot or taken from it. Any of `places` can be said to be there."""
    state = table.state
    kinds = state.token_kinds()
    here = [kind for at, kind in state.map_marks() if at == spot and kind in kinds]
    # Everything is always listed, and in one order, so that a digit means the same at each spot.
    choices = [
        Choice(
            at,
            sentence(kind.name),
            warning=None if _has_one_to_place(state, at) else f"Every {kind.name} is on the map.",
        )
        for at, kind in kinds.items()
    ]
    choices += [Choice(each.id, f"This is: {each.name}") for each in places]
    choices += [Choice(_LIFT + kind, f"Take away the {kinds[kind].name}") for kind in dict.fromkeys(here)]
    unmarked = (
        each.id for each in choices if each.id in table.scenario.place_names and each.id not in state.place_spots()
    )
    what = table.ask.choice("what", "What goes there?", choices, _LIFT + here[0] if here else next(unmarked, None))
    if what.startswith(_LIFT):
        kind = what.removeprefix(_LIFT)
        state.lift_mark(spot, kind)
        if kinds[kind].arrives and state.surplus(kind) < 0:
            state.map_changes.append(f"+{NOWHERE} {kind}")
        table.log(f"the {kinds[kind].name} is taken away")
    elif what in kinds:
        if NOWHERE in state.spots_of(what):
            state.map_changes.append(f"-{NOWHERE} {what}")
        state.put_mark(spot, what)
        table.log(f"it has {count(state.map_marks().count((spot, what)), kinds[what].name)}")
    else:
        if was := state.place_spots().get(what):
            state.lift_mark(was, _PLACE + what)
        state.put_mark(spot, _PLACE + what)
        table.log(f"it is {table.scenario.place_names[what]}")


def _has_one_to_place(state: MarkedState[Any], kind: str) -> bool:
    return not state.token_kinds()[kind].counted_by or state.surplus(kind) < 0 or NOWHERE in state.spots_of(kind)


def keep_tokens_in_step(rules: Rules[Any], spots: Callable[[Any], Mapping[str, str]]) -> None:
    """Declare the rules that ask where a counted token has come or gone. `spots` gives the name of each, by id."""

    def out_of_step(state: MarkedState[Any]) -> str | None:
        if not (state.map_diagram or state.map_changes):
            return None
        for at, kind in state.token_kinds().items():
            surplus = state.surplus(at)
            if (surplus > 0 and state.is_marked_by_hand(at)) or (surplus < 0 and kind.arrives and state.map_diagram):
                return at
        return None

    @rules.on(DEFEATED, rule=HEADING, basis="house")
    def it_may_leave_a_token(table: Table[MarkedState[Any]], figure: Figure) -> None:
        if table.state.map_diagram:
            table.state.last_fall = table.state.spot_of(figure)

    @rules.when(lambda state: out_of_step(state) is not None, last=True, rule=HEADING, basis="house")
    def tokens_follow_the_count(table: Table[MarkedState[Any]]) -> None:
        state = table.state
        kind = out_of_step(state) or ""
        name = state.token_kinds()[kind].name
        called = {spot: table.scenario.place_names.get(place, "") for place, spot in state.place_spots().items()}
        names = {NOWHERE: "Leave it off the map"}
        names |= {spot: with_aside(label, called.get(spot, "")) for spot, label in spots(state).items()}
        if state.surplus(kind) > 0:
            names[NOWHERE] = "One that is not on the map"
            lying = {each: names.get(each, each) for each in state.spots_of(kind)}
            state.map_changes.append(f"-{table.ask.choice('token-at', f'Which {name} is gone?', lying)} {kind}")
            return
        spot = table.ask.choice("token-at", f"Where is the new {name}?", names, state.last_fall)
        state.last_fall = ""
        # Nobody wants the question over and over, for a count that was set by hand.
        state.map_changes += [f"+{spot} {kind}"] * (-state.surplus(kind) if spot == NOWHERE else 1)
