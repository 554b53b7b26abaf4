"""Moving a figure to an area or to a named place. One that is both is listed once."""

from gm_assistant.api.game import MOVED, MOVING, OFF_MAP, Rules, Table, Who, joined

from .boards import area_id, boards
from .cards import HeroSheet
from .character import Character
from .gems import act_aggressively, exert
from .schematic import spot_names
from .state import ConanState

RULES: Rules[ConanState] = Rules()
_MOVERS = Who(
    lambda s: [each for each in s.figures.values() if each.present and each.targetable], "Who moves?", "target"
)


@RULES.action("m", "Move", who=_MOVERS, log="", rule="Movement", minor=True)
def move_to_area(table: Table[ConanState]) -> None:
    state = table.state
    figure = table.ask.who()
    table.emit(MOVING, figure)
    names = _destinations(table)
    here = state.spot_of(figure)
    elsewhere = (each for each in (*_bordering(state, figure), *names) if each != here)
    to = table.ask.choice("to", f"Where does {figure.name} move to?", names, next(elsewhere))
    if to == here:
        table.log(f"{figure.name} stays put")
    else:
        figure.place = to
        table.log(f"{figure.name} " + ("leaves the map" if to == OFF_MAP else f"moves to {names[to]}"))
    if figure.has_zones and figure.hero_sheet and figure.side == state.phase and table.ask.in_the_app:
        _pay_for_the_move(table, figure, figure.hero_sheet)
    table.emit(MOVED, figure)


def _pay_for_the_move(table: Table[ConanState], hero: Character, sheet: HeroSheet) -> None:
    act_aggressively(table, hero)
    free = "" if "move" in hero.exerted else f" The first {sheet.space('move')[0]} movement points are free."
    question = f"How many gems does {hero.name} spend on moving?{free}"
    with table.ask.form(question) as form:
        exert(table, hero, "move", table.ask.number("gems", question, range(10)))
        form.show(f"{hero.name} keeps {hero.reserve} in Reserve.")


def _destinations(table: Table[ConanState]) -> dict[str, str]:
    """The named places come first. One that has been marked is its area, and ends with that number."""
    marked = table.state.place_spots()
    spots = spot_names(table.state) if table.state.BOARD else {}
    names: dict[str, str] = {}
    for place in table.scenario.quest.places:
        spot = marked.get(place.id, place.id)
        names[spot] = joined(place.name, names.get(spot) or spots.get(marked.get(place.id, "")), between=", ")
    return names | {at: name for at, name in spots.items() if at not in names} | {OFF_MAP: "Off the map"}


def _bordering(state: ConanState, figure: Character) -> list[str]:
    links = boards()[state.BOARD].links.values() if state.BOARD else ()
    pairs = [(area_id(one), area_id(other)) for each in links for one, other in each]
    return [end for pair in pairs if state.spot_of(figure) in pair for end in pair]
