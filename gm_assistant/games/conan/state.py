"""What every Hidden Chambers scenario keeps track of."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar, Literal, Self

from msgspec import Struct

from gm_assistant.api.game import (
    Figure,
    MarkedState,
    Outcome,
    Phase,
    Place,
    Reward,
    TokenKind,
    after,
    choice,
    count,
    counter,
    derived,
    id_for,
    option,
    slug,
    tags,
    text,
)

from .boards import MOST_CHAMBERS, BoardArea, boards
from .cards import EQUIPMENT, HERO_SHEETS, UNITS

HEROES = Phase("heroes", "Heroes", turn="The heroes' turn")
"""The heroes' turn."""
OVERLORD = Phase("overlord", "Overlord", turn="The overlord's turn")
"""The overlord's turn, whether a person takes it or the enemy is run by procedure."""
HEROES_WIN = Outcome("heroes", "Heroes", "The heroes win", "victory")
"""The outcome that earns a Victory Point."""
OVERLORD_WINS = Outcome("overlord", "Overlord", "The overlord wins", "defeat")
"""The outcome that costs one."""
SERVANT = "servant"
"""The figure with this id loses attack dice as it is wounded, and does not die at 0 Life."""
OVERLORD_ID = "overlord"
SKELOS = "Skelos"

_ZONES = after(lambda f: f.has_zones)
_HERO_ZONES = after(lambda f: f.has_zones and f.role != "overlord")


@dataclass
class Character(Figure):
    """A hero, an enemy unit, or an overlord whose gems are tracked."""

    LIFE = "life"

    role: Literal["hero", "dark-hero", "enemy", "overlord"] = "enemy"
    life: int = counter("Life", visible=after(lambda f: f.full_life > 0 or not f.standing))
    unit: str = ""
    """The tile or sheet in use. `kind` is the one that the scenario names, before any substitution."""
    poison: int = counter("Poison tokens", visible=after(lambda f: f.role == "hero"))
    has_zones: bool = False
    reserve: int = counter("Reserve", visible=_ZONES)
    fatigue: int = counter("Fatigue", visible=_ZONES)
    wounds: int = counter("Wounds", visible=_HERO_ZONES)
    stance: str = choice(
        "Stance",
        {"none": "None yet", "aggressive": "Aggressive", "cautious": "Cautious"},
        start="none",
        visible=_HERO_ZONES,
    )
    cost: int = counter("Cost in the River", visible=after(lambda f: f.cost > 0))

    boon: str = text("Boon", visible=after(lambda f: f.role == "hero"))

    @derived(
        "Load",
        inputs="items",
        visible=after(lambda f: bool(f.belongings)),
        words=lambda f: f"{f.load} of {f.most_load}" if f.most_load is not None else str(f.load),
    )
    def load(self) -> int:
        """Of the cards whose weight we know."""
        return sum(each.weight or 0 for each in EQUIPMENT.among(self.belongings))

    @property
    def most_load(self) -> int | None:
        """Each Poison token lowers it by 1."""
        return max(0, HERO_SHEETS[self.unit].load - self.poison) if self.unit in HERO_SHEETS else None

    def set_maximum(self, amount: int) -> None:
        """The gems that come or go are in Reserve."""
        if self.has_zones and self.standing:
            self.reserve = max(0, self.reserve + amount - self.full_life)
            self.life = self.reserve + self.fatigue
            self.full_life = amount
        else:
            super().set_maximum(amount)

    def inherit(self, earlier: Self) -> None:
        super().inherit(earlier)
        self.boon = earlier.boon
        if earlier.unit and not self.unit:
            self.take_sheet(earlier.unit)
            self.name = earlier.name

    def take_sheet(self, sheet: str) -> None:
        """Become the hero with that id, unhurt."""
        self.name = label(sheet)
        self.kind = sheet
        self.unit = sheet
        self.life = self.full_life = HERO_SHEETS[sheet].gems
        self.wounds = 0
        if self.has_zones:
            self.reserve = self.life - self.fatigue

    @derived("Attack dice lost", inputs="life", visible=after(lambda f: f.id == SERVANT))
    def dice_lost(self) -> int:
        return (self.life <= 5) + (self.life == 0) if self.id == SERVANT else 0

    @property
    def dies_at_zero(self) -> bool:
        return self.id != SERVANT

    @property
    def targetable(self) -> bool:
        return self.role != "overlord"

    @property
    def rank(self) -> int:
        return {"enemy": 0, "hero": 1}.get(self.role, 2)

    @property
    def is_hero(self) -> bool:
        return self.role == "hero"

    @property
    def side(self) -> str:
        return HEROES.id if self.is_hero else OVERLORD.id

    @property
    def squad(self) -> str:
        return "ghouls" if self.kind == "ghouls" else ""

    @property
    def plural(self) -> str:
        if self.name.startswith("Hero "):
            return "heroes"
        return "ghouls" if self.kind == "ghouls" else ""

    def marks(self) -> list[str]:
        wounds = "" if self.role == "overlord" else f" W{self.wounds}"
        shown = {
            f"R{self.reserve} F{self.fatigue}{wounds}": self.has_zones,
            self.stance: self.stance != "none",
            f"poison {self.poison}": self.poison,
            "overloaded": self.most_load is not None and self.load > self.most_load,
            f"-{self.dice_lost} red": self.dice_lost,
        }
        return [mark for mark, applies in shown.items() if applies]

    def card(self, state: Any) -> str:
        if self.role == "hero" and self.unit in HERO_SHEETS:
            return str(HERO_SHEETS[self.unit])
        if self.role != "enemy" or self.unit not in UNITS:
            return ""
        unit = UNITS[self.unit]
        return f"Move {unit.move} · armour {unit.armour} · melee {unit.melee} · {unit.skills}"


