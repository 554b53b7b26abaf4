"""A Descent figure: a hero, a monster, or a token with health."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Literal, Self

from gm_assistant.api.game import (
    Place,
    Point,
    after,
    counter,
    entries,
    flag,
    joined,
    kept_once_used,
    listing,
    slug,
)
from gm_assistant.api.internal import FigureOnSquares, the

from .data.cards import HERO_SHEETS, HeroSheet, Monster, Stats, abilities_in_words, dice_in_words, meanings_of
from .data.catalogues import BASE_BOX, SEARCH_CARDS, Box, Item

_A_HEROS = after(lambda f: f.role == "hero")
_WITH_STAMINA = after(lambda f: f.stamina > 0)


@dataclass
class BaseFigure(FigureOnSquares):
    """A hero, a monster, or a token with health. The state's methods make them."""

    LIFE = "health"
    BOX: ClassVar[Box] = BASE_BOX
    HERO_SHEETS: ClassVar[Mapping[str, HeroSheet]] = HERO_SHEETS

    role: Literal["hero", "monster", "lieutenant", "villager", "object"] = "monster"
    health: int = counter("Health", visible=after(lambda f: f.full_life > 0 or not f.standing))
    fatigue: int = counter("Fatigue", visible=_WITH_STAMINA)
    stamina: int = counter("Stamina", least=1, visible=_WITH_STAMINA)
    hero_class: str = listing("Class", visible=_A_HEROS)
    skills: str = listing("Skills", visible=_A_HEROS)
    xp_paid: dict[str, int] = kept_once_used(dict)
    """What each skill from another box cost, since no catalogue says."""
    search_cards: str = listing("Search cards", visible=_A_HEROS)
    used_search_cards: str = listing("Search cards, used", visible=_A_HEROS)
    activated: bool = flag("Has had its turn", on_sheet=False, visible=after(lambda f: f.role != "object"))
    is_resting: bool = kept_once_used(bool)
    gear_health: int = 0
    gear_stamina: int = 0
    """How much of each maximum is its gear's."""
    last_position: str = ""
    """Its square and its place when the two were last brought into line."""
    unmoved: bool = False
    """Whether its square is still the one from the book's diagram."""
    group: str = ""
    """The monster group whose limit it counts against."""
    elite: bool = False
    extra_health: int = 0
    knocked_out_only: bool = False
    printed: str = ""
    """Its numbers, if they come from the quest and not from a card."""
    several: str = ""
    """What several like it are called, if it is in no group."""

    def is_normal(self, kind: str) -> bool:
        """Whether it is a monster of that kind, and not an elite."""
        return self.kind == kind and not self.elite

    def is_at(self, *places: Place) -> bool:
        """Whether it is in any of these places."""
        return any(self.place == each.id for each in places)

    def leave(self) -> None:
        """Take it off the map for good, undefeated. What it bore stays behind."""
        self.status = "gone"
        self.markers = []

    @property
    def covered(self) -> list[Point]:
        """The name by which Descent's quests know `covers`."""
        return self.covers

    def start_on(self, square: str) -> None:
        """Put it where the book's diagram has it."""
        self.square = square
        self.unmoved = True

    def learn_health(self, printed: int) -> None:
        self.full_life = printed + self.extra_health
        self.health = self.full_life if self.standing else 0
        self.gear_health = 0

    @property
    def sheet_in_its_name(self) -> str | None:
        """The id of the hero whom it is named after. Any word will do, unless it is as common as `the` or `book`."""
        typed = set(slug(self.name).split("-"))
        for sheet_id, sheet in self.HERO_SHEETS.items():
            proper_name = re.split(" the | of ", sheet.name)[0]
            if typed & {sheet_id, *slug(proper_name).split("-")}:
                return sheet_id
        return None

    def take_sheet(self, sheet: str) -> None:
        """Become the hero with that id, unhurt."""
        self.kind = sheet
        self.learn_health(self.HERO_SHEETS[sheet].health)
        self.stamina = self.HERO_SHEETS[sheet].stamina
        self.gear_stamina = 0
        self.fatigue = 0

    @property
    def gear(self) -> list[Item]:
        return self.BOX.items.among(self.belongings)

    @property
    def weapon(self) -> Item | None:
        """The one that it came by last."""
        return next((each for each in reversed(self.gear) if each.attack), None)

    @property
    def armour(self) -> Item | None:
        return next((each for each in reversed(self.gear) if each.slot == "armour"), None)

    def refit(self) -> None:
        worn = [each for each in self.gear if each.slot != "armour" or each is self.armour]
        health = sum(each.health for each in worn)
        if self.full_life and health != self.gear_health:
            self.maximum = max(1, self.maximum + health - self.gear_health)
            self.gear_health = health
        stamina = sum(each.stamina for each in worn)
        if self.stamina and stamina != self.gear_stamina:
            self.stamina = max(1, self.stamina + stamina - self.gear_stamina)
            self.gear_stamina = stamina

    def inherit(self, earlier: Self) -> None:
        """Damage, fatigue and Search cards do not last."""
        super().inherit(earlier)
        self.kind = earlier.kind
        self.learn_health(earlier.full_life)
        self.gear_health = earlier.gear_health
        self.stamina = earlier.stamina
        self.gear_stamina = earlier.gear_stamina
        self.hero_class = earlier.hero_class
        self.skills = earlier.skills
        self.xp_paid = dict(earlier.xp_paid)

    def marks(self) -> list[str]:
        if not self.fatigue or not self.standing:
            return []
        tired = min(self.fatigue, self.stamina, 9)
        return ["◆" * tired + "◇" * (min(self.stamina, 9) - tired)]

    def marks_in_words(self) -> list[str]:
        return [f"{self.fatigue}/{self.stamina} Fatigue"] if self.stamina else []

    def could_equip(self) -> list[str]:
        worn = (self.weapon, self.armour)
        return [each.name for each in self.gear if (each.attack or each.slot == "armour") and each not in worn]

    @property
    def hostile(self) -> bool:
        return self.role in ("monster", "lieutenant")

    @property
    def has_attributes(self) -> bool:
        """Whether it rolls its tests. Any other figure fails them."""
        return self.role in ("hero", "lieutenant")

    @property
    def gets_up(self) -> bool:
        return self.knocked_out_only

    @property
    def rank(self) -> int:
        return {"hero": 2, "villager": 3}.get(self.role, 1 if self.group else 0)

    @property
    def in_a_sentence(self) -> str:
        """Its name, with an article if that only says what it is: `the elite harpy`, but `Harpy 1`."""
        is_a_kind = self.role == "object" or (self.hostile and self.name.startswith("Elite "))
        is_plain = self.name[1:].islower() and not self.name[-1].isdigit()
        return the(self.name.lower()) if is_a_kind and is_plain else self.name

    @property
    def is_hero(self) -> bool:
        return self.role == "hero"

    @property
    def side(self) -> str:
        return {"monster": "overlord", "lieutenant": "overlord", "object": ""}.get(self.role, "heroes")

    @property
    def squad(self) -> str:
        return self.group or slug(self.several)

    @property
    def has_acted(self) -> bool:
        return self.activated

    @property
    def is_leader(self) -> bool:
        return self.elite and bool(self.group)

    def epitaph(self) -> str:
        if self.role == "object":
            return f"{self.name} breaks"
        return f"{self.name} is knocked out" if self.knocked_out_only else super().epitaph()

    @property
    def plural(self) -> str:
        if self.role == "hero":
            return "" if self.is_named else "heroes"
        return self.several

    def stats(self, state: Any) -> Stats | None:
        """Its monster or lieutenant card, if it has one that we know."""
        monster: Monster | None = state.monster_cards.get(self.kind)
        return monster.stats(state.act, self.elite) if monster else None

    @property
    def hero_defence(self) -> str:
        """A hero's defence dice, with those of its armour."""
        return f"grey {self.armour.defence if self.armour else ''}"

    def card(self, state: Any) -> str:
        if self.is_hero:
            return self._hero_card()
        monster = state.monster_cards.get(self.kind)
        numbers = str(self.stats(state) or self.printed)
        return joined("Ranged" if monster and monster.ranged else "", numbers, state.extra_abilities(self))

    def _hero_card(self) -> str:
        sheet = self.HERO_SHEETS.get(self.kind)
        return joined(
            self.hero_class,
            f"Speed {sheet.speed}" if sheet else "",
            f"defence {dice_in_words(self.hero_defence)}" if sheet or self.armour else "",
            f"{self.weapon.name}: {dice_in_words(self.weapon.attack)}" if self.weapon else "",
            sheet.attributes if sheet else "",
        )

    def abilities_explained(self, state: Any) -> Iterator[tuple[str, str]]:
        if not self.is_hero:
            stats = self.stats(state)
            yield from meanings_of(joined(stats.abilities if stats else "", state.extra_abilities(self))).items()
            return
        yield from ((each.name, abilities_in_words(each.about)) for each in self.gear if each.about)
        if self.skills:
            yield "Skills", ", ".join(map(self._with_its_cost, entries(self.skills)))
        yield from ((each.name, each.about) for each in SEARCH_CARDS.among(dict.fromkeys(entries(self.search_cards))))

    def _with_its_cost(self, skill: str) -> str:
        known = self.BOX.skills.find(skill)
        return f"{skill} ({known.fatigue} fatigue)" if known and known.fatigue else skill
