"""What the screens ask of the app."""

from dataclasses import dataclass

from textual.message import Message

from .ports import OpenGame


@dataclass
class GameChosen(Message):
    game: OpenGame


class BackToStart(Message):
    pass


class ThemeToggled(Message):
    pass
