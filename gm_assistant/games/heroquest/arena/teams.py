"""Team power, building the Defenders to a budget, and how a battle ends."""

from dataclasses import dataclass

from gm_assistant.api.game import GM, SETUP, Outcome, Roster, Rules, Table, counter, gm_until, ruling

from ..data.cards import MONSTERS
from ..data.catalogues import SPELLS
from ..fighter import CHALLENGERS, DEFENDERS, Fighter
from ..heroes.party import CHANGED
from ..heroes.weapons import most_dice
from ..magic.hero_spells import SPELLS_CHOSEN
from ..monsters import roster
from ..state import ZARGON_WINS
from .state import DRAW, ArenaState

CHALLENGERS_WIN = Outcome(CHALLENGERS, "Challengers", "The Challengers win", "victory")
DEFENDERS_WIN = Outcome(DEFENDERS, "Defenders", "The Defenders win", "victory")


@dataclass
class PoweredState(ArenaState):
    """The state of a battle whose teams are built to a power."""

    challenger_power: int = counter("Challenger power")
    defender_power: int = counter("Defender power", visible=gm_until(lambda s: s.phase != SETUP.id))
    monster_power: str = ruling(
        "A monster's power",
        {"attack-dice": "Its Attack dice", "typed": "Typed in from your roster"},
        about="Our copy of the roster has no power column. Attack dice fit every figure in the book's example. Set "
        "this before picking a team, or undo back to that.",
        rule="World's End Team Roster",
        visible=GM,
    )


RULES: Rules[ArenaState] = Rules()
RULES.section(
    "World's End Team Roster",
    "A hero's power is 1 plus the dice of that hero's strongest attack, spells included. The Defenders' total may not "
    "be more than the Challengers'. We take a monster's power to be its Attack dice, unless a ruling has it typed in. "
    "The tournament is also called the World's End Arena.",
)


def ask_teams(table: Table[PoweredState], spent: int | None = None) -> None:
    """Work out the heroes' power, and have Zargon pick Defenders to match.

    `spent` is the power of those that the quest has enlisted already. If there are any, he need add no more.
    """
    state = table.state
    with table.ask.form("Each hero's Attack dice. Type 5 for whoever has the Genie.") as form:
        powers = [_ask_power(table, hero) for hero in state.party]
        form.show(f"Each hero adds 1 to that, so the Challengers have power {sum(powers)}.")
    for hero, power in zip(state.party, powers, strict=True):
        hero.power = power
    state.challenger_power = sum(powers)
    budget = max(0, state.challenger_power - (spent or 0))
    offered = roster(budget, may_be_empty=spent is not None)
    default = Roster.write(_filled(budget)) or ("" if offered.may_be_empty else "1 goblin")
    team = table.ask.team("defenders", "Zargon only: who are the Defenders?", offered, default, visible=GM)
    power = offered.cost(team)
    if state.monster_power == "typed":
        power = table.ask.number("power", "What is their total power on your roster?", range(100), min(power, 99))
    state.defender_power = (spent or 0) + power
    table.warn_if(power > budget, f"That team has power {power}, and the budget is {budget}.")
    state.muster(team)


def _ask_power(table: Table[ArenaState], hero: Fighter) -> int:
    question = f"{hero.name}'s Attack dice, or 5 with the Genie spell?"
    name = hero.id.replace("hero", "best-attack")
    return 1 + table.ask.number(name, question, range(10), _strongest_attack(hero), label=hero.name)


def _strongest_attack(hero: Fighter) -> int:
    return max([most_dice(hero), *(each.attack for each in SPELLS if each.element in hero.elements)])


def _filled(budget: int) -> dict[str, int]:
    """A playable team of orcs and goblins that leaves as little of the budget as it can."""
    orc = MONSTERS["orc"].attack
    goblin = MONSTERS["goblin"].attack
    teams = [{"goblin": (budget - orcs * orc) // goblin, "orc": orcs} for orcs in range(min(8, budget // orc), -1, -1)]
    return max(teams, key=lambda team: team["goblin"] * goblin + team["orc"] * orc)


@RULES.on(CHANGED)
def power_follows_the_party(table: Table[ArenaState], hero: Fighter) -> None:
    if hero.power:
        _set_power(table, hero, _ask_power(table, hero))


@RULES.on(SPELLS_CHOSEN)
def the_genie_adds_power(table: Table[ArenaState], hero: Fighter) -> None:
    """Unless the table has counted it for somebody already."""
    state = table.state
    is_counted = any(each.power > _strongest_attack(hero) for each in state.party)
    if state.phase == SETUP.id and 0 < hero.power <= _strongest_attack(hero) and not is_counted:
        _set_power(table, hero, 1 + _strongest_attack(hero))


def _set_power(table: Table[ArenaState], hero: Fighter, power: int) -> None:
    state = table.state
    if not isinstance(state, PoweredState):
        return
    state.challenger_power = max(0, state.challenger_power - hero.power) + power
    hero.power = power
    table.tell(f"The Challengers now have power {state.challenger_power}.")
    if (over := state.defender_power - state.challenger_power) > 0:
        table.tell(f"The Defenders are {over} over that. To pick them again, undo back to set-up.", visible=GM)


ENDING = "Ending the Battle"
RULES.section(
    ENDING,
    "Rounds go on until one team is defeated, and the other wins. Allies do not fight on once the last hero has "
    "fallen. A riposte can leave nobody standing. That is a draw, unless you change the ruling.",
)
RULES.ending(
    DRAW,
    "Nobody is left standing.",
    id="nobody-is-left-standing",
    holds=lambda s: s.winner() == DRAW.id,
    basis="ruling",
)

BATTLE_ENDINGS: Rules[ArenaState] = Rules()
BATTLE_ENDINGS.section(ENDING)
BATTLE_ENDINGS.ending(
    CHALLENGERS_WIN,
    "Only the Challengers are left standing.",
    id="the-challengers-have-the-field",
    holds=lambda s: s.winner() == CHALLENGERS,
    goal=lambda s: "be the team left standing",
)
BATTLE_ENDINGS.ending(
    DEFENDERS_WIN,
    "Only the Defenders are left standing.",
    id="the-defenders-have-the-field",
    holds=lambda s: s.winner() == DEFENDERS,
    goal=lambda s: "be the team left standing",
)

QUEST_DEFEAT: Rules[ArenaState] = Rules()
"""Each tournament quest says for itself how it is won."""
QUEST_DEFEAT.ending(
    ZARGON_WINS,
    "The Challengers are defeated.",
    id="the-challengers-are-defeated",
    holds=lambda s: s.winner() == DEFENDERS,
    goal=lambda s: "defeat every hero",
    rule=ENDING,
)
