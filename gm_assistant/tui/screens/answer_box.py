"""Where an answer in free text is typed."""

from textual.content import Content
from textual.widgets import Input


class AnswerBox(Input):
    def __init__(self) -> None:
        super().__init__()
        self.border_title = Content("Type, then enter")
