"""Pools of dice with their free rerolls: in words, as exact odds, and as rolls that the assistant can throw."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from random import Random

from gm_assistant.api.game import Die, Roll, combine, count, load_data, regroup, tally, with_aside

COLOURS = {"R": "red", "O": "orange", "Y": "yellow"}
REROLL = "*"
HIGH = 2
"""Some skills and scenarios ask whether any one die shows this many symbols."""
_FACES = load_data(__file__, "dice.toml", dict[str, list[int]])
DICE = {colour: Die(colour, [{"symbol": each} for each in faces]) for colour, faces in _FACES.items()}

Pool = tuple[str, ...]
"""Each die as its letter, with a star if it brings a free reroll of that colour."""
Result = tuple[int, int]
"""The symbols rolled, and the most that any one die shows."""


class WeightedRoll(Roll, frozen=True, kw_only=True):
    """Some dice whose result does not follow from one throw of each."""

    ways: Mapping[int, int]

    @property
    def least(self) -> int:
        return min(self.ways)

    @property
    def most(self) -> int:
        return max(self.ways)

    def throw(self, rng: Random) -> int:
        return rng.choices(list(self.ways), list(self.ways.values()))[0]


def one_die(colour: str) -> Roll:
    """A roll for the symbols on one yellow, orange or red die."""
    return Roll([DICE[colour]], "symbol")


def roll_of(pool: Pool, ways: Mapping[int, int]) -> Roll:
    return WeightedRoll([DICE[COLOURS[each[0]]] for each in pool], "symbol", ways=ways)


def total_of(pool: Pool, *, blanks_only: bool = False) -> Roll:
    return roll_of(pool, regroup(results(pool, blanks_only=blanks_only), lambda each: each[0]))


def worth(pool: Pool) -> tuple[int, int]:
    """For comparing two pools: the symbols on all their faces, and then their rerolls."""
    return sum(sum(_FACES[COLOURS[each[0]]]) for each in pool), sum(each.endswith(REROLL) for each in pool)


def dice_in_words(codes: Sequence[str]) -> str:
    """`R* R O` is "2 red (1 reroll) + 1 orange"."""
    parts = []
    for letter, colour in COLOURS.items():
        rerolls = codes.count(letter + REROLL)
        if dice := codes.count(letter) + rerolls:
            parts.append(with_aside(f"{dice} {colour}", count(rerolls, "reroll") if rerolls else ""))
    return " + ".join(parts)


def results(pool: Pool, *, blanks_only: bool = False) -> Counter[Result]:
    """The lowest dice are rerolled, once each, if they show less than the die's average or else only if blank."""
    ways = Counter([(0, 0)])
    for letter, colour in COLOURS.items():
        rerolls = pool.count(letter + REROLL)
        ways = combine(ways, _one_colour(colour, pool.count(letter) + rerolls, rerolls, blanks_only), _add)
    return ways


def _add(one: Result, other: Result) -> Result:
    return one[0] + other[0], max(one[1], other[1])


@cache
def _one_colour(colour: str, number: int, rerolls: int, blanks_only: bool) -> Counter[Result]:
    sides = _FACES[colour]
    fresh = Counter((each, each) for each in sides)
    start: tuple[int, ...] = ()
    throws = tally([DICE[colour]] * number, start, lambda shown, face: tuple(sorted((*shown, face["symbol"]))))

    def keep(shown: tuple[int, ...]) -> tuple[Result, int]:
        again = sum(not each if blanks_only else each * len(sides) < sum(sides) for each in shown[:rerolls])
        return (sum(shown[again:]), max(shown[again:], default=0)), again

    kept = regroup(throws, keep)
    ways = Counter[Result]()
    for left in range(rerolls, 0, -1):
        # A throw that has no use for this reroll still counts once for each side of the die.
        ways.update(
            {result: n * len(sides) ** (rerolls - left) for (result, again), n in kept.items() if again == left}
        )
        ways = combine(ways, fresh, _add)
    ways.update({result: n * len(sides) ** rerolls for (result, again), n in kept.items() if not again})
    return ways
