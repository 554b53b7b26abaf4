"""A World's End Tournament battle outside the quests: heroes against a team of equal power."""

from collections.abc import Iterator

from gm_assistant.api import GM, SETUP, Quest, Table
from gm_assistant.api.heroquest import FREE_BATTLE, teams

quest = Quest(
    FREE_BATTLE,
    "Tournament battle",
    teams.PoweredState,
    order=11,
    about="The heroes against a team of their own power.",
)
teams.last_team_standing(quest)


@quest.setup
def set_up(table: Table[teams.PoweredState]) -> None:
    teams.ask_challenger_power(table)
    teams.ask_defenders(table)


@quest.reminder(SETUP, rule="Setup", visible=GM)
def defenders(state: teams.PoweredState) -> Iterator[str]:
    yield f"Defender tile: {teams.defenders_in_words(state)}, with power {state.defender_power}."


@quest.checklist
def placing(state: teams.PoweredState) -> Iterator[str]:
    yield f"Hide the Defenders behind the screen. Then place the Challengers, with power {state.challenger_power}."
    yield "Then lift the screen. The Defenders open their door and go first."
