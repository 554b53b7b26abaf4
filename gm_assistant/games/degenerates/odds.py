"""The odds of a Test and of the Megaverm's assault."""

from typing import Any

from gm_assistant.engine.chance import chance, regroup, spread, tally, totals
from gm_assistant.engine.odds import Check, Odds
from gm_assistant.engine.terms import Number, Switch, Terms

from .dice import D6, SIX_SIDED


def _test(terms: Terms) -> Odds:
    """Low is good, so a Performer keeps the lowest two of three dice."""
    dice = [SIX_SIDED] * (3 if terms["performer"] == "yes" else 2)
    start: tuple[int, ...] = ()
    ways = regroup(tally(dice, start, lambda kept, face: tuple(sorted((*kept, face["total"]))[:2])), sum)
    return Odds("total", spread(ways), {"pass": chance(ways, lambda total: total <= terms["attribute"])}, {"": dice})


def _assault(terms: Terms) -> Odds:
    ways = regroup(totals(D6), lambda pips: pips + terms["perilous"])
    return Odds("total", spread(ways), {"breaks in": chance(ways, lambda n: n >= terms["town"])}, {"": D6.dice})


def _at_the_gates(state: Any) -> Terms:
    """Only one mission has a Megaverm, and with it a ruling that may lower the town before the roll."""
    if not hasattr(state, "perilous"):
        return {}
    return {"perilous": state.perilous, "town": state.town_level - (getattr(state, "town_lowered", "") == "before")}


ODDS = (
    Check("test", "Test", (Number("attribute", "Attribute", 7), Switch("performer", "Performer")), _test, needs=1),
    Check(
        "assault",
        "Megaverm assault",
        (Number("perilous", "Perilous"), Number("town", "Town Level", 5, 6)),
        _assault,
        given=_at_the_gates,
    ),
)
