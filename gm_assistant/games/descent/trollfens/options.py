"""The set-up questions that the expansion adds."""

from gm_assistant.api.game import Rules, Table

from .state import DescentState

PARTY_QUESTIONS = ("heroes", "names", "class-tokens", "prophet", "stalker", "infector")
"""The set-up questions whose answers hold for a whole campaign."""

RULES: Rules[DescentState] = Rules()


@RULES.setup
def how_it_is_played(table: Table[DescentState]) -> None:
    table.ask.value("play", "How is this quest being played?")
    if not table.ask.is_answered("class-tokens") and table.ask.from_lists:
        return  # The classes that are picked say it, and the quest's menu has the rest.
    table.ask.value("class-tokens", "Track Prophet, Stalker or Infector tokens?")
    if table.state.class_tokens:
        table.ask.value("prophet", "Is a Prophet playing?")
        table.ask.value("stalker", "Is a Stalker playing?")
        table.ask.value("infector", "Does the overlord have Infector cards?")
