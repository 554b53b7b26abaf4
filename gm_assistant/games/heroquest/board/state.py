"""What is saved of the board: its plan, and what the heroes have seen, opened and found."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from gm_assistant.api.game import Edge, Point, material, square_name

from ..state import Fighter, HeroQuestState
from .fixtures import Fixture
from .plan import Plan, plan_of

MOST_BOARDS = 4


@dataclass
class MappedState(HeroQuestState):
    boards: list[int] = material(lambda: [1, 1])
    """How many across, and how many down."""
    plan_lines: list[str] = material(list)
    seen_rows: dict[str, str] = field(default_factory=dict)
    """For each row, a `#` in every column that has been revealed."""
    opened: list[str] = field(default_factory=list)
    found: list[str] = field(default_factory=list)
    """The traps and secret doors that the heroes know of, and the monsters that have been put on the board."""

    @property
    def plan(self) -> Plan:
        across, down = (max(1, min(MOST_BOARDS, each)) for each in self.boards)
        return plan_of(across, down, tuple(self.plan_lines))

    @property
    def seen(self) -> set[Point]:
        return {(x, int(y)) for y, row in self.seen_rows.items() for x, mark in enumerate(row, 1) if mark == "#"}

    def see(self, squares: Iterable[Point]) -> None:
        width = self.plan.width
        for x, y in sorted(squares, key=lambda at: at[1]):
            row = self.seen_rows.get(str(y), "").ljust(width, ".")
            self.seen_rows[str(y)] = f"{row[: x - 1]}#{row[x:]}"

    @property
    def open_doors(self) -> set[Edge]:
        return {at for at, door in self.plan.doors.items() if door.id == "OpenDoor" or str(door) in self.opened}

    def is_out_of_sight(self, figure: Fighter) -> bool:
        """Whether the map has it somewhere that is not revealed: on its own square, or else at its note's letter."""
        if figure.square:
            return figure.square not in map(square_name, self.seen)
        letters = {each.at for each in self.plan.fixtures if f"note-{each.label.lower()}" == figure.place}
        return bool(letters) and letters.isdisjoint(self.seen)

    def hide_until_seen(self, monster: Fighter) -> None:
        if not monster.secret and self.is_out_of_sight(monster):
            monster.secret = True
            monster.unrevealed = True

    def knows_of(self, fixture: Fixture) -> bool:
        return fixture.is_known(self.found)


def figure_at(state: HeroQuestState, square: Point) -> Fighter | None:
    return next((each for each in state.fighters if each.square == square_name(square)), None)
