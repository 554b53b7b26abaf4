"""One monster's turn: proposed, and then taken as the table accepts or changes it."""

from msgspec.structs import replace

from gm_assistant.api.game import GM, Event, Rules, Table, Who, joined, square_name

from ..board.moving import move_to, walk
from ..combat import strike
from ..data.cards import UNNAMED, red_dice
from ..fighter import DEFENDERS, Fighter
from ..state import NO_ZARGON, HeroQuestState, if_helpless
from . import sorcery
from .tactics import Proposal, allowance, approach, best_attack, foes_of, stances

CHANGES = {"accept": "OK", "square": "Move it elsewhere", "victim": "Change its target", "nothing": "It does nothing"}
TURN_TAKEN: Event[Fighter] = Event("turn taken")
TURN_BEGUN: Event[Fighter] = Event("turn begun")
"""The assistant is about to plan a monster's turn."""

RULES: Rules[HeroQuestState] = Rules()
RULES.section(
    NO_ZARGON,
    "A house rule. Each monster goes for the hero that it is likeliest to kill this turn, then the one that it expects "
    "to hurt most, then the nearest. Out of reach, it comes as near as it can. An archer keeps a line and its "
    "distance, and a sorcerer casts when that is worth more. Every proposal can be changed. A ruling (T) has the "
    "assistant play all of Zargon's part, and keep his secrets.",
    basis="house",
)


def propose(state: HeroQuestState, monster: Fighter, most: int | None = None) -> Proposal:
    """`most` is how far it may move, if that is not as far as usual."""
    among = stances(state, monster, allowance(monster) if most is None else most)
    options = [best_attack(state, monster, among), sorcery.best_spell(state, monster, among)]
    return max(filter(None, options), key=lambda each: each.worth, default=None) or approach(state, monster, among)


def in_words(monster: Fighter, proposal: Proposal) -> str:
    move = f"goes to {square_name(proposal.path[-1])}" if proposal.path else "stays"
    if proposal.spell:
        deed = f"casts {proposal.spell} on {proposal.target.name}" if proposal.target else f"casts {proposal.spell}"
    else:
        deed = f"attacks {proposal.target.name}" if proposal.target else ""
    return f"{monster.name} {joined(move, deed, between=' and ')}: {proposal.reason}."


def offer(table: Table[HeroQuestState], monster: Fighter, proposal: Proposal) -> None:
    """Draw the path, and carry the proposal out unless the table changes it. Doing nothing needs no question."""
    state = table.state
    if not (proposal.path or proposal.target or proposal.spell):
        words = (
            "A monster that cannot get any closer stays where it is."
            if state.is_unattended
            else in_words(monster, proposal)
        )
        table.tell(words, visible=GM if monster.secret else None)
        return
    state.proposed_path = [monster.square, *map(square_name, proposal.path)]
    change = table.ask.choice("proposal", in_words(monster, proposal), CHANGES, logged=False)
    state.proposed_path = []
    state.told = []  # It has been read beside that question, and a whole turn's news would crowd the map out.
    if change == "nothing":
        return
    if change == "square":
        move_to(table, monster, table.ask.square("to", f"Where does {monster.name} go?", monster.covers[0]))
        proposal = replace(propose(state, monster, 0), path=()) if monster.standing else Proposal((), "")
    elif change == "victim":
        proposal = _at_another(table, monster)
    _carry_out(table, monster, proposal)


def _at_another(table: Table[HeroQuestState], monster: Fighter) -> Proposal:
    state = table.state
    victim = table.ask.figure("victim", f"Whom does {monster.name} go for?", foes_of(state, monster))
    among = stances(state, monster, allowance(monster))
    return best_attack(state, monster, among, only=victim) or approach(state, monster, among, only=victim)


def _carry_out(table: Table[HeroQuestState], monster: Fighter, proposal: Proposal) -> None:
    if proposal.path:
        monster.shed("in-a-pit")
        walk(table, monster, proposal.path)
    # A trap may have stopped a hero who is under a spell.
    if not monster.standing or (proposal.path and monster.covers[0] != proposal.path[-1]):
        return
    if proposal.spell:
        table.log(f"{monster.name} casts {proposal.spell}", visible=GM if monster.secret else None)
        sorcery.cast_it(table, monster, proposal)
        if proposal.target and "dominated" in proposal.target.conditions and proposal.target.standing:
            offer(table, proposal.target, propose(table.state, proposal.target))
    elif proposal.target:
        table.log(f"{monster.name} attacks {proposal.target.name}", visible=GM if monster.secret else None)
        strike(
            table,
            monster.name,
            _dice(table, monster, proposal),
            proposal.target,
            secret=monster.veiled,
            attacker=monster,
        )
        monster.has_attacked = True


def _dice(table: Table[HeroQuestState], monster: Fighter, proposal: Proposal) -> int:
    if monster.kind == UNNAMED and not monster.attack_dice:
        return table.ask.number("dice", f"How many Attack dice does {monster.name} roll?", range(1, 10), 2)
    return proposal.dice


def take_turn(table: Table[HeroQuestState], monster: Fighter) -> None:
    state = table.state
    if state.is_unattended:
        table.emit(TURN_BEGUN, monster)
        _try_to_wake(table, monster)
    if not monster.can_act:
        table.tell(f"{monster.name} cannot act.")
    elif not (monster.covers and foes_of(state, monster)):
        table.tell(f"Play {monster.name} yourselves, or put it and the heroes on the board with m.")
    else:
        _learn_its_move(table, monster)
        offer(table, monster, propose(state, monster))
    table.emit(TURN_TAKEN, monster)
    monster.activated = True


def _learn_its_move(table: Table[HeroQuestState], monster: Fighter) -> None:
    if monster.kind == UNNAMED and not monster.move:
        monster.move = table.ask.number("movement", f"How far does {monster.name} move?", range(1, 20), 6)


def _try_to_wake(table: Table[HeroQuestState], monster: Fighter) -> None:
    if "asleep" in monster.conditions and any(table.ask.throw("waking", red_dice(1)) == 6 for _ in range(monster.mind)):
        monster.shed("asleep")
        table.tell(f"{monster.name} wakes.")


def _monsters(state: HeroQuestState) -> list[Fighter]:
    """Those that have a square, if a foe has one too."""
    placed = [each for each in state.members(DEFENDERS) if each.targetable and each.covers]
    return placed if any(foes_of(state, each) for each in placed) else []


def _why_not(state: HeroQuestState, monster: Fighter) -> str | None:
    return if_helpless(state, monster) or (f"{monster.name} has had its turn." if monster.activated else None)


@RULES.action(
    None,
    "Propose its turn",
    who=Who(_monsters, "Which monster's turn is it?", "target", _why_not, acts=False),
    log="{target} has its turn",
)
def monster_turn(table: Table[HeroQuestState]) -> None:
    take_turn(table, table.ask.who())
