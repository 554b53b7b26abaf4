"""A World's End Tournament battle outside the quests: heroes against a team of equal power."""

from collections.abc import Iterator

from gm_assistant.api import GM, SETUP, Quest, Table
from gm_assistant.api.heroquest import FREE_BATTLE, PoweredState, ask_teams

quest = Quest(
    FREE_BATTLE, "Tournament battle", PoweredState, order=11, about="The heroes against a team of their own power."
)


@quest.setup
def set_up(table: Table[PoweredState]) -> None:
    ask_teams(table)


@quest.reminder(SETUP, rule="Setup", visible=GM)
def defenders(state: PoweredState) -> Iterator[str]:
    yield f"Put {state.defenders_in_words} on the Defender tile: power {state.defender_power}."


@quest.checklist
def placing(state: PoweredState) -> Iterator[str]:
    yield f"Hide the Defenders behind the screen, and place the Challengers: power {state.challenger_power}."
    yield "Lift the screen. The Defenders open their door and go first."
