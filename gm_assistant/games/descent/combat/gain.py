"""What abilities add to an attack, and what a throw of the dice then comes to. The odds use the same sum."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import astuple

from gm_assistant.api.game import count, joined
from gm_assistant.games.descent.abilities.ability import Use
from gm_assistant.games.descent.model import BaseFigure

from .nearness import Area


class Gain(Struct, frozen=True, kw_only=True):
    """A number may be below 0. Gains add up field by field."""

    dice: tuple[str, ...] = ()
    hearts: int = 0
    hearts_dulled: int = 0
    """Taken off the roll, though never its last heart."""
    range: int = 0
    pierce: int = 0
    surges: int = 0
    tolls: int = 0
    """The surges that must be paid, or the attack misses."""
    least_damage: int = 0
    conditions: tuple[str, ...] = ()
    """What a target gains if it takes damage."""
    defence_dice: tuple[str, ...] = ()
    shields: int = 0
    shields_on_a_blank: int = 0
    ignores_pierce: bool = False
    ignores_range: bool = False
    forbids_surges: bool = False
    misses: bool = False
    damage_as_fatigue: int = 0
    new_target: tuple[BaseFigure, ...] = ()
    damage_goes_to: tuple[BaseFigure, ...] = ()
    areas: tuple[Area, ...] = ()
    """Who else is hit by the same roll."""
    offers: tuple[Use, ...] = ()
    """More that a surge can buy."""
    notes: tuple[str, ...] = ()
    """What is left to the table, such as a reroll."""
    is_worthwhile: bool = False
    """For a surge that adds no damage: whether it is better than nothing."""

    def __add__(self, other: Gain) -> Gain:
        pairs = zip(astuple(self), astuple(other), strict=True)
        added: Iterable[Any] = (one or two if isinstance(one, bool) else one + two for one, two in pairs)
        return Gain(**dict(zip(self.__struct_fields__, added, strict=True)))

    def in_brief(self) -> str:
        numbers = {"damage": self.hearts, "range": self.range, "surge": self.surges, "shield": self.shields}
        return joined(
            *(f"{'+' if it > 0 else '−'}{_counted(abs(it), name)}" for name, it in numbers.items() if it),
            *(f"+{each} die" for each in (*self.dice, *self.defence_dice)),
            "a miss" if self.misses else "",
            *self.notes,
            between=", ",
        )


def _counted(number: int, name: str) -> str:
    return count(number, name) if name in ("surge", "shield") else f"{number} {name}"


def total(gains: Iterable[Gain]) -> Gain:
    return sum(gains, Gain())


class Throw(NamedTuple):
    """What the dice of both sides show."""

    hearts: int = 0
    range: int = 0
    surges: int = 0
    shields: int = 0
    has_a_blank: bool = False
    """Whether a defence die shows nothing."""
    is_an_x: bool = False


class Result(NamedTuple):
    miss: str = ""
    """Why it is a miss, if it is one."""
    hearts: int = 0
    shields: int = 0
    """Those that count."""
    pierced: int = 0
    damage: int = 0


def spare_surges(gain: Gain, throw: Throw) -> int:
    """Those that can buy abilities. Below 0, a toll is unpaid."""
    spare = max(0, throw.surges + gain.surges) - gain.tolls
    return min(0, spare) if gain.forbids_surges else spare


def reckon(gain: Gain, throw: Throw, distance: int) -> Result:
    """`distance` is 0 in melee."""
    shortfall = 0 if gain.ignores_range else distance - throw.range - gain.range
    if gain.misses or throw.is_an_x:
        return Result("It is a miss.")
    if shortfall > 0:
        return Result(f"It is a miss: the range is {shortfall} short.")
    if spare_surges(gain, throw) < 0:
        return Result("It is a miss: a surge must be paid first.")
    hearts = max(min(1, throw.hearts), throw.hearts - gain.hearts_dulled) + gain.hearts
    shields = max(0, throw.shields + gain.shields + (gain.shields_on_a_blank if throw.has_a_blank else 0))
    pierced = 0 if gain.ignores_pierce else min(shields, gain.pierce)
    return Result("", hearts, shields - pierced, pierced, max(0, gain.least_damage, hearts - shields + pierced))
