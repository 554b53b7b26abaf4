"""What a hero can own and cast."""

from typing import Literal

from gm_assistant.api.game import Entry, count, joined, load_catalogue

ELEMENTS = {"air": "Air", "earth": "Earth", "fire": "Fire", "water": "Water"}
ALL_OF_IT = 99


class Item(Entry, frozen=True, kw_only=True):
    attack: int = 0
    ranged: bool = False
    thrown: bool = False
    diagonal: bool = False
    two_handed: bool = False
    against_undead: int = 0
    """Its Attack dice against a skeleton, a zombie or a mummy, if they differ."""
    twice_against: str = ""
    """The kind of monster at which it strikes twice."""
    has_a_reroll: bool = False
    slot: str = ""
    """Only the best piece of armour in each counts."""
    defend: int = 0
    body: int = 0
    mind: int = 0
    heavy: bool = False
    metal: bool = False
    plate: bool = False
    slow: bool = False
    wizard_only: bool = False
    potion: str = ""
    """What `drink` calls it, if it is one."""
    condition: str = ""
    """What drinking it puts on the hero."""
    heals: int = 0
    restores_mind: int = 0

    @property
    def is_a_sword(self) -> bool:
        return self.name.endswith(("sword", "Rapier"))

    def summary(self) -> str:
        if self.heals == ALL_OF_IT:
            return "all Body and Mind"
        facts = {
            count(self.attack, "Attack die", "Attack dice"): self.attack,
            f"Defend +{self.defend}": self.defend,
            f"Body +{self.body or self.heals}": self.body or self.heals,
            f"Mind +{self.mind or self.restores_mind}": self.mind or self.restores_mind,
            self.about: True,
            "no shield": self.two_handed,
            "metal": self.metal,
            "not the Wizard": self.heavy,
            "only the Wizard": self.wizard_only,
        }
        return joined(*(fact for fact, applies in facts.items() if applies), between=", ")

    def is_usable_by(self, hero_class: str) -> bool:
        if hero_class == "wizard":
            return not self.heavy
        return not (self.wizard_only or (self.metal and hero_class == "druid"))


class Spell(Entry, frozen=True, kw_only=True):
    element: str
    on: Literal["friend", "foe", "self"]
    may_be_untargeted: bool = False
    heals: int = 0
    condition: str = ""
    damage: int = 0
    soak: int = 0
    attack: int = 0

    def summary(self) -> str:
        return f"{self.element.capitalize()}: {self.about}"


ITEMS = load_catalogue(__file__, "items.toml", "Item", Item, currency="gold")
SPELLS = load_catalogue(__file__, "hero_spells.toml", "Spell", Spell)
