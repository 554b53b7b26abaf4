"""The World's End Tournament: alternating activation, solo combatants and chests."""

from collections.abc import Iterator, Sequence
from typing import Any

from gm_assistant.api.game import (
    ACTING,
    SETUP,
    TURN_DONE,
    Event,
    Phase,
    Rules,
    Table,
    TurnRow,
    TurnStatus,
    Who,
    count,
    hurt,
    series,
    share_out,
)
from gm_assistant.api.internal import BEGIN_TURN

from ..combat import ATTACKING
from ..data.cards import red_dice
from ..fighter import MANEUVER, Fighter
from ..heroes.turns import take_the_action
from ..state import a_hero
from .state import TURNS, ArenaState, rival

CHEST_TRAPS = {
    2: ("An explosive trap", 3),
    3: ("Poison gas", 2),
    4: ("Poison gas", 2),
    5: ("An arrow trap", 1),
    6: ("An arrow trap", 1),
}
CHEST_GOLD = {8: 100, 9: 100, 10: 200, 11: 200, 12: 300}


ACTIVATED: Event[Fighter] = Event("activated")
ROUND_CUT_SHORT: Event[()] = Event("round cut short")
"""The table has ended the round, whoever was still to act."""


def _status(state: ArenaState, team: str) -> TurnStatus:
    if state.phase == team:
        return "current"
    return "waiting" if state.waiting(team) else "done"


class Alternation:
    """The sides take turns to activate one figure. `next` finishes the round, for tables that use the tokens."""

    @property
    def phases(self) -> Sequence[Phase]:
        return tuple(TURNS.values())

    def advance(self, table: Table[Any]) -> None:
        if table.state.phase == SETUP.id:
            for figure in [each for each in table.state.figures.values() if each.secret]:
                table.state.disclose(figure)
        else:
            if table.state.acting:
                _end_the_turn(table, table.state.acting)
            table.emit(ROUND_CUT_SHORT)
        table.state.new_round()

    def rows(self, state: Any) -> Sequence[TurnRow]:
        return [
            TurnRow(
                f"{phase.label} ({len(state.waiting(team))})",
                _status(state, team),
                ", ".join(each.name for each in state.waiting(team)),
                team,
            )
            for team, phase in TURNS.items()
            if state.fighting
        ]


RULES: Rules[ArenaState] = Rules()


@RULES.checklist
def lay_out_the_hall(state: ArenaState) -> Iterator[str]:
    yield "Shuffle the trophy tiles, and deal one face down on each marked square. Put the rest aside."


RULES.section(
    "Playing a Tournament Battle",
    "The Defenders open every round. The teams take turns to activate one figure, which moves and acts. When one team "
    "has nobody left to activate, the other finishes with turns in a row. Allies activate separately. The team left "
    "standing wins.",
)


@RULES.reminder()
def whose_turn(state: ArenaState) -> Iterator[str]:
    if not state.fighting or state.winner() is not None:
        return
    if not state.acting:
        team = TURNS[state.phase].label
        if state.figure_in_turn:
            yield "Walk this hero with the arrows, or press another's number and m. Space ends the hero's turn."
        else:
            yield f"{team}: play one figure's turn, then press its number and enter. Space ends the round."
    elif state.is_unattended:
        yield f"Space ends {state.acting.name}'s turn."
    else:
        when = "open the next round" if state.is_round_spent else "go next"
        yield f"It is {state.acting.name}'s turn. The {TURNS[state.next_team].label} {when}."


def _why_no_new_turn(state: ArenaState, figure: Fighter) -> str | None:
    acting = state.acting
    if acting and acting is not figure and state.is_unattended:
        return f"End {acting.name}'s turn first, with space."
    if figure.activated and not (acting and state.is_round_spent):
        return f"{figure.name} has already been activated this round."
    return None if figure.team == state.next_team else f"It is the {TURNS[state.next_team].label}' turn."


def _why_not(state: ArenaState, figure: Fighter) -> str | None:
    return None if figure is state.acting else _why_no_new_turn(state, figure)


def _takes_turns(state: ArenaState, figure: Fighter) -> bool:
    return state.fighting and state.winner() is None and not figure.secret


@RULES.on(ACTING)
def acting_begins_the_turn(table: Table[ArenaState], figure: Fighter) -> None:
    state = table.state
    is_free = figure is state.acting or figure.team == state.riposting
    if _takes_turns(state, figure) and not is_free and not _why_no_new_turn(state, figure):
        _begin_the_turn(table, figure)


@RULES.on(ATTACKING)
def an_attack_needs_a_turn(table: Table[ArenaState], figure: Fighter) -> None:
    """A riposte needs none, and nor does a solo figure's maneuver."""
    state = table.state
    if figure.team == state.riposting:
        state.riposting = ""
    elif _takes_turns(state, figure) and not figure.solo and (figure is not state.acting or figure.has_attacked):
        table.warn(_why_no_new_turn(state, figure))
        _begin_the_turn(table, figure)


def _begin_the_turn(table: Table[ArenaState], figure: Fighter) -> None:
    state = table.state
    _make_way(table)
    figure.activated = True
    figure.has_attacked = False
    figure.shed("in-smoke")
    state.now_acting = state.last_to_act = figure.id
    state.phase = state.acted_last = figure.team
    _tell_of_maneuvers(table, figure, "then")


