"""The Book of Skelos: a row of tiles that cost more the further right they lie."""

from collections.abc import Iterator

from gm_assistant.api.game import DEFEATED, Choice, Event, Place, Rules, Table, after, count

from .gems import recover, spend
from .state import OVERLORD, OVERLORD_ID, SKELOS, Character, ConanState

RULES: Rules[ConanState] = Rules()
TILE_ACTIVATED: Event[str] = Event("tile activated")
"""A seated overlord has paid for a tile. It is given the tile's id, as in `TILES`."""
TILES_A_TURN = 2
_NAMES = {"event": "Event", "champion": "Champion", "servant": "Servant", "baal-pteor": "Baal-pteor"}


def _name(state: ConanState, tile: str) -> str:
    return _NAMES.get(tile) or state.name_of(tile)


def _row(state: ConanState) -> list[str]:
    """Costs matter only to an overlord who pays them."""
    if OVERLORD_ID in state.figures:
        return [
            f"[{cost} {_name(state, tile)}{', dead' if state.is_defeated(tile) else ''}]"
            for cost, tile in enumerate(state.river, 1)
        ]
    return [f"[{_name(state, tile)}]" for tile in state.river]


BOOK = Place(SKELOS, _row, after(lambda s: s.track_gems))


@RULES.setup
def lay_the_river(table: Table[ConanState]) -> None:
    table.state.river = list(table.state.TILES)


RULES.section(
    "Recovery",
    "An overlord who pays for tiles starts each turn by moving the scenario's recovery value from Fatigue to Reserve.",
)


@RULES.on(OVERLORD.start)
def overlord_recovers(table: Table[ConanState]) -> None:
    table.state.tiles_activated = 0
    if overlord := table.state.figures.get(OVERLORD_ID):
        table.tell(f"The overlord recovers {count(recover(overlord, table.state.RECOVERY), 'gem')}.")


RULES.section(
    "The River",
    "The overlord recovers gems, then activates up to 2 tiles. A tile costs its position from the left, and then moves "
    "to the right-hand end. The tile of a dead unit goes there too, face down, until a reinforcement turns it back.",
)


@RULES.reminder(OVERLORD)
def tiles_on_offer(state: ConanState) -> Iterator[str]:
    if overlord := state.figures.get(OVERLORD_ID):
        yield f"Reserve {overlord.reserve}: {''.join(_row(state))}"


@RULES.action(
    "a",
    "Activate tile",
    log="The overlord activates {tile}",
    offered=lambda s: OVERLORD_ID in s.figures and bool(s.river),
    warning=lambda s: f"Only {TILES_A_TURN} tiles may act in a turn." if s.tiles_activated >= TILES_A_TURN else None,
)
def activate_tile(table: Table[ConanState]) -> None:
    state = table.state
    choices = [Choice(tile, _name(state, tile), f"costs {cost}") for cost, tile in enumerate(state.river, 1)]
    tile = table.ask.choice("tile", "Which tile?", choices)
    spend(table, state.figures[OVERLORD_ID], state.river.index(tile) + 1)
    _slide(state, tile, len(state.river))
    state.tiles_activated += 1
    if state.is_defeated(tile):
        table.tell(
            f"The {_name(state, tile)} is dead, so its tile only moves. That is still one of the {TILES_A_TURN}."
        )
    table.emit(TILE_ACTIVATED, tile)


@RULES.on(DEFEATED)
def dead_tile(table: Table[ConanState], figure: Character) -> None:
    if figure.id in table.state.river and OVERLORD_ID in table.state.figures:
        _slide(table.state, figure.id, len(table.state.river))
        table.tell(f"Move the {_name(table.state, figure.id)} tile to the end of the River, face down.")


def _slide(state: ConanState, tile: str, cost: int) -> None:
    state.river.remove(tile)
    state.river.insert(cost - 1, tile)
    for position, each in enumerate(state.river, 1):
        if each in state.figures:
            state.figures[each].cost = position


def _mispriced(state: ConanState) -> list[Character]:
    costs = {tile: cost for cost, tile in enumerate(state.river, 1) if OVERLORD_ID in state.figures}
    return [each for each in state.figures.values() if each.cost != costs.get(each.id, each.cost)]


@RULES.when(lambda s: bool(_mispriced(s)))
def the_river_follows_a_cost(table: Table[ConanState]) -> None:
    """A cost that is set by hand moves the tile. A unit that has just entered has none, and takes its tile's."""
    figure = _mispriced(table.state)[0]
    _slide(table.state, figure.id, figure.cost or table.state.river.index(figure.id) + 1)
