"""What widgets ask of their screen, and screens of the app."""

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


class PageWanted(Message):
    """Scroll the first panel that has further to go."""

    def __init__(self, by: int) -> None:
        super().__init__()
        self.by = by


class Clicked(Message):
    """A click on something that stands for a named action."""

    def __init__(self, action: str, argument: str) -> None:
        super().__init__()
        self.action = action
        self.argument = argument
