"""Fires a quest file's rules, and stops a loop of them."""

from collections.abc import Callable

from gm_assistant.api.game import ALL, GM, Roll, Table, count

from ..data.cards import combat_dice, red_dice
from ..fighter import Fighter
from ..files.rules import READ_OUT, Clause, QuestRule
from . import on_heroes, on_monsters, on_the_board
from .conditions import CONDITIONS
from .scene import FLAG_RAISED, LEAVING, LOSING, NOTE_DUE, WINNING, Scene
from .state import FileState

LONGEST_CHAIN = 20
"""How many rules one rule may set off, directly or not."""


def is_spent(state: FileState, key: str, rule: QuestRule) -> bool:
    return key in state.notes_done and not rule.repeat


def fire(
    table: Table[FileState], word: str, actor: Fighter | None, fits: Callable[[str], bool] = lambda what: True
) -> bool:
    """Run each rule with that trigger whose value `fits`. Returns whether any has run.

    All the conditions are tested before any effect, so that one rule cannot bring on its own opposite.
    """
    rules = {key: each for key, each in table.state.rules_by_key.items() if each.when.word == word}
    return run(table, {key: each for key, each in rules.items() if fits(each.when.what)}, actor)


def run(table: Table[FileState], rules: dict[str, QuestRule], actor: Fighter | None) -> bool:
    state = table.state
    scenes = {key: Scene(table, rule.when, actor) for key, rule in rules.items() if not is_spent(state, key, rule)}
    due = [key for key, scene in scenes.items() if _holds(scene, rules[key])]
    for key in due:
        if not is_spent(state, key, rules[key]):
            carry_out(scenes[key], key, rules[key])
    return bool(due)


def _holds(scene: Scene, rule: QuestRule) -> bool:
    def is_true(clause: Clause) -> bool:
        return CONDITIONS[clause.word](scene, clause)

    return all(map(is_true, rule.only_if)) and not any(map(is_true, rule.unless))


def carry_out(scene: Scene, key: str, rule: QuestRule) -> None:
    state = scene.state
    if len(state.chain) > LONGEST_CHAIN:
        scene.tell(f"The quest's rules keep setting each other off, so rule {key.upper()} is stopped. Play goes on.")
        return
    is_first = not state.chain
    state.chain.append(key)
    if key not in state.notes_done:
        state.notes_done.append(key)
    for effect in rule.do:
        if effect.is_done_on(scene.result):
            EFFECTS[effect.word](scene, effect)
    if is_first:
        state.chain = []


def _tell(scene: Scene, clause: Clause) -> None:
    scene.tell(clause.what)


def _roll(scene: Scene, name: str, roll: Roll, question: str) -> None:
    """A roll that no hero has brought on is Zargon's own."""
    whose = scene.actor if scene.trigger.word != "turn" else None
    text = f"{whose.name if whose else 'Zargon'} rolls {question}"
    scene.result = scene.table.ask.roll(name, text, roll, visible=ALL if whose else GM)


def _roll_red_dice(scene: Scene, clause: Clause) -> None:
    _roll(scene, "roll", red_dice(clause.number), f"{count(clause.number, 'red die', 'red dice')}. What is the total?")


def _roll_for_skulls(scene: Scene, clause: Clause) -> None:
    dice = count(clause.number, "combat die", "combat dice")
    _roll(scene, "skulls", combat_dice(clause.number), f"{dice}. How many skulls?")


def _ask(scene: Scene, clause: Clause) -> None:
    scene.result = "yes" if scene.table.ask.yes("choice", clause.what, visible=ALL) else "no"


def _raise_a_flag(scene: Scene, clause: Clause) -> None:
    if clause.what not in scene.state.flags:
        scene.state.flags.append(clause.what)
        scene.table.emit(FLAG_RAISED, clause.what, scene.actor)


def _lower_a_flag(scene: Scene, clause: Clause) -> None:
    scene.state.flags = [each for each in scene.state.flags if each != clause.what]


def _count(scene: Scene, clause: Clause) -> None:
    scene.state.tallies[clause.what] = scene.state.tallies.get(clause.what, 0) + 1


def _add_to_the_reward(scene: Scene, clause: Clause) -> None:
    scene.state.reward_added += clause.number


EFFECTS: dict[str, Callable[[Scene, Clause], None]] = {
    **on_heroes.EFFECTS,
    **on_monsters.EFFECTS,
    **on_the_board.EFFECTS,
    "tell": _tell,
    "roll": _roll_red_dice,
    "skulls": _roll_for_skulls,
    "ask": _ask,
    "flag": _raise_a_flag,
    "unflag": _lower_a_flag,
    "count": _count,
    "reward": _add_to_the_reward,
    "leave": lambda scene, clause: scene.table.emit(LEAVING),
    "win": lambda scene, clause: scene.table.emit(WINNING),
    "lose": lambda scene, clause: scene.table.emit(LOSING),
    READ_OUT: lambda scene, clause: scene.table.emit(NOTE_DUE, clause.what),
}
