"""The odds of an attack, with armour and free rerolls."""

from collections import Counter
from collections.abc import Sequence

from gm_assistant.api.game import (
    LIFE,
    Inputs,
    NumberInput,
    Odds,
    PoolInput,
    Role,
    RollKind,
    SwitchInput,
    beyond,
    chance,
    regroup,
    spread,
)

from .cards import UNITS
from .character import Character
from .dice import COLOURS, DICE, HIGH, REROLL, Result, results
from .state import ConanState

_CODES = {colour + star: letter + star for star in ("", REROLL) for letter, colour in COLOURS.items()}
_KINDS = sorted(_CODES, key=lambda each: (each.endswith(REROLL), list(DICE).index(each.removesuffix(REROLL))))


def _roll(kinds: Sequence[str], *, blanks_only: bool = False) -> Counter[Result]:
    return results(tuple(_CODES[each] for each in kinds), blanks_only=blanks_only)


def _damage(attack: Counter[Result], defence: Counter[Result], armour: int) -> Counter[int]:
    return beyond(regroup(attack, lambda each: each[0]), regroup(defence, lambda each: each[0] + armour))


def _attack(inputs: Inputs) -> Odds:
    plain = {side: [each.removesuffix(REROLL) for each in inputs[side]] for side in ("attack", "defence")}
    attack = _roll(inputs["attack"], blanks_only=inputs["blanks-only"] == "yes")
    return Odds(
        "damage",
        spread(_damage(attack, _roll(inputs["defence"]), inputs["armour"])),
        {f"a die at {HIGH}+": chance(attack, lambda each: each[1] >= HIGH)},
        {side: [DICE[each] for each in pool] for side, pool in plain.items()},
        spread(_damage(_roll(plain["attack"]), _roll(plain["defence"]), inputs["armour"])),
    )


def _attacker(state: ConanState, figure: Character) -> Inputs:
    """A hero's dice depend on the gems spent, so they are left to the table."""
    if not figure.tile:
        return {}
    dice = [COLOURS[each[0]] + each[1:] for each in UNITS[figure.unit].melee.split()]
    return {"attack": dice[figure.dice_lost :], "blanks-only": "no" if state.ENEMY == "overlord" else "yes"}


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
            SwitchInput("blanks-only", "Attacker rerolls only blanks"),
        ),
        _attack,
        roles=(Role("Attacker", _attacker), Role("Target", _target, suffers=True)),
    ),
)
