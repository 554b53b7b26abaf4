"""Dice with symbols on their faces. A game defines each die once."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from random import Random

from msgspec import Struct

from gm_assistant.engine.words import count

Face = Mapping[str, int]

MISS = "miss"
"""A symbol that voids the whole roll."""
_MEASURES = ("range", "total")


class Die(Struct, frozen=True):
    """A face maps each symbol on it, named in the singular, to how many there are."""

    id: str
    faces: Sequence[Face]

    def roll(self, rng: Random) -> Face:
        return rng.choice(self.faces)


class Roll(Struct, frozen=True):
    """Some dice, read for one symbol."""

    dice: Sequence[Die]
    symbol: str
    stands_for: int = 0
    """For one made-up die whose faces are the throws of several: how many those are."""

    @property
    def size(self) -> int:
        """How many dice the table picks up."""
        return self.stands_for or len(self.dice)

    @property
    def least(self) -> int:
        return sum(min(face.get(self.symbol, 0) for face in die.faces) for die in self.dice)

    @property
    def most(self) -> int:
        return sum(max(face.get(self.symbol, 0) for face in die.faces) for die in self.dice)

    def throw(self, rng: Random) -> int:
        return sum(die.roll(rng).get(self.symbol, 0) for die in self.dice)


def describe(faces: Iterable[Face]) -> str:
    """What some faces add up to: `3 hearts, 1 surge`."""
    total: Counter[str] = Counter()
    for face in faces:
        total.update(face)
    if total[MISS]:
        return "a miss"
    return ", ".join(_amount(number, symbol) for symbol, number in total.items() if number) or "blank"


def _amount(number: int, symbol: str) -> str:
    return f"{symbol} {number}" if symbol in _MEASURES else count(number, symbol)
