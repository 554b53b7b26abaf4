"""The cards that a hero or the overlord can own. An expansion adds files of its own with the same names."""

from typing import TypeVar

from msgspec import Struct

from gm_assistant.api.game import Catalogue, Entry, count, joined, load_catalogue

from .cards import ACTS

E = TypeVar("E", bound=Entry)


class Item(Entry, frozen=True, kw_only=True):
    """`attack` and `defence` name dice. `health` and `stamina` raise a hero's maxima."""

    act: int = 0
    slot: str = ""
    hands: int = 0
    attack: str = ""
    defence: str = ""
    health: int = 0
    stamina: int = 0
    starting: bool = False
    relic: bool = False

    def summary(self) -> str:
        origin = "relic" if self.relic else ACTS.get(self.act, "starting gear")
        slot = joined(self.slot, count(self.hands, "hand") if self.hands else "", between=", ")
        return joined(slot, "+".join(f"{self.attack} {self.defence}".split()), self.about, origin)


class HeroClass(Entry, frozen=True, kw_only=True):
    archetype: str
    gear: tuple[str, ...]

    def summary(self) -> str:
        return f"{self.archetype} · starts with {' and '.join(self.gear)}"


class Skill(Entry, frozen=True, kw_only=True):
    hero_class: str
    fatigue: str = ""

    def summary(self) -> str:
        return joined(self.hero_class, self.fatigue and f"{self.fatigue} fatigue")


class OverlordCard(Entry, frozen=True, kw_only=True):
    deck: str
    copies: int = 1

    def summary(self) -> str:
        return joined(self.deck, self.about, count(self.copies, "copy"))


class SearchCard(Entry, frozen=True, kw_only=True):
    copies: int
    gold: int

    def summary(self) -> str:
        return f"worth {self.gold} gold · {self.about}"


class Box(Struct, frozen=True):
    items: Catalogue[Item]
    classes: Catalogue[HeroClass]
    skills: Catalogue[Skill]
    overlord_cards: Catalogue[OverlordCard]

    @classmethod
    def beside(cls, module_file: str) -> "Box":
        """The cards in the folder of that module."""
        return cls(
            load_catalogue(module_file, "items.toml", "Item", Item, currency="gold"),
            load_catalogue(module_file, "classes.toml", "Class", HeroClass),
            load_catalogue(module_file, "skills.toml", "Skill", Skill, currency="XP"),
            load_catalogue(module_file, "overlord_cards.toml", "Overlord card", OverlordCard, currency="XP"),
        )

    def shuffled_with(self, other: "Box") -> "Box":
        return Box(
            _both(self.items, other.items),
            _both(self.classes, other.classes),
            _both(self.skills, other.skills),
            _both(self.overlord_cards, other.overlord_cards),
        )


def _both(one: Catalogue[E], other: Catalogue[E]) -> Catalogue[E]:
    return Catalogue(one.label, [*one, *other], currency=one.currency)


BASE_BOX = Box.beside(__file__)
SEARCH_CARDS = load_catalogue(__file__, "search_cards.toml", "Search card", SearchCard)
