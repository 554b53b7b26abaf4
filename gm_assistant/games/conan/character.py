"""A Conan figure: a hero, a unit, or an overlord with gems."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal, Self

from gm_assistant.api.game import Figure, after, choice, count, counter, derived, flag, kept_once_used, text

from .cards import DARK_HERO_SHEETS, EQUIPMENT, HERO_SHEETS, SKILLS, UNITS, Equipment, HeroSheet, UnitCard, label

SERVANT = "servant"
"""The figure with this id loses attack dice as it is wounded, and does not die at 0 Life."""
MINIONS = {"deep-ones": "Deep One", "children-of-gullah": "Child of Gullah", "ghouls": "Ghoul", "pirates": "Pirate"}
"""The tiles that stand for several miniatures, each with what one of them is called."""
_ZONES = after(lambda f: f.has_zones)
_HERO_ZONES = after(lambda f: f.has_zones and f.role != "overlord")


@dataclass
class Character(Figure):
    """A hero, an enemy unit, or an overlord whose gems are tracked."""

    LIFE = "life"

    role: Literal["hero", "ally", "dark-hero", "enemy", "crowd", "overlord"] = "enemy"
    """A crowd is one figure for all of a tile's miniatures, while the table has not counted them."""
    life: int = counter("Life", visible=after(lambda f: f.full_life > 0 or not f.standing))
    unit: str = ""
    """The tile or sheet in use. `kind` is the one that the scenario names, before any substitution."""
    poison: int = counter("Poison tokens", visible=after(lambda f: f.role == "hero"))
    has_zones: bool = False
    reserve: int = counter("Reserve", visible=_ZONES)
    fatigue: int = counter("Fatigue", visible=_ZONES)
    """Until gems are tracked, those that set-up put there."""
    wounds: int = counter("Wounds", visible=_HERO_ZONES)
    stance: str = choice(
        "Stance",
        {"none": "None yet", "aggressive": "Aggressive", "cautious": "Cautious"},
        start="none",
        visible=_HERO_ZONES,
    )
    exerted: dict[str, int] = kept_once_used(dict)
    """The gems that it has put on each action space in this turn."""
    cost: int = counter("Cost in the River", visible=after(lambda f: f.cost > 0))

    activated: bool = flag("Has been activated", on_sheet=False, visible=after(lambda f: f.activated))
    boon: str = text("Boon", visible=after(lambda f: f.role == "hero"))

    @derived(
        "Load",
        inputs="items",
        visible=after(lambda f: bool(f.belongings)),
        words=lambda f: f"{f.load} of {f.most_load}" if f.most_load is not None else str(f.load),
    )
    def load(self) -> int:
        """A card from another box counts for nothing, since we do not know its weight."""
        return sum(each.weight for each in self.equipment)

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

    def deal_gems(self) -> None:
        """Begin to track its zones. Any wounds so far have come out of Fatigue first."""
        self.has_zones = True
        self.wounds = self.full_life - self.life
        self.fatigue = max(0, min(self.fatigue, self.full_life) - self.wounds)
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
        """A crowd is the likeliest to lose one, and the Servant is not suggested for a defeat."""
        return {"enemy": 0 if self.dies_at_zero else 1, "crowd": -1, "hero": 1}.get(self.role, 2)

    @property
    def is_hero(self) -> bool:
        return self.role == "hero"

    @property
    def side(self) -> str:
        if self.role == "ally":
            return ""
        return "heroes" if self.is_hero else "overlord"

    @property
    def squad(self) -> str:
        return self.kind if self.kind in MINIONS and self.role != "crowd" else ""

    @property
    def tile(self) -> str:
        """The id of the tile that activates it, if it is one of the overlord's units."""
        return self.squad or self.id if self.role in ("enemy", "crowd") and self.unit in UNITS else ""

    @property
    def printed(self) -> UnitCard | HeroSheet | None:
        """Its tile or its sheet."""
        if self.role == "dark-hero":
            return DARK_HERO_SHEETS.get(self.id)
        return HERO_SHEETS.get(self.unit) if self.is_hero else UNITS.get(self.unit)

    @property
    def hero_sheet(self) -> HeroSheet | None:
        return self.printed if isinstance(self.printed, HeroSheet) else None

    @property
    def skills(self) -> list[str]:
        return self.printed.skills.split(", ") if self.printed else []

    @property
    def equipment(self) -> list[Equipment]:
        return EQUIPMENT.among(self.belongings)

    @property
    def is_the_overlords(self) -> bool:
        return self.role not in ("hero", "ally")

    @property
    def has_acted(self) -> bool:
        return self.activated

    @property
    def plural(self) -> str:
        if self.is_hero and not self.is_named:
            return "heroes"
        return label(self.unit) if self.squad else ""

    def marks(self) -> list[str]:
        """Wounds show in its Life, and a hero is aggressive unless it says otherwise."""
        shown = {
            f"Reserve {self.reserve}": self.has_zones,
            f"Fatigue {self.fatigue}": self.has_zones,
            "cautious": self.stance == "cautious",
            f"Poison {self.poison}": self.poison,
            "overloaded": self.most_load is not None and self.load > self.most_load,
            f"{self.dice_lost} red lost": self.dice_lost,
            "any of them": self.role == "crowd",
        }
        return [mark for mark, applies in shown.items() if applies]

    def marks_in_words(self) -> list[str]:
        shown = {
            self.zones_in_words(): self.has_zones,
            self.stance: self.stance != "none",
            count(self.poison, "Poison token"): self.poison,
            f"overloaded, with {self.load} of {self.most_load}": "overloaded" in self.marks(),
            f"has lost {count(self.dice_lost, 'red die', 'red dice')}": self.dice_lost,
            "stands for all of them, until you press p to count them": self.role == "crowd",
        }
        return [mark for mark, applies in shown.items() if applies]

    def zones_in_words(self) -> str:
        return f"Reserve {self.reserve}, Fatigue {self.fatigue}" + (f", Wound {self.wounds}" if self.targetable else "")

    def card(self, state: Any) -> str:
        printed = self.printed
        if isinstance(printed, UnitCard):
            return printed.numbers(self.dice_lost)
        return printed.numbers() if printed else ""

    def abilities_explained(self, state: Any) -> Iterable[tuple[str, str]]:
        return [(each, state.SKILLS.get(each) or SKILLS[each]) for each in self.skills]

    def epitaph(self) -> str:
        return f"A {self.name} is killed" if self.role == "crowd" else f"{self.name} is killed"

    def take_unit(self, unit: str) -> None:
        """Be played with that tile. One of several miniatures keeps its number."""
        self.unit = unit
        number = self.id.rpartition("-")[2]
        if unit not in MINIONS:
            self.name = label(unit)
        elif self.role == "crowd":
            self.name = MINIONS[unit]
        else:
            self.name = f"{MINIONS[unit]} {number}" if number.isdigit() else label(unit)
