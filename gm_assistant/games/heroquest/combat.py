"""An attack resolved from typed or rolled dice, and the reminders for shock."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from gm_assistant.api.game import (
    AFFLICTING,
    ALL,
    DAMAGED,
    DAMAGING,
    GM,
    MOVING,
    Choice,
    Event,
    Roll,
    Rules,
    Table,
    Who,
    count,
    hurt,
    joined,
    sentence,
    series,
    with_aside,
)
from gm_assistant.api.internal import as_secret_as_its_life, left_after

from .board.standing import are_tracked, distance, is_beside, is_in_reach
from .data.cards import UNNAMED, combat_dice, dice
from .fighter import DEFENDERS, Fighter
from .monsters import PLACED, roster, those_in_sight_are_numbered_first
from .state import HeroQuestState, if_helpless

RULES: Rules[HeroQuestState] = Rules()
CONDITIONS = {
    "asleep": "Asleep",
    "tempest": "Tempest",
    "courage": "Courage",
    "rock-skin": "Rock Skin",
    "dominated": "Dominated",
    "in-a-pit": "In a pit",
    "afraid": "Afraid",
    "commanded": "Commanded",
}
BONUS = 6
"""Room in a typed roll for the extra dice of spells, potions and trophy tiles."""


@dataclass
class Blow:
    """An attack under way. A rule may add to either roll, or turn it on another figure."""

    attacker: Fighter | None
    target: Fighter
    skulls: int
    shields: int = 0

    @property
    def damage(self) -> int:
        return max(0, self.skulls - self.shields)


ATTACKING: Event[Fighter] = Event("attacking")
"""A figure is about to attack, or to cast a spell instead."""
AIMED: Event[Blow] = Event("aimed")
"""The skulls of an attack have been rolled, and the shields have not."""
PARRIED: Event[Blow] = Event("parried")
LANDED: Event[Blow] = Event("landed")


def _in_pit(figure: Fighter, number: int) -> int:
    return max(1, number - 1) if "in-a-pit" in figure.conditions else number


def attack_dice(figure: Fighter) -> int:
    usual = min(figure.attack, 1) if "afraid" in figure.conditions else figure.attack
    return _in_pit(figure, usual) + (2 if "courage" in figure.conditions else 0)


def defend_dice(figure: Fighter) -> int:
    return _in_pit(figure, figure.defend) + (1 if "rock-skin" in figure.conditions else 0)


RULES.section(
    "Combat", "Each skull is a hit. Heroes and their allies block with white shields, and monsters with black."
)


def _fighters(state: HeroQuestState) -> list[Fighter]:
    return [each for each in state.fighters if each.targetable]


def _next_to_attack(state: HeroQuestState) -> Fighter | None:
    """Of the side whose turn it is, one who has yet to attack: whoever is acting, if possible."""
    due = (each for each in _fighters(state) if each.team == state.team_to_attack and each.can_act)

    def unlikeliness(figure: Fighter) -> tuple[bool, bool, int]:
        is_idle = figure.id != state.last_to_act
        return figure.has_attacked or (figure.activated and is_idle), is_idle, figure.rank

    return min(due, key=unlikeliness, default=None)


@RULES.action(
    "a",
    "Attack",
    who=Who(_fighters, "Who attacks?", "attacker", if_helpless, _next_to_attack),
    log="{attacker} attacks",
    offered=lambda s: len(s.revealed) > 1,
    footer=lambda s: len({each.team for each in s.revealed}) > 1,
)
def attack(table: Table[HeroQuestState]) -> None:
    attacker: Fighter = table.ask.who()
    table.emit(ATTACKING, attacker)
    others = [each for each in _fighters(table.state) if each is not attacker]
    foes = [each for each in others if each.team != attacker.team or attacker.is_possessed]
    if foes or attacker.team == DEFENDERS:
        target = _ask_target(table, attacker, foes or others)
    else:
        target = _place_a_target(table, attacker, others)
    table.warn_if(attacker.has_cast, f"{attacker.name} has cast a spell this turn, and may not also attack.")
    blow = Blow(attacker, target, 0)
    _roll(table, attacker.name, blow, lambda: _ask_attack_dice(table, attacker, target), secret=attacker.veiled)
    _land(table, blow)
    attacker.has_attacked = True
    attacker.shed("courage")


def _place_a_target(table: Table[HeroQuestState], attacker: Fighter, friends: list[Fighter]) -> Fighter:
    """With no monster in play, one is placed to be attacked. The attacker's friends come last."""
    kinds = {f"new-{each.id}": each for each in roster().recruits}
    choices = [Choice(new, kind.label) for new, kind in kinds.items()]
    choices += [Choice(each.id, each.name, "on the same side") for each in friends]
    chosen = table.ask.choice("target", f"Place the monster that {attacker.name} attacks. Which is it?", choices)
    if chosen not in kinds:
        return table.state.figures[chosen]
    [monster] = table.state.muster({kinds[chosen].id: 1})
    those_in_sight_are_numbered_first(table)  # The roll is asked for before any trigger fires.
    table.emit(PLACED, monster)
    return monster


