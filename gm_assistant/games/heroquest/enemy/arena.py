"""The Defenders of a tournament, while the assistant plays them: their turns, maneuvers and trophies."""

from gm_assistant.api.game import Rules, Table, square_name

from ..arena.state import ArenaState
from ..arena.tournament import ACTIVATED, ROUND_CUT_SHORT, finish_activation
from ..arena.trophies import RIPOSTE, collect
from ..board.floor import ARENA_MARKS
from ..board.standing import is_beside, stand
from ..combat import LANDED, MANEUVER_DICE, Blow, strike
from ..effects import attack_dice
from ..fighter import CHALLENGERS, DEFENDERS, Fighter
from ..state import NO_ZARGON
from .tactics import allowance, approach, best_attack, foes_of, stances
from .turns import TURN_TAKEN, offer, propose, take_turn

_TILES = {CHALLENGERS: "C", DEFENDERS: "D"}
_MIDDLE = (9, 4.5)

RULES: Rules[ArenaState] = Rules()
RULES.section(NO_ZARGON)


def _unplaced(state: ArenaState) -> list[Fighter]:
    return [each for each in state.revealed if not each.square] if state.is_unattended and state.fighting else []


@RULES.when(lambda s: bool(_unplaced(s)), basis="house")
def the_teams_line_up(table: Table[ArenaState]) -> None:
    """Each on its own tile, from the doors backwards, and in the hall if that is full."""
    state = table.state
    for figure in _unplaced(state):
        free = [at for at in ARENA_MARKS if state.floor.is_clear(at) and not state.figure_at(at)] or list(ARENA_MARKS)
        own = _TILES[figure.team]
        stand(
            state,
            figure,
            min(free, key=lambda at: (ARENA_MARKS[at] != own, abs(at[0] - _MIDDLE[0]), abs(at[1] - _MIDDLE[1]))),
        )
    table.tell("Put every figure where the board shows.")


def _is_theirs(state: ArenaState) -> bool:
    return state.is_unattended and state.winner() is None and bool(state.waiting(DEFENDERS))


def _play_one(table: Table[ArenaState]) -> None:
    """Whoever can do most goes first."""
    state = table.state
    ready = [each for each in state.waiting(DEFENDERS) if each.can_act and each.covers and foes_of(state, each)]
    take_turn(table, max(ready, key=lambda each: propose(state, each).worth, default=state.waiting(DEFENDERS)[0]))


@RULES.when(lambda s: s.phase == DEFENDERS and not s.acting and _is_theirs(s), last=True, basis="house")
def a_defender_acts(table: Table[ArenaState]) -> None:
    _play_one(table)


@RULES.on(ROUND_CUT_SHORT, basis="house")
def the_rest_act(table: Table[ArenaState]) -> None:
    while _is_theirs(table.state):
        _play_one(table)


@RULES.on(TURN_TAKEN)
def a_proposed_turn_is_an_activation(table: Table[ArenaState], monster: Fighter) -> None:
    if table.state.fighting:
        finish_activation(table, monster)


@RULES.on(ACTIVATED, basis="house")
def a_turn_ends(table: Table[ArenaState], figure: Fighter) -> None:
    state = table.state
    if not state.is_unattended:
        return
    for square in sorted(state.prize_squares().intersection(figure.covers)) if figure.standing else ():
        state.trophy_squares_cleared.append(square_name(square))
        table.tell(f"{figure.name} takes the trophy tile at {square_name(square)}.")
        collect(table, figure.team)
    for monster in state.members(DEFENDERS) if figure.team == CHALLENGERS else ():
        if monster.solo and monster.can_act and monster.covers and foes_of(state, monster):
            _maneuver(table, monster)


def _maneuver(table: Table[ArenaState], monster: Fighter) -> None:
    state = table.state
    attack = best_attack(state, monster, stances(state, monster, 0), MANEUVER_DICE)
    offer(table, monster, attack or approach(state, monster, stances(state, monster, allowance(monster))))


@RULES.on(LANDED)
def a_defender_ripostes(table: Table[ArenaState], blow: Blow) -> None:
    """Even one that the blow has felled."""
    state = table.state
    monster, foe = blow.target, blow.attacker
    is_able = monster.can_act or not monster.standing
    may = state.is_unattended and monster.team == DEFENDERS and blow.damage and RIPOSTE in state.defender_trophies
    if may and is_able and foe and foe.standing and is_beside(state, monster, foe, diagonally=True):
        state.defender_trophies.remove(RIPOSTE)
        table.tell(f"{monster.name} discards the riposte tile, and strikes back.", rule="Riposte Tiles")
        dice = 1 if monster.ranged else attack_dice(monster)
        strike(table, monster.name, dice, foe, secret=monster.veiled, attacker=monster)
