"""A piece on the board, with the stats that every game's pieces have."""

from dataclasses import dataclass, field
from typing import Any, ClassVar

from .schema import UNSAVED
from .values import choice, flag, tags, text
from .visibility import GM

OFF_MAP = "off-map"

STATUSES = {"in-play": "In play", "defeated": "Defeated", "gone": "Left the map"}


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
    def is_hero(self) -> bool:
        """Whether it is a player's own figure. Heroes have the first digits, and are always in sight."""
        return False

    @property
    def side(self) -> str:
        """The `side` of the row in the turn order in which it acts, if any."""
        return ""

    @property
    def squad(self) -> str:
        """The id of a group whose members share one digit and one entry in the turn order, if it is in one."""
        return ""

    @property
    def is_leader(self) -> bool:
        """Whether it is drawn with a star among its squad."""
        return False

    @property
    def has_acted(self) -> bool:
        return False

    @property
    def plural(self) -> str:
        """What several like it are called, if the map may draw them as one."""
        return ""

    def marks(self) -> list[str]:
        """What the map shows beside its name, other than life and conditions."""
        return []

    def epitaph(self) -> str:
        """How the log tells of its defeat."""
        return f"{self.name} falls"

    def card(self, state: Any) -> str:
        """Its printed numbers in one line, shown to the game master when it is selected."""
        return ""
