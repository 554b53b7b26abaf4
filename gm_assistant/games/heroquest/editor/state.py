"""What the editor holds: a quest's file, and the last piece that was put down."""

from collections.abc import Callable
from dataclasses import dataclass

from gm_assistant.api.game import Point, option

from ..board.fixtures import Fixture
from ..board.plan import rock_over
from ..scripted.state import FileState


@dataclass
class EditorState(FileState):
    map_only: bool = option("Only the map is drawn", False)
    """For a quest that has notes and rules of its own."""
    last_piece: str = ""
    """Its id, to put down another."""

    @property
    def pieces(self) -> list[Fixture]:
        return [Fixture.read(each) for each in self.plan_lines]

    @property
    def flags_raised(self) -> list[str]:
        return list(dict.fromkeys(each.what for rule in self.rules for each in rule.do if each.word == "flag"))

    def remove(self, is_unwanted: Callable[[Fixture], bool]) -> None:
        self.plan_lines = [each.line for each in self.pieces if not is_unwanted(each)]

    def set_rock(self, squares: set[Point]) -> None:
        self.remove(lambda each: each.kind == "rock")
        self.plan_lines += [each.line for each in rock_over(squares)]

    def draw(self, piece: Fixture) -> None:
        """It takes the place of any of its kind, and digs out the rock under it."""
        if piece.doorway:
            self.remove(lambda each: each.doorway == piece.doorway)
        else:
            self.remove(lambda each: each.kind == piece.kind and not set(each.squares).isdisjoint(piece.squares))
        if not piece.doorway and (rock := self.plan.rock).intersection(piece.squares):
            self.set_rock(rock.difference(piece.squares))
        self.plan_lines.append(piece.line)
