"""The moments of play at which a quest file's rules fire, and what their locks and immunities then do."""

from collections.abc import Iterator, Set

from gm_assistant.api.game import (
    ALL,
    DEFEATED,
    GM,
    SETUP,
    Choice,
    MenuEntry,
    Point,
    Rules,
    Table,
    Who,
    joined,
    square_in,
)

from ..board.doors import DOOR_OPENED, DOOR_TRIED, Attempt
from ..board.fixtures import Fixture
from ..board.moving import STEPPED, Step
from ..board.revealing import REVEALED
from ..board.traps import SPRUNG
from ..combat import AIMED, LANDED, PARRIED, Blow
from ..dungeon.note_rules import SEARCHED, Search
from ..dungeon.rounds import WANDERING
from ..dungeon.state import HEROES, ZARGON
from ..fighter import CHALLENGERS, DEFENDERS, Fighter
from ..files.rules import QuestRule
from ..files.sentences import as_a_sentence
from ..monsters import PLACED
from ..state import if_helpless
from .conditions import party_has
from .on_monsters import awaiting_orders, give_orders, muster_from_words
from .on_the_board import doorway_of
from .running import carry_out, fire, is_spent, run
from .scene import FLAG_RAISED, Scene, have_all_fallen, is_meant
from .state import FileState

HEADING = "The quest's rules"
TACTICS = {
    "flee": "flees from the heroes",
    "hold": "stays on its square",
    "spare": "never takes a hero's last Body Point",
    "passive": "neither moves nor attacks",
}

RULES: Rules[FileState] = Rules()
RULES.section(
    HEADING,
    "A quest file may have rules, which the assistant runs. Those about where a hero stands need the heroes to be "
    "moved on the map. Zargon can read them all, and set one off by hand, from the quest's menu.",
    basis="house",
)


def _acting_hero(state: FileState) -> Fighter | None:
    figure = state.figures.get(state.searching_hero or state.last_to_act)
    return figure if figure and figure.team == CHALLENGERS and figure.standing else None


def _is_yet_to_begin(state: FileState) -> bool:
    return not state.rules_have_begun and any(each.when.word == "start" for each in state.rules_by_key.values())


@RULES.on(SETUP.end)
@RULES.when(lambda s: s.round > 0 and _is_yet_to_begin(s))
def the_rules_begin(table: Table[FileState]) -> None:
    if _is_yet_to_begin(table.state):
        table.state.rules_have_begun = True
        fire(table, "start", None)


@RULES.on(HEROES.start)
@RULES.on(ZARGON.start)
def a_turn_begins(table: Table[FileState]) -> None:
    fire(table, "turn", None, lambda whose: whose == table.state.phase)


@RULES.on(REVEALED)
def a_place_is_revealed(table: Table[FileState], squares: Set[Point]) -> None:
    fire(
        table,
        "see",
        _acting_hero(table.state),
        lambda place: not squares.isdisjoint(table.state.plan.squares_of(place)),
    )


@RULES.on(STEPPED)
def a_hero_steps(table: Table[FileState], step: Step) -> None:
    state = table.state

    def is_entered(place: str) -> bool:
        room = state.room_at(place)
        return step.square in room and step.before not in room and step.square in step.figure.covers

    if step.figure.team == CHALLENGERS and step.figure.standing:
        fire(table, "enter", step.figure, is_entered)
        if step.square in step.figure.covers:
            fire(table, "step", step.figure, lambda place: step.square in state.plan.squares_of(place))
        step.ends_the_move |= step.square not in step.figure.covers


@RULES.on(SEARCHED)
def a_room_is_searched(table: Table[FileState], search: Search) -> None:
    """A note's own rule waits for that note, since a room may have several."""
    state = table.state
    square = square_in(state.busiest_square)
    room = state.room_of(search.letter) if search.letter else state.floor.area(square) if square else set()
    rules = {
        key: rule
        for key, rule in state.rules_by_key.items()
        if rule.when.word == "search"
        if rule.when.what == search.letter
        or (key.isdigit() and room.intersection(state.plan.squares_of(rule.when.what)))
    }
    search.is_answered |= run(table, rules, _acting_hero(state))


@RULES.on(DOOR_TRIED)
def a_door_is_tried(table: Table[FileState], attempt: Attempt) -> None:
    """Declining a warning would take back what a rule has just done, so the door then simply stays shut."""
    state = table.state
    has_a_rule_run = fire(table, "try", attempt.opener, lambda place: attempt.door in state.doors_at(place))
    lock = state.locks.get(doorway_of(attempt.door))
    if lock is None:
        return
    reason = joined("The door is locked.", as_a_sentence(lock.text), between=" ")
    if lock.key and party_has(state, lock.key):
        table.tell(f"The {lock.key} opens the lock.", visible=ALL)
    elif has_a_rule_run:
        table.tell(reason, visible=ALL)
        table.log("it is locked")
        attempt.fails = True
    else:
        table.warn(reason, is_public=state.is_unattended)


@RULES.on(DOOR_OPENED)
def a_door_opens(table: Table[FileState], door: Fixture) -> None:
    state = table.state
    state.locks.pop(doorway_of(door), None)
    opener = _acting_hero(state) or next(
        (each for each in state.living_heroes if {*each.covers} & {*door.squares}), None
    )
    fire(table, "open", opener, lambda place: door.doorway in (each.doorway for each in state.doors_at(place)))


