"""A dungeon quest: its lettered notes, wandering monsters, and the round of heroes then Zargon."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from gm_assistant.engine import GM, Cycle, Event, Phase, Place, Rules, Table, counter, never, option, series

from .board.exploring import NOTE_WANTED
from .board.heroscribe import QuestFile
from .board.state import MappedState
from .monsters import PLACED, lineup, muster, numbers, roster
from .state import CHALLENGERS, DEFENDERS, ZARGON_WINS, Fighter

HEROES, ZARGON = Phase("heroes", "Heroes"), Phase("zargon", "Zargon")
TURNS = Cycle(
    (HEROES, ZARGON),
    lambda s, phase: (
        ", ".join(f"{each.name} {each.body}" for each in s.members(CHALLENGERS)) if phase is HEROES else ""
    ),
)
PARTY, BOARD = Place("Party"), Place("On the board")
WANDERING: Event[()] = Event("wandering")


@dataclass
class DungeonState(MappedState):
    stone_doors_opened: int = counter("Stone doors open", drawn=lambda s: s.stone_doors_opened > 0)
    safeguards: bool = option("Player safeguards", False)
    notes_read: list[str] = field(default_factory=list)
    """The latest last."""
    treasure_taken: list[str] = field(default_factory=list)

    def take_map(self, file: QuestFile) -> None:
        """A bundled quest takes only the layout, and keeps its own notes."""
        self.boards, self.plan_lines, self.seen_rows, self.opened, self.found = file.boards, file.lines, {}, [], []

    def arrival(self, team: str) -> Place:
        return PARTY if team == CHALLENGERS else BOARD


@dataclass(frozen=True)
class Treasure:
    """What the first hero to search a room finds."""

    words: str
    gold: int = 0
    potions: int = 0
    items: Sequence[str] = ()
    trap: Callable[[Table[DungeonState]], None] | None = None
    """What a search sets off, unless it was disarmed."""
    withheld: Callable[[DungeonState], str | None] = lambda state: None
    """Why it cannot be found yet. A search then does not use it up."""


@dataclass(frozen=True)
class Note:
    letter: str
    text: str
    treasure: Treasure | None = None
    monsters: Callable[[], Sequence[Fighter]] = tuple

    @property
    def id(self) -> str:
        return self.letter.lower()

    @property
    def place(self) -> Place:
        return Place(f"Note {self.letter}", self._progress, GM)

    @property
    def entry(self) -> str:
        """All that it says, for looking up."""
        figures = [f"{each.name}: {numbers(each)}." for each in self.monsters()]
        treasure = [f"Treasure: {self.treasure.words}."] if self.treasure else []
        return " ".join([self.text, *figures, *treasure])

    def _progress(self, state: DungeonState) -> list[str]:
        return ["read"] * (self.id in state.notes_read) + ["searched"] * (self.id in state.treasure_taken)


def notes_rules(notes: Mapping[str, Note], wandering: Mapping[str, int]) -> Rules[DungeonState]:
    """The actions that open one quest's notes and bring in its wandering monster."""
    rules: Rules[DungeonState] = Rules()
    for lettered in notes.values():
        rules.explain(lettered.entry, rule=f"Note {lettered.letter}", visible=GM)
        for figure in lettered.monsters():
            rules.explain(f"{numbers(figure)}. See Note {lettered.letter}.", rule=figure.name, visible=GM)

    @rules.action("r", "Read note", rule="Notes", visible=GM)
    def read_note(table: Table[DungeonState]) -> None:
        open_note(table, "")

    @rules.on(NOTE_WANTED, rule="Notes", visible=GM)
    def open_note(table: Table[DungeonState], letter: str) -> None:
        state = table.state
        letters = {name: f"Note {each.letter}" for name, each in notes.items()}
        note = notes[letter if letter in notes else table.ask.choice("note", "Which letter on the map?", letters)]
        state.notes_read = [*(each for each in state.notes_read if each != note.id), note.id]
        table.tell(note.text, rule=f"Note {note.letter}")
        for monster in note.monsters():
            if monster.id not in state.figures:
                state.enlist(monster, note.place)
                table.tell(f"{monster.name}: {numbers(monster)}.", rule=f"Note {note.letter}")
        if note.treasure:
            found = "already taken" if note.id in state.treasure_taken else note.treasure.words
            table.tell(f"Treasure: {found}.", rule=f"Note {note.letter}")

    @rules.on(WANDERING, rule="Wandering Monster")
    def monsters_wander_in(table: Table[DungeonState]) -> None:
        if wandering:
            muster(table.state, wandering)
            table.tell(f"Place {lineup(wandering)} beside the hero, attacking at once.")

    return rules


RULES: Rules[DungeonState] = Rules()


@RULES.checklist
def lay_out_the_dungeon(state: DungeonState) -> Iterator[str]:
    yield "If the map has an entry door, place it and line the heroes up outside. The exit waits until it is seen."
    yield "Keep the map behind the screen. B shows the board. While the heroes only walk, no key is needed."


@RULES.reminder(HEROES, rule="Unthreatened Movement")
def unthreatened(state: DungeonState) -> Iterator[str]:
    yield "If no monster is active, a hero may count each red movement die as 4."


@RULES.reminder(HEROES, rule="Allies")
def allies(state: DungeonState) -> Iterator[str]:
    if names := [each.name for each in state.members(CHALLENGERS) if each.role == "ally"]:
        yield f"{series(names)}: the mercenary acts on his hero's turn, and an animal right after it."


@RULES.reminder(HEROES, rule="Player Safeguards")
def safeguards(state: DungeonState) -> Iterator[str]:
    if state.safeguards:
        yield "A trapped hero may find a way out, such as a tunnel in a pit, or hand over to an animal ally."


@RULES.action(None, "Player safeguards, on or off", rule="Player Safeguards", footer=never, minor=True)
def toggle_safeguards(table: Table[DungeonState]) -> None:
    table.state.safeguards = not table.state.safeguards


@RULES.reminder(ZARGON, rule="Zargon's turn")
def zargons_turn(state: DungeonState) -> Iterator[str]:
    yield "Each active monster may move, and attack."


@RULES.on(ZARGON.end, rule="Zargon's turn")
def tempests_blow_over(table: Table[DungeonState]) -> None:
    for monster in table.state.members(DEFENDERS):
        monster.shed("tempest")


@RULES.action("w", "Wandering", rule="Wandering Monster")
def wandering_monster(table: Table[DungeonState]) -> None:
    table.emit(WANDERING)


@RULES.action("p", "Place monsters", rule="Ranged Enemies", visible=GM)
def place_monsters(table: Table[DungeonState]) -> None:
    state = table.state
    question = "Which monsters? Any goblin, orc or skeleton may be a ranged one."
    team = table.ask.team("monsters", question, roster(), "1 goblin")
    places = {each.id: each.name for each in table.scenario.places if each is not PARTY}
    where = table.ask.choice("to", "Where?", places, f"note-{state.notes_read[-1]}" if state.notes_read else None)
    for monster in muster(state, team):
        monster.place = where
        table.emit(PLACED, monster)


RULES.ending(
    ZARGON_WINS,
    "No hero is left alive.",
    holds=lambda s: not s.living_heroes and not any(hero.status == "gone" for hero in s.party),
    goal=lambda s: "kill every hero",
    rule="Playing the Quests",
    basis="ruling",
)
