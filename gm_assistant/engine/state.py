"""What every quest keeps: the round, the phase, the figures, and what was last said."""

from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, TypeVar

from msgspec import Struct

from .questions import Basis
from .schema import UNSAVED
from .values import choice, counter, flag, tags, text
from .visibility import GM, never

OFF_MAP = "off-map"
NO_OUTCOME = "none"
STATUSES = {"in-play": "In play", "defeated": "Defeated", "gone": "Left the map"}


class Prompt(Struct, frozen=True):
    """One line of the Now panel, with the book's heading and how far the book stands behind it."""

    text: str
    rule: str
    basis: Basis = "printed"
    secret: bool = False


@dataclass
class Figure:
    """A piece on the board. A game subclasses it, and declares its stats as it would a state's values."""

    LIFE: ClassVar[str] = ""
    """The attribute that damage wears down."""

    id: str = field(default="", metadata=UNSAVED)
    name: str = text("Name")
    kind: str = ""
    place: str = choice("Place", {}, start=OFF_MAP)
    status: str = choice("Status", STATUSES, start="in-play")
    conditions: list[str] = tags("Conditions", {})
    markers: list[str] = tags("Markers", {})
    secret: bool = flag("Hidden from the players", visible=GM)
    full_life: int = 0
    """Its life when unhurt, or 0 while that is only on a card we have not been told about."""

    @property
    def life(self) -> int:
        return int(getattr(self, self.LIFE)) if self.LIFE else 0

    @life.setter
    def life(self, amount: int) -> None:
        if self.LIFE:
            setattr(self, self.LIFE, amount)

    @property
    def standing(self) -> bool:
        return self.status == "in-play"

    @property
    def on_map(self) -> bool:
        return self.standing and self.place != OFF_MAP

    @property
    def gets_up(self) -> bool:
        """Whether defeat only knocks it down, so that it stays on the map and can be healed."""
        return False

    @property
    def dies_at_zero(self) -> bool:
        """Whether running out of life defeats it."""
        return True

    @property
    def targetable(self) -> bool:
        """False for something that has stats but is no piece on the board."""
        return True

    @property
    def present(self) -> bool:
        return self.standing or (self.status == "defeated" and self.gets_up)

    @property
    def rank(self) -> int:
        """Lists of figures put the lowest rank first."""
        return 0

    @property
    def plural(self) -> str:
        """What several like it are called, if the map may draw them as one."""
        return ""

    def marks(self) -> list[str]:
        """What the map shows beside its name, other than life and conditions."""
        return []

    def card(self, state: Any) -> str:
        """Its printed numbers in one line, shown to the game master when it is selected."""
        return ""


F = TypeVar("F", bound=Figure)


@dataclass
class State(Generic[F]):
    """Typed plain data: no functions, no files and no random generator."""

    round: int = counter("Round", drawn=never)
    phase: str = choice("Phase", {}, start="setup", drawn=never)
    outcome: str = choice("Outcome", {}, start=NO_OUTCOME, drawn=never)
    set_up: bool = False
    """Whether the set-up questions have been answered."""
    declined: list[str] = field(default_factory=list)
    muted: list[str] = field(default_factory=list)
    told: list[Prompt] = field(default_factory=list)
    figures: dict[str, F] = field(default_factory=dict, metadata=UNSAVED)
    campaign: Any = field(default=None, metadata=UNSAVED)
    """The campaign's sheet, which is for the campaign's rules alone."""

    @property
    def over(self) -> bool:
        return self.outcome != NO_OUTCOME

    def add(self, figure: F) -> F:
        """Bring a figure into play, in place of any earlier one with its id."""
        self.figures[figure.id] = figure
        return figure

    def is_defeated(self, figure: str) -> bool:
        return figure in self.figures and self.figures[figure].status == "defeated"

    def is_in_play(self, figure: str) -> bool:
        return figure in self.figures and self.figures[figure].standing

    def next_number(self, prefix: str) -> int:
        """The lowest N for which no figure has been `prefix-N`."""
        return next(n for n in range(1, len(self.figures) + 2) if f"{prefix}-{n}" not in self.figures)

    def title(self) -> str:
        """What to call the quest, if not by its plugin's title."""
        return ""

    def caption(self) -> str:
        """A few words for the title bar, such as the size of the party."""
        return ""
