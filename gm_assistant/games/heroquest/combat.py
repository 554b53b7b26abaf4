"""An attack resolved from typed or rolled dice, and the reminders for shock."""

from collections.abc import Iterator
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
    count,
    hurt,
    joined,
    sentence,
    series,
)

from .board.standing import are_tracked, distance, is_beside, is_in_reach
from .data.cards import UNNAMED, combat_dice
from .fighter import CHALLENGERS, DEFENDERS, Fighter
from .state import HeroQuestState, helpless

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


AIMED: Event[Blow] = Event("aimed")
"""The skulls of an attack have been rolled, and the shields have not."""
PARRIED: Event[Blow] = Event("parried")
LANDED: Event[Blow] = Event("landed")


def dice(number: int) -> str:
    return count(number, "die", "dice")


def _acting_team(state: HeroQuestState) -> str:
    """A team's phase in the arena has that team's name."""
    return DEFENDERS if state.phase in ("zargon", DEFENDERS) else CHALLENGERS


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


@RULES.action("a", "Attack", log="{attacker} attacks", offered=lambda s: len(s.revealed) > 1)
def attack(table: Table[HeroQuestState]) -> None:
    fighters = [each for each in table.state.fighters if each.targetable]
    due = (each for each in fighters if each.team == _acting_team(table.state) and each.can_act)
    likeliest = min(due, key=lambda each: (each.has_attacked or each.activated, each.rank), default=None)
    attacker = table.ask.figure("attacker", "Who attacks?", fighters, helpless(fighters), default=likeliest)
    others = [each for each in fighters if each is not attacker]
    foes = [each for each in others if each.team != attacker.team or attacker.is_possessed]
    target = _ask_target(table, attacker, foes or others)
    table.warn_if(attacker.has_cast, f"{attacker.name} has cast a spell this turn, and may not also attack.")
    strike(
        table,
        attacker.name,
        _ask_attack_dice(table, attacker, target),
        target,
        secret=attacker.veiled,
        attacker=attacker,
    )
    attacker.has_attacked = True
    attacker.shed("courage")


def _ask_target(table: Table[HeroQuestState], attacker: Fighter, foes: list[Fighter]) -> Fighter:
    """Those in reach come first, and the nearest is the default."""
    state = table.state
    in_reach = {each.id for each in foes if is_in_reach(state, attacker, each)}
    choices = []
    for foe in sorted(foes, key=lambda each: (each.id not in in_reach, distance(attacker, each), each.rank)):
        is_too_far = foe.id not in in_reach and are_tracked(state, attacker, foe)
        detail = joined(f"{foe.body}/{foe.full_life}", "in reach" if foe.id in in_reach else "", between=", ")
        choices.append(Choice(foe.id, foe.name, detail, f"{foe.name} is out of reach." if is_too_far else None))
    return state.figures[table.ask.choice("target", f"{attacker.name} attacks whom?", choices, choices[0].id)]


def _is_adjacent(table: Table[HeroQuestState], attacker: Fighter, target: Fighter) -> bool:
    on_the_board = is_beside(table.state, attacker, target)
    if are_tracked(table.state, attacker, target) and not table.ask.is_given("adjacent"):
        return on_the_board
    return table.ask.yes("adjacent", "Is the target adjacent?", on_the_board)


def _ask_attack_dice(table: Table[HeroQuestState], attacker: Fighter, target: Fighter) -> int:
    if attacker.kind == UNNAMED and not attacker.attack_dice:
        return table.ask.number("dice", f"How many Attack dice has {attacker.name}?", range(1, 10), 2)
    if attacker.solo and table.ask.yes("maneuver", "Is it a basic maneuver, with 2 dice?"):
        return 1 if attacker.shock else 2
    if attacker.ranged and _is_adjacent(table, attacker, target):
        return 1
    return attack_dice(attacker)


def ask_roll(
    table: Table[HeroQuestState], name: str, roller: Fighter | None, who: str, roll: Roll, *, secret: bool = False
) -> int:
    """A figure's roll, or with none a trap's. Where the assistant rolls for Zargon, its roll is the default."""
    state = table.state
    on_dice = f" on {dice(len(roll.dice))}" if roll.dice else ""
    text = f"How many {roll.symbol}s does {who} roll{on_dice}?"
    default = None
    is_zargons = roller is None or roller.team == DEFENDERS or roller.is_possessed
    if state.is_unattended and is_zargons and state.enemy_dice == "assistant" and not secret:
        default = table.ask.throw(f"own-{name}", roll)
        text = f"{sentence(who)} rolls {count(default, roll.symbol)}{on_dice}. Keep that?"
    return table.ask.roll(name, text, roll, default, bonus=BONUS, visible=GM if secret else None)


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
    table.emit(DAMAGING, target)
    blow = Blow(attacker, target, ask_roll(table, "skulls", attacker, source, combat_dice(number), secret=secret))
    table.emit(AIMED, blow)
    target = blow.target
    if blow.skulls and "asleep" not in target.conditions:
        roll = combat_dice(defend_dice(target), target.shield)
        blow.shields = ask_roll(table, "shields", target, target.name, roll, secret=target.veiled)
        table.emit(PARRIED, blow)
    outcome = f"{target.name} loses {blow.damage} Body" if blow.damage else f"{target.name} is unhurt"
    dice_shown = f"{count(blow.skulls, 'skull')}, {count(blow.shields, 'shield')}"
    table.tell(f"{dice_shown}: {outcome}.", visible=GM if target.secret else ALL)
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
    for figure in state.members(_acting_team(state)):
        if "asleep" in figure.conditions:
            yield f"{figure.name} is asleep. Roll 1 red die for each Mind Point: any 6 wakes it."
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
    table.warn_if(figure.conditions[-1] == "asleep" and is_mindless, "Sleep does nothing to the mindless.")


def _shock(figures: list[Fighter]) -> Iterator[str]:
    if names := [each.name for each in figures if each.shock]:
        yield f"In shock: {series(names)}. Roll at most 1 red die to move, 1 to attack and 2 to defend."


@RULES.reminder()
def shock(state: HeroQuestState) -> Iterator[str]:
    yield from _shock([each for each in state.fighters if not each.veiled and not each.secret])


@RULES.reminder(visible=GM)
def monster_shock(state: HeroQuestState) -> Iterator[str]:
    yield from _shock([each for each in state.fighters if each.veiled or each.secret])
