"""A quest from a HeroScribe file. Its map and notes are in the save, so the file is not needed again."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from gm_assistant.api import GM, SETUP, Table, material, slug
from gm_assistant.api.heroquest import MONSTERS, WANDERING, DungeonQuest, DungeonState, Treasure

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

    def take_text(self, title: str, speech: str, notes: dict[str, str], wandering: str) -> None:
        self.quest_name = title
        self.speech = speech
        self.notes = notes
        self.wandering = wandering

    def title(self) -> str:
        return self.quest_name


class ImportedQuest(DungeonQuest[State]):
    """Its notes are free text, so Zargon applies them."""

    def letters(self, state: State) -> Mapping[str, str]:
        names = sorted(state.notes, key=len)
        return {each: "General notes" if each == "general" else f"Note {each.upper()}" for each in names}

    def read_out(self, table: Table[State], letter: str) -> None:
        table.tell(table.state.notes[letter], rule=self.letters(table.state)[letter])

    def hand_over(self, table: Table[State], letter: str) -> bool:
        self.read_out(table, letter)
        table.state.treasure_taken.append(letter)
        if gold := table.ask.number("gold", "How much gold does the note give?", range(10_000)):
            Treasure(f"{gold} gold", gold).pay(table)
        return True


quest = ImportedQuest("Imported quest", State, about="From a HeroScribe file.")
quest.listed = False
quest.takes_imports = True


@quest.checklist
def introduction(state: State) -> Iterator[str]:
    if state.speech:
        yield f"Read aloud: {state.speech}"


@quest.on(WANDERING, rule="Wandering Monster")
def monsters_wander_in(table: Table[State]) -> None:
    words = slug(table.state.wandering)
    for old, new in OLD_NAMES.items():
        words = words.replace(old, new)
    if kind := next((each for each in MONSTERS if each in words and each != "monster"), None):
        table.state.muster({kind: NUMBERS.get(words.partition("-")[0], 1)})
    table.tell(f"Place the wandering monster beside the hero: {table.state.wandering or 'the file names none'}.")


quest.section(
    "Notes",
    "They come from the HeroScribe file, and are for you alone. Press r to read the one for a letter on the map, or "
    "the general ones.",
    visible=GM,
)
quest.way_out("as the introduction says", printed=False)


@quest.reminder(SETUP)
def before_play(state: State) -> Iterator[str]:
    if "general" in state.notes:
        yield state.notes["general"]
