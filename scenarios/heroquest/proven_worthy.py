"""Quest 2, Proven Worthy: beat Doralf's champions, and catch the eye of the Master of Battle."""

from collections.abc import Iterator
from dataclasses import dataclass

from gm_assistant.api import ALL, GM, SETUP, Table, flag, gm_until, never, ruling
from gm_assistant.api.heroquest import CHALLENGERS, HEROES_WIN, ArenaQuest, PoweredState, Profile, ask_teams, named

DORALF = Profile("Doralf", attack=6, defend=5, move=6, body=7, mind=3, large=True)
AFTER_THE_FIGHT = gm_until(lambda s: s.challenged)


@dataclass
class State(PoweredState):
    challenged: bool = flag("The challenge is made", visible=AFTER_THE_FIGHT, drawn=never)
    doralf_cost: str = ruling(
        "Doralf's place in the budget",
        {"counted": "He costs 6 of it", "free": "He is free"},
        about="The notes give no budget and no power for him. We use the Challengers' power, and his Attack dice. "
        "Set this before picking the team, or undo back to that.",
        rule="Notes",
        visible=GM,
    )


quest = ArenaQuest("Proven Worthy", State, order=2, about="Quest 2. Defeat Doralf and the Wolves of World's End.")
quest.mentor("the champions are led by the pit fighter Doralf.")

quest.section(
    "Notes",
    "Build the Defenders from the roster, with Doralf among them. Once they are beaten, Gruzbella Hammerhand offers "
    "the way to the fortress in return for a fight. The quest ends when the heroes accept.",
    visible=GM,
)
quest.stat_block(DORALF)


@quest.setup
def set_up(table: Table[State]) -> None:
    table.state.enlist(named("doralf", DORALF))
    ask_teams(table, spent=DORALF.attack if table.state.doralf_cost == "counted" else 0)


@quest.reminder(SETUP, rule="Setup", visible=GM)
def defenders(state: State) -> Iterator[str]:
    yield f"Put Doralf on the Defender tile, with {state.defenders_in_words or 'nobody else'}."
    yield f"Use the Ogre Commander's miniature for him. {state.figures['doralf'].numbers}."


@quest.when(lambda s: not s.challenged and s.winner() == CHALLENGERS, visible=ALL)
def applause(table: Table[State]) -> None:
    table.state.challenged = True
    table.record("Gruzbella makes her challenge")
    table.read_aloud("the two passages after Doralf's numbers. Gruzbella Hammerhand will show the way, for a fight.")


@quest.reminder(urgent=True, visible=AFTER_THE_FIGHT)
def her_price(state: State) -> Iterator[str]:
    if state.challenged:
        yield "The quest ends when the heroes accept her challenge."


ACCEPTED = quest.ending(
    HEROES_WIN,
    "The challenge is accepted.",
    id="the-challenge-is-accepted",
    goal=lambda s: "accept her challenge" if s.challenged else "defeat Doralf's team",
    visible=ALL,
)


@quest.action(
    "g",
    "Accept challenge",
    log="The heroes accept Gruzbella's challenge",
    visible=AFTER_THE_FIGHT,
    warning=lambda s: None if s.challenged else "She appears only once the Defenders are beaten.",
)
def accept_challenge(table: Table[State]) -> None:
    table.propose(ACCEPTED)