class Chambers(Struct, frozen=True):
    """How a scenario's Hidden Chambers join its board."""

    place: str = "hidden-chambers"
    """The id of the place for a figure that is in one of them, unless the table says which."""
    entered_from: str = ""
    """The id of the place that leads there. With none, numbered trap doors lead to numbered chambers."""
    in_sight: bool = True


def label(unit: str) -> str:
    return (UNITS.get(unit) or HERO_SHEETS[unit]).name


def _substitutes(state: "ConanState") -> dict[str, str]:
    return {other: f"{label(other)} for {label(usual)}" for usual, other in state.SUBSTITUTES.items()}


@dataclass
class ConanState(MarkedState[Character]):
    """The base of a scenario's state."""

    SUBSTITUTES: ClassVar[Mapping[str, str]] = {}
    """For each unit or hero that the scenario names, the one that may stand in for it."""
    TILES: ClassVar[tuple[str, ...]] = ()
    """The River, from the left."""
    RECOVERY: ClassVar[int] = 3
    """The gems that a seated overlord recovers each turn."""
    BOARD: ClassVar[str] = ""
    """`pict-village`, `conqueror-citadel` or `conqueror-temple`. With none, the map is a list of places."""
    CHAMBERS: ClassVar[Chambers] = Chambers()

    heroes: int = option("Number of heroes", 3, range(1, 5), fixed=True)
    in_campaign: bool = option("Part of the campaign", True)
    hard: bool = option("Hard Mode", False)
    track_gems: bool = option("Gems are tracked", False, fixed=True)
    substitutes: list[str] = tags("Substitutions", _substitutes)
    river: list[str] = field(default_factory=list)
    tiles_activated: int = 0

    @property
    def party(self) -> list[Character]:
        """Every hero, including the dead and those who have left."""
        return [each for each in self.figures.values() if each.role == "hero"]

    @property
    def living_heroes(self) -> list[Character]:
        """The heroes who are still on the board."""
        return [each for each in self.party if each.standing]

    @property
    def target_heroes(self) -> list[Character]:
        """Fewest gems in Reserve, then most wounds. Several are tied, and none is known unless gems are tracked."""
        return self._foremost(lambda hero: (-hero.reserve, hero.wounds))

    @property
    def strongest_heroes(self) -> list[Character]:
        """Most gems in Reserve, then fewest wounds."""
        return self._foremost(lambda hero: (hero.reserve, -hero.wounds))

    def _foremost(self, measure: Callable[[Character], tuple[int, int]]) -> list[Character]:
        tracked = [each for each in self.living_heroes if each.has_zones]
        return [each for each in tracked if measure(each) == max(map(measure, tracked))]

    @property
    def areas(self) -> Mapping[int, BoardArea]:
        return boards()[self.BOARD].areas if self.BOARD else {}

    def token_kinds(self) -> Mapping[str, TokenKind]:
        numbers = () if self.CHAMBERS.entered_from else range(1, MOST_CHAMBERS + 1)
        return {
            **self.TOKENS,
            **{f"trap-door-{each}": TokenKind(f"trap door to chamber {each}", f"▼{each}", "door") for each in numbers},
        }

    @property
    def four_players(self) -> bool:
        """Whether Four Player Mode applies."""
        return self.heroes == 4

    @property
    def equipment_found(self) -> list[str]:
        """The cards that a defeat would lose. A scenario that has any overrides this."""
        return []

    def standing_in_for(self, kind: str) -> str:
        """The unit that plays the part of `kind`."""
        other = self.SUBSTITUTES.get(kind)
        return other if other and other in self.substitutes else kind

    def name_of(self, kind: str) -> str:
        """What to call a unit, after any substitution."""
        return label(self.standing_in_for(kind))

    def spawn(self, figure_id: str, kind: str, life: int, place: Place) -> Character:
        """Bring an enemy unit into play, or its substitute."""
        unit = self.standing_in_for(kind)
        return self.add(
            Character(id=figure_id, name=label(unit), kind=kind, unit=unit, life=life, full_life=life, place=place.id)
        )

    def add_hero(self, place: Place, tired: int, sheet: str = "") -> Character:
        """Bring in the next hero, with `tired` gems in Fatigue. One with no sheet goes by a number."""
        number = len(self.party) + 1
        hero = self.add(Character(id=f"hero-{number}", name=f"Hero {number}", role="hero", place=place.id))
        if sheet:
            hero.name = label(sheet)
            hero.kind = sheet
            hero.unit = sheet
            self._deal_gems(hero, HERO_SHEETS[sheet].gems, tired)
        return hero

    def add_dark_hero(self, name: str, gems: int, place: Place, tired: int, *, id: str = "") -> Character:
        """Bring in a unit of the overlord's that follows the heroes' rules."""
        figure = self.add(Character(id=id_for(name, id), name=name, role="dark-hero", place=place.id))
        self._deal_gems(figure, gems, tired)
        return figure

    def seat_overlord(self, reserve: int, fatigue: int) -> None:
        """Give a human overlord gems to pay for tiles with, if gems are tracked."""
        if self.track_gems:
            overlord = self.add(Character(id=OVERLORD_ID, name="Overlord", role="overlord", place=slug(SKELOS)))
            overlord.has_zones = True
            overlord.reserve = reserve
            overlord.fatigue = fatigue

    def spoils(self, *items: str) -> Iterator[Reward]:
        """The campaign's Victory Point, won or lost, with the items that a win keeps."""
        if self.outcome == HEROES_WIN.id:
            yield Reward("heroes", "victory-points", "Victory Point", 1, "as a group")
            yield from (Reward("heroes", "item", name) for name in items)
        else:
            yield Reward("heroes", "victory-points", "Victory Point", -1, "and any equipment found here is lost")

    def caption(self) -> str:
        return count(self.heroes, "hero", "heroes") + (" · hard" if self.hard else "")

    def _deal_gems(self, figure: Character, gems: int, tired: int) -> None:
        figure.life = figure.full_life = gems
        if self.track_gems:
            figure.has_zones = True
            figure.reserve = gems - tired
            figure.fatigue = tired
