"""All of Zargon's part in a dungeon, while the assistant plays it."""

from collections.abc import Iterator

from gm_assistant.api.game import Rules, Table
from gm_assistant.api.internal import taken_by

from ..board.floor import least_apart
from ..board.standing import opponents
from ..dungeon.rounds import WANDERED
from ..dungeon.state import HEROES, ZARGON, DungeonState
from ..fighter import DEFENDERS, Fighter
from ..state import NO_ZARGON
from .tactics import foes_of
from .turns import offer, propose, take_turn

RULES: Rules[DungeonState] = Rules()
RULES.section(NO_ZARGON)


@RULES.on(HEROES.start)
@RULES.on(HEROES.end)
def nobody_has_acted(table: Table[DungeonState]) -> None:
    for figure in table.state.figures.values():
        figure.activated = False


def _waiting(state: DungeonState) -> Iterator[Fighter]:
    if state.is_unattended and state.phase == ZARGON.id and state.living_heroes:
        unmoved = (each for each in state.figures.values() if not each.activated and not each.secret and each.standing)
        yield from (each for each in unmoved if each.team == DEFENDERS or "commanded" in each.conditions)


@RULES.when(lambda s: any(_waiting(s)), last=True, basis="house")
def the_next_monster_acts(table: Table[DungeonState]) -> None:
    """The nearest go first, so that they are not in the way of the rest."""
    state = table.state
    party = taken_by(each for each in opponents(state, DEFENDERS) if not each.secret)

    def distance_to_a_foe(monster: Fighter) -> float:
        foes = taken_by(foes_of(state, monster)) if monster.is_possessed else party
        return least_apart(monster.covers, foes) if foes else 0

    take_turn(table, min(_waiting(state), key=distance_to_a_foe))


@RULES.on(WANDERED, basis="house")
def a_wanderer_attacks(table: Table[DungeonState], monster: Fighter) -> None:
    if table.state.is_unattended and monster.covers and foes_of(table.state, monster):
        offer(table, monster, propose(table.state, monster, 0))


def _masked(state: DungeonState) -> list[Fighter]:
    if not state.is_unattended:
        return []
    disguised = [each for each in state.figures.values() if each.secret and each.miniature and each.standing]
    return [each for each in disguised if state.seen.intersection(each.covers)]


@RULES.when(lambda s: bool(_masked(s)), basis="house")
def a_name_is_given(table: Table[DungeonState]) -> None:
    """Zargon would wait for his moment, but the table has to be able to point at it."""
    for monster in _masked(table.state):
        table.tell(f"The {monster.piece} at {monster.square} is {monster.name}.")
        table.state.disclose(monster)
