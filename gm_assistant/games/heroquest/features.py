"""Dungeon features: stone doorways, swinging blades and pits of darkness."""

from gm_assistant.engine import ALL, Rules, Table, hurt

from .cards import HEROES, combat_dice
from .combat import dice, strike
from .dungeon import DungeonState
from .party import MERCENARY
from .state import CHALLENGERS, Fighter

RULES: Rules[DungeonState] = Rules()
TO_OPEN = 2
BLADE = "Swinging Blade Trap"
FALLS = {"none": 1, "metal": 2, "plate": 3}


def _anyone(state: DungeonState) -> bool:
    return bool(state.members(CHALLENGERS))


def push_dice(figure: Fighter) -> int:
    """A hero pushes with the dice that he started with, whatever he has bought since."""
    return min(figure.attack, HEROES[figure.kind].attack) if figure.kind in HEROES else figure.attack


@RULES.action("o", "Stone door", rule="Stone Doorway", offered=_anyone, minor=True)
def open_stone_door(table: Table[DungeonState]) -> None:
    members = table.state.members(CHALLENGERS)
    warnings = {
        each.id: f"{each.name} rolls too few dice for two skulls." for each in members if push_dice(each) < TO_OPEN
    }
    warnings |= {f.id: "An animal cannot open doors." for f in members if f.role == "ally" and f.id != MERCENARY}
    hero = table.ask.figure("hero", "Who pushes?", members, warnings)
    number = max(TO_OPEN, push_dice(hero))
    if table.ask.roll("skulls", f"Roll {dice(number)}. How many skulls?", combat_dice(number)) >= TO_OPEN:
        table.state.stone_doors_opened += 1
        table.tell("The stone door opens, and stays open.")
    else:
        table.tell("It takes two skulls. The door holds until another try next turn.")


def swing_blade(table: Table[DungeonState]) -> None:
    table.tell("The swinging blade falls: 2 Attack dice at each hero on a blade square.", rule=BLADE, visible=ALL)
    caught: list[Fighter] = []
    while rest := [each for each in table.state.members(CHALLENGERS) if all(each is not one for one in caught)]:
        options = {"none": "Nobody else" if caught else "Leave it to the table"} | {each.id: each.name for each in rest}
        victim = table.ask.choice("victim", "Who is under the blade?", options)
        if victim == "none":
            return
        caught.append(table.state.figures[victim])
        strike(table, "The blade", 2, caught[-1])


@RULES.action("b", "Blade trap", rule=BLADE, offered=_anyone, minor=True)
def swinging_blade(table: Table[DungeonState]) -> None:
    events = {"triggered": "It is set off", "tool-kit": "A tool kit is tried", "dwarf": "The dwarf disarms it"}
    event = table.ask.choice("what", "What happens at the blade?", events)
    sprung = event == "triggered"
    if event == "tool-kit":
        sprung = bool(table.ask.roll("disarm-skulls", "Roll 1 combat die. How many skulls?", combat_dice(1)))
    if sprung:
        swing_blade(table)
    else:
        table.tell("The blade is disarmed.")


@RULES.action("f", "Dark pit", rule="Pit of Darkness", offered=_anyone, minor=True)
def fall_into_pit(table: Table[DungeonState]) -> None:
    hero = table.ask.figure("hero", "Who falls into the pit of darkness?", table.state.members(CHALLENGERS))
    armours = {"none": "None, or not metal", "metal": "Metal, such as chain mail", "plate": "Plate mail"}
    damage = FALLS[table.ask.choice("armour", "What body armour?", armours)]
    table.tell(f"{hero.name} loses {damage} Body, and may climb out next turn if a square beside the pit is free.")
    hurt(table, hero, damage)
