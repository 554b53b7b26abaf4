"""Quest 1, The Tournament Gauntlet: three waves in one battle."""

from collections.abc import Iterator
from dataclasses import dataclass

from gm_assistant.api import ALL, GM, SETUP, Roster, Table, counter, ruling
from gm_assistant.api.heroquest import (
    CHALLENGERS,
    DEFENDERS,
    HEROES_WIN,
    ArenaQuest,
    ArenaState,
    Profile,
    excess_damage_ruling,
    named,
    roster,
)

WAVES = ("Skutter Rat and the Bruisers", "Death's Chosen", "Spawn of the Pit")
SPAWN = (
    Profile("Spawn of the Pit", attack=4, defend=3, move=6, body=4, mind=3),
    Profile("Spawn of the Pit, Enraged", attack=5, defend=1, move=10, body=6, mind=1),
)


@dataclass
class State(ArenaState):
    wave: int = counter("Wave", start=1, limit=len(WAVES))
    second_wave: str = ""
    excess_damage: str = excess_damage_ruling()
    new_wave: str = ruling(
        "A wave that enters in mid-round",
        {"acts": "Acts this round", "waits": "Waits for the next round"},
        about="The book has the round continue with the newcomers, without saying who goes next. We keep alternating.",
        rule="Notes",
        visible=GM,
    )


quest = ArenaQuest("The Tournament Gauntlet", State, order=1, about="Quest 1. Beat three teams in a row.")
quest.mentor("three teams bar the way to the champions. The heroes name their team.")

quest.section(
    "Notes",
    f"Three waves fight in one battle: {'; '.join(WAVES)}. As one falls, the next goes on the Defender tile and the "
    "round carries on: activated heroes stay so, and no trophies are added. Keep the Spawn's second phase secret.",
    visible=GM,
)


@quest.setup
def set_up(table: Table[State]) -> None:
    table.state.muster(_ask_wave(table, 1, "4 goblin"))
    table.state.second_wave = Roster.write(_ask_wave(table, 2, "4 skeleton"))


def _ask_wave(table: Table[State], wave: int, stand_ins: str) -> dict[str, int]:
    """The waves' members are only on the printed map."""
    question = f"Zargon only: who is in wave {wave} on your quest map? These monsters are only a guess."
    return table.ask.team(f"wave-{wave}", question, roster(), stand_ins, visible=GM)


@quest.reminder(SETUP, rule="Setup", visible=GM)
def first_wave(state: State) -> Iterator[str]:
    yield f"Put {WAVES[0]} ({state.defenders_in_words}) on the Defender tile."


@quest.when(lambda s: s.fighting and s.wave < len(WAVES) and not s.members(DEFENDERS), visible=ALL)
def next_wave(table: Table[State]) -> None:
    state = table.state
    state.wave += 1
    if state.wave < len(WAVES):
        state.muster(roster().read(state.second_wave))
        who = f"{WAVES[1]} ({state.defenders_in_words})"
    else:
        spawn = state.enlist(named("spawn", SPAWN[0]))
        who = f"the {WAVES[2]}"
        table.tell(f"The Spawn: {spawn.numbers}. Do not tell the players that it has a second phase.", visible=GM)
    for monster in state.members(DEFENDERS):
        monster.activated = state.new_wave == "waits"
    table.record(f"Wave {state.wave} enters")
    table.tell(f"Wave {state.wave}: put {who} on the Defender tile. Play on in this round, with no new trophies.")


quest.fights_in_phases("spawn", SPAWN)
quest.ending(
    HEROES_WIN,
    "All three teams are beaten.",
    id="all-three-teams-are-beaten",
    holds=lambda s: s.wave >= len(WAVES) and s.winner() == CHALLENGERS,
    goal=lambda s: "defeat three teams",
    visible=ALL,
)
