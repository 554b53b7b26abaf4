"""A piece on the board, with the stats that every game's pieces have."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, ClassVar, Self

from gm_assistant.engine.words import slug

from .schema import UNSAVED
from .values import Value, choice, flag, kept_once_used, tags, text
from .visibility import GM

OFF_MAP = "off-map"

STATUSES = {"in-play": "In play", "defeated": "Defeated", "gone": "Left the map"}
_CARDS = Value(kind="data", is_list=True, omitted_while_empty=True)


@dataclass
class Figure:
    """A piece on the board. A game subclasses it, and declares its stats as it would a state's values."""

    LIFE: ClassVar[str] = ""
    """The attribute that damage wears down."""

    id: str = field(default="", metadata=UNSAVED)
    name: str = text("Name")
    kind: str = ""
    place: str = choice("Place", {}, start=OFF_MAP, on_sheet=False)
    status: str = choice("Status", STATUSES, start="in-play", on_sheet=False)
    conditions: list[str] = tags("Conditions", {})
    markers: list[str] = tags("Markers", {}, on_sheet=False)
    secret: bool = flag("Hidden from the players", visible=GM, on_sheet=False)
    full_life: int = 0
    """Its life when unhurt, or 0 while that is only on a card we have not been told about."""

    belongings: list[str] = field(default_factory=list, metadata={Value: _CARDS})
    """The names of its items."""
    stand_in_name: str = kept_once_used(str)
    """What it is called until the table names it, such as `Hero 2`."""
    lasting_id: str = kept_once_used(str)
    """A hero's `identity`, once a campaign has settled it."""

    @property
    def identity(self) -> str:
        """Which hero this is for a whole campaign. Its `id` is only its seat, which changes when a player leaves."""
        return self.lasting_id or self.id

    @property
    def is_named(self) -> bool:
        return self.name != self.stand_in_name

    @property
    def life(self) -> int:
        return int(getattr(self, self.LIFE)) if self.LIFE else 0

    @life.setter
    def life(self, amount: int) -> None:
        if self.LIFE:
            setattr(self, self.LIFE, amount)

    @property
    def maximum(self) -> int:
        return self.full_life

    @maximum.setter
    def maximum(self, amount: int) -> None:
        self.set_maximum(amount)

    def set_maximum(self, amount: int) -> None:
        """It keeps the damage that it has, though a new maximum never kills it."""
        if self.standing:
            self.life = max(min(1, self.life), self.life + amount - self.full_life) if self.full_life else amount
        self.full_life = amount

    @property
    def belongings_as_text(self) -> str:
        return ", ".join(self.belongings)

    @belongings_as_text.setter
    def belongings_as_text(self, listed: str) -> None:
        self.belongings = [each.strip() for each in listed.split(",") if each.strip()]

    def has(self, item: str) -> bool:
        return slug(item) in map(slug, self.belongings)

    def refit(self) -> None:
        """Bring its numbers into line with what it owns. It is called round every command, so it must be repeatable."""

    def inherit(self, earlier: Self) -> None:
        """Take over what lasts from the same hero's figure in a campaign's last quest."""
        self.belongings = list(earlier.belongings)
        if earlier.is_named:
            self.name = earlier.name

    def succeed(self, earlier: Self) -> None:
        """Become the hero that `earlier` was in a campaign's last quest."""
        self.lasting_id = earlier.identity
        self.inherit(earlier)

    @property
    def standing(self) -> bool:
        return self.status == "in-play"

    @property
    def initial(self) -> str:
        """The letter that stands for it on a map."""
        return next((each for each in self.name if each.isascii() and each.isalpha()), "x")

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

    def marks_in_words(self) -> list[str]:
        """The same for its menu, which has room for words and for tracks that are at their start."""
        return self.marks()

    def abilities_explained(self, state: Any) -> Iterable[tuple[str, str]]:
        """For its menu: the name of each ability on its card, with what that does."""
        return ()

    def could_equip(self) -> list[str]:
        """Those of its items that it is not using, but could. Of two that compete, the later in the list is in use."""
        return []

    def epitaph(self) -> str:
        """How the log tells of its defeat."""
        return f"{self.name} falls"

    def card(self, state: Any) -> str:
        """Its printed numbers in one line, for its menu."""
        return ""
