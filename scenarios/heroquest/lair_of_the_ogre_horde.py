"""Quest 6, Lair of the Ogre Horde: slip past an army."""

from dataclasses import dataclass

from gm_assistant.api import ALL, GM, Table, flag, gm_until, ruling
from gm_assistant.api.heroquest import (
    MONSTERS,
    ZARGON,
    DungeonQuest,
    Profile,
    SorceryState,
    Treasure,
    exit_ruling,
    named,
    red_dice,
    sorcerer,
    wounding,
)

NEXRAEL = Profile("Nexrael", attack=3, defend=4, move=8, body=1, mind=5)


@dataclass
class State(SorceryState):
    alarm: bool = flag("Alarm raised", visible=gm_until(lambda s: s.alarm))
    alarm_rolls: str = ruling(
        "Rolls for the alarm",
        {"one": "One each Zargon turn", "each-hero": "One for each hero in the corridors"},
        about="Note B speaks of a hero in the corridors, and not of several.",
        rule="Note B",
        visible=GM,
    )
    ending: str = exit_ruling()


quest = DungeonQuest(
    "Lair of the Ogre Horde", State, order=6, about="Quest 6. Cross the horde's lair without rousing it."
)
quest.mentor("the way lies through the horde's lair, so go quietly.")
quest.wandering({"orc": 3})

quest.section(
    "Notes",
    "The heroes must cross the lair, and the corridors marked B may raise the alarm. The notes give no ending, so we "
    "use the map's exit.",
    visible=GM,
)
quest.way_out_by_ruling("get through the lair")

quest.note("A", "A chest.", Treasure("200 gold", 200))
quest.note(
    "B", "A hero in these corridors on your turn rolls 1 red die. A 1 or 2 opens the central chamber and wakes it."
)


@quest.on(ZARGON.start)
def listen_for_footsteps(table: Table[State]) -> None:
    state = table.state
    if state.alarm or not table.ask.yes("hero-in-corridor", "Is a hero in a corridor marked B?"):
        return
    rolls = 1
    if state.alarm_rolls == "each-hero":
        rolls = table.ask.number(
            "heroes-there", "How many heroes are in them?", range(1, max(1, len(state.living_heroes)) + 1)
        )
    question = "What does the hero roll on 1 red die?"
    state.alarm = any(table.ask.roll("alarm-roll", question, red_dice(1), 6) <= 2 for _ in range(rolls))
    if state.alarm:
        table.record("The alarm is raised", visible=ALL)
        table.tell("The alarm is raised. Open the central chamber, and wake its monsters.", rule="Notes", visible=ALL)
    else:
        table.tell("Nothing stirs.")


quest.note(
    "C",
    "Tograk's chamber. He is an Ogre Commander.",
    monsters=[named("tograk", MONSTERS["ogre-commander"], "Tograk", secret=True)],
)
quest.note(
    "D",
    "Nexrael, an apprentice Dread Sorcerer, has 4 Mind Burst cards and no other spell.",
    Treasure("2 Potions of Healing and 150 gold", 150, 2),
    monsters=[sorcerer("nexrael", NEXRAEL, burst=4)],
)
quest.note(
    "E",
    "The plunder. One chest, which you choose, has a spear trap: searching before it is disarmed costs 1 Body.",
    Treasure("900 gold in all the chests together", 900, trap=wounding("A spear trap", 1)),
)
