"""Quest 1, The Tournament Gauntlet: three waves in one battle."""

from collections.abc import Iterator
from dataclasses import dataclass

from gm_assistant.api import GM, SETUP, Quest, Roster, Table, counter, ruling
from gm_assistant.api.heroquest import (
    CHALLENGERS,
    DEFENDERS,
    HEROES_WIN,
    TOURNAMENT_QUEST,
    ArenaState,
    Profile,
    excess_damage_ruling,
    fights_in_phases,
    lineup,
    muster,
    named,
    numbers,
    roster,
    teams,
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


quest = Quest(TOURNAMENT_QUEST, "The Tournament Gauntlet", State, order=1, about="Quest 1. Beat three teams in a row.")
fights_in_phases(quest, "spawn", SPAWN)


quest.explain(
    f"Three waves fight in one battle: {'; '.join(WAVES)}. As one falls, the next goes on the Defender tile and the "
    "round carries on: activated heroes stay so, and no trophies are added. Keep the Spawn's second phase secret.",
    rule="Notes",
    visible=GM,
)


@quest.setup
def set_up(table: Table[State]) -> None:
    """The waves' members are only on the printed map, so the defaults are stand-ins."""
    first, second = (
        table.ask.team(
            f"wave-{wave}",
            f"Zargon only: who is in wave {wave} on your map? These are just stand-ins.",
            roster(),
            default,
            visible=GM,
        )
        for wave, default in ((1, "4 goblin"), (2, "4 skeleton"))
    )
    muster(table.state, first)
    table.state.second_wave = Roster.write(second)


@quest.checklist
def introduction(state: State) -> Iterator[str]:
    yield "Read aloud Mentor's message: three teams bar the way to the champions. The heroes name their team."


@quest.reminder(SETUP, rule="Setup", visible=GM)
def first_wave(state: State) -> Iterator[str]:
    yield f"Defender tile: {WAVES[0]}, who are {teams.defenders_in_words(state)}."


@quest.when(lambda s: s.fighting and s.wave < len(WAVES) and not s.members(DEFENDERS), rule="Notes")
def next_wave(table: Table[State]) -> None:
    state = table.state
    state.wave += 1
    if state.wave < len(WAVES):
        team = roster().read(state.second_wave)
        arrivals, who = muster(state, team), f"{WAVES[1]} ({lineup(team)})"
    else:
        arrivals, who = [state.enlist(named("spawn", SPAWN[0]))], f"the {WAVES[2]}"
        table.tell(f"The Spawn: {numbers(arrivals[0])}. Do not let on that it has a second phase.", visible=GM)
    for monster in arrivals:
        monster.activated = state.new_wave == "waits"
    table.record(f"Wave {state.wave} enters")
    table.tell(f"Wave {state.wave}: put {who} on the Defender tile. The round goes on, with no new trophies.")


quest.ending(
    HEROES_WIN,
    "All three teams are beaten.",
    holds=lambda s: s.wave >= len(WAVES) and s.winner() == CHALLENGERS,
    goal=lambda s: "defeat three teams",
    rule="Notes",
)
