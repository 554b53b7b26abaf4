"""The heroes: who is playing, their health if the table wants it tracked, and knock-outs."""

from collections.abc import Iterator
from functools import partial

from gm_assistant.api.game import (
    AFFLICTING,
    DAMAGING,
    DEFEATED,
    HEALING,
    Roll,
    Rules,
    Table,
    Who,
    pick_heroes,
    revive,
    seat_the_party,
    series,
)
from gm_assistant.api.internal import ask_for_names

from .data.cards import DICE
from .model import BaseFigure
from .sheets import become, hero_choices
from .state import ENTRANCE, HEROES, AnyState

RULES: Rules[AnyState] = Rules()
PARTY_SIZE: Rules[AnyState] = Rules()
"""Apart from the rest, so that an expansion can ask its own questions next."""

RECOVERY = Roll([DICE["red"], DICE["red"]], "heart")


@PARTY_SIZE.setup
def count_the_heroes(table: Table[AnyState]) -> None:
    table.ask.value("heroes", "How many heroes?")


@RULES.setup
def gather_the_party(table: Table[AnyState]) -> None:
    state = table.state
    names = ask_for_names(
        table, "What are the heroes called? Put commas between the names, or leave this empty.", state.heroes
    )
    seats = seat_the_party(table, [_hero_called(state, each) for each in names])
    pick_heroes(table, seats, partial(hero_choices, state), partial(become, table))


def _hero_called(state: AnyState, name: str) -> BaseFigure:
    hero: BaseFigure = state.FIGURE(name=name, role="hero", place=ENTRANCE.id, knocked_out_only=True)
    if sheet := hero.sheet_in_its_name:
        hero.take_sheet(sheet)
    return hero


RULES.section(
    "Hero Sheets",
    "A sheet gives the hero's speed, health, stamina and four attributes. Every hero here defends with 1 grey die. "
    "Fatigue forced on a hero beyond stamina becomes damage.",
)


@RULES.on(DAMAGING)
@RULES.on(HEALING)
def learn_hero_health(table: Table[AnyState], figure: BaseFigure) -> None:
    if figure.role != "hero" or figure.full_life:
        return
    taken = {each.kind for each in table.state.party}
    sheets = {name: sheet.name for name, sheet in table.state.HERO_SHEETS.items() if name not in taken} | {
        "other": "Someone else"
    }
    sheet = table.ask.choice("sheet", f"Which hero sheet is {figure.name}'s?", sheets, "other")
    if sheet == "other":
        figure.learn_health(table.ask.number("health", "How much health is on the sheet?", range(1, 31), 10))
    else:
        figure.name = figure.name if figure.is_named else sheet.capitalize()
        figure.take_sheet(sheet)


RULES.section(
    "Knocked out",
    "The hero takes full fatigue, loses all conditions, and can be neither attacked nor given new ones. The overlord "
    "may draw 1 card. Standing up takes the hero's whole turn, and reviving takes a neighbour 1 action. Either "
    "restores 2 red dice: hearts as health and surges as fatigue.",
)


@RULES.on(DEFEATED)
def knock_out(table: Table[AnyState], figure: BaseFigure) -> None:
    if figure.role == "hero":
        figure.fatigue = figure.stamina
        table.tell(
            f"{figure.name} is knocked out: fill up fatigue, drop all conditions and swap the figure for a token. "
            "The overlord may draw 1 card."
        )


@RULES.on(DAMAGING)
def spare_the_fallen(table: Table[AnyState], figure: BaseFigure) -> None:
    table.warn_if(not figure.standing, f"{figure.name} is down, and cannot be attacked.")


@RULES.on(AFFLICTING)
def the_fallen_are_immune(table: Table[AnyState], figure: BaseFigure) -> None:
    table.warn_if(not figure.standing, f"{figure.name} is down, and cannot gain conditions.")


@RULES.reminder(HEROES)
def fallen_heroes(state: AnyState) -> Iterator[str]:
    if names := [hero.name for hero in state.party if not hero.standing]:
        yield f"Down: {series(names)}. Standing up takes the whole turn; reviving takes a neighbour 1 action."


def _fallen(state: AnyState) -> list[BaseFigure]:
    return [each for each in state.figures.values() if each.present and not each.standing]


@RULES.action(
    "r", "Stand up", who=Who(_fallen, "Who stands up, or is revived?", "target", acts=False), log="{target} is up again"
)
def stand_up(table: Table[AnyState]) -> None:
    get_up(table, table.ask.who())


def get_up(table: Table[AnyState], figure: BaseFigure) -> None:
    if figure.full_life:
        hearts = table.ask.roll("hearts", f"How many hearts does {figure.name} roll on 2 red dice?", RECOVERY)
        figure.health = min(max(1, hearts), figure.full_life)
        fatigue = " Recover 1 fatigue for each surge." if figure.role == "hero" else ""
        if table.state.sheets and figure.stamina:
            figure.fatigue = max(0, figure.fatigue - table.ask.number("surges", "And how many surges?", range(3)))
            fatigue = ""
        else:
            figure.fatigue = 0  # The table is not keeping it here, so it must not be drawn as if it were known.
        table.tell(f"{figure.name} is back with {figure.health} health.{fatigue}")
    else:
        table.tell(f"Roll 2 red dice for {figure.name}: hearts restore health, and surges fatigue.")
    revive(table, figure)
