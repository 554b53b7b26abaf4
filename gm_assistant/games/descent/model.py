"""A Descent figure: a hero, a monster, or a token with health."""

from dataclasses import dataclass
from typing import Any, Literal

from gm_assistant.api.game import Figure, Place, after, counter, slug

from .cards import Monster, Stats


@dataclass
class BaseFigure(Figure):
    """A hero, a monster, or a token with health. The state's methods make them."""

    LIFE = "health"

    role: Literal["hero", "monster", "lieutenant", "villager", "object"] = "monster"
    health: int = counter("Health", visible=after(lambda f: f.full_life > 0 or not f.standing))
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

    def learn_health(self, printed: int) -> None:
        self.full_life = printed + self.extra_health
        self.health = self.full_life if self.standing else 0

    @property
    def hostile(self) -> bool:
        return self.role in ("monster", "lieutenant")

    @property
    def gets_up(self) -> bool:
        return self.knocked_out_only

    @property
    def rank(self) -> int:
        if self.role == "hero":
            return 2
        return 1 if self.group else 0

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
    def is_leader(self) -> bool:
        return self.elite and bool(self.group)

    def epitaph(self) -> str:
        if self.role == "object":
            return f"{self.name} breaks"
        return f"{self.name} is knocked out" if self.knocked_out_only else super().epitaph()

    @property
    def plural(self) -> str:
        if self.role == "hero":
            return "heroes" if self.name == self.id.replace("hero-", "Hero ") else ""
        return self.several

    def stats(self, state: Any) -> Stats | None:
        """Its monster or lieutenant card, if it has one that we know."""
        monster: Monster | None = state.monster_cards.get(self.kind)
        return monster.stats(state.act, self.elite) if monster else None

    def card(self, state: Any) -> str:
        monster = state.monster_cards.get(self.kind)
        numbers = self.stats(state) or state.HERO_SHEETS.get(self.kind) or self.printed
        return f"Ranged · {numbers}" if monster and monster.ranged else str(numbers)
