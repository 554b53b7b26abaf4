"""The rest at the end of a day, and the limit on Energy, for the Characters whose Energy is tracked."""

from gm_assistant.api.game import DAMAGED, Rules, Table, hurt, series

from . import miasma
from .save_sheet import TRAYS
from .state import DAY, JOINED, Character, RedDeathState

RULES: Rules[RedDeathState] = Rules()
WHEN_EXHAUSTED = 4
"""The Energy that comes back."""
LONGEST_TRACK = 99

RULES.section("End of the Day")


def resters(state: RedDeathState) -> list[Character]:
    return [each for each in state.party if each.full_energy and state.danse_stage < JOINED]


@RULES.action(
    ".",
    "Eat and rest",
    log="The party rests",
    on_sheet=True,
    offered=lambda s: s.round > 0 and bool(resters(s)),
    warning=lambda s: "The party has rested today." if s.rested_on == s.round else None,
    footer=lambda s: not s.in_encounter,
    during=DAY,
)
def eat_and_rest(table: Table[RedDeathState]) -> None:
    state = table.state
    state.rested_on = state.round
    fed = [each for each in resters(state) if each.food]
    if fed and not table.ask.yes("all-eat", f"Food for {series(each.name for each in fed)}?", True):
        fed = [each for each in fed if table.ask.yes("eats", f"Does {each.name} eat?", True)]
    for character in resters(state):
        if character in fed:
            _eat(character)
        else:
            _go_hungry(table, character)
    is_anyone_exhausted = any(each.is_exhausted for each in resters(state))
    for character in resters(state):
        restored = character.energy + WHEN_EXHAUSTED if character.is_exhausted else character.full_energy
        character.energy = min(restored, _most_energy(character))
        table.tell(
            f"{character.name}: Health {character.health}, Energy {character.energy}, Terror {character.terror}, "
            f"Food {character.food}."
        )
    if state.coffin_exhaustion and is_anyone_exhausted:
        miasma.shift(table, 1)


def _eat(character: Character) -> None:
    character.food -= 1
    character.health = max(character.health, min(character.full_life, character.health + 1))
    character.terror = max(0, character.terror - 1)


def _go_hungry(table: Table[RedDeathState], character: Character) -> None:
    if character.energy:
        character.energy = 0
    else:
        hurt(table, character, 1, hazard=True)


def _most_energy(character: Character) -> int:
    """Where we do not know how a tray staggers its tracks, the table keeps to the limit itself."""
    tray = TRAYS.find(character.name)
    if tray is None or tray.energy_above_health is None:
        return LONGEST_TRACK
    return character.health + tray.energy_above_health


@RULES.on(DAMAGED, rule="Health")
def wounds_sap_energy(table: Table[RedDeathState], character: Character, dealt: int) -> None:
    if character.full_energy and character.energy > _most_energy(character):
        character.energy = _most_energy(character)
        table.tell(f"Health holds {character.name}'s Energy down to {character.energy}.")
