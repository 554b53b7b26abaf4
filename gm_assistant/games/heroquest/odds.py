"""The odds of an attack, of the Dread spells and of a stone door."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from gm_assistant.engine import Die
from gm_assistant.engine.chance import beyond, chance, combine, spread, totals
from gm_assistant.engine.odds import LIFE, Check, Odds, Part
from gm_assistant.engine.terms import Number, Switch, Terms

from .cards import UNNAMED, combat_dice
from .combat import attack_dice, defend_dice
from .features import TO_OPEN, push_dice
from .spells import TO_DOMINATE, SorceryState
from .state import CHALLENGERS, Fighter, HeroQuestState

_BLOCKS_WITH = {"monster": "black shield", "hero": "white shield", "ally": "white shield"}
_RESISTS_WITH = {"shields": "white shield", "skulls": "skull"}
_MINDS = (Number("caster", "Caster Mind", 4), Number("target", "Target Mind", 3))


def _ways(number: int, symbol: str = "skull") -> Counter[int]:
    return totals(combat_dice(number, symbol))


def _dice(terms: Terms, *sides: str) -> dict[str, Sequence[Die]]:
    return {side: combat_dice(terms[side]).dice for side in sides}


def _attack(terms: Terms) -> Odds:
    ways = beyond(_ways(terms["attack"]), _ways(terms["defence"], _BLOCKS_WITH[terms["as"]]))
    return Odds("damage", spread(ways), dice=_dice(terms, "attack", "defence"))


def _attacker(state: HeroQuestState, figure: Fighter) -> Terms:
    return {} if figure.kind == UNNAMED and not figure.attack_dice else {"attack": attack_dice(figure)}


def _defender(state: HeroQuestState, figure: Fighter) -> Terms:
    return {"defence": 0 if "asleep" in figure.conditions else defend_dice(figure), "as": figure.role}


def _burst(terms: Terms) -> Odds:
    """A result below 0 is Mind that the caster loses."""
    ways = combine(_ways(terms["caster"]), _ways(terms["target"]), lambda cast, resisted: cast - resisted)
    chances = {"shock": chance(ways, lambda n: n >= max(1, terms["target"])), "rebound": chance(ways, lambda n: n < 0)}
    return Odds("mind lost", spread(ways), chances, _dice(terms, "caster", "target"))


def _unresisted(terms: Terms) -> Counter[int]:
    symbol = _RESISTS_WITH.get(terms["resist"])
    return beyond(_ways(terms["caster"]), _ways(terms["target"], symbol) if symbol else {0: 1})


def _lock(terms: Terms) -> Odds:
    ways = _unresisted(terms)
    return Odds("turns", spread(ways), {"frozen": chance(ways, bool)}, _dice(terms, "caster", "target"))


def _dominate(terms: Terms) -> Odds:
    ways = _unresisted(terms)
    chances = {"dominated": chance(ways, lambda skulls: skulls >= TO_DOMINATE)}
    return Odds("skulls", spread(ways), chances, _dice(terms, "caster", "target"))


def _door(terms: Terms) -> Odds:
    ways = _ways(terms["dice"])
    chances = {"opens": chance(ways, lambda skulls: skulls >= TO_OPEN)}
    return Odds("skulls", spread(ways), chances, {"": combat_dice(terms["dice"]).dice})


def _lock_ruling(state: Any) -> Terms:
    return {"resist": state.lock_defence} if isinstance(state, SorceryState) else {}


def _dominate_ruling(state: Any) -> Terms:
    return {"resist": state.dominate_defence} if isinstance(state, SorceryState) else {}


_CASTING = (
    Part("Caster", lambda state, f: {"caster": f.mind} if f.sorcerer else None),
    Part("Target", lambda state, f: {"target": f.mind} if f.team == CHALLENGERS else None),
)
_PUSHER = Part("Hero", lambda state, f: {"dice": push_dice(f)} if f.team == CHALLENGERS else None)

ODDS = (
    Check(
        "attack",
        "Attack",
        (
            Number("attack", "Attack dice", 2),
            Number("defence", "Defend dice", 2, qualifier="as"),
            Switch("as", "Defends as", list(_BLOCKS_WITH)),
            LIFE,
        ),
        _attack,
        parts=(Part("Attacker", _attacker), Part("Target", _defender, suffers=True)),
    ),
    Check("stone-door", "Stone door", [Number("dice", "Attack dice", 2)], _door, 1, [_PUSHER]),
    Check("mind-burst", "Mind Burst", _MINDS, _burst, parts=_CASTING, secret=True),
    Check(
        "mind-lock",
        "Mind Lock",
        (*_MINDS, Switch("resist", "Resisted by", ("none", *_RESISTS_WITH))),
        _lock,
        parts=_CASTING,
        given=_lock_ruling,
        secret=True,
    ),
    Check(
        "dominate",
        "Dominate",
        (*_MINDS, Switch("resist", "Resisted by", ("none", "shields"))),
        _dominate,
        parts=_CASTING,
        given=_dominate_ruling,
        secret=True,
    ),
)