def _make_way(table: Table[ArenaState]) -> None:
    """End any turn that is under way, and the round if that was its last."""
    if acting := table.state.acting:
        _end_the_turn(table, acting)
        if table.state.is_round_spent:
            turn_passes(table)


_ACTIVATED = Who(
    lambda state: state.revealed,
    "Who has taken a turn?",
    "target",
    _why_not,
    likeliest=lambda state: state.acting or state.likeliest_of(state.waiting(state.phase)),
    acts=False,
)


@RULES.action(BEGIN_TURN, "End the turn", who=_ACTIVATED, log="{target} has taken a turn", offered=lambda s: s.fighting)
def activate(table: Table[ArenaState]) -> None:
    finish_activation(table, table.ask.who())


@RULES.on(TURN_DONE)
def a_hero_is_done(table: Table[ArenaState], hero: Fighter) -> None:
    if table.state.fighting:
        table.warn(_why_not(table.state, hero))
        finish_activation(table, hero)


def finish_activation(table: Table[ArenaState], figure: Fighter) -> None:
    if figure is not table.state.acting:
        _make_way(table)
    _tell_of_maneuvers(table, figure, "now")
    _end_the_turn(table, figure)


def _tell_of_maneuvers(table: Table[ArenaState], figure: Fighter, when: str) -> None:
    for foe in table.state.members(rival(figure.team)):
        if foe.solo and foe.can_act:
            table.tell(f"{foe.name} {when} takes a basic maneuver: {MANEUVER}.", rule="Solo Combatants")


def _end_the_turn(table: Table[ArenaState], figure: Fighter) -> None:
    state = table.state
    figure.activated = True
    state.acted_last = figure.team
    state.last_to_act = state.now_acting = state.riposting = ""
    state.phase = rival(figure.team)
    figure.shed("tempest")
    figure.freshen()
    table.emit(ACTIVATED, figure)


@RULES.when(lambda s: s.acting is not None and (s.acting.secret or not s.acting.standing))
def a_fall_ends_the_turn(table: Table[ArenaState]) -> None:
    _end_the_turn(table, table.state.figures[table.state.now_acting])


# A trigger marked `last` waits for the quest's own, since a new wave changes who is left to act, and who is alone.
@RULES.when(lambda s: s.fighting and bool(s.revealed) and not s.acting and not s.waiting(s.phase), last=True)
def turn_passes(table: Table[ArenaState]) -> None:
    state = table.state
    if state.waiting(rival(state.phase)):
        state.phase = rival(state.phase)
    else:
        state.new_round()
        table.tell(f"Round {state.round}: take off the {count(len(state.revealed), 'activation token')}.")


RULES.section(
    "Solo Combatants",
    "The only member of a team keeps its activation, and also takes a basic maneuver after each enemy turn: a move, "
    "or 2 Attack dice at an adjacent creature, diagonally if it usually can. It takes none while it cannot act.",
)


def _solo_changes(state: ArenaState) -> list[Fighter]:
    alone = [members[0].id for team in TURNS if len(members := state.members(team)) == 1 and state.fighting]
    return [each for each in state.figures.values() if each.solo != (each.id in alone)]


@RULES.when(lambda s: bool(_solo_changes(s)), last=True)
def solo_changes(table: Table[ArenaState]) -> None:
    for figure in _solo_changes(table.state):
        figure.solo = not figure.solo
        if figure.solo:
            table.tell(f"{figure.name} fights solo, with a basic maneuver after each enemy turn: {MANEUVER}.")


@RULES.reminder()
def solo(state: ArenaState) -> Iterator[str]:
    if (names := [each.name for each in state.fighters if each.solo and each.can_act]) and not state.told:
        yield f"Solo: {series(names)}. Take a basic maneuver after each enemy turn: {MANEUVER}."


RULES.section(
    "Treasure in the Tournament",
    "Searching beside or diagonal to a chest is an action, and rolls 2 red dice. 2: lose 3 Body. 3-4: lose 2. 5-6: "
    "lose 1. 7: a bone battleaxe. 8-9: 100 gold. 10-11: 200. 12: 300. The chest then goes.",
)


@RULES.action("s", "Search chest", who=a_hero("Who searches the chest?"), log="{hero} searches a chest")
def search_chest(table: Table[ArenaState]) -> None:
    state = table.state
    hero = table.ask.who()
    take_the_action(table, hero, "search")
    roll = table.ask.roll("roll", f"What does {hero.name} roll on 2 red dice?", red_dice(2))
    if roll in CHEST_TRAPS:
        trap, damage = CHEST_TRAPS[roll]
        table.tell(f"{trap}: {hero.loss(damage)}. Remove the chest.")
        hurt(table, hero, damage, hazard=True)
    elif roll in CHEST_GOLD:
        state.find_gold(CHEST_GOLD[roll], hero)
        table.log(f"it holds {CHEST_GOLD[roll]} gold")
        table.tell(f"{hero.name} finds {CHEST_GOLD[roll]} gold. Remove the chest.")
    else:
        state.items.append("Bone battleaxe")
        table.tell(f"{hero.name} finds a bone battleaxe: 4 dice, and not for sale. Remove the chest.")
        share_out(table, "Bone battleaxe", finder=hero.id)


RULES.section(
    "Death in the Tournament",
    "A dead hero is out for the rest of that quest. The hero's items stay on the square, and any hero who moves "
    "beside it may take them with no action.",
)
