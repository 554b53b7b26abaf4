"""The rest at the end of a day, for the Characters whose Energy is tracked."""

from gm_assistant.api.game import Rules, Table, hurt, never, series

from . import miasma
from .state import DAY, JOINED, Character, RedDeathState
from .trays import most_energy, within

RULES: Rules[RedDeathState] = Rules()
WHEN_EXHAUSTED = 4
"""The Energy that comes back."""

RULES.section("End of the Day")


def resters(state: RedDeathState) -> list[Character]:
    return [each for each in state.party if each.has_a_tray and state.danse_stage < JOINED]


@RULES.on(DAY.end)
def the_day_ends_with_a_rest(table: Table[RedDeathState]) -> None:
    if resters(table.state) and table.state.rested_on != table.state.round:
        eat_and_rest(table)


@RULES.action(
    None,
    "Rest",
    log="The party rests",
    on_sheet=True,
    offered=lambda s: s.round > 0 and bool(resters(s)),
    listed=never,
    warning=lambda s: "The party has rested today." if s.rested_on == s.round else None,
    during=DAY,
)
def eat_and_rest(table: Table[RedDeathState]) -> None:
    """Ending the day does this, so it is only a command."""
    state = table.state
    state.rested_on = state.round
    with table.ask.form(f"Day {state.round} ends. The party eats and rests.") as form:
        fed = _ask_who_eats(table)
        for character in resters(state):
            if character in fed:
                _eat(character)
            else:
                _go_hungry(table, character)
        is_anyone_exhausted = any(each.is_exhausted for each in resters(state))
        for character in resters(state):
            restored = character.energy + WHEN_EXHAUSTED if character.is_exhausted else character.full_energy
            character.energy = within(most_energy(character), restored)
        rested = [_after_the_rest(each, has_eaten=each in fed) for each in resters(state)]
        form.show(" ".join(rested))
    nightmares = series(each.name for each in resters(state) if each.is_going_insane)
    dreams = f"dream if the Location has the seal{f', with a Nightmare for {nightmares}' if nightmares else ''}"
    for line in (*rested, f"Before the next day, spend Exp, adjust decks, and {dreams}."):
        table.tell(line)
    if state.coffin_exhaustion and is_anyone_exhausted:
        miasma.shift(table, 1)


def _ask_who_eats(table: Table[RedDeathState]) -> list[Character]:
    fed = [each for each in resters(table.state) if each.food]
    names = series(each.name for each in fed)
    question = f"Do {names} each eat 1 Food?" if len(fed) > 1 else f"Does {names} eat 1 Food?"
    if not fed or table.ask.yes("all-eat", question, True, label="all eat" if len(fed) > 1 else f"{names} eats"):
        return fed
    choosers = fed if len(fed) > 1 else []
    return [
        each for each in choosers if table.ask.yes("eats", f"Does {each.name} eat?", True, label=f"{each.name} eats")
    ]


def _after_the_rest(character: Character, *, has_eaten: bool) -> str:
    return (
        f"{character.name} {'eats' if has_eaten else 'goes hungry'}, and has {character.health} Health, "
        f"{character.energy} Energy, {character.terror} Terror and {character.food} Food."
    )


def _eat(character: Character) -> None:
    character.food -= 1
    character.health = max(character.health, min(character.full_life, character.health + 1))
    character.terror = max(0, character.terror - 1)


def _go_hungry(table: Table[RedDeathState], character: Character) -> None:
    if character.energy:
        character.energy = 0
    else:
        hurt(table, character, 1, hazard=True)
