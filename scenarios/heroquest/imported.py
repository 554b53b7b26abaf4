"""A quest from a HeroScribe file. Its map and notes are in the save, so the file is not needed again."""

from collections.abc import Iterator
from dataclasses import dataclass

from gm_assistant.api import ALL, GM, SETUP, Table, material, slug
from gm_assistant.api.heroquest import (
    MONSTERS,
    NOTE_WANTED,
    TREASURE_WANTED,
    WANDERING,
    DungeonQuest,
    DungeonState,
    QuestFile,
    draw_a_card,
    muster,
)

OLD_NAMES = {
    "fimir": "abomination",
    "chaos-warrior": "dread-warrior",
    "ogre-chieftain": "ogre-commander",
    "mummies": "mummy",
}
NUMBERS = {"two": 2, "three": 3, "four": 4} | {str(number): number for number in range(1, 10)}


@dataclass
class State(DungeonState):
    quest_name: str = material(str)
    speech: str = material(str)
    notes: dict[str, str] = material(dict)
    wandering: str = material(str)

    def take_map(self, file: QuestFile) -> None:
        super().take_map(file)
        self.quest_name, self.speech, self.notes, self.wandering = file.title, file.speech, file.notes, file.wandering

    def title(self) -> str:
        return self.quest_name

    @property
    def letters(self) -> dict[str, str]:
        return {
            each: "General notes" if each == "general" else f"Note {each.upper()}"
            for each in sorted(self.notes, key=len)
        }


quest = DungeonQuest("Imported quest", State, order=99, about="From a HeroScribe file.", wandering={}, notes=[])
quest.listed, quest.takes_imports = False, True


quest.explain(
    "They come from the HeroScribe file, and are for you alone. Press r to read the one for a letter on the map, or "
    "the general ones.",
    rule="Notes",
    visible=GM,
)


@quest.checklist
def introduction(state: State) -> Iterator[str]:
    if state.speech:
        yield f"Read aloud: {state.speech}"


@quest.reminder(SETUP, rule="Notes", visible=GM)
def before_play(state: State) -> Iterator[str]:
    if "general" in state.notes:
        yield state.notes["general"]


@quest.action("r", "Read note", rule="Notes", visible=GM, offered=lambda s: bool(s.notes))
def read_note(table: Table[State]) -> None:
    show_note(table, "")


@quest.on(NOTE_WANTED, rule="Notes", visible=GM)
def show_note(table: Table[State], letter: str) -> None:
    state = table.state
    if not letter and state.notes:
        letter = table.ask.choice("note", "Which note?", state.letters)
    table.tell(state.notes.get(letter, "The file has no such note."), rule=state.letters.get(letter, "Notes"))


@quest.action("s", "Search", rule="Treasure", visible=GM)
def search_treasure(table: Table[State]) -> None:
    rooms = {"none": "A room with no note"} | {
        each: name for each, name in table.state.letters.items() if len(each) == 1
    }
    treasure(table, table.ask.choice("note", "Where is the search for treasure?", rooms))


@quest.on(TREASURE_WANTED, rule="Treasure", visible=GM)
def treasure(table: Table[State], letter: str) -> None:
    """The notes are free text, so Zargon reads the amount off them."""
    state = table.state
    if letter not in state.notes or letter in state.treasure_taken:
        draw_a_card(table)
        return
    show_note(table, letter)
    gold = table.ask.number("gold", "How much gold does the note give?", range(10_000), usual_most=999)
    state.treasure_taken.append(letter)
    state.gold_found += gold
    if gold:
        table.tell(f"Found: {gold} gold.", visible=ALL)


@quest.on(WANDERING, rule="Wandering Monster")
def monsters_wander_in(table: Table[State]) -> None:
    words = slug(table.state.wandering)
    for old, new in OLD_NAMES.items():
        words = words.replace(old, new)
    if kind := next((each for each in MONSTERS if each in words and each != "monster"), None):
        muster(table.state, {kind: NUMBERS.get(words.partition("-")[0], 1)})
    table.tell(f"Place the wandering monster beside the hero: {table.state.wandering or 'the file names none'}.")


quest.way_out("as the introduction says", printed=False)
