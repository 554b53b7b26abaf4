"""The Danger cards, which of them are left, and what one is held against in a space."""

from collections.abc import Collection
from functools import cache

from gm_assistant.api.game import Card, count, joined, load_data, slug

from . import board
from .levels import level_in_words
from .state import MissionState

RESHUFFLE = "reshuffle"
CURRENT_SPACE = "current-space"
VOIDGATE = "voidgate"


class DangerCard(Card, frozen=True):
    name: str
    values: tuple[int, ...]
    monsters: str
    when: str = ""
    law: bool = False
    encounter: bool = False
    hand: str = ""

    @property
    def id(self) -> str:
        """What it names. Some cards name the same thing."""
        return board.IDS.get(self.name) or slug(self.name).removeprefix("your-")

    @property
    def values_id(self) -> str:
        return "-".join(map(str, self.values))

    @property
    def key(self) -> str:
        """No other card has this."""
        return f"{self.id}-{self.values_id}"

    @property
    def shown(self) -> str:
        return f"{self.values[0]} if {self.when}, else {self.values[1]}" if self.when else str(self.values[0])

    def value_among(self, traits: Collection[str]) -> int:
        return self.values[0 if self.when in traits else -1]

    def monsters_for(self, adventurers: int) -> str:
        numbers = self.monsters.split()
        if adventurers > len(numbers):
            return "the card's monsters"
        number = numbers[adventurers - 1]
        others = number.removeprefix("E").removeprefix("+")
        epic = "an Epic Monster" if number.startswith("E") else ""
        return joined(epic, count(int(others), "monster") if others else "", between=" and ")


@cache
def deck() -> list[DangerCard]:
    return load_data(__file__, "danger_cards.toml", dict[str, list[DangerCard]])["cards"]


def cards_left(state: MissionState) -> list[DangerCard]:
    """There is always one, since drawing a reshuffle card brings them all back."""
    return [each for each in deck() if each.key not in state.danger_cards_drawn]


def drawn_in_words(state: MissionState) -> str:
    drawn = (each for each in deck() if each.key in state.danger_cards_drawn)
    return "; ".join(f"{each.name} ({each.shown})" if each.id == CURRENT_SPACE else each.name for each in drawn)


def known_traits(state: MissionState, space: str) -> list[str]:
    """Explored, Fungal and Voidgate come from counters and cards, which are not tracked."""
    return [*board.traits_of(space), *(["Perilous"] if space == state.hand_of_doom else [])]


def goes_by_bounty(card: DangerCard, space: str) -> bool:
    return card.law and "Law" in board.traits_of(space)


def held_against(state: MissionState, card: DangerCard, space: str) -> tuple[int, str] | None:
    """The level that the card's value must be within for an attack, and its name. None where we do not know it."""
    holder = board.level_holder(space)
    if space in state.sanctuaries():
        return 0, "Danger 0"
    if goes_by_bounty(card, space):
        return state.bounty, f"Bounty Level {state.bounty}"
    if state.town.get(holder):
        return 0, "Danger 0 in a Town"
    return (state.danger.get(holder, 0), level_in_words(state, holder)) if holder else None
