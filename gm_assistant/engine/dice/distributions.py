"""Exact distributions of dice. Ways are counted in whole numbers, and become fractions only at the end."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping
from fractions import Fraction
from typing import TypeVar

from .die import Die, Face, Roll

A = TypeVar("A", bound=Hashable)
B = TypeVar("B", bound=Hashable)
C = TypeVar("C", bound=Hashable)

Spread = Mapping[int, Fraction]
"""Each result that can come up, from the lowest, with its chance."""


def combine(first: Mapping[A, int], second: Mapping[B, int], result: Callable[[A, B], C]) -> Counter[C]:
    """The ways to each result of two independent rolls."""
    ways: Counter[C] = Counter()
    for one, ways_to_one in first.items():
        for other, ways_to_other in second.items():
            ways[result(one, other)] += ways_to_one * ways_to_other
    return ways


def regroup(ways: Mapping[A, int], result: Callable[[A], B]) -> Counter[B]:
    return combine(ways, {None: 1}, lambda each, _: result(each))


def tally(dice: Iterable[Die], start: A, add: Callable[[A, Face], A]) -> Counter[A]:
    """The ways to each result, when `add` takes in one face after another. The less a result holds, the faster."""
    ways = Counter([start])
    for die in dice:
        before = ways
        ways = Counter()
        for result, number in before.items():
            for face in die.faces:
                ways[add(result, face)] += number
    return ways


def totals(roll: Roll) -> Counter[int]:
    return tally(roll.dice, 0, lambda total, face: total + face.get(roll.symbol, 0))


def beyond(attack: Mapping[int, int], defence: Mapping[int, int]) -> Counter[int]:
    """What is left of one total when another is taken from it."""
    return combine(attack, defence, lambda one, other: max(0, one - other))


def spread(ways: Mapping[int, int]) -> Spread:
    whole = sum(ways.values())
    return {result: Fraction(ways[result], whole) for result in sorted(ways)}


def chance(ways: Mapping[A, int], test: Callable[[A], bool]) -> Fraction:
    return Fraction(sum(number for result, number in ways.items() if test(result)), sum(ways.values()))
