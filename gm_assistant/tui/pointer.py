"""The cursor on a grid, and whether the grid fills the screen."""

from msgspec import Struct

from gm_assistant.engine.maps.grid import Grid
from gm_assistant.engine.maps.squares import Point

STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
STEPS |= {f"shift+{key}": (x * 5, y * 5) for key, (x, y) in STEPS.items()}


class Pointer(Struct):
    full_screen: bool = False
    just_moved: bool = False
    """Whether it has been moved since the last step, so that the figure under it is surely the one in mind."""
    _at: Point | None = None

    def at(self, grid: Grid) -> Point:
        """It stays on the grid's focus until it is first moved."""
        x, y = self._at or grid.focus
        return max(1, min(grid.width, x)), max(1, min(grid.height, y))

    def move(self, grid: Grid, key: str) -> None:
        (x, y), (across, down) = self.at(grid), STEPS[key]
        self.point_at((x + across, y + down))

    def point_at(self, square: Point) -> None:
        self._at = square
        self.just_moved = True

    def go_to(self, grid: Grid, figure: str) -> None:
        self._at = next((at for at, square in grid.squares.items() if square.figure == figure), self._at)

    def figure(self, grid: Grid) -> str | None:
        square = grid.squares.get(self.at(grid))
        return square.figure if square else None
