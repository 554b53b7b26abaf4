"""The Book of Skelos: a row of tiles that cost more the further right they lie."""

from collections.abc import Iterator

from gm_assistant.engine import Choice, Event, Place, Rules, Table, after, count

from .gems import recover, spend
from .state import OVERLORD, Character, ConanState

RULES: Rules[ConanState] = Rules()
TILE_ACTIVATED: Event[str] = Event("tile activated")
OVERLORD_ID = "overlord"
RECOVERY = 3
TILES_A_TURN = 2
_NAMES = {"event": "Event", "champion": "Champion", "servant": "Servant", "baal-pteor": "Baal-pteor"}


def tile_name(state: ConanState, tile: str) -> str:
    return _NAMES.get(tile) or state.name_of(tile)


def _row(state: ConanState) -> list[str]:
    """Costs matter only to an overlord who pays them."""
    paid = OVERLORD_ID in state.figures
    return [f"[{f'{cost} ' * paid}{tile_name(state, tile)}]" for cost, tile in enumerate(state.river, 1)]


BOOK = Place("Skelos", _row, after(lambda s: s.track_gems))


@RULES.setup
def lay_the_river(table: Table[ConanState]) -> None:
    table.state.river = list(table.state.TILES)


def seat_the_overlord(state: ConanState, reserve: int, fatigue: int) -> None:
    overlord = Character(id=OVERLORD_ID, name="Overlord", role="overlord", place=BOOK.id)
    overlord.has_zones, overlord.reserve, overlord.fatigue = True, reserve, fatigue
    state.add(overlord)


@RULES.on(OVERLORD.start, rule="Recovery")
def overlord_recovers(table: Table[ConanState]) -> None:
    table.state.tiles_activated = 0
    if overlord := table.state.figures.get(OVERLORD_ID):
        table.tell(f"The overlord recovers {count(recover(overlord, RECOVERY), 'gem')}.")


@RULES.reminder(OVERLORD, rule="The River")
def tiles_on_offer(state: ConanState) -> Iterator[str]:
    if overlord := state.figures.get(OVERLORD_ID):
        yield f"Reserve {overlord.reserve}: {''.join(_row(state))}"


@RULES.action(
    "a",
    "Activate tile",
    rule="The River",
    offered=lambda s: OVERLORD_ID in s.figures and bool(s.river),
    warning=lambda s: f"Only {TILES_A_TURN} tiles may act in a turn." if s.tiles_activated >= TILES_A_TURN else None,
)
def activate_tile(table: Table[ConanState]) -> None:
    state = table.state
    choices = [Choice(tile, tile_name(state, tile), f"costs {cost}") for cost, tile in enumerate(state.river, 1)]
    tile = table.ask.choice("tile", "Which tile?", choices)
    spend(table, state.figures[OVERLORD_ID], state.river.index(tile) + 1)
    state.river = [*(each for each in state.river if each != tile), tile]
    state.tiles_activated += 1
    table.emit(TILE_ACTIVATED, tile)


def _mispriced(state: ConanState) -> dict[str, int]:
    costs = {tile: cost for cost, tile in enumerate(state.river, 1) if OVERLORD_ID in state.figures}
    return {tile: cost for tile, cost in costs.items() if tile in state.figures and state.figures[tile].cost != cost}


@RULES.when(lambda s: bool(_mispriced(s)), rule="The River")
def costs_follow_the_river(table: Table[ConanState]) -> None:
    for tile, cost in _mispriced(table.state).items():
        table.state.figures[tile].cost = cost
