"""What the screens ask of the app."""

from textual.message import Message

from .ports import OpenGame


class GameChosen(Message):
    def __init__(self, game: OpenGame) -> None:
        super().__init__()
        self.game = game


class BackToStart(Message):
    pass


class ThemeToggled(Message):
    pass
