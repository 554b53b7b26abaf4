"""A quest that comes from a file. Its map and notes are in the save, so the file is not needed again."""

from collections.abc import Iterator, Mapping
from itertools import islice

from gm_assistant.api.game import (
    ALL,
    GM,
    SETUP,
    Point,
    Table,
    count,
    joined,
    series,
    square_in,
    square_name,
)

from ..board.doors import DOOR_OPENED, DOOR_TRIED, throw_open
from ..board.fixtures import Fixture
from ..board.moving import STEPPED, Step
from ..board.revealing import NOTE_SEEN
from ..fighter import CHALLENGERS, DEFENDERS
from ..files import prose
from ..files.quest_file import GENERAL, Moment, QuestFile, WrittenNote
from ..monsters import muster_by_name
from ..state import HEROES_WIN
from .file_state import FileState
from .note_rules import tell_the_heroes
from .notes import DungeonQuest, Note
from .rounds import WANDERING
from .state import BOARD
from .treasure import Treasure, wounding

MOST_WANDERERS = 60
"""A file's words could name more than any save can hold."""


class FileQuest(DungeonQuest[FileState]):
    """What a note has only in words, Zargon applies."""

    def letters(self, state: FileState) -> Mapping[str, str]:
        names = sorted(state.notes, key=lambda each: (len(each), each))
        return {each: "General notes" if each == GENERAL else f"Note {each.upper()}" for each in names}

    def note_of(self, state: FileState, letter: str) -> Note | None:
        if letter not in state.notes:
            return None
        note = state.written_note(letter)
        monsters = [note.monster.figure(letter)] if note.monster else []
        text = joined(note.text, f"A trap costs a searcher {note.trap} Body." if note.trap else "", between=" ")
        return Note(
            self.letters(state)[letter],
            text,
            _treasure(note),
            monsters,
            BOARD,
            note.when == "seen",
            "" if _waits_for_a_search(note) else note.text,
        )

    def hand_over(self, table: Table[FileState], letter: str) -> bool:
        note = table.state.written_note(letter)
        if not _waits_for_a_search(note):
            if table.state.is_unattended:
                table.state.treasure_taken.append(letter)  # So that the next search goes on to another letter.
            return False
        self.read_out(table, letter)
        tell_the_heroes(table, note.text)
        if not super().hand_over(table, letter):
            table.state.treasure_taken.append(letter)
            _offer_its_gold(table, note.text)
        _act_on(table, letter, "search")
        return True

    def as_file(self, state: FileState) -> QuestFile:
        return state.as_file()


def _waits_for_a_search(note: WrittenNote) -> bool:
    return bool(_treasure(note)) or note.when == "search" or prose.speaks_of_treasure(note.text)


def _offer_its_gold(table: Table[FileState], text: str) -> None:
    question = "How much gold does the note give?"
    may_have_some = prose.speaks_of_money(text) or table.ask.is_given("gold")
    if may_have_some and (gold := table.ask.number("gold", question, range(10_000), prose.gold_in(text))):
        Treasure(f"{gold} gold", gold).pay(table)


def _treasure(note: WrittenNote) -> Treasure | None:
    gold = f"{note.gold} gold" if note.gold else ""
    potions = count(note.potions, "Potion of Healing", "Potions of Healing") if note.potions else ""
    words = series(filter(None, (gold, potions, *note.items)))
    trap = wounding("A trap", note.trap) if note.trap else None
    return Treasure(words or "nothing", note.gold, note.potions, note.items, trap) if words or trap else None


def _steps(state: FileState) -> dict[str, bool]:
    verb, _, letter = state.needs.partition(" ")
    monster = state.written_note(letter).monster
    if verb == "defeat" and monster:
        return {f"defeat {monster.name}": state.is_defeated(monster.figure(letter).id)}
    if verb == "find" and letter in state.notes:
        return {"find what you seek": letter in state.treasure_taken}
    if verb == "clear":
        return {"defeat every monster": not state.members(DEFENDERS) and not state.sleeping_in(set(state.plan.regions))}
    return {}


def _what_is_left(state: FileState) -> str | None:
    return next((f"The heroes have yet to {step}." for step, done in _steps(state).items() if not done), None)


WRITTEN_QUEST = FileQuest("Imported quest", FileState, about="From a quest file.")
"""The quest that plays any imported file."""
WRITTEN_QUEST.listed = False
WRITTEN_QUEST.takes_imports = True