@RULES.on(SPRUNG)
def a_trap_goes_off(table: Table[FileState], trap: Fixture, hero: Fighter | None) -> None:
    fire(table, "spring", hero, lambda place: any(at in trap.squares for at in table.state.plan.squares_of(place)))


@RULES.on(DEFEATED)
def a_figure_falls(table: Table[FileState], figure: Fighter) -> None:
    state = table.state

    def was_the_last(names: str) -> bool:
        is_one = any(is_meant(state, name, figure) for name in names.split())
        return is_one and (names == "hero" or have_all_fallen(state, names))

    fire(table, "defeat", _acting_hero(state), was_the_last)


@RULES.on(LANDED)
def a_monster_is_attacked(table: Table[FileState], blow: Blow) -> None:
    if blow.attacker and blow.attacker.team == CHALLENGERS:
        state = table.state
        fire(
            table, "attack", blow.attacker, lambda names: any(is_meant(state, it, blow.target) for it in names.split())
        )


@RULES.on(FLAG_RAISED)
def a_flag_is_raised(table: Table[FileState], flag: str, actor: Fighter | None) -> None:
    fire(table, "flag", actor, lambda name: name == flag)


@RULES.on(WANDERING, rule="Wandering Monster", basis="printed")
def monsters_wander_in(table: Table[FileState]) -> None:
    state = table.state
    if not fire(table, "wandering", _acting_hero(state)):
        table.tell(f"Place the wandering monster beside the hero: {state.wandering or 'the file names none'}.")
        muster_from_words(table, state.wandering)
        give_orders(state)


def _things_to_use(state: FileState, hero: Fighter) -> dict[str, QuestRule]:
    """A rule's conditions are a secret, so they do not shape the list."""

    def is_at_hand(place: str) -> bool:
        is_near = not state.is_unattended or bool(state.room_at(place).intersection(hero.covers))
        return is_near and not state.seen.isdisjoint(state.plan.squares_of(place))

    rules = {str(number): each for number, each in enumerate(state.rules, 1) if each.when.word == "use"}
    return {key: each for key, each in rules.items() if not is_spent(state, key, each) and is_at_hand(each.when.what)}


def _uses(state: FileState, hero: Fighter) -> list[MenuEntry]:
    """Rules with the same words are one entry, and their conditions choose between them."""
    keys = {each.when.text: key for key, each in reversed(_things_to_use(state, hero).items())}
    return [MenuEntry(text, {"thing": f"thing-{key}"}) for text, key in reversed(keys.items())]


def _users(state: FileState) -> list[Fighter]:
    return [each for each in state.living_heroes if state.rules and _things_to_use(state, each)]


@RULES.action("e", "Use something here", who=Who(_users, "Who uses it?", warning=if_helpless, entries=_uses), log="")
def use_a_thing(table: Table[FileState]) -> None:
    hero = table.ask.who()
    labels = {each.answers["thing"]: each.label for each in _uses(table.state, hero)}
    label = labels[table.ask.choice("thing", f"What does {hero.name} do?", labels, logged=False)]
    table.log(f"{hero.name}: {label}")
    rules = {key: each for key, each in _things_to_use(table.state, hero).items() if each.when.text == label}
    if not run(table, rules, hero):
        table.tell("Nothing happens.")


@RULES.action(
    None,
    "Read the rules, or set one off",
    log="",
    visible=GM,
    offered=lambda s: bool(s.rules) and not s.is_unattended,
    minor=True,
)
def set_off_a_rule(table: Table[FileState]) -> None:
    state = table.state
    rules = {str(number): each for number, each in enumerate(state.rules, 1)}
    choices = [Choice(at, state.in_words(it), "done" if is_spent(state, at, it) else "") for at, it in rules.items()]
    key = table.ask.choice("rule", "Which rule?", choices, logged=False)
    if table.ask.yes("now", f"{state.in_words(rules[key])} Carry it out now?"):
        table.log(f"Zargon sets off rule {key}")
        carry_out(Scene(table, rules[key].when, None), key, rules[key])


# What the rules have made of the monsters


@RULES.on(PLACED)
def a_new_monster_takes_its_orders(table: Table[FileState], monster: Fighter) -> None:
    give_orders(table.state)


@RULES.when(lambda s: any(awaiting_orders(s)))
def any_other_monster_takes_its_orders(table: Table[FileState]) -> None:
    give_orders(table.state)


@RULES.on(AIMED)
def an_immune_monster_is_unhurt(table: Table[FileState], blow: Blow) -> None:
    blow.is_harmless = not blow.is_a_spell and blow.target.is_immune_to("attacks", blow.attacker)


@RULES.on(PARRIED)
def a_hero_is_spared(table: Table[FileState], blow: Blow) -> None:
    if blow.attacker and blow.attacker.tactic == "spare" and blow.damage >= blow.target.body:
        blow.shields = blow.skulls - blow.target.body + 1
        table.tell(f"{blow.attacker.name} spares {blow.target.name}.")


@RULES.reminder(ZARGON, visible=GM, stays=True)
def tactics(state: FileState) -> Iterator[str]:
    for monster in (each for each in state.revealed if each.team == DEFENDERS and not state.is_unattended):
        if does := "is dormant" if monster.is_dormant else TACTICS.get(monster.tactic):
            yield f"{monster.name} {does}."
