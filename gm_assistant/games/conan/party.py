"""Set-up for the heroes, the book's substitutions, and a hero's death."""

from gm_assistant.api.game import DEFEATED, SETUP, Choice, Place, Rules, Table

from .cards import HERO_SHEETS, label
from .character import Character
from .state import ConanState

RULES: Rules[ConanState] = Rules()


def gather_the_party(table: Table[ConanState], start: Place, tired: int, tired_with_four: int | None = None) -> None:
    """Ask a campaign scenario's set-up questions, and place the heroes with `tired` gems in Fatigue."""
    state = table.state
    table.ask.value("heroes", "How many heroes?")
    table.ask.value("in-campaign", "Is this part of the campaign?")
    table.ask.value("hard", "Play in Hard Mode?")
    ask_about_gems(table)
    if state.four_players and tired_with_four is not None:
        tired = tired_with_four
    for number in range(1, state.heroes + 1):
        state.add_hero(start, tired, _choose_sheet(table, number) if state.track_gems else "")


def ask_about_gems(table: Table[ConanState]) -> None:
    """Ask whether gems are tracked. It must come before any hero is added."""
    table.ask.value("track-gems", "Track gems on screen as well as on the table?")


def _choose_sheet(table: Table[ConanState], number: int) -> str:
    taken = {each.kind for each in table.state.party}
    sheets = {name: each.name for name, each in HERO_SHEETS.items() if name not in taken}
    return table.ask.choice(f"hero-{number}", f"Who is hero {number}?", sheets)


# Each scenario sums up its own.
RULES.section("Substitutions")


@RULES.action("b", "Substitute", log="", during=SETUP, offered=lambda s: bool(s.SUBSTITUTES))
def substitute(table: Table[ConanState]) -> None:
    state = table.state
    choices = [
        Choice(other, f"{label(other)} for {label(usual)}", "undo it" if other in state.substitutes else "")
        for usual, other in state.SUBSTITUTES.items()
    ]
    chosen = table.ask.choice("unit", "Which substitution?", choices)
    state.substitutes = sorted(set(state.substitutes) ^ {chosen})
    table.log(f"{label(chosen)} stands in" if chosen in state.substitutes else f"{label(chosen)} no longer stands in")


def _miscast(state: ConanState) -> list[Character]:
    return [each for each in state.figures.values() if each.unit and each.unit != state.standing_in_for(each.kind)]


@RULES.when(lambda s: bool(_miscast(s)))
def stand_ins_take_over(table: Table[ConanState]) -> None:
    for figure in _miscast(table.state):
        figure.take_unit(table.state.standing_in_for(figure.kind))


RULES.section(
    "Death",
    "A hero dies when every gem is in the Wound zone, and leaves all equipment in that area. Each of the first 2 "
    "deaths adds 1 gem to what the other heroes recover.",
)


@RULES.on(DEFEATED)
def hero_dies(table: Table[ConanState], figure: Character) -> None:
    if figure.role == "hero":
        table.tell(f"Leave everything that {figure.name} carried in that area.")
