"""The baseline: this app's screen as anyone would first write it in Textual, with no game behind it.

It has a heading, six framed `Static` panels and a `Footer`. A key rewrites them all, and flushes 10 kB to FILE.
"""

import os
import sys
from pathlib import Path
from typing import ClassVar

from textual.app import App, ComposeResult
from textual.binding import BindingType
from textual.containers import Grid
from textual.widgets import Footer, Static

PANELS = ("Turn order", "Counters", "Token pools", "Map", "To win", "Now")
FIGURES = 6


class Stock(App[None]):
    CSS = "Grid { grid-size: 3 2; } Grid > Static { height: 100%; border: round $primary; }"
    BINDINGS: ClassVar[list[BindingType]] = [("space", "count(1)", "Next"), ("u", "count(-1)", "Undo")]

    def __init__(self, save: Path) -> None:
        super().__init__()
        self._save = save
        self._count = 0
        self._panels = [Static(self._text()) for _ in PANELS]
        for panel, title in zip(self._panels, PANELS, strict=True):
            panel.border_title = title

    def compose(self) -> ComposeResult:
        yield Static("A quest")
        yield Grid(*self._panels)
        yield Footer()

    def action_count(self, by: int) -> None:
        self._count += by
        self._write()
        for panel in self._panels:
            panel.update(self._text())

    def _text(self) -> str:
        return "\n".join(f"[bold]Figure {number}[/bold] {self._count}/14" for number in range(FIGURES))

    def _write(self) -> None:
        draft = self._save.with_suffix(".tmp")
        with draft.open("wb") as file:
            file.write(str(self._count).encode().ljust(10_000))
            file.flush()
            os.fsync(file.fileno())
        draft.replace(self._save)


if __name__ == "__main__":
    Stock(Path(sys.argv[1])).run()
