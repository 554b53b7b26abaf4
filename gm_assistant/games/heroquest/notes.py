"""A dungeon quest as its page has it: the wandering monster, the lettered notes, and the way out."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from gm_assistant.api.game import ALL, GM, Choice, Event, Place, Rules, Table, ruling, slug

from . import spells
from .board.exploring import NOTE_WANTED, TREASURE_WANTED
from .cards import MONSTERS, lineup
from .dungeon import WANDERING, DungeonState
from .quests import DUNGEON, BookQuest
from .state import HEROES_WIN, Fighter
from .treasure import FINDS, Treasure, draw_a_card, take

D = TypeVar("D", bound=DungeonState)
LEAVING = "Starting and Ending a Quest"
FOUND: Event[str] = Event("found")
"""A note's treasure has been paid out. It is given the letter, in lower case."""


@dataclass(frozen=True)
class _Note:
    text: str
    treasure: Treasure | None
    monsters: Sequence[Fighter]
    place: Place


class DungeonQuest(BookQuest[D]):
    """A quest played from a printed map with lettered notes. The game supplies Zargon's win."""

    def __init__(self, title: str, state: type[D], *, about: str = "", order: int = 99) -> None:
        self._notes: dict[str, _Note] = {}
        magic = [spells.RULES] if issubclass(state, spells.SorceryState) else []
        game = replace(DUNGEON, rules=(_keys_for(self), *magic, *DUNGEON.rules))
        super().__init__(game, title, state, about=about, order=order)

    def wandering(self, monsters: Mapping[str, int]) -> None:
        """Name the wandering monsters: so many of each kind."""
        self.explain(f"{lineup(monsters)}.", rule="This quest's wandering monster", visible=GM)
        ranged = " They may be ranged." if all(f"ranged-{kind}" in MONSTERS for kind in monsters) else ""

        @self.on(WANDERING, rule="Wandering Monster")
        def monsters_wander_in(table: Table[D]) -> None:
            table.state.muster(monsters)
            table.log(f"it brings {lineup(monsters)}")
            table.tell(f"Place {lineup(monsters)} beside the hero, and attack at once.{ranged}")

    def note(
        self, letter: str, text: str, treasure: Treasure | None = None, *, monsters: Sequence[Fighter] = ()
    ) -> None:
        """Begin a lettered note: a secret section, and a place. Reading it brings in its named `monsters`."""
        name = letter.lower()
        heading = f"Note {letter}"

        def progress(state: DungeonState) -> list[str]:
            done = {"read": state.notes_read, "searched": state.treasure_taken}
            return [what for what, letters in done.items() if name in letters]

        place = Place(heading, progress, GM, id=slug(f"note-{letter}"))
        self._notes[name] = _Note(text, treasure, monsters, place)
        self.game = replace(self.game, places=(*self.game.places, place))
        figures = [f"{each.name}: {each.numbers}." for each in monsters]
        finds = [f"Treasure: {treasure.words}."] if treasure else []
        self.section(heading, " ".join([text, *figures, *finds]), visible=GM)
        for figure in monsters:
            self.explain(f"{figure.numbers}. See {heading}.", rule=figure.name, visible=GM)

    def way_out(
        self,
        goal: str,
        barred: Callable[[D], str | None] = lambda state: None,
        *,
        printed: bool = True,
        steps: Callable[[D], Mapping[str, bool]] | None = None,
    ) -> None:
        """Have the heroes win by leaving. `barred` says why they may not yet, and `steps` what must come first."""

        def all_steps(state: D) -> dict[str, bool]:
            return {**steps(state), "leave": state.outcome == HEROES_WIN.id} if steps else {}

        @self.reminder(urgent=True, rule=LEAVING)
        def only_the_way_out_is_left(state: D) -> Iterator[str]:
            if steps and all(steps(state).values()):
                yield "The heroes have only to leave."

        ending = self.ending(
            HEROES_WIN,
            "The heroes have left.",
            goal=lambda s: goal,
            steps=all_steps,
            rule=LEAVING,
            basis="printed" if printed else "ruling",
        )

        @self.action(
            "l",
            "Heroes leave",
            log="The heroes make their way out",
            rule=LEAVING,
            warning=barred,
            visible=GM,
            minor=True,
        )
        def leave(table: Table[D]) -> None:
            table.propose(ending)

    def way_out_by_ruling(self, goal: str) -> None:
        """The same, for a quest that prints no ending. The state needs `exit_ruling`."""

        def barred(state: Any) -> str | None:
            return "Your own objective must be met first." if state.ending == "own-objective" else None

        self.way_out(goal, barred, printed=False)

    # A quest whose notes are not known until play overrides these three.

    def letters(self, state: D) -> Mapping[str, str]:
        """The notes that there are, each with its heading."""
        return {letter: note.place.name for letter, note in self._notes.items()}

    def read_out(self, table: Table[D], letter: str) -> None:
        """Tell Zargon what a note says."""
        state = table.state
        note = self._notes[letter]
        state.notes_read = [*(each for each in state.notes_read if each != letter), letter]
        lines = [note.text]
        for monster in (each for each in note.monsters if each.id not in state.figures):
            state.hide_until_seen(state.enlist(deepcopy(monster), note.place))
            hidden = " Hidden until revealed with r." if monster.secret else ""
            lines.append(f"{monster.name}: {monster.numbers}.{hidden}")
        if note.treasure:
            lines.append(f"Treasure: {'already taken' if letter in state.treasure_taken else note.treasure.words}.")
        for line in lines:
            table.tell(line, rule=note.place.name)

    def hand_over(self, table: Table[D], letter: str) -> bool:
        """Resolve the first search at a note. False means that it has no treasure, so a card is drawn."""
        treasure = self._notes[letter].treasure
        if treasure is None:
            return False
        if reason := treasure.withheld(table.state):
            table.tell(reason)
            return True
        if treasure.trap and not table.ask.yes("disarmed", "Was the chest's trap disarmed first?"):
            treasure.trap(table)
        table.state.treasure_taken.append(letter)
        treasure.pay(table)
        table.emit(FOUND, letter)
        return True


