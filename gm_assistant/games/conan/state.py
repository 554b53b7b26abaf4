"""What every Hidden Chambers scenario keeps track of."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar, Literal

from gm_assistant.engine import Figure, Outcome, Phase, Place, State, after, choice, counter, derived, option, tags

from .cards import HERO_SHEETS, UNITS

HEROES, OVERLORD = Phase("heroes", "Heroes"), Phase("overlord", "Overlord")
HEROES_WIN = Outcome("heroes", "Heroes", "The heroes win")
OVERLORD_WINS = Outcome("overlord", "Overlord", "The overlord wins")
SERVANT = "servant"

_ZONES = after(lambda f: f.has_zones)
_HERO_ZONES = after(lambda f: f.has_zones and f.role != "overlord")


@dataclass
class Character(Figure):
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
    def plural(self) -> str:
        return "heroes" if self.name.startswith("Hero ") else "ghouls" if self.kind == "ghouls" else ""

    def marks(self) -> list[str]:
        shown = {
            f"R{self.reserve} F{self.fatigue}{f' W{self.wounds}' * (self.role != 'overlord')}": self.has_zones,
            self.stance: self.stance != "none",
            f"poison {self.poison}": self.poison,
            f"-{self.dice_lost} red": self.dice_lost,
        }
        return [mark for mark, applies in shown.items() if applies]

    def card(self, state: Any) -> str:
        if self.role != "enemy" or self.unit not in UNITS:
            return ""
        unit = UNITS[self.unit]
        return f"Move {unit.move} · armour {unit.armour} · melee {unit.melee} · {unit.skills}"


def label(unit: str) -> str:
    return (UNITS.get(unit) or HERO_SHEETS[unit]).name


def _substitutes(state: "ConanState") -> dict[str, str]:
    return {other: f"{label(other)} for {label(usual)}" for usual, other in state.SUBSTITUTES.items()}


@dataclass
class ConanState(State[Character]):
    SUBSTITUTES: ClassVar[Mapping[str, str]] = {}
    """For each unit or hero that the scenario names, the one that may stand in for it."""
    TILES: ClassVar[tuple[str, ...]] = ()
    """The River, from the left."""

    heroes: int = option("Number of heroes", 3, range(1, 5), fixed=True)
    in_campaign: bool = option("Part of the campaign", True)
    hard: bool = option("Hard Mode", False)
    track_gems: bool = option("Gems are tracked", False, fixed=True)
    substitutes: list[str] = tags("Substitutions", _substitutes)
    river: list[str] = field(default_factory=list)
    tiles_activated: int = 0

    @property
    def party(self) -> list[Character]:
        return [each for each in self.figures.values() if each.role == "hero"]

    @property
    def living_heroes(self) -> list[Character]:
        return [each for each in self.party if each.standing]

    @property
    def four_players(self) -> bool:
        return self.heroes == 4

    def standing_in_for(self, kind: str) -> str:
        """The unit that plays the part of `kind`."""
        other = self.SUBSTITUTES.get(kind)
        return other if other and other in self.substitutes else kind

    def name_of(self, kind: str) -> str:
        return label(self.standing_in_for(kind))

    def spawn(self, figure_id: str, kind: str, life: int, place: Place) -> Character:
        unit = self.standing_in_for(kind)
        return self.add(
            Character(id=figure_id, name=label(unit), kind=kind, unit=unit, life=life, full_life=life, place=place.id)
        )

    def caption(self) -> str:
        return f"{self.heroes} hero{'es' * (self.heroes > 1)}{' · hard' * self.hard}"
