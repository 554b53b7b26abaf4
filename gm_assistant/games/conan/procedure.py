"""The enemy's turn in a co-operative scenario, by the Tome's solo rules."""

from gm_assistant.api.game import Choice, Rules, Table
from gm_assistant.games.conan.character import MINIONS, SERVANT, Character
from gm_assistant.games.conan.river import TILE_ACTIVATED, call_up
from gm_assistant.games.conan.state import HEROES, OVERLORD, ConanState

RULES: Rules[ConanState] = Rules()
BENEFIT_SLOTS = 3
_FOR_ME = "draw"

RULES.section(
    "Solo rules",
    "Each tile has one Activation token. A drawn one waits in a Benefit slot until the turn ends, and a fourth goes "
    "straight to Fatigue. An empty Reserve is refilled from Fatigue. The token of a unit that is dead for good leaves "
    "the game, and another is drawn. Each miniature moves and attacks before the next, in the order that the players "
    "choose. If it cannot attack the Target Hero, it takes the hero with the next fewest gems in Reserve, and then the "
    "nearest ally. Failing all those it closes on the Target. It rerolls only blanks, and defends with armour alone.",
)


@RULES.action(
    ",",
    "Draw a token",
    log="",
    during=OVERLORD,
    shares_key=True,
    offered=lambda s: s.ENEMY == "tokens",
    warning=lambda s: None if s.activations_left else "The overlord has no activation left in this turn.",
)
def draw_activation(table: Table[ConanState]) -> None:
    state = table.state
    state.activations_tracked = True
    tile = _ask_for_a_token(table)
    while _is_dead_for_good(state, tile):
        state.tokens_out.append(tile)
        table.tell(f"The {state.tile_name(tile)} is dead: its token leaves the game.")
        with table.briefing("Draw another."):
            tile = _ask_for_a_token(table)
    table.log(f"the {state.tile_name(tile)} token is drawn")
    spend_token(state, tile)
    if state.tile_is_dead(tile):
        table.tell(f"No {state.tile_name(tile)} are on the board, so nothing acts.")
    elif tile != "event":
        call_up(table, tile)
        _give_its_orders(table, tile)
    table.emit(TILE_ACTIVATED, tile)


def _ask_for_a_token(table: Table[ConanState]) -> str:
    state = table.state
    pool = state.tokens_to_draw
    choices = [
        Choice(
            each,
            state.tile_name(each),
            warning=None if each in pool else "By our count that token is not in the Reserve.",
            is_figure=True,
        )
        for each in state.TILES
        if each not in state.tokens_out
    ]
    # Those that are no figure's get their digits in this order, so the ones that are always there come first.
    choices.sort(key=lambda each: (each.id != "event", each.id not in MINIONS))
    tile = table.ask.choice("tile", "Which token is drawn?", [Choice(_FOR_ME, "Draw for me"), *choices], _FOR_ME)
    return table.ask.draw("token", pool) if tile == _FOR_ME else tile


def _is_dead_for_good(state: ConanState, tile: str) -> bool:
    """Only a tile of several miniatures is reinforced."""
    return state.tile_is_dead(tile) and tile not in MINIONS


def spend_token(state: ConanState, tile: str) -> None:
    """Count an activation, if the table has begun to track them."""
    if not state.activations_tracked or state.phase != OVERLORD.id:
        return
    is_refilled = tile in state.tokens_in_fatigue and tile in state.tokens_to_draw
    state.tokens_in_fatigue = [each for each in state.tokens_in_fatigue if each != tile and not is_refilled]
    state.tokens_in_slots = [each for each in state.tokens_in_slots if each != tile]
    zone = state.tokens_in_slots if len(state.tokens_in_slots) < BENEFIT_SLOTS else state.tokens_in_fatigue
    zone.append(tile)
    state.tiles_activated += 1


@RULES.on(OVERLORD.end)
def tokens_go_to_fatigue(table: Table[ConanState]) -> None:
    state = table.state
    state.tokens_in_fatigue += state.tokens_in_slots
    state.tokens_in_slots = []


def _give_its_orders(table: Table[ConanState], tile: str) -> None:
    """The Servant has orders of its own."""
    if tile != SERVANT:
        who = "Each in turn" if tile in MINIONS else "It"
        table.tell(f"{who} moves, and attacks the {table.state.quarry_of(tile)} if it can, or else another hero.")


def _waiting(state: ConanState) -> list[Choice]:
    return [Choice(each.id, each.name) for each in state.enemies if not each.activated]


@RULES.action(
    None,
    "Act",
    log="",
    during=(HEROES, OVERLORD),
    offered=lambda s: s.ENEMY == "everyone" and bool(s.enemies),
    picks=lambda s: _waiting(s) if s.phase == OVERLORD.id else (),
)
def activate(table: Table[ConanState]) -> None:
    state = table.state
    done = {each.id: f"{each.name} has acted in this turn." for each in state.enemies if each.activated}
    figure = table.ask.figure("target", "Which unit acts?", state.enemies, done)
    state.activations_tracked = True
    table.log(f"the {figure.plural} act" if figure.squad else f"the {figure.name} acts")
    give_orders(table, figure)


def give_orders(table: Table[ConanState], figure: Character) -> None:
    """Show a unit's numbers, and say what it does."""
    call_up(table, figure.squad or figure.id)
    _give_its_orders(table, figure.squad or figure.id)


@RULES.on(OVERLORD.start)
def interruptions_do_not_count(table: Table[ConanState]) -> None:
    for figure in table.state.enemies:
        figure.activated = False
