"""The state of a quest that comes from a file, in play and in the editor."""

from dataclasses import dataclass

from msgspec import structs

from gm_assistant.api.game import kept_once_used, material

from ..files.quest_file import QuestFile, WrittenNote
from .state import DungeonState


@dataclass
class FileState(DungeonState):
    """The state holds the whole quest, so that the save needs no other file."""

    quest_name: str = material(str)
    speech: str = material(str)
    notes: dict[str, str] = material(dict)
    wandering: str = material(str)
    note_details: dict[str, WrittenNote] = material(dict)
    """All of each note but its text."""
    goal: str = material(str)
    needs: str = material(str)
    notes_done: list[str] = kept_once_used(list)
    """The notes whose moment has come."""

    @property
    def has_notes_in_words(self) -> bool:
        return True

    def take_file(self, file: QuestFile) -> None:
        self.quest_name = file.title
        self.speech = file.speech
        self.wandering = file.wandering
        self.goal = file.goal
        self.needs = file.needs
        self.notes = {}
        self.note_details = {}
        for letter, note in file.notes.items():
            self.write_note(letter, note)

    def as_file(self) -> QuestFile:
        notes = {letter: self.written_note(letter) for letter in self.notes}
        return QuestFile(
            self.quest_name or "New quest",
            self.boards,
            self.plan_lines,
            self.speech,
            notes,
            self.wandering,
            self.goal,
            self.needs,
        )

    def written_note(self, letter: str) -> WrittenNote:
        return structs.replace(self.note_details.get(letter, WrittenNote()), text=self.notes.get(letter, ""))

    def write_note(self, letter: str, note: WrittenNote) -> None:
        """An empty one is taken out."""
        details = structs.replace(note, text="")
        self.notes.pop(letter, None)
        self.note_details.pop(letter, None)
        if note != WrittenNote():
            self.notes[letter] = note.text
        if details != WrittenNote():
            self.note_details[letter] = details

    def title(self) -> str:
        return self.quest_name
