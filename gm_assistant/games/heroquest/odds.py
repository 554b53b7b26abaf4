"""The odds of an attack, of the Dread spells and of a stone door."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from gm_assistant.api.game import (
    LIFE,
    Die,
    Inputs,
    NumberInput,
    Odds,
    Role,
    RollKind,
    SwitchInput,
    beyond,
    chance,
    combine,
    spread,
    totals,
)

from .data.cards import UNNAMED, combat_dice
from .dungeon.hazards import TO_OPEN, push_dice
from .effects import attack_dice, defend_dice
from .fighter import CHALLENGERS, Fighter
from .magic.mind_spells import TO_DOMINATE, SorceryState
from .state import HeroQuestState

_BLOCKS_WITH = {"monster": "black shield", "hero": "white shield", "ally": "white shield"}
_RESISTS_WITH = {"shields": "white shield", "skulls": "skull"}
_MINDS = (NumberInput("caster", "Caster Mind", 4), NumberInput("target", "Target Mind", 3))


def _ways(number: int, symbol: str = "skull") -> Counter[int]:
    return totals(combat_dice(number, symbol))


def _dice(inputs: Inputs, *sides: str) -> dict[str, Sequence[Die]]:
    return {side: combat_dice(inputs[side]).dice for side in sides}


def _attack(inputs: Inputs) -> Odds:
    ways = beyond(_ways(inputs["attack"]), _ways(inputs["defence"], _BLOCKS_WITH[inputs["as"]]))
    return Odds("damage", spread(ways), dice=_dice(inputs, "attack", "defence"))


def _attacker(state: HeroQuestState, figure: Fighter) -> Inputs:
    return {} if figure.kind == UNNAMED and not figure.attack_dice else {"attack": attack_dice(figure)}


def _defender(state: HeroQuestState, figure: Fighter) -> Inputs:
    return {"defence": defend_dice(figure), "as": figure.role}


def _burst(inputs: Inputs) -> Odds:
    """A result below 0 is Mind that the caster loses."""
    ways = combine(_ways(inputs["caster"]), _ways(inputs["target"]), lambda cast, resisted: cast - resisted)
    chances = {"shock": chance(ways, lambda n: n >= max(1, inputs["target"])), "rebound": chance(ways, lambda n: n < 0)}
    return Odds("mind lost", spread(ways), chances, _dice(inputs, "caster", "target"))


def _unresisted(inputs: Inputs) -> Counter[int]:
    symbol = _RESISTS_WITH.get(inputs["resist"])
    return beyond(_ways(inputs["caster"]), _ways(inputs["target"], symbol) if symbol else {0: 1})


def _lock(inputs: Inputs) -> Odds:
    ways = _unresisted(inputs)
    return Odds("turns", spread(ways), {"frozen": chance(ways, bool)}, _dice(inputs, "caster", "target"))


def _dominate(inputs: Inputs) -> Odds:
    ways = _unresisted(inputs)
    chances = {"dominated": chance(ways, lambda skulls: skulls >= TO_DOMINATE)}
    return Odds("skulls", spread(ways), chances, _dice(inputs, "caster", "target"))


def _door(inputs: Inputs) -> Odds:
    ways = _ways(inputs["dice"])
    chances = {"opens": chance(ways, lambda skulls: skulls >= TO_OPEN)}
    return Odds("skulls", spread(ways), chances, {"": combat_dice(inputs["dice"]).dice})


def _lock_ruling(state: Any) -> Inputs:
    return {"resist": state.lock_defence} if isinstance(state, SorceryState) else {}


def _dominate_ruling(state: Any) -> Inputs:
    return {"resist": state.dominate_defence} if isinstance(state, SorceryState) else {}


_CASTING = (
    Role("Caster", lambda state, f: {"caster": f.mind} if f.sorcerer else None),
    Role("Target", lambda state, f: {"target": f.mind} if f.team == CHALLENGERS else None),
)
_PUSHER = Role("Hero", lambda state, f: {"dice": push_dice(f)} if f.team == CHALLENGERS else None)

ODDS = (
    RollKind(
        "attack",
        "Attack",
        (
            NumberInput("attack", "Attack dice", 2),
            NumberInput("defence", "Defend dice", 2, qualifier="as"),
            SwitchInput("as", "Defends as", list(_BLOCKS_WITH)),
            LIFE,
        ),
        _attack,
        roles=(Role("Attacker", _attacker), Role("Target", _defender, suffers=True)),
    ),
    RollKind("stone-door", "Stone door", [NumberInput("dice", "Attack dice", 2)], _door, 1, [_PUSHER]),
    RollKind("mind-burst", "Mind Burst", _MINDS, _burst, roles=_CASTING, secret=True),
    RollKind(
        "mind-lock",
        "Mind Lock",
        (*_MINDS, SwitchInput("resist", "Resisted by", ("none", *_RESISTS_WITH))),
        _lock,
        roles=_CASTING,
        given=_lock_ruling,
        secret=True,
    ),
    RollKind(
        "dominate",
        "Dominate",
        (*_MINDS, SwitchInput("resist", "Resisted by", ("none", "shields"))),
        _dominate,
        roles=_CASTING,
        given=_dominate_ruling,
        secret=True,
    ),
)
