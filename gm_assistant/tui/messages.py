"""What the screens ask of the app."""

from textual.message import Message

from gm_assistant.storage.session_file import SessionFile


class GameChosen(Message):
    def __init__(self, game: SessionFile) -> None:
        super().__init__()
        self.game = game


class BackToStart(Message):
    pass


class ThemeToggled(Message):
    pass
