"""The odds of a Test and of the Megaverm's assault."""

from typing import Any

from gm_assistant.api.game import (
    Inputs,
    NumberInput,
    Odds,
    RollKind,
    SwitchInput,
    chance,
    regroup,
    spread,
    tally,
    totals,
)

from .dice import D6, SIX_SIDED


def _test(inputs: Inputs) -> Odds:
    """Low is good, so a Performer keeps the lowest two of three dice."""
    dice = [SIX_SIDED] * (3 if inputs["performer"] == "yes" else 2)
    start: tuple[int, ...] = ()
    ways = regroup(tally(dice, start, lambda kept, face: tuple(sorted((*kept, face["total"]))[:2])), sum)
    return Odds("total", spread(ways), {"pass": chance(ways, lambda total: total <= inputs["attribute"])}, {"": dice})


def _assault(inputs: Inputs) -> Odds:
    ways = regroup(totals(D6), lambda pips: pips + inputs["perilous"])
    return Odds("total", spread(ways), {"breaks in": chance(ways, lambda n: n >= inputs["town"])}, {"": D6.dice})


def _at_the_gates(state: Any) -> Inputs:
    """Only one mission has a Megaverm, and with it a ruling that may lower the town before the roll."""
    if not hasattr(state, "perilous"):
        return {}
    return {"perilous": state.perilous, "town": state.town_level - (getattr(state, "town_lowered", "") == "before")}


ODDS = (
    RollKind(
        "test",
        "Test",
        (NumberInput("attribute", "Attribute", 7), SwitchInput("performer", "Performer")),
        _test,
        needs=1,
    ),
    RollKind(
        "assault",
        "Megaverm assault",
        (NumberInput("perilous", "Perilous"), NumberInput("town", "Town Level", 5, 6)),
        _assault,
        given=_at_the_gates,
    ),
)
