"""Who attacks whom, and who the table most likely means."""

from itertools import product

from gm_assistant.api.game import Table, Who
from gm_assistant.games.descent.model import BaseFigure
from gm_assistant.games.descent.state import OVERLORD, AnyState

FARTHEST = 29


def attackers(state: AnyState) -> list[BaseFigure]:
    return [each for each in state.figures.values() if each.standing and (each.hostile or each.is_hero)]


def _attack_by(figure: BaseFigure) -> str:
    return f"attack-by-{figure.id}"


def _next_monster(state: AnyState) -> BaseFigure | None:
    """A monster attacks once in a turn, so it is one that has yet to."""
    fresh = [each for each in attackers(state) if each.hostile and each.on_map]
    fresh = [each for each in fresh if _attack_by(each) not in state.turn_tally]
    return state.likeliest_of(fresh) if state.phase == OVERLORD.id else None


ATTACKER = Who(attackers, "Who attacks?", "attacker", likeliest=_next_monster)


def ask_for_the_target(table: Table[AnyState], attacker: BaseFigure) -> BaseFigure:
    """The default is the nearest that can be attacked, or else the one that was attacked last."""
    state = table.state
    others = [each for each in state.figures.values() if each.standing and each is not attacker]
    foes = [each for each in others if each.hostile != attacker.hostile or each.role == "object"] or others

    def is_begun(thing: BaseFigure) -> bool:
        return not attacker.hostile and (thing.id == state.last_attacked or distance_between(attacker, thing) == 1)

    def unlikeliness(foe: BaseFigure) -> tuple[bool, int, bool, int]:
        is_unfit = state.is_safe(foe) or not foe.on_map or (foe.role == "object" and not is_begun(foe))
        return is_unfit, distance_between(attacker, foe) or FARTHEST, foe.id != state.last_attacked, foe.rank

    question = f"Whom does {attacker.in_a_sentence} attack?"
    target: BaseFigure = table.ask.figure("target", question, foes, default=min(foes, key=unlikeliness))
    state.last_attacked = target.id
    if attacker.hostile:
        state.once_more(_attack_by(attacker))
    return target


def distance_between(attacker: BaseFigure, target: BaseFigure) -> int | None:
    """By the map, if both have been moved on it."""
    gaps = [max(abs(x - u), abs(y - v)) for (x, y), (u, v) in product(attacker.covers, target.covers)]
    return None if attacker.unmoved or target.unmoved or not gaps else min(FARTHEST, max(1, min(gaps)))
