"""The title bar, the footer, and a bare notice."""

from collections.abc import Sequence

from textual.content import Content

from gm_assistant.tui.drawing import flow, hint, spread, styled, wrap

from .frame import Frame
from .panel import Panel

Hints = Sequence[tuple[str, str]]
TITLE_BAR = Frame("", ground="$panel")
FOOTER = Frame("", ground="$surface")


class TitleBar(Panel[tuple[str, str, bool]]):
    """Shows a heading, a status, and whether that status is alarming."""

    def draw(self, model: tuple[str, str, bool], width: int, height: int) -> Sequence[Content]:
        heading, status, alarming = model
        title, dot, rest = heading.partition(" · ")
        left = styled(title, "bold $primary") + dot + styled(rest, "bold")
        return [spread(left, styled(status, "bold reverse $error" if alarming else "$quiet"), width)]


class Footer(Panel[tuple[Hints, Hints]]):
    """Shows as many of the first keys as fit in two lines, and always the second."""

    def draw(self, model: tuple[Hints, Hints], width: int, height: int) -> Sequence[Content]:
        wanted = [hint(*each) for each in model[0]]
        always = Content("  ").join(hint(*each) for each in model[1])
        while len(lines := flow([*wanted, always], width, "  ")) > 2:
            wanted.pop()
        return [*lines[:-1], spread(lines[-1][: -len(always)].rstrip(), always, width)]


class Notice(Panel[str]):
    """Some lines in the middle of their room."""

    def __init__(self, text: str = "", style: str = "") -> None:
        super().__init__()
        self._style = style
        self.show(text)

    def draw(self, model: str, width: int, height: int) -> Sequence[Content]:
        lines = [
            part
            for line in model.splitlines()
            for part in ([Content(line)] if len(line) <= width else wrap(line, width))
        ]
        return [
            *[Content()] * ((height - len(lines)) // 2),
            *(styled(each.plain.center(width), self._style) for each in lines),
        ]
