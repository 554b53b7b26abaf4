"""Numbers in digits large enough to read across a table."""

from collections.abc import Sequence

from msgspec import Struct
from textual.content import Content
from textual.geometry import Size

from .text import QUIET, Drawing, fit, styled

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


class Score(Struct, frozen=True):
    label: str
    value: int
    limit: int | None = None
    remark: str = ""
    colour: str = "$accent"


_LEAST_COLUMN = 16


def draw_scores(scores: Sequence[Score], room: Size) -> Drawing:
    across = max(1, min(len(scores), room.width // _LEAST_COLUMN))
    lines: list[Content] = []
    for at in range(0, len(scores), across):
        columns = [_score(each, room.width // across) for each in scores[at : at + across]]
        lines += [line for parts in zip(*columns, strict=True) if (line := Content().join(parts)).plain.strip()]
    return Drawing(lines)


def _score(score: Score, width: int) -> list[Content]:
    digits = str(score.value)
    rows = [" ".join(_GLYPHS[digit][row] for digit in digits).replace(".", " ") for row in range(3)]
    if len(rows[0]) >= width:
        rows = ["", digits, ""]
    limit = f" /{score.limit}" if score.limit else ""
    tails = [" " * len(limit), limit, " " * len(limit)]
    lines = [styled(row, f"bold {score.colour}") + styled(tail, QUIET) for row, tail in zip(rows, tails, strict=True)]
    lines += [styled(score.label, "bold"), styled(score.remark, "$accent")]
    return [fit(each.pad_left(max(0, (width - each.cell_length) // 2)), width) for each in lines]
