"""Counters in digits large enough to read across a table."""

from collections.abc import Sequence

from textual.content import Content

from gm_assistant.engine.views.view import Gauge
from gm_assistant.tui.drawing import QUIET, fit, styled

from .panel import Panel

Scores = Sequence[Gauge]
MOST_SCORES = 4
_GLYPHS = dict(
    zip(
        "0123456789-",
        zip(
            "█▀▀█ .▀█. ▀▀▀█ ▀▀▀█ █..█ █▀▀▀ █▀▀▀ ▀▀▀█ █▀▀█ █▀▀█ ....".split(),  # noqa: SIM905
            "█..█ ..█. █▀▀▀ .▀▀█ ▀▀▀█ ▀▀▀█ █▀▀█ ...█ █▀▀█ ▀▀▀█ .▀▀▀".split(),  # noqa: SIM905
            "▀▀▀▀ .▀▀▀ ▀▀▀▀ ▀▀▀▀ ...▀ ▀▀▀▀ ▀▀▀▀ ...▀ ▀▀▀▀ ▀▀▀▀ ....".split(),  # noqa: SIM905
            strict=True,
        ),
        strict=True,
    )
)


class Scoreboard(Panel[Scores]):
    def draw(self, model: Scores, width: int, height: int) -> Sequence[Content]:
        column = width // max(1, len(model))
        return [Content().join(parts) for parts in zip(*(_score(each, column) for each in model), strict=True)]


def _score(gauge: Gauge, width: int) -> list[Content]:
    rows = [" ".join(_GLYPHS[digit][row] for digit in gauge.shown).replace(".", " ") for row in range(3)]
    rows = rows if len(rows[0]) < width else ["", gauge.shown, ""]
    limit = f" /{gauge.limit}" * bool(gauge.limit)
    tails = [" " * len(limit), limit, " " * len(limit)]
    return [
        *(styled((row + tail).center(width)[:width], "bold $accent") for row, tail in zip(rows, tails, strict=True)),
        fit(styled(gauge.label.center(width - 1), f"bold {QUIET}"), width - 1) + " ",
    ]
