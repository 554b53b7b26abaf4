"""Set-up for the heroes, the book's substitutions, and the campaign's rewards."""

from collections.abc import Iterable, Iterator
from typing import Any

from gm_assistant.engine import DEFEATED, SETUP, Choice, Place, Reward, Rules, Table

from .cards import HERO_SHEETS
from .state import HEROES_WIN, Character, ConanState, label

RULES: Rules[ConanState] = Rules()


def gather_the_party(table: Table[ConanState], start: Place, tired: int, tired_with_four: int) -> None:
    """Ask the campaign scenarios' questions, and place the heroes with some gems already in Fatigue."""
    state = table.state
    table.ask.value("heroes", "How many heroes? Four brings in Four Player Mode.")
    table.ask.value("in-campaign", "Is this part of the campaign?")
    table.ask.value("hard", "Play in Hard Mode?")
    ask_about_gems(table)
    for number in range(1, state.heroes + 1):
        hero = state.add(Character(id=f"hero-{number}", name=f"Hero {number}", role="hero", place=start.id))
        if state.track_gems:
            taken = {each.kind for each in state.party}
            sheets = {name: each.name for name, each in HERO_SHEETS.items() if name not in taken}
            take_sheet(hero, table.ask.choice(hero.id, f"Who is hero {number}? Gems can be corrected later.", sheets))
            give_zones(hero, tired_with_four if state.four_players else tired)


def ask_about_gems(table: Table[Any]) -> None:
    table.ask.value("track-gems", "Track gems and the Book of Skelos here too? Most tables need not.")


def take_sheet(hero: Character, sheet: str) -> None:
    hero.kind = hero.unit = sheet
    hero.name, hero.life, hero.full_life = label(sheet), HERO_SHEETS[sheet].gems, HERO_SHEETS[sheet].gems


def give_zones(figure: Character, tired: int) -> None:
    figure.has_zones, figure.reserve, figure.fatigue = True, figure.life - tired, tired


@RULES.action("b", "Substitute", rule="Substitutions", during=SETUP, offered=lambda s: bool(s.SUBSTITUTES))
def substitute(table: Table[ConanState]) -> None:
    state = table.state
    choices = [
        Choice(other, f"{label(other)} for {label(usual)}", "undo it" if other in state.substitutes else "")
        for usual, other in state.SUBSTITUTES.items()
    ]
    chosen = table.ask.choice("unit", "Which substitution?", choices)
    state.substitutes = sorted(set(state.substitutes) ^ {chosen})


def _miscast(state: ConanState) -> list[Character]:
    return [each for each in state.figures.values() if each.unit and each.unit != state.standing_in_for(each.kind)]


@RULES.when(lambda s: bool(_miscast(s)), rule="Substitutions")
def stand_ins_take_over(table: Table[ConanState]) -> None:
    for figure in _miscast(table.state):
        figure.unit = table.state.standing_in_for(figure.kind)
        figure.name = label(figure.unit)


@RULES.on(DEFEATED, rule="Death")
def hero_dies(table: Table[ConanState], figure: Character) -> None:
    if figure.role == "hero":
        table.tell(f"{figure.name} is dead. Leave everything that hero carried in that area.")


def spoils(state: ConanState, items: Iterable[str]) -> Iterator[Reward]:
    """The campaign's Victory Point, won or lost, with the items that a win keeps."""
    if state.outcome == HEROES_WIN.id:
        yield Reward("heroes", "victory-points", "Victory Point", 1, "as a group")
        yield from (Reward("heroes", "item", name) for name in items)
    else:
        yield Reward("heroes", "victory-points", "Victory Point", -1, "and any equipment found here is lost")
