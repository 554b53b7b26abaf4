"""The cards that a hero or the overlord can own. An expansion adds files of its own with the same names."""

from typing import Literal, TypeVar

from msgspec import Struct

from gm_assistant.api.game import Catalogue, Entry, count, joined, load_catalogue, series, with_aside
from gm_assistant.games.descent.abilities.words import card_in_words

from .cards import ACTS

E = TypeVar("E", bound=Entry)


class Item(Entry, frozen=True, kw_only=True):
    """`attack` and `defence` name dice. One with no `slot` is worn as one of a hero's two others."""

    act: int = 0
    slot: str = ""
    hands: int = 0
    traits: tuple[str, ...] = ()
    attack: str = ""
    defence: str = ""
    abilities: str = ""
    copies: int = 1
    starting: bool = False
    relic: bool = False

    def summary(self) -> str:
        origin = "relic" if self.relic else ACTS.get(self.act, "starting gear")
        slot = joined(self.slot, count(self.hands, "hand") if self.hands else "", between=", ")
        dice = "+".join(f"{self.attack} {self.defence}".split())
        return joined(slot, dice, card_in_words(self.abilities), ", ".join(self.traits), origin)


class HeroClass(Entry, frozen=True, kw_only=True):
    archetype: str
    gear: tuple[str, ...]

    def summary(self) -> str:
        return f"{self.archetype} · starts with {' and '.join(self.gear)}"


class Skill(Entry, frozen=True, kw_only=True):
    hero_class: str
    abilities: str
    needs: tuple[str, ...] = ()
    """The traits of which its weapon must have one."""
    reacts: bool = False
    """Whether it is used in the overlord's turn, at a moment that only the table sees."""

    @property
    def in_words(self) -> str:
        return with_aside(card_in_words(self.abilities), f"{series(self.needs, 'or')} weapon" if self.needs else "")

    def summary(self) -> str:
        return joined(self.in_words, self.hero_class)


MOMENTS = {
    "start": "as his turn starts",
    "turn": "in his turn",
    "end": "as his turn ends",
    "activation": "as a monster activates",
    "attack": "on a monster's attack",
    "defence": "on a monster's defence roll",
    "roll": "on any roll of his",
    "hero-turn": "as a hero's turn starts",
    "step": "as a hero enters an empty space",
    "search": "as a hero searches or opens a door",
    "test": "as a hero passes a test",
    "knock-out": "as a hero is knocked out",
    "monster-defeated": "as a monster is defeated",
}
"""When the overlord may play a card."""


class OverlordCard(Entry, frozen=True, kw_only=True):
    deck: str
    trait: Literal["event", "magic", "trap"]
    when: str
    abilities: str
    stays: Literal["", "attack", "turn", "quest"] = ""
    """How long it lies in play."""
    copies: int = 1
    also: str = ""
    """The Trollfens rulebook's name, where it differs."""

    @property
    def in_words(self) -> str:
        return f"{MOMENTS[self.when]}: {card_in_words(self.abilities)}"

    def summary(self) -> str:
        kind = f"{self.deck} {self.trait}"
        return joined(self.in_words, kind, count(self.copies, "copy"), self.also and f"also called {self.also}")


class SearchCard(Entry, frozen=True, kw_only=True):
    copies: int
    gold: int
    abilities: str = ""

    def summary(self) -> str:
        return joined(f"worth {self.gold} gold", card_in_words(self.abilities), self.about)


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