def _keys_for(quest: DungeonQuest[D]) -> Rules[D]:
    """Reading a note and searching. They are kept apart from the quest, so that its own keys are listed first."""
    rules: Rules[D] = Rules()
    rules.section("Notes", visible=GM)

    @rules.action("r", "Read note", log="", offered=lambda s: bool(quest.letters(s)))
    def read_note(table: Table[D]) -> None:
        open_note(table, "")

    @rules.on(NOTE_WANTED)
    def open_note(table: Table[D], letter: str) -> None:
        if not (letters := quest.letters(table.state)):
            table.tell("This quest has no notes.")
            return
        # Zargon may read ahead, so a monster whose name is a secret waits for his word.
        hidden = {each.id: f"Reveal {each.name} to the players" for each in table.state.fighters if each.secret}
        chosen = letter if letter in letters else table.ask.choice("note", "Which note?", {**letters, **hidden})
        if chosen in letters:
            table.log(f"Zargon reads {letters[chosen]}")
            quest.read_out(table, chosen)
        else:
            table.state.figures[chosen].secret = False
            table.state.figures[chosen].unrevealed = False
            table.log(f"{table.state.figures[chosen].name} is revealed", visible=ALL)
            table.tell(f"{table.state.figures[chosen].name} is on the board.", visible=ALL)

    rules.section("Treasure", visible=GM)

    @rules.action("s", "Search", log="A hero searches for treasure")
    def search_treasure(table: Table[D]) -> None:
        """Cards and notes are in one list, so that either takes one more key: a digit, or the note's letter."""
        state = table.state
        choices = [Choice(*each) for each in FINDS.items()] + [
            Choice(letter, heading, "taken" if letter in state.treasure_taken else "")
            for letter, heading in quest.letters(state).items()
            if len(letter) == 1
        ]
        search_room(table, table.ask.choice("note", "Which treasure card, or which note's treasure?", choices, "other"))

    @rules.on(TREASURE_WANTED)
    def search_room(table: Table[D], find: str) -> None:
        if find in FINDS:
            take(table, find)
        elif find in table.state.treasure_taken:
            table.tell("That treasure is already taken. Draw a treasure card instead.")
            draw_a_card(table)
        elif not (find in quest.letters(table.state) and quest.hand_over(table, find)):
            draw_a_card(table)

    return rules


def exit_ruling() -> str:
    """The field `ending`, for a quest that prints none."""
    return ruling(
        "What completes this quest",
        {"exit": "Leaving by the map's exit", "own-objective": "Zargon's own objective, then the exit"},
        about="The notes give this quest no ending. With your own objective, leaving asks whether it has been met.",
        rule=LEAVING,
        visible=GM,
    )
