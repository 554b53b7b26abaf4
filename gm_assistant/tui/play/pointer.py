"""The one cursor for every kind of map, and whether the map fills the screen."""

from msgspec import Struct

from gm_assistant.engine.maps import Map
from gm_assistant.engine.maps.squares import Point

DIRECTIONS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
STEPS = DIRECTIONS | {f"shift+{key}": (x * 5, y * 5) for key, (x, y) in DIRECTIONS.items()}


class Pointer(Struct):
    full_screen: bool = False
    in_hand: bool = False
    """Whether it has been picked up, by an arrow or a click. Until then the map takes no key from the quest."""
    just_moved: bool = False
    """Whether it has been moved since the last step, so that what is under it is surely the thing in mind."""
    selected: Point | None = None
    """Where distance and sight are measured from."""
    carried: str | None = None
    """The figure that has been picked up to walk, or "" once one is put down. None leaves that to whose turn it is."""
    route_to: Point | None = None
    """Where a click would have the carried figure go."""
    _at: Point | None = None

    def at(self, board: Map) -> Point:
        """The cursor stays on the map's focus until it is first moved."""
        return board.step(self._at, (0, 0)) if self._at else board.focus

    def move(self, board: Map, key: str) -> None:
        self.point_at(board.step(self.at(board), STEPS[key]))

    def point_at(self, point: Point) -> None:
        self._at = point
        self.in_hand = True
        self.just_moved = True

    def go_to(self, board: Map, figure: str) -> None:
        self._at = board.find(figure) or self._at

    def figure(self, board: Map) -> str | None:
        """The one under it, unless there are several."""
        figures = board.figures_at(self.at(board))
        return figures[0] if len(figures) == 1 else None
