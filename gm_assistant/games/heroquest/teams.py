"""Team power, and building the Defenders to a budget."""

from dataclasses import dataclass
from typing import Any

from gm_assistant.engine import GM, Outcome, Quest, Roster, Rules, Table, counter, gm_until, ruling

from .arena import DRAW, ArenaState
from .cards import MONSTERS
from .monsters import lineup, muster, roster
from .state import CHALLENGERS, DEFENDERS, ZARGON_WINS

ENDING = "Ending the Battle"
WINS = {
    CHALLENGERS: Outcome(CHALLENGERS, "Challengers", "The Challengers win"),
    DEFENDERS: Outcome(DEFENDERS, "Defenders", "The Defenders win"),
}


@dataclass
class PoweredState(ArenaState):
    challenger_power: int = counter("Challenger power")
    defender_power: int = counter("Defender power", visible=gm_until(lambda s: s.phase != "setup"))
    monster_power: str = ruling(
        "A monster's power",
        {"attack-dice": "Its Attack dice", "typed": "Typed in from your roster"},
        about="Our copy of the roster has no power column. Attack dice fit every figure in the book's example. Set "
        "this before picking a team, or undo back to that.",
        rule="World's End Team Roster",
        visible=GM,
    )


def ask_challenger_power(table: Table[Any]) -> None:
    state = table.state
    for number, hero in enumerate(state.party, 1):
        text = f"{hero.name}: dice in the strongest attack? A spell counts; the Genie is 5."
        state.challenger_power += 1 + table.ask.number(f"best-attack-{number}", text, range(10), hero.attack)


def ask_defenders(table: Table[Any], spent: int = 0, *, may_be_empty: bool = False) -> None:
    """Have Zargon pick a team that, with `spent` added, has no more power than the Challengers."""
    state = table.state
    budget = max(0, state.challenger_power - spent)
    offered = roster(budget, may_be_empty=may_be_empty)
    default = Roster.write(_filled(budget)) or ("" if may_be_empty else "1 goblin")
    team = table.ask.team("defenders", "Zargon only: pick the Defenders.", offered, default, visible=GM)
    power = offered.cost(team)
    if state.monster_power == "typed":
        power = table.ask.number("power", "Their total power, by your roster?", range(100), min(power, 99))
    state.defender_power = spent + power
    table.warn_if(power > budget, f"That team has power {power}, and the budget is {budget}.")
    muster(state, team)


def _filled(budget: int) -> dict[str, int]:
    """A playable team of orcs and goblins that leaves as little of the budget as it can."""
    orc, goblin = MONSTERS["orc"].attack, MONSTERS["goblin"].attack
    teams = [{"goblin": (budget - orcs * orc) // goblin, "orc": orcs} for orcs in range(min(8, budget // orc), -1, -1)]
    return max(teams, key=lambda team: team["goblin"] * goblin + team["orc"] * orc)


def defenders_in_words(state: ArenaState) -> str:
    kinds = [each.kind for each in state.members(DEFENDERS) if each.kind in MONSTERS]
    return lineup({kind: kinds.count(kind) for kind in kinds})


def last_team_standing(quest: Quest[Any]) -> None:
    """Declare the endings of a battle outside the quests."""
    for outcome in WINS.values():
        _victory(quest, outcome)
    quest.ending(DRAW, "Nobody is left standing.", holds=_is_drawn, rule=ENDING, basis="ruling")


def _victory(quest: Quest[Any], outcome: Outcome) -> None:
    quest.ending(
        outcome,
        f"The {outcome.side} have the field.",
        holds=lambda s: s.winner() == outcome.id,
        goal=lambda s: "be the team left standing",
        rule=ENDING,
    )


def _is_drawn(state: ArenaState) -> bool:
    return state.winner() == DRAW.id


QUEST_DEFEATS: Rules[ArenaState] = Rules()
"""The two ways to lose a tournament quest. Each quest says how it is won."""
QUEST_DEFEATS.ending(
    ZARGON_WINS,
    "The Challengers are defeated.",
    holds=lambda s: s.winner() == DEFENDERS,
    goal=lambda s: "defeat every hero",
    rule=ENDING,
)
QUEST_DEFEATS.ending(DRAW, "Nobody is left standing.", holds=_is_drawn, rule=ENDING, basis="ruling")