def _ask_target(table: Table[HeroQuestState], attacker: Fighter, foes: list[Fighter]) -> Fighter:
    """Those in reach come first, and the nearest is the default."""
    state = table.state
    in_reach = {each.id for each in foes if is_in_reach(state, attacker, each)}
    choices = []
    for foe in sorted(foes, key=lambda each: (each.id not in in_reach, distance(attacker, each), each.rank)):
        is_too_far = foe.id not in in_reach and are_tracked(state, attacker, foe)
        detail = joined(f"{foe.body}/{foe.full_life}", "in reach" if foe.id in in_reach else "", between=", ")
        choices.append(Choice(foe.id, foe.name, detail, f"{foe.name} is out of reach." if is_too_far else None))
    return state.figures[table.ask.choice("target", f"Whom does {attacker.name} attack?", choices, choices[0].id)]


def _is_adjacent(table: Table[HeroQuestState], attacker: Fighter, target: Fighter) -> bool:
    on_the_board = is_beside(table.state, attacker, target)
    if are_tracked(table.state, attacker, target) and not table.ask.is_given("adjacent"):
        return on_the_board
    return table.ask.yes("adjacent", "Is the target adjacent?", on_the_board)


def _ask_attack_dice(table: Table[HeroQuestState], attacker: Fighter, target: Fighter) -> int:
    if attacker.kind == UNNAMED and not attacker.attack_dice:
        return table.ask.number(
            "dice", f"How many Attack dice does {attacker.name} roll?", range(1, 10), 2, label="Attack dice"
        )
    if attacker.solo and table.ask.yes("maneuver", "Is it a basic maneuver, with 2 dice?", label="basic maneuver"):
        return 1 if attacker.shock else 2
    if attacker.ranged and _is_adjacent(table, attacker, target):
        return 1
    return attack_dice(attacker)


def assistants_roll(table: Table[HeroQuestState], name: str, roller: Fighter | None, roll: Roll) -> int | None:
    """What the assistant throws for one of Zargon's figures, or with no `roller` for a trap, if that is its job."""
    state = table.state
    is_zargons = roller is None or roller.team == DEFENDERS or roller.is_possessed
    is_its_job = state.is_unattended and is_zargons and state.enemy_dice == "assistant"
    return table.ask.throw(f"own-{name}", roll) if is_its_job else None


def _ask_roll(
    table: Table[HeroQuestState], name: str, roller: Fighter | None, who: str, roll: Roll, *, secret: bool
) -> int:
    """The assistant's own roll comes filled in. A roll of no dice is one whose card has not been entered."""
    on_dice = f" on {dice(roll.size)}" if roll.dice else ""
    text = f"How many {roll.symbol}s does {who} roll{on_dice}?"
    own = None if secret else assistants_roll(table, name, roller, roll)
    if own is not None:
        text = f"{sentence(who)} rolls {count(own, roll.symbol)}{on_dice}. Type another number to change that."
    rolled = table.ask.roll(
        name, text, roll, own, bonus=BONUS, visible=GM if secret else None, label=f"{roll.symbol}s{on_dice}"
    )
    too_many = f"{count(rolled, roll.symbol)}{on_dice} needs a potion, a spell or a tile."
    table.warn_if(rolled > roll.size > 0, too_many, is_public=not secret)
    return rolled


def strike(
    table: Table[HeroQuestState],
    source: str,
    number: int,
    target: Fighter,
    *,
    secret: bool = False,
    hazard: bool = False,
    attacker: Fighter | None = None,
) -> None:
    """Roll `number` Attack dice against a figure's defence, and deal what gets through. `source` names the attacker."""
    blow = Blow(attacker, target, 0)
    _roll(table, source, blow, lambda: number, secret=secret)
    _land(table, blow, hazard=hazard)


