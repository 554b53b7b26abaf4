"""Set-up for the heroes, the book's substitutions, and a hero's death."""

from collections.abc import Iterable
from functools import partial

from gm_assistant.api.game import DEFEATED, SETUP, TRACKING, Choice, Place, Rules, Table, pick_heroes

from .cards import HERO_SHEETS, label
from .character import Character
from .state import ConanState

RULES: Rules[ConanState] = Rules()
LEVELS = {"gems": "Their gems too", "activations": "The enemy's activations too"}
"""What set-up offers to track, on top of the sheets."""


def gather_the_party(table: Table[ConanState], start: Place, tired: int, tired_with_four: int | None = None) -> None:
    """Ask a campaign scenario's set-up questions, and place the heroes with `tired` gems in Fatigue."""
    state = table.state
    table.ask.value("heroes", "How many heroes?")
    table.ask.value("in-campaign", "Is this part of the campaign?")
    table.ask.value("hard", "Play in Hard Mode?")
    ask_about_gems(table)
    if state.four_players and tired_with_four is not None:
        tired = tired_with_four
    earlier = [each.unit for each in table.earlier_party] + [""] * state.heroes
    for number, sheet in enumerate(earlier[: state.heroes], 1):
        state.add_hero(start, tired, sheet or _ask_for_a_sheet(table, f"hero-{number}") if state.track_gems else "")
    if not state.track_gems:
        pick_heroes(table, state.party, partial(_sheets, table), Character.take_sheet)


def ask_about_gems(table: Table[ConanState]) -> None:
    """Ask whether gems are tracked, before any hero is added. The app leaves that to its question of what to track."""
    if table.ask.is_answered("track-gems") or not table.ask.in_the_app:
        table.ask.value("track-gems", "Track gems on screen as well as on the table?")


def _sheets(table: Table[ConanState], hero: Character | None = None) -> list[Choice]:
    """All of them, so that each keeps its number from one pick to the next."""
    taken = {each.unit for each in (*table.state.party, *table.earlier_party)}
    return [Choice(name, each.name, warning=why_not(name, taken)) for name, each in HERO_SHEETS.items()]


def why_not(sheet: str, taken: Iterable[str]) -> str | None:
    """A hero who has several sheets, as Conan has, is still one hero."""
    same = (each for each in taken if each in HERO_SHEETS and _person(each) == _person(sheet))
    return next((f"{label(each)} is in the party." for each in same), None)


def _person(sheet: str) -> str:
    """Amra is another name for Conan."""
    return "conan" if sheet == "amra" else sheet.partition("-the-")[0]


def _ask_for_a_sheet(table: Table[ConanState], seat: str) -> str:
    return table.ask.choice(seat, f"Who is {seat.replace('-', ' ')}?", _sheets(table))


@RULES.on(TRACKING, rule="Setup", basis="house")
def more_is_tracked(table: Table[ConanState], level: str) -> None:
    if level == "gems" and not table.state.track_gems:
        _take_up_gems(table)
    elif level == "activations":
        table.state.activations_tracked = True


@RULES.action(
    None,
    "Start to track gems",
    log="Gems are tracked from now on",
    offered=lambda s: not s.track_gems,
    rule="Gems",
    basis="house",
    minor=True,
)
def start_tracking_gems(table: Table[ConanState]) -> None:
    _take_up_gems(table)
    table.tell("Any gems spent since set-up are not counted. Press t to bring the zones into line with the table.")


def _take_up_gems(table: Table[ConanState]) -> None:
    state = table.state
    state.track_gems = True
    for hero in (each for each in state.living_heroes if not each.unit and not each.full_life):
        hero.take_sheet(_ask_for_a_sheet(table, hero.id))
    for figure in (each for each in state.figures.values() if each.role in ("hero", "dark-hero") and each.full_life):
        figure.deal_gems()
    if state.overlord_starts_with:
        state.seat_overlord(*state.overlord_starts_with)
    if state.campaign:
        state.campaign.answers["track-gems"] = "yes"


# Each scenario sums up its own.
RULES.section("Substitutions")


@RULES.action(None, "Substitute a miniature", log="", during=SETUP, offered=lambda s: bool(s.SUBSTITUTES))
def substitute(table: Table[ConanState]) -> None:
    state = table.state
    choices = [
        Choice(
            other,
            f"{label(other)} for {label(usual)}",
            "in use: pick it to undo that" if other in state.substitutes else "",
        )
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
