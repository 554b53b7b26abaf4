"""Which of a hero's weapons and armour are in use, and what they add."""

from collections.abc import Sequence

from .data.catalogues import Item

STARTING_WEAPONS = {
    "barbarian": "Broadsword",
    "dwarf": "Shortsword",
    "elf": "Shortsword",
    "wizard": "Dagger",
    "druid": "Dagger",
}
BARE_HANDS = 1
"""The Attack dice of a hero with no weapon, as our ruling."""


def in_hand(gear: Sequence[Item], chosen: str) -> Item | None:
    """The weapon for an adjacent foe: the one that was `chosen`, or else the best. A chosen shield needs a hand."""
    weapons = [each for each in gear if each.attack and not each.ranged]
    picked = next((each for each in gear if each.name == chosen), None)
    if picked in weapons:
        return picked
    if picked and picked.slot == "shield":
        weapons = [each for each in weapons if not each.two_handed]
    return max(weapons, key=lambda each: (each.attack, not each.two_handed, each.diagonal), default=None)


def worn(gear: Sequence[Item], weapon: Item | None) -> list[Item]:
    """The best piece for each part of the body. A two-handed weapon rules the shield out."""
    pieces = (each for each in gear if each.slot and not (each.slot == "shield" and weapon and weapon.two_handed))
    return list({each.slot: each for each in sorted(pieces, key=lambda each: (each.defend, not each.slow))}.values())
