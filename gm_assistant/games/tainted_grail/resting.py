"""The rest at the end of a day, for the Characters whose Energy is tracked."""

from gm_assistant.api.game import MenuEntry, Rules, Table, Who, hurt, series

from . import miasma
from .state import DAY, JOINED, Character, RedDeathState
from .trays import most_energy, within

RULES: Rules[RedDeathState] = Rules()
WHEN_EXHAUSTED = 4
"""The Energy that comes back."""

RULES.section("End of the Day")


def resters(state: RedDeathState) -> list[Character]:
    return [each for each in state.party if each.has_a_tray and state.danse_stage < JOINED]


def _entries(state: RedDeathState, hero: Character) -> list[MenuEntry]:
    return [] if state.in_encounter else [MenuEntry("Eat and rest, with the party")]


@RULES.action(
    "r",
    "Rest",
    who=Who(resters, entries=_entries, acts=False),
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
    names = series(each.name for each in fed)
    question = f"Do {names} each eat 1 Food?" if len(fed) > 1 else f"Does {names} eat 1 Food?"
    if fed and not table.ask.yes("all-eat", question, True):
        fed = [each for each in fed if table.ask.yes("eats", f"Does {each.name} eat?", True)]
    for character in resters(state):
        if character in fed:
            _eat(character)
        else:
            _go_hungry(table, character)
    is_anyone_exhausted = any(each.is_exhausted for each in resters(state))
    for character in resters(state):
        restored = character.energy + WHEN_EXHAUSTED if character.is_exhausted else character.full_energy
        character.energy = within(most_energy(character), restored)
        table.tell(
            f"{character.name} now has {character.health} Health, {character.energy} Energy, "
            f"{character.terror} Terror and {character.food} Food."
        )
    if state.coffin_exhaustion and is_anyone_exhausted:
        miasma.shift(table, 1)


@RULES.on(DAY.end)
def a_rest_is_missed(table: Table[RedDeathState]) -> None:
    state = table.state
    if resters(state) and state.rested_on != state.round:
        table.tell(f"Nobody ate or rested on day {state.round}. To enter that, press u to go back, and then r.")


def _eat(character: Character) -> None:
    character.food -= 1
    character.health = max(character.health, min(character.full_life, character.health + 1))
    character.terror = max(0, character.terror - 1)


def _go_hungry(table: Table[RedDeathState], character: Character) -> None:
    if character.energy:
        character.energy = 0
    else:
        hurt(table, character, 1, hazard=True)
