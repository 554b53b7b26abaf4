"""Quest 2, Proven Worthy: beat Doralf's champions, and catch the eye of the Master of Battle."""

from collections.abc import Iterator
from dataclasses import dataclass

from gm_assistant.api import GM, SETUP, Quest, Table, flag, gm_until, never, ruling
from gm_assistant.api.heroquest import (
    CHALLENGERS,
    HEROES_WIN,
    TOURNAMENT_QUEST,
    Profile,
    describe,
    named,
    numbers,
    teams,
)

DORALF = Profile("Doralf", attack=6, defend=5, move=6, body=7, mind=3, large=True)
AFTER_THE_FIGHT = gm_until(lambda s: s.challenged)


@dataclass
class State(teams.PoweredState):
    challenged: bool = flag("The challenge is made", visible=AFTER_THE_FIGHT, drawn=never)
    doralf_cost: str = ruling(
        "Doralf's place in the budget",
        {"counted": "He costs 6 of it", "free": "He is free"},
        about="The notes give no budget and no power for him. We use the Challengers' power, and his Attack dice. "
        "Set this before picking the team, or undo back to that.",
        rule="Notes",
        visible=GM,
    )


quest = Quest(
    TOURNAMENT_QUEST, "Proven Worthy", State, order=2, about="Quest 2. Defeat Doralf and the Wolves of World's End."
)


quest.explain(
    "Build the Defenders from the roster, with Doralf among them. Once they are beaten, Gruzbella Hammerhand offers "
    "the way to the fortress in return for a fight. The quest ends when the heroes accept.",
    rule="Notes",
    visible=GM,
)
quest.explain(describe(DORALF), rule=DORALF.name, visible=GM)


@quest.setup
def set_up(table: Table[State]) -> None:
    table.state.enlist(named("doralf", DORALF))
    teams.ask_challenger_power(table)
    teams.ask_defenders(table, DORALF.attack if table.state.doralf_cost == "counted" else 0, may_be_empty=True)


@quest.checklist
def introduction(state: State) -> Iterator[str]:
    yield "Read aloud Mentor's message: the champions are led by the pit fighter Doralf."


@quest.reminder(SETUP, rule="Setup", visible=GM)
def defenders(state: State) -> Iterator[str]:
    yield f"Defender tile: Doralf, with {teams.defenders_in_words(state) or 'nobody else'}."
    yield f"Doralf uses the Ogre Commander's miniature. {numbers(state.figures['doralf'])}."


@quest.when(lambda s: not s.challenged and s.winner() == CHALLENGERS, rule="Notes")
def applause(table: Table[State]) -> None:
    table.state.challenged = True
    table.record("Gruzbella makes her challenge")
    table.read_aloud("the two passages after Doralf's numbers. Gruzbella Hammerhand will show the way, for a fight.")


@quest.reminder(rule="Notes", visible=AFTER_THE_FIGHT)
def her_price(state: State) -> Iterator[str]:
    if state.challenged:
        yield "The quest ends when the heroes accept her challenge."


ACCEPTED = quest.ending(
    HEROES_WIN,
    "The challenge is accepted.",
    goal=lambda s: "accept her challenge" if s.challenged else "defeat Doralf's team",
    rule="Notes",
)


@quest.action(
    "g",
    "Accept challenge",
    rule="Notes",
    visible=AFTER_THE_FIGHT,
    warning=lambda s: None if s.challenged else "She appears only once the Defenders are beaten.",
)
def accept_challenge(table: Table[State]) -> None:
    table.propose(ACCEPTED)
