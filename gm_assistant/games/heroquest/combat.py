"""An attack resolved from typed or rolled dice, and the reminders for shock."""

from collections.abc import Iterator

from gm_assistant.api.game import (
    AFFLICTING,
    ALL,
    DAMAGED,
    DAMAGING,
    GM,
    MOVING,
    Choice,
    Rules,
    Table,
    count,
    hurt,
    joined,
    series,
)

from .board.standing import are_tracked, distance, is_beside, is_in_reach
from .cards import UNNAMED, combat_dice
from .state import CHALLENGERS, DEFENDERS, Fighter, HeroQuestState, helpless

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


def dice(number: int) -> str:
    return count(number, "die", "dice")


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
    attacker = table.ask.figure("attacker", "Who attacks?", fighters, helpless(fighters))
    others = [each for each in fighters if each is not attacker]
    foes = [each for each in others if each.team != attacker.team or attacker.is_possessed]
    target = _ask_target(table, attacker, foes or others)
    table.warn_if(attacker.has_cast, f"{attacker.name} has cast a spell this turn, and may not also attack.")
    strike(table, attacker.name, _ask_attack_dice(table, attacker, target), target, secret=attacker.veiled)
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


def strike(
    table: Table[HeroQuestState],
    source: str,
    number: int,
    target: Fighter,
    *,
    secret: bool = False,
    hazard: bool = False,
) -> None:
    """Roll `number` Attack dice against a figure's defence, and deal what gets through. `source` names the attacker."""
    table.emit(DAMAGING, target)
    text = f"How many skulls does {source} roll on {dice(number)}?"
    skulls = table.ask.roll("skulls", text, combat_dice(number), bonus=BONUS, visible=GM if secret else None)
    defence = defend_dice(target)
    shields = 0
    if skulls and "asleep" not in target.conditions:
        on_dice = f" on {dice(defence)}" if defence else ""
        text = f"How many {target.shield}s does {target.name} roll{on_dice}?"
        roll = combat_dice(defence, target.shield)
        shields = table.ask.roll("shields", text, roll, bonus=BONUS, visible=GM if target.veiled else None)
    damage = max(0, skulls - shields)
    outcome = f"{target.name} loses {damage} Body" if damage else f"{target.name} is unhurt"
    table.tell(
        f"{count(skulls, 'skull')}, {count(shields, 'shield')}: {outcome}.", visible=GM if target.secret else ALL
    )
    hurt(table, target, damage, hazard=hazard)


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
    """A team's phase in the arena has that team's name."""
    acting = DEFENDERS if state.phase in ("zargon", DEFENDERS) else CHALLENGERS
    for figure in state.members(acting):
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
