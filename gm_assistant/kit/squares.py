"""Figures that stand on the squares of a grid. A large one covers several."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from gm_assistant.engine.maps.squares import Point, square_in, square_name
from gm_assistant.engine.model.figure import Figure
from gm_assistant.engine.model.values import text
from gm_assistant.engine.model.visibility import after


@dataclass
class FigureOnSquares(Figure):
    """A figure whose position the table may keep. Each game decides where one fits."""

    square: str = text("Square", optional=True, on_sheet=False)
    squares: str = text("Squares covered", optional=True, on_sheet=False, visible=after(lambda f: f.is_fitted))
    """All the squares of a large figure, `square` first. They count for nothing once `square` is another."""

    @property
    def covers(self) -> list[Point]:
        """The squares that the figure stands on, if they are known."""
        return [*_points(self.squares if self.is_fitted else self.square)]

    @property
    def is_fitted(self) -> bool:
        """Whether `squares` were worked out for the square that the figure is on now."""
        return bool(self.square) and self.squares.partition(" ")[0] == self.square

    def cover(self, squares: Sequence[Point], *, is_large: bool) -> None:
        """Put the figure on some squares. A large figure that is squeezed has only one."""
        self.square = square_name(squares[0])
        self.squares = " ".join(map(square_name, squares)) if is_large else ""

    def leave_the_squares(self) -> None:
        self.square = ""
        self.squares = ""


def taken_by(figures: Iterable[FigureOnSquares]) -> set[Point]:
    return {at for each in figures for at in each.covers}


@lru_cache(maxsize=4096)
def _points(squares: str) -> tuple[Point, ...]:
    """Squares are saved as text, and each monster's turn looks at where every other figure stands."""
    return tuple(at for each in squares.split() if (at := square_in(each)))