def _roll(table: Table[HeroQuestState], source: str, blow: Blow, ask_dice: Callable[[], int], *, secret: bool) -> None:
    """Both rolls are one form. If a rule turns the blow on another figure, that defence has its own, as a surprise."""
    target = blow.target
    table.emit(DAMAGING, target)
    with table.ask.form(f"{sentence(source)} attacks {target.name}") as form:
        rolled = _ask_roll(table, "skulls", blow.attacker, source, combat_dice(ask_dice()), secret=secret)
        blow.skulls = rolled
        table.emit(AIMED, blow)
        if blow.target is target:
            form.show(_defend(table, blow, rolled), visible=as_secret_as_its_life(table, target))
    if blow.target is not target:
        with table.ask.form(f"The attack turns on {blow.target.name}") as form:
            form.show(_defend(table, blow, rolled), visible=as_secret_as_its_life(table, blow.target))


def _defend(table: Table[HeroQuestState], blow: Blow, skulls_rolled: int) -> str:
    """Ask for the shields. Returns the sum, and what it leaves of the target."""
    target = blow.target
    shields_rolled = 0
    if blow.skulls and "asleep" not in target.conditions:
        roll = combat_dice(defend_dice(target), target.shield)
        blow.shields = shields_rolled = _ask_roll(table, "shields", target, target.name, roll, secret=target.veiled)
        table.emit(PARRIED, blow)
    the_sum = _the_sum(blow, blow.skulls - skulls_rolled, blow.shields - shields_rolled)
    return f"{the_sum} {left_after(target, blow.damage)}"


def _the_sum(blow: Blow, skulls_added: int = 0, shields_added: int = 0) -> str:
    skulls = with_aside(count(blow.skulls, "skull"), f"{skulls_added} added" if skulls_added > 0 else "")
    shields = with_aside(count(blow.shields, "shield"), f"{shields_added} added" if shields_added > 0 else "")
    return f"{skulls} − {shields} = {blow.damage}." if blow.skulls else "No skulls: the attack misses."


def _land(table: Table[HeroQuestState], blow: Blow, *, hazard: bool = False) -> None:
    target = blow.target
    table.tell(f"{_the_sum(blow)} {target.loss(blow.damage)}.", visible=GM if target.secret else ALL)
    hurt(table, target, blow.damage, hazard=hazard)
    table.emit(LANDED, blow)


@RULES.on(DAMAGED)
def rock_skin_breaks(table: Table[HeroQuestState], figure: Fighter, dealt: int) -> None:
    if dealt and "rock-skin" in figure.conditions:
        figure.shed("rock-skin")
        table.tell(f"{figure.name}'s Rock Skin ends.", visible=GM if figure.secret else ALL)


@RULES.on(MOVING)
def held_fast(table: Table[HeroQuestState], figure: Fighter) -> None:
    table.warn_if(not figure.can_act and not figure.is_possessed, f"{figure.name} cannot move.")
    figure.shed("in-a-pit")


@RULES.reminder(rule="Sleep")
def sleepers(state: HeroQuestState) -> Iterator[str]:
    for figure in state.members(state.team_in_turn):
        if "asleep" in figure.conditions:
            yield f"{figure.name} is asleep. Roll 1 red die for each Mind Point: any 6 wakes the sleeper."
        elif "tempest" in figure.conditions:
            yield f"{figure.name} loses this turn to the Tempest."


RULES.section(
    "Mind Points",
    "Mind never goes below 0, and at 0 a creature is in shock until it regains some: 1 red die to move, 1 Attack die "
    "and 2 Defend dice. Gear does not add to those, though some spells do. Mind from artefacts can be lost too. "
    "Spells that work on Mind, such as Sleep, do nothing to a monster that has none.",
)


@RULES.on(AFFLICTING)
def no_mind_to_work_on(table: Table[HeroQuestState], figure: Fighter) -> None:
    is_mindless = not figure.full_mind and figure.kind != UNNAMED  # A head count's Mind is not known.
    table.warn_if(figure.conditions[-1] == "asleep" and is_mindless, "Sleep does nothing to a monster with no Mind.")


def _shock(figures: list[Fighter]) -> Iterator[str]:
    if names := [each.name for each in figures if each.shock]:
        yield f"In shock: {series(names)}. Roll at most 1 red die to move, 1 to attack and 2 to defend."


@RULES.reminder()
def shock(state: HeroQuestState) -> Iterator[str]:
    yield from _shock([each for each in state.fighters if not each.veiled and not each.secret])


@RULES.reminder(visible=GM)
def monster_shock(state: HeroQuestState) -> Iterator[str]:
    yield from _shock([each for each in state.fighters if each.veiled or each.secret])
