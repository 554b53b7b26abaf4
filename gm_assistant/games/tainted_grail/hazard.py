"""What the roaming Danse does by itself, once the table keeps its Locations on the map."""

from gm_assistant.api.game import Rules, Table, series

from .locations import WALKED_IN
from .state import ONCE_MET, ROAMING, Character, RedDeathState
from .trays import change_terror

RULES: Rules[RedDeathState] = Rules()


def _is_at_large(state: RedDeathState) -> bool:
    return state.map_in_use and state.danse_stage == ROAMING and state.danse_location > 0


def _belongs_on_the_table(state: RedDeathState) -> bool:
    return state.danse_location in state.revealed


@RULES.when(
    lambda s: _is_at_large(s) and s.danse_on_table != _belongs_on_the_table(s),
    rule="Danse Macabre Card",
    visible=ONCE_MET,
)
def danse_leaves_or_rejoins_the_table(table: Table[RedDeathState]) -> None:
    state = table.state
    state.danse_on_table = not state.danse_on_table
    if state.danse_on_table:
        table.tell(f"Put the Danse in Location {state.danse_location}.")
    else:
        table.tell(f"Put the Danse on its card, pointing at {state.danse_location}.")


def _trampled(state: RedDeathState) -> list[str]:
    return [name for name, at in state.guardians.items() if at == state.danse_location and _is_at_large(state)]


@RULES.when(lambda s: bool(_trampled(s)), rule="Danse Macabre Card", visible=ONCE_MET)
def guardians_are_discarded(table: Table[RedDeathState]) -> None:
    for name in _trampled(table.state):
        del table.state.guardians[name]
        table.tell(f"Discard {name}, which is in the Danse's Location.")


def _caught(state: RedDeathState) -> list[str]:
    is_there = _is_at_large(state) and _belongs_on_the_table(state)
    return [each.id for each in state.party if is_there and each.location == state.danse_location]


@RULES.when(lambda s: s.with_the_danse != _caught(s), rule="Danse Macabre vs Characters", visible=ONCE_MET)
def characters_are_caught(table: Table[RedDeathState]) -> None:
    state = table.state
    if names := [state.figures[each].name for each in _caught(state) if each not in state.with_the_danse]:
        table.record(f"The Danse meets {series(names)}")
        table.tell(f"The Danse meets {series(names)}: go to Verse 109.")
    state.with_the_danse = _caught(state)


@RULES.on(WALKED_IN, rule="Danse Macabre vs Characters", visible=ONCE_MET)
def frighten(table: Table[RedDeathState], character: Character) -> None:
    """If the Character is beside the Danse, and unprotected."""
    state = table.state
    is_beside = _is_at_large(state) and state.are_adjacent(character.location, state.danse_location)
    if is_beside and not state.has_secret(115, character):
        was = character.terror
        change_terror(table, character, 1)
        result = "and gains 1 Terror" if character.terror > was else "but can gain no more Terror"
        table.tell(f"{character.name} is beside the Danse, {result}.", rule="Danse Macabre vs Characters")
