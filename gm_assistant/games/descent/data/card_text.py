"""Reads what a card says into ability ids with numbers: `Pierce 1; surge: +2 and Stun; action, 1 fatigue: Howl`."""

import re
from functools import cache

from msgspec import Struct

from gm_assistant.api.game import slug

_NUMBER = re.compile(r"\+?([0-9]{1,3})")
_OTHER_SPELLINGS = {"": "damage", "heart": "damage", "hearts": "damage", "shields": "shield", "surges": "surge"}
_PRICES = ("surge", "fatigue", "action", "exhaust", "feat", "spend", "choice")


class Effect(Struct, frozen=True):
    """One ability as a card names it: `Pierce 2` is `pierce` with 2, and a bare `+1` is `damage` with 1."""

    id: str
    number: int
    text: str


class Cost(Struct, frozen=True):
    """What stands before the colon. With nothing there, the power is always in force."""

    text: str = ""
    surge: int = 0
    fatigue: int = 0
    action: int = 0
    exhaust: int = 0
    feat: int = 0
    """Once an encounter."""
    spend: int = 0
    """The card is used up."""
    choice: int = 0
    """It is free, but the player must choose it."""
    unknown: tuple[str, ...] = ()


class Power(Struct, frozen=True):
    """The part of a card between two semicolons."""

    cost: Cost
    effects: tuple[Effect, ...]

    @property
    def is_passive(self) -> bool:
        return not self.cost.text


@cache
def powers_on(card: str) -> tuple[Power, ...]:
    parts = (each.rpartition(":") for each in card.split(";") if each.strip())
    return tuple(Power(_cost(cost.strip()), _effects(effects)) for cost, _, effects in parts)


def _effects(text: str) -> tuple[Effect, ...]:
    return tuple(_effect(each.strip()) for each in re.split(",| and ", text) if each.strip())


def _effect(text: str) -> Effect:
    number = _NUMBER.search(text)
    name = slug(_NUMBER.sub("", text))
    return Effect(_OTHER_SPELLINGS.get(name, name), int(number[1]) if number else 0, text)


def _cost(text: str) -> Cost:
    prices = {each.id: each.number or 1 for each in _effects(text) if each.id in _PRICES}
    return Cost(text, **prices, unknown=tuple(each.text for each in _effects(text) if each.id not in _PRICES))
