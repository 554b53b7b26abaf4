"""Which of a hero's items are equipped: two hands, one armour and two others."""

from collections.abc import Sequence

from .abilities.ability import numbers_on
from .data.catalogues import Item

HANDS = 2
OTHERS = 2
_ONE_AT_A_TIME = ("helmet", "belt")


def equipped(items: Sequence[Item]) -> list[Item]:
    """The latest are taken first. A hero who has a weapon is never left without one."""
    latest_first = list(reversed(items))
    in_use = _as_many_as_fit(latest_first)
    weapon = next((each for each in latest_first if each.attack), None)
    if weapon and not any(each.attack for each in in_use):
        latest_first.remove(weapon)
        return _as_many_as_fit([weapon, *latest_first])
    return in_use


def _as_many_as_fit(items: Sequence[Item]) -> list[Item]:
    in_use: list[Item] = []
    for item in items:
        if _go_together([*in_use, item]):
            in_use.append(item)
    return in_use


def _go_together(items: Sequence[Item]) -> bool:
    traits = [trait for each in items for trait in each.traits]
    return (
        sum(each.hands for each in items) <= HANDS
        and sum(each.slot == "armour" for each in items) <= 1
        and sum(not each.slot for each in items) <= OTHERS
        and all(traits.count(each) <= 1 for each in _ONE_AT_A_TIME)
        and not ("rune" in traits and any(numbers_on(each.abilities, "no-runes") for each in items))
    )
