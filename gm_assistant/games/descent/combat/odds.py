"""The odds of an attack and of an attribute test."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations
from typing import Any, NamedTuple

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

from ..data.cards import DICE
from ..model import BaseFigure
from ..state import AnyState
from .surges import pierce_on, surges_on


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


def _damage(inputs: Inputs, abilities: Sequence[Gain]) -> Counter[int | None]:
    """The ways to each amount of damage, when surges are spent with both rolls in view. None is a miss."""
    distance = inputs["distance"]
    toll = int(inputs["shadow"] == "yes")
    purchases = _purchases(abilities)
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
        return max(0, thrown.hearts + change - int(inputs["weakened"] == "yes"))

    start: Thrown | None = Thrown()
    lost = inputs["pierce"] + (inputs["target-weakened"] == "yes")
    shields = regroup(totals(Roll([DICE[each] for each in inputs["defence"]], "shield")), lambda n: max(0, n - lost))
    return combine(tally((DICE[each] for each in inputs["attack"]), start, add), shields, damage)


def _attack(inputs: Inputs) -> Odds:
    ways = _damage(inputs, [ABILITIES[each] for each in inputs["surges"]])
    return Odds(
        "damage",
        spread(regroup(ways, lambda damage: damage or 0)),
        {"miss": chance(ways, lambda damage: damage is None)},
        {side: [DICE[each] for each in inputs[side]] for side in ("attack", "defence")},
        spread(regroup(_damage(inputs, []), lambda damage: damage or 0)) if inputs["surges"] else None,
    )


def _surges(abilities: str) -> Iterator[str]:
    """The surge abilities that the odds can weigh, by the names in `ABILITIES`."""
    for surge in surges_on(abilities):
        if surge.hearts:
            yield f"+{surge.hearts}/2" if surge.cost == 2 else f"+{surge.hearts}"
        elif surge.range or surge.pierce:
            yield f"range{surge.range}" if surge.range else f"pierce{surge.pierce}"


def _attacker(state: AnyState, figure: BaseFigure) -> Inputs | None:
    """A hero with no weapon on the sheet starts with the blue die alone."""
    if not (figure.hostile or figure.role == "hero"):
        return None
    stats = figure.stats(state)
    card: dict[str, Any] = {"attack": stats.attack.split(), "surges": list(_surges(stats.abilities))} if stats else {}
    if weapon := figure.weapon:
        card = {"attack": weapon.attack.split(), "surges": list(_surges(weapon.about))}
        card["pierce"] = pierce_on(weapon.about)
    return {**card, "weakened": word("weakened" in figure.conditions)}


def defence_dice(state: AnyState, figure: BaseFigure) -> list[str]:
    stats = figure.stats(state)
    printed = stats.defence if stats else figure.printed
    if figure.role == "hero":
        printed = figure.hero_defence
    return [each for each in printed.split() if each in _DEFENCE_DICE]


def _target(state: AnyState, figure: BaseFigure) -> Inputs:
    stats = figure.stats(state)
    return {
        "defence": defence_dice(state, figure),
        "target-weakened": word("weakened" in figure.conditions),
        "shadow": word(stats is not None and "Shadow" in stats.abilities),
    }


def _test(inputs: Inputs) -> Odds:
    ways = totals(_TEST)
    return Odds("shields", spread(ways), {"pass": chance(ways, lambda n: n <= inputs["attribute"])}, {"": _TEST.dice})


def _test_of(attribute: str) -> RollKind:
    def tester(state: AnyState, figure: BaseFigure) -> Inputs | None:
        sheet = state.HERO_SHEETS.get(figure.kind)
        return {"attribute": getattr(sheet, attribute)} if sheet else None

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
            PoolInput("surges", "Surges", list(ABILITIES), most=6),
            NumberInput("distance", "Distance", zero="melee"),
            NumberInput("pierce", "Pierce"),
            SwitchInput("weakened", "Weakened"),
            SwitchInput("target-weakened", "Foe weakened"),
            SwitchInput("shadow", "In Shadow"),
            LIFE,
        ),
        _attack,
        roles=(Role("Attacker", _attacker), Role("Target", _target, suffers=True)),
    ),
    *map(_test_of, ATTRIBUTES),
)
