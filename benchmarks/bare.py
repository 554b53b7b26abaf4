"""The baseline: a Textual app with one label, which counts key presses."""

from textual.app import App, ComposeResult
from textual.widgets import Label


class Bare(App[None]):
    def __init__(self) -> None:
        super().__init__()
        self._label = Label("Presses: 0")
        self._presses = 0

    def compose(self) -> ComposeResult:
        yield self._label

    def on_key(self) -> None:
        self._presses += 1
        self._label.update(f"Presses: {self._presses}")


if __name__ == "__main__":
    Bare().run()
