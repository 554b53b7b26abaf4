"""The odds of an attack, with armour and free rerolls."""

from collections import Counter
from collections.abc import Sequence

from gm_assistant.api.game import (
    LIFE,
    Die,
    Inputs,
    NumberInput,
    Odds,
    PoolInput,
    Role,
    RollKind,
    beyond,
    chance,
    combine,
    regroup,
    spread,
    tally,
)

from .cards import COLOURS, DICE, REROLL, UNITS
from .character import Character
from .state import ConanState

HIGH = 2
"""Some skills and scenarios ask whether any one die shows this many symbols."""
_KINDS = [*DICE, *(colour + REROLL for colour in DICE)]

Result = tuple[int, bool]
"""The symbols rolled, and whether any die is high."""


def _add(one: Result, other: Result) -> Result:
    return one[0] + other[0], one[1] or other[1]


def _one_colour(die: Die, number: int, rerolls: int) -> Counter[Result]:
    """The lowest dice are rerolled, once each, if they show less than the die's average."""
    sides = [face["symbol"] for face in die.faces]
    fresh = Counter((each, each >= HIGH) for each in sides)
    start: tuple[int, ...] = ()
    throws = tally([die] * number, start, lambda shown, face: tuple(sorted((*shown, face["symbol"]))))

    def keep(shown: tuple[int, ...]) -> tuple[Result, int]:
        again = sum(each * len(sides) < sum(sides) for each in shown[:rerolls])
        return (sum(shown[again:]), any(each >= HIGH for each in shown[again:])), again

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


def _roll(pool: Sequence[str]) -> Counter[Result]:
    ways = Counter([(0, False)])
    for colour, die in DICE.items():
        rerolls = pool.count(colour + REROLL)
        ways = combine(ways, _one_colour(die, pool.count(colour) + rerolls, rerolls), _add)
    return ways


def _damage(attack: Counter[Result], defence: Counter[Result], armour: int) -> Counter[int]:
    return beyond(regroup(attack, lambda each: each[0]), regroup(defence, lambda each: each[0] + armour))


def _attack(inputs: Inputs) -> Odds:
    plain = {side: [each.removesuffix(REROLL) for each in inputs[side]] for side in ("attack", "defence")}
    attack = _roll(inputs["attack"])
    return Odds(
        "damage",
        spread(_damage(attack, _roll(inputs["defence"]), inputs["armour"])),
        {f"a die at {HIGH}+": chance(attack, lambda each: each[1])},
        {side: [DICE[each] for each in pool] for side, pool in plain.items()},
        spread(_damage(_roll(plain["attack"]), _roll(plain["defence"]), inputs["armour"])),
    )


def _attacker(state: ConanState, figure: Character) -> Inputs:
    """A hero's dice depend on the gems spent, so they are left to the table."""
    if not figure.tile:
        return {}
    return {"attack": [COLOURS[each[0]] + each[1:] for each in UNITS[figure.unit].melee.split()][figure.dice_lost :]}


def _target(state: ConanState, figure: Character) -> Inputs:
    return {"armour": UNITS[figure.unit].armour} if figure.tile else {}


ODDS = (
    RollKind(
        "attack",
        "Attack",
        (
            PoolInput("attack", "Attack", _KINDS),
            PoolInput("defence", "Defence", _KINDS),
            NumberInput("armour", "Armour"),
            LIFE,
        ),
        _attack,
        roles=(Role("Attacker", _attacker), Role("Target", _target, suffers=True)),
    ),
)