@WRITTEN_QUEST.checklist
def introduction(state: FileState) -> Iterator[str]:
    if state.speech:
        yield f"Read aloud: {state.speech}"
    if state.is_unattended and state.notes:
        yield (
            "This quest's notes were written for Zargon. Each is shown in full when you reach it, and may give "
            "something away. If a note has a rule, apply it yourselves."
        )


@WRITTEN_QUEST.on(WANDERING, rule="Wandering Monster")
def monsters_wander_in(table: Table[FileState]) -> None:
    table.tell(f"Place the wandering monster beside the hero: {table.state.wandering or 'the file names none'}.")
    names = (name for number, name in prose.monsters_in(table.state.wandering) for _ in range(number))
    for name in islice(names, MOST_WANDERERS):
        muster_by_name(table, name)
    if any(names):
        table.tell(f"Only the first {MOST_WANDERERS} are brought into play. Press p to place the rest.")


WRITTEN_QUEST.section(
    "Notes",
    "They come from the quest's file, and are for you alone. Each is shown when its moment comes. Press v to read one "
    "again, or the general ones.",
    visible=GM,
)
WRITTEN_QUEST.way_out(lambda s: s.goal or "as the introduction says", _what_is_left, printed=False, steps=_steps)
WON = WRITTEN_QUEST.ending(HEROES_WIN, "A note ends the quest.", id="a-note-ends-the-quest", basis="ruling")


@WRITTEN_QUEST.reminder(SETUP)
def before_play(state: FileState) -> Iterator[str]:
    if GENERAL in state.notes:
        yield state.notes[GENERAL]


def _act_on(table: Table[FileState], letter: str, moment: Moment) -> None:
    """Do what a note does, once, if this is its moment."""
    state = table.state
    note = state.written_note(letter)
    if note.when != moment or letter in state.notes_done or letter not in state.note_details:
        return
    state.notes_done.append(letter)
    if moment in ("step", "open"):
        WRITTEN_QUEST.read_out(table, letter)
        tell_the_heroes(table, note.text)
    for piece in (each for at in filter(None, map(square_in, note.removes)) for each in state.plan.at(at)):
        if piece.kind in ("blocked", "furniture", "trap"):
            state.swap(piece)
            table.tell(
                f"Take away the {piece.name} at {square_name(piece.at)}.", visible=ALL if state.knows_of(piece) else GM
            )
    for square in filter(None, map(square_in, note.opens)):
        for door in (each for each in state.plan.doors.values() if square in each.squares):
            throw_open(table, door)
    if note.wins:
        table.propose(WON)


def _squares_of(state: FileState, letter: str) -> list[Point]:
    at = square_in(state.written_note(letter).at)
    return [at] if at else state.plan.marked(letter)


def _letters_of(state: FileState, door: Fixture) -> list[str]:
    """The letters whose note is about opening the door."""
    waiting = [letter for letter, note in state.note_details.items() if note.when == "open" or note.locked]
    return [
        each for each in waiting if any(state.plan.doors_beside(at)[:1] == [door] for at in _squares_of(state, each))
    ]


@WRITTEN_QUEST.on(NOTE_SEEN)
def a_note_is_seen(table: Table[FileState], letter: str) -> None:
    _act_on(table, letter, "seen")


@WRITTEN_QUEST.on(STEPPED)
def a_note_is_stepped_on(table: Table[FileState], step: Step) -> None:
    for letter in list(table.state.note_details):
        if step.figure.team == CHALLENGERS and step.square in _squares_of(table.state, letter):
            _act_on(table, letter, "step")


@WRITTEN_QUEST.on(DOOR_TRIED)
def a_door_is_locked(table: Table[FileState], door: Fixture) -> None:
    for letter in _letters_of(table.state, door):
        note = table.state.written_note(letter)
        tell_the_heroes(table, note.text if note.locked else "")
        table.warn_if(note.locked, f"Note {letter.upper()} locks this door. {note.text}")


@WRITTEN_QUEST.on(DOOR_OPENED)
def a_notes_door_opens(table: Table[FileState], door: Fixture) -> None:
    for letter in _letters_of(table.state, door):
        _act_on(table, letter, "open")


@WRITTEN_QUEST.action(
    None,
    "Read Zargon's general notes (spoilers)",
    log="",
    visible=ALL,
    offered=lambda s: s.is_unattended and GENERAL in s.notes,
    minor=True,
)
def read_general_notes(table: Table[FileState]) -> None:
    tell_the_heroes(table, table.state.notes[GENERAL])
