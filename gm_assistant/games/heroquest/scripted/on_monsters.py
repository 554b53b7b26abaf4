"""The effects on monsters. Most are standing orders, which hold for those that come into play later too."""

from collections.abc import Callable, Iterator
from itertools import islice

from gm_assistant.api.game import Table, series, slug

from ..board.revealing import put_on_the_board, set_down
from ..board.standing import free_squares
from ..fighter import DEFENDERS, Fighter
from ..files.reading import prose
from ..files.rules import Clause
from ..monsters import muster_by_name
from .scene import Scene, is_meant
from .state import FileState

MOST_AT_ONCE = 60
"""A file's words could name more than any save can hold."""
MOST_IN_PLAY = 200
MOST_ORDERS = 500


def muster_from_words(table: Table[FileState], words: str) -> list[Fighter]:
    state = table.state
    names = (name for number, name in prose.monsters_in(words, state.own_monsters) for _ in range(number))
    room = max(0, min(MOST_AT_ONCE, MOST_IN_PLAY - len(state.fighters)))
    monsters = [muster_by_name(table, name) for name in islice(names, room)]
    if any(names):
        table.tell(f"Only the first {room} are brought into play. Press p to place the rest.")
    return monsters


def _spawn(scene: Scene, clause: Clause) -> None:
    """A wandering monster with no square is put beside the hero by the rule for wanderers."""
    state, table = scene.state, scene.table
    near = next(iter(state.plan.squares_of(clause.at)), None) or scene.where()
    monsters = muster_from_words(table, clause.what)
    if near and (clause.at or scene.trigger.word != "wandering"):
        asleep = {each.at for each in state.sleeping_in(set(state.plan.regions))}
        for monster in monsters:
            set_down(table, monster, next((at for at in free_squares(state, near) if at not in asleep), near))
        if in_sight := [each for each in monsters if not each.secret]:
            put_on_the_board(table, in_sight)
    give_orders(state)


def _vanish(scene: Scene, clause: Clause) -> None:
    for figure in scene.roused(clause.what):
        if not figure.secret:
            scene.tell(f"{figure.name} vanishes. Take it off the board.")
        figure.status = "gone"


def _join(scene: Scene, clause: Clause) -> None:
    for figure in (each for each in scene.roused(clause.what) if each.role == "monster"):
        figure.join_the_heroes()
        scene.state.disclose(figure)
        scene.tell(f"{figure.name} joins the heroes.")


def _order(scene: Scene, clause: Clause) -> None:
    state = scene.state
    names = clause.who or (clause.what if clause.word in ("dormant", "wake") else "hero")
    if clause.word == "wake" and (woken := [each.name for each in scene.figures(names) if _is_seen_asleep(each)]):
        scene.tell(f"Now awake: {series(woken)}.")
    for figure in scene.figures(names) if clause.word.endswith("-dice") else ():
        _change_a_heros_dice(scene, figure, clause)
    if len(state.orders) < MOST_ORDERS:
        state.orders.append(Clause(clause.word, clause.what, clause.number, who=names, key=clause.key))
    give_orders(state)


def _is_seen_asleep(figure: Fighter) -> bool:
    return figure.is_dormant and not figure.secret


def _change_a_heros_dice(scene: Scene, figure: Fighter, clause: Clause) -> None:
    if figure.role != "monster":
        is_attack = clause.word == "attack-dice"
        figure.extra_attack += clause.number * is_attack
        figure.extra_defend += clause.number * (not is_attack)
        scene.tell(f"{figure.name}'s {'Attack' if is_attack else 'Defend'} dice change by {clause.number:+}.")


def awaiting_orders(state: FileState) -> Iterator[Fighter]:
    """What the file declares of a kind counts as one order, before the others."""
    if state.orders or state.own_monsters:
        yield from (each for each in state.members(DEFENDERS) if each.orders_taken <= len(state.orders))


def give_orders(state: FileState) -> None:
    for monster in list(awaiting_orders(state)):
        for order in state.orders[max(0, monster.orders_taken - 1) :]:
            if any(is_meant(state, name, monster) for name in order.who.split()):
                _obey(state, monster, order)
        if not monster.orders_taken:
            _take_its_role(state, monster)
        monster.orders_taken = len(state.orders) + 1


def _take_its_role(state: FileState, monster: Fighter) -> None:
    own = state.own_monsters.get(monster.kind)
    if own and own.role == "ally":
        monster.join_the_heroes()
        monster.move_dice = own.move_dice
        monster.name = monster.stand_in_name = own.name
    elif own and own.role == "object":
        monster.tactic = "object"


def _obey(state: FileState, monster: Fighter, order: Clause) -> None:
    match order.word:
        case "attack-dice":
            monster.attack_dice = min(99, max(0, monster.attack_dice + order.number))
        case "defend-dice":
            monster.defend_dice = min(99, max(0, monster.defend_dice + order.number))
        case "spell":
            monster.learn(order.what)
        case "immune":
            monster.immune_to, monster.hurt_by = order.what if order.what != "nothing" else "", order.key
        case "dormant" | "wake":
            monster.is_dormant = order.word == "dormant"
        case "tactic":
            monster.tactic = order.what if order.what != "fight" else ""
        case "become" if card := state.cards.get(order.what):
            own = state.own_monsters.get(order.what)
            if not own or own.miniature in ("", monster.kind):
                monster.adopt(card)
                monster.title = card.name if slug(card.name) != monster.kind else ""


_ORDERS = ("attack-dice", "defend-dice", "become", "spell", "immune", "dormant", "wake", "tactic")
EFFECTS: dict[str, Callable[[Scene, Clause], None]] = {
    "spawn": _spawn,
    "vanish": _vanish,
    "join": _join,
    **dict.fromkeys(_ORDERS, _order),
}
