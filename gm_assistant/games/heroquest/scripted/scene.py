"""One firing of a rule: who set it off, and which figures its words mean."""

from dataclasses import dataclass

from gm_assistant.api.game import ALL, Event, Point, Table, square_in, square_name

from ..board.fixtures import Fixture
from ..board.named import bring_in
from ..board.revealing import wake
from ..data.cards import kind_of
from ..dungeon.state import BOARD
from ..fighter import DEFENDERS, Fighter
from ..files.quest_file import named_id
from ..files.rules import Clause, is_a_letter
from .state import FileState

FLAG_RAISED: Event[str, Fighter | None] = Event("flag raised")
NOTE_DUE: Event[str] = Event("note due")
LEAVING: Event[()] = Event("leaving")
WINNING: Event[()] = Event("winning")
LOSING: Event[()] = Event("losing")


@dataclass
class Scene:
    table: Table[FileState]
    trigger: Clause
    actor: Fighter | None
    """Whoever set the rule off, if that is known."""
    result: int | str = ""
    """Of the last roll or question."""

    @property
    def state(self) -> FileState:
        return self.table.state

    def tell(self, text: str) -> None:
        self.table.tell(text, visible=ALL)

    def hero(self) -> Fighter | None:
        """The actor. If nobody is known to be, the table is asked."""
        heroes = self.state.living_heroes
        if self.actor is None and heroes:
            default = self.state.likeliest_of(heroes)
            self.actor = self.table.ask.figure(
                "hero", "One of the quest's rules falls on a hero. Which?", heroes, default=default
            )
        return self.actor

    def where(self) -> Point | None:
        """The trigger's own square, or else the actor's."""
        own = self.state.plan.squares_of(self.trigger.what)
        actors = self.actor.covers if self.actor else []
        return next(iter(actors if len(own) != 1 else own), next(iter(own), square_in(self.state.busiest_square)))

    def figures(self, names: str) -> list[Fighter]:
        """Those in play that a `who` means."""
        found = [each for name in (names or "hero").split() for each in self._called(name)]
        return list({each.id: each for each in found if each.standing}.values())

    def _called(self, name: str) -> list[Fighter]:
        state = self.state
        if name == "hero":
            return list(filter(None, [self.hero()]))
        if name == "room":
            room = state.floor.area(square) if (square := self.where()) else set()
            return [each for each in state.living_heroes if room.intersection(each.covers) or each is self.actor]
        return [each for each in state.fighters if is_meant(state, name, each)]

    def roused(self, names: str) -> list[Fighter]:
        """The same, once any that are only on the map have been brought into play."""
        state = self.state
        for name in names.split():
            for letter in yet_to_come(state, name):
                bring_in_the_figure_of(state, letter)
            for sleeper in sleepers(state, name):
                wake(self.table, sleeper)
        return self.figures(names)


def is_meant(state: FileState, name: str, figure: Fighter) -> bool:
    """A letter means its note's own figure, or else the monsters that are drawn in its room."""
    if name in ("hero", "heroes"):
        return figure.is_hero
    if is_a_letter(name) and state.written_note(name).monster:
        return figure.id == named_id(name)
    if name == "monsters":
        return figure.team == DEFENDERS and figure.tactic != "object"
    return _fits(state, name, square_in(figure.drawn_at), figure.kind or figure.miniature)


def _fits(state: FileState, name: str, drawn_at: Point | None, kind: str) -> bool:
    if is_a_letter(name):
        return drawn_at in state.room_of(name)
    return name in ("monsters", kind, drawn_at and square_name(drawn_at))


def sleepers(state: FileState, name: str) -> list[Fixture]:
    """The map's monsters that it means, and that are not in play yet."""
    if is_a_letter(name) and state.written_note(name).monster:
        return []
    asleep = state.sleeping_in(set(state.plan.regions))
    return [each for each in asleep if _fits(state, name, each.at, kind_of(each.name))]


def yet_to_come(state: FileState, name: str) -> list[str]:
    """The letters of the notes' own figures that it means, and that are not in play yet."""
    return [
        letter
        for letter, note in state.note_details.items()
        if (own := note.monster) and named_id(letter) not in state.figures
        if name in (letter, own.square.replace(" ", ""))
        or (name == "monsters" and own.role == "monster" and (own.square or state.plan.marked(letter)))
    ]


def have_all_fallen(state: FileState, names: str) -> bool:
    """One that has vanished is not waited for."""
    meant = [each for each in state.figures.values() if any(is_meant(state, name, each) for name in names.split())]
    is_any_to_come = any(sleepers(state, name) or yet_to_come(state, name) for name in names.split())
    return any(each.status == "defeated" for each in meant) and not (is_any_to_come or any(f.standing for f in meant))


def bring_in_the_figure_of(state: FileState, letter: str) -> None:
    if own := state.written_note(letter).monster:
        bring_in(state, letter, [own.figure(letter, state.cards)], BOARD)
