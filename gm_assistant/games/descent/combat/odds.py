"""The odds of an attack and of an attribute test."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import combinations

from msgspec.structs import replace

from gm_assistant.api.game import (
    LIFE,
    MISS,
    Face,
    Inputs,
    NumberInput,
    Odds,
    PoolInput,
    Role,
    Roll,
    RollKind,
    SwitchInput,
    chance,
    combine,
    regroup,
    spread,
    tally,
    totals,
    word,
)
from gm_assistant.games.descent.abilities.moments import ATTACK_ROLLED, ATTACKING, DEFENCE_ROLLED, DEFENDING
from gm_assistant.games.descent.data.cards import ATTRIBUTES, DICE
from gm_assistant.games.descent.model import BaseFigure
from gm_assistant.games.descent.state import BaseState

from .attack import LEAST_RANGE
from .gain import Gain, Throw, reckon, spare_surges, total
from .nearness import known_squares, spaces_between
from .record import WEAKENED, Attack
from .surges import Offer, is_affordable, offers_in

SURGES = (
    *(f"{name}{n}" for name in ("+", "range", "pierce") for n in (1, 2, 3)),
    *("+4", "+5", "+1range1", "+1range2"),
    *(f"+{n}/2" for n in (1, 2, 3, 4, 5)),
)
"""Those that can be typed. `+1/2` is 1 heart for 2 surges."""
_SURGE = re.compile(r"(?:\+([0-9]+))?(?:range([0-9]+))?(?:pierce([0-9]+))?(?:/([0-9]+))?")
_ANY_GOOD_THROW = Throw(hearts=9, range=9, surges=1, shields=1)
"""Some cards are not offered for a throw that they could not change."""
_DEFENCE_DICE = [name for name, die in DICE.items() if any("shield" in face for face in die.faces)]
_ATTACK_DICE = [name for name in DICE if name not in _DEFENCE_DICE]
_TEST = Roll([DICE["grey"], DICE["black"]], "shield")


def _purchases(surges: Sequence[str]) -> set[tuple[int, Gain]]:
    """Every way to spend surges, each with its cost. An ability works once in an attack."""
    offers = list(map(_read, surges))
    sets = (each for size in range(len(offers) + 1) for each in combinations(offers, size))
    return {(sum(cost for cost, _ in each), total(gain for _, gain in each)) for each in sets}


def _read(surge: str) -> tuple[int, Gain]:
    found = _SURGE.fullmatch(surge)
    hearts, reach, pierce, cost = (int(each or 0) for each in found.groups()) if found else (0, 0, 0, 0)
    return cost or 1, Gain(hearts=hearts, range=reach, pierce=pierce)


def _written(offer: Offer) -> str:
    """Empty for one that does not change the damage."""
    parts = {"+": offer.gain.hearts, "range": offer.gain.range, "pierce": offer.gain.pierce}
    name = "".join(f"{part}{number}" for part, number in parts.items() if number > 0)
    return f"{name}/{offer.cost}" if name and offer.cost > 1 else name


def _gain(inputs: Inputs) -> Gain:
    typed = Gain(
        hearts=-(inputs["weakened"] == "yes"),
        shields=-(inputs["target-weakened"] == "yes"),
        pierce=inputs["pierce"],
        tolls=int(inputs["shadow"] == "yes"),
    )
    return total([typed, *inputs.get("cards", {}).values()])


def _damage(inputs: Inputs, surges: Sequence[str]) -> Counter[int | None]:
    """The ways to each amount of damage, when surges are spent with both rolls in view. None is a miss."""
    distance, gain = inputs["distance"], _gain(inputs)
    purchases = [(cost, gain + bought) for cost, bought in _purchases(surges)]
    useful = gain.tolls + max(cost for cost, _ in purchases) + max(0, -gain.surges)

    def add(so_far: Throw | None, face: Face) -> Throw | None:
        if so_far is None or face.get(MISS):
            return None
        return Throw(
            so_far.hearts + face.get("heart", 0),
            min(distance, so_far.range + face.get("range", 0)),
            min(useful, so_far.surges + face.get("surge", 0)),
        )

    def add_shields(so_far: Throw, face: Face) -> Throw:
        has_a_blank = so_far.has_a_blank or bool(gain.shields_on_a_blank and not face)
        return Throw(shields=so_far.shields + face.get("shield", 0), has_a_blank=has_a_blank)

    @cache
    def best(throw: Throw) -> Gain:
        """It is the same for any number of hearts, so it is found once, for more than any shields can stop."""
        affordable = (each for cost, each in purchases if cost <= max(0, spare_surges(gain, throw)))
        return max(affordable, key=lambda each: reckon(each, throw, distance).damage)

    def damage(thrown: Throw | None, defence: Throw) -> int | None:
        if thrown is None:
            return None
        bought = best(Throw(999, thrown.range, thrown.surges, defence.shields, defence.has_a_blank))
        result = reckon(bought, Throw(*thrown[:3], defence.shields, defence.has_a_blank), distance)
        return None if result.miss else result.damage

    start: Throw | None = Throw()
    attacks = tally((DICE[each] for each in inputs["attack"]), start, add)
    return combine(attacks, tally((DICE[each] for each in inputs["defence"]), Throw(), add_shields), damage)


def _attack(inputs: Inputs) -> Odds:
    ways = _damage(inputs, inputs["surges"])
    return Odds(
        "damage",
        spread(regroup(ways, lambda damage: damage or 0)),
        {"miss": chance(ways, lambda damage: damage is None)},
        {side: [DICE[each] for each in inputs[side]] for side in ("attack", "defence")},
        spread(regroup(_damage(inputs, []), lambda damage: damage or 0)) if inputs["surges"] else None,
        list(inputs.get("cards", ())),
    )


def _from_the_cards(state: object, attacker: BaseFigure | None, target: BaseFigure | None) -> Inputs:
    """The attack that the form would begin with, before any tick is changed."""
    if not isinstance(state, BaseState):  # Between two quests, nobody has cards in play.
        return {}
    attacker, target = attacker or BaseFigure(id="attacker"), target or BaseFigure(id="target")
    attack = Attack(state, None, attacker, target, attacker.weapon, throw=_ANY_GOOD_THROW)
    attack.find_the_cards()
    if attack.is_ranged:
        attack.distance = spaces_between(state, known_squares(attacker), known_squares(target)) or LEAST_RANGE
    for stage in (ATTACKING, DEFENDING, ATTACK_ROLLED, DEFENCE_ROLLED):
        attack.gather(stage)
    gain = attack.gain
    return {
        "attack": attack.dice or ["blue"],
        "defence": attack.defence_dice or [],
        "surges": [name for each in offers_in(attack) if is_affordable(each) and (name := _written(each))],
        "distance": attack.range_needed,
        "pierce": gain.pierce,
        "weakened": word("weakened" in attacker.conditions),
        "target-weakened": word("weakened" in target.conditions),
        "shadow": word(gain.tolls > 0),
        "cards": _with_no_input(attack),
    }


def _with_no_input(attack: Attack) -> dict[str, Gain]:
    """By card, what else changes the damage."""
    cards: dict[str, Gain] = {}
    tolls_shown = 1
    for source, gain, *_ in (each for each in attack.terms if each.source != WEAKENED):
        shown = min(tolls_shown, gain.tolls)
        tolls_shown -= shown
        rest = replace(gain, dice=(), defence_dice=(), pierce=0, tolls=gain.tolls - shown, conditions=())
        rest = replace(rest, areas=(), offers=(), notes=(), is_worthwhile=False)
        if rest != Gain():
            cards[source] = cards.get(source, Gain()) + rest
    return cards


def _can_attack(state: object, figure: BaseFigure) -> Inputs | None:
    return {} if figure.hostile or figure.role in ("hero", "familiar") else None


def _test(inputs: Inputs) -> Odds:
    ways = totals(_TEST)
    return Odds("shields", spread(ways), {"pass": chance(ways, lambda n: n <= inputs["attribute"])}, {"": _TEST.dice})


def _test_of(attribute: str) -> RollKind:
    def tester(state: object, figure: BaseFigure) -> Inputs | None:
        value = figure.attribute(attribute)
        return None if value is None else {"attribute": value}

    label = attribute.capitalize()
    return RollKind(
        attribute, f"{label} test", [NumberInput("attribute", label, 3, 9)], _test, 1, [Role("Hero", tester)]
    )


ODDS = (
    RollKind(
        "attack",
        "Attack",
        (
            PoolInput("attack", "Attack", _ATTACK_DICE, default=("blue",)),
            PoolInput("defence", "Defence", _DEFENCE_DICE),
            PoolInput("surges", "Surges", SURGES, most=6),
            NumberInput("distance", "Distance", zero="melee"),
            NumberInput("pierce", "Pierce"),
            SwitchInput("weakened", "Weakened"),
            SwitchInput("target-weakened", "Foe weakened"),
            SwitchInput("shadow", "In Shadow"),
            LIFE,
        ),
        _attack,
        roles=(Role("Attacker", _can_attack), Role("Target", lambda state, figure: {}, suffers=True)),
        together=_from_the_cards,
    ),
    *map(_test_of, ATTRIBUTES),
)
