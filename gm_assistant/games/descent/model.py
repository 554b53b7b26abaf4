"""A Descent figure: a hero, a monster, or a token with health."""

from dataclasses import dataclass
from typing import Any, Literal

from gm_assistant.engine import Figure, Place, after, counter

from .cards import HERO_SHEETS, MONSTERS, Stats, bolgoreth_stats


@dataclass
class Model(Figure):
    """A hero, a monster, or a token with health. The state's methods make them."""

    LIFE = "health"

    role: Literal["hero", "monster", "lieutenant", "villager", "object"] = "monster"
    health: int = counter("Health", visible=after(lambda f: f.full_life > 0 or not f.standing))
    infection: int = counter("Infection tokens", visible=after(lambda f: f.role == "hero"))
    group: str = ""
    """The monster group whose limit it counts against."""
    elite: bool = False
    extra_health: int = 0
    knocked_out_only: bool = False
    printed: str = ""
    """Its numbers, if they come from the quest and not from a card."""
    several: str = ""
    """What several like it are called, if it is in no group."""
    came_from: str = ""
    """Where it goes on leaving the secret room."""

    def is_normal(self, kind: str) -> bool:
        """Whether it is a monster of that kind, and not an elite."""
        return self.kind == kind and not self.elite

    def is_at(self, *places: Place) -> bool:
        """Whether it is in any of these places."""
        return any(self.place == each.id for each in places)

    def leave(self) -> None:
        """Take it off the map for good, undefeated. What it bore stays behind."""
        self.status, self.markers = "gone", []

    def learn_health(self, printed: int) -> None:
        self.full_life = printed + self.extra_health
        self.health = self.full_life if self.standing else 0

    def stats(self, state: Any) -> Stats | None:
        """Its monster or lieutenant card, if it has one that we know."""
        if self.role == "lieutenant":
            return bolgoreth_stats(state.act, state.heroes)
        return MONSTERS[self.kind].stats(state.act, self.elite) if self.kind in MONSTERS else None

    @property
    def hostile(self) -> bool:
        return self.role in ("monster", "lieutenant")

    @property
    def gets_up(self) -> bool:
        return self.knocked_out_only

    @property
    def rank(self) -> int:
        return 2 if self.role == "hero" else 1 if self.group else 0

    @property
    def plural(self) -> str:
        if self.group in MONSTERS and not self.elite:
            return MONSTERS[self.group].plural.lower()
        if self.role == "hero":
            return "heroes" if self.name == self.id.replace("hero-", "Hero ") else ""
        return self.several

    def marks(self) -> list[str]:
        return [f"infected ×{self.infection}"] if self.infection else []

    def card(self, state: Any) -> str:
        ranged = self.kind in MONSTERS and MONSTERS[self.kind].ranged
        numbers = self.stats(state) or HERO_SHEETS.get(self.kind) or self.printed
        return f"Ranged · {numbers}" if ranged else str(numbers)
