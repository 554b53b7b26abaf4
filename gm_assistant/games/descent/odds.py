"""The odds of an attack and of an attribute test."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from gm_assistant.engine import Roll
from gm_assistant.engine.chance import chance, combine, regroup, spread, tally, totals
from gm_assistant.engine.dice import MISS, Face
from gm_assistant.engine.odds import LIFE, Check, Odds, Part
from gm_assistant.engine.terms import Number, Pool, Switch, Terms
from gm_assistant.engine.words import word

from .cards import DICE, HERO_SHEETS, Stats
from .model import Model
from .state import DescentState


class Gain(NamedTuple):
    """What some surges buy."""

    cost: int = 1
    hearts: int = 0
    range: int = 0
    pierce: int = 0


class Thrown(NamedTuple):
    hearts: int = 0
    range: int = 0
    surges: int = 0


ABILITIES = {
    **{f"+{n}": Gain(hearts=n) for n in (1, 2, 3)},
    **{f"range{n}": Gain(range=n) for n in (1, 2, 3)},
    **{f"pierce{n}": Gain(pierce=n) for n in (1, 2, 3)},
    **{f"+{n}": Gain(hearts=n) for n in (4, 5)},
    **{f"+{n}/2": Gain(cost=2, hearts=n) for n in (1, 2, 3, 4, 5)},
}
ATTRIBUTES = ("might", "knowledge", "willpower", "awareness")
_DEFENCE_DICE = [name for name, die in DICE.items() if any("shield" in face for face in die.faces)]
_ATTACK_DICE = [name for name in DICE if name not in _DEFENCE_DICE]
_TEST = Roll([DICE["grey"], DICE["black"]], "shield")


def _purchases(abilities: Sequence[Gain]) -> set[Gain]:
    """Every way to spend surges. An ability works once in an attack."""
    sets = (each for size in range(len(abilities) + 1) for each in combinations(abilities, size))
    return {Gain(*map(sum, zip(Gain(cost=0), *each, strict=True))) for each in sets}


def _damage(terms: Terms, abilities: Sequence[Gain]) -> Counter[int | None]:
    """The ways to each amount of damage, when surges are spent with both rolls in view. None is a miss."""
    distance, toll, purchases = terms["distance"], int(terms["shadow"] == "yes"), _purchases(abilities)
    useful = toll + sum(each.cost for each in abilities)

    def add(so_far: Thrown | None, face: Face) -> Thrown | None:
        if so_far is None or face.get(MISS):
            return None
        return Thrown(
            so_far.hearts + face.get("heart", 0),
            min(distance, so_far.range + face.get("range", 0)),
            min(useful, so_far.surges + face.get("surge", 0)),
        )

    @cache
    def best(reach: int, surges: int, shields: int) -> int | None:
        hits = (each for each in purchases if each.cost + toll <= surges and reach + each.range >= distance)
        return max((each.hearts - max(0, shields - each.pierce) for each in hits), default=None)

    def damage(thrown: Thrown | None, shields: int) -> int | None:
        if thrown is None or (change := best(thrown.range, thrown.surges, shields)) is None:
            return None
        return max(0, thrown.hearts + change - int(terms["weakened"] == "yes"))

    start: Thrown | None = Thrown()
    lost = terms["pierce"] + (terms["target-weakened"] == "yes")
    shields = regroup(totals(Roll([DICE[each] for each in terms["defence"]], "shield")), lambda n: max(0, n - lost))
    return combine(tally((DICE[each] for each in terms["attack"]), start, add), shields, damage)


def _attack(terms: Terms) -> Odds:
    ways = _damage(terms, [ABILITIES[each] for each in terms["surges"]])
    return Odds(
        "damage",
        spread(regroup(ways, lambda damage: damage or 0)),
        {"miss": chance(ways, lambda damage: damage is None)},
        {side: [DICE[each] for each in terms[side]] for side in ("attack", "defence")},
        spread(regroup(_damage(terms, []), lambda damage: damage or 0)) if terms["surges"] else None,
    )


def _surges(stats: Stats) -> Iterator[str]:
    for two, amount, reach in re.findall(r"(2 )?surges?: \+(\d)( range)?", stats.abilities):
        yield f"range{amount}" if reach else f"+{amount}{'/2' * bool(two)}"


def _attacker(state: DescentState, figure: Model) -> Terms | None:
    """A hero's weapon is on the table, so a hero starts with the blue die alone."""
    if not (figure.hostile or figure.role == "hero"):
        return None
    stats = figure.stats(state)
    card = {"attack": stats.attack.split(), "surges": list(_surges(stats))} if stats else {}
    return {**card, "weakened": word("weakened" in figure.conditions)}


def _target(state: DescentState, figure: Model) -> Terms:
    stats = figure.stats(state)
    printed = "grey" if figure.role == "hero" else stats.defence if stats else figure.printed
    return {
        "defence": [each for each in printed.split() if each in _DEFENCE_DICE],
        "target-weakened": word("weakened" in figure.conditions),
        "shadow": word(stats is not None and "Shadow" in stats.abilities),
    }


def _test(terms: Terms) -> Odds:
    ways = totals(_TEST)
    return Odds("shields", spread(ways), {"pass": chance(ways, lambda n: n <= terms["attribute"])}, {"": _TEST.dice})


def _test_of(attribute: str) -> Check:
    def tester(state: DescentState, figure: Model) -> Terms | None:
        return {"attribute": getattr(HERO_SHEETS[figure.kind], attribute)} if figure.kind in HERO_SHEETS else None

    label = attribute.capitalize()
    return Check(attribute, f"{label} test", [Number("attribute", label, 3, 9)], _test, 1, [Part("Hero", tester)])


ODDS = (
    Check(
        "attack",
        "Attack",
        (
            Pool("attack", "Attack", _ATTACK_DICE, default=("blue",)),
            Pool("defence", "Defence", _DEFENCE_DICE),
            Pool("surges", "Surges", list(ABILITIES), most=6),
            Number("distance", "Distance", zero="melee"),
            Number("pierce", "Pierce"),
            Switch("weakened", "Weakened"),
            Switch("target-weakened", "Foe weakened"),
            Switch("shadow", "In Shadow"),
            LIFE,
        ),
        _attack,
        parts=(Part("Attacker", _attacker), Part("Target", _target, suffers=True)),
    ),
    *map(_test_of, ATTRIBUTES),
)
