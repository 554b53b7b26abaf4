"""The revealed Locations as a map of cards."""

from collections.abc import Iterator
from itertools import combinations

from gm_assistant.api.game import Graph, Link, Node, Token

from .journal import what_is_known
from .state import JOINED, ROAMING, Character, RedDeathState

_CARD = (11, 3)


def camlann(state: RedDeathState, for_gm: bool) -> Graph | None:
    if not state.laid_out:
        return None
    left, top = (min(each) for each in zip(*state.laid_out.values(), strict=True))
    nodes = [
        Node(
            name,
            state.location_name(int(name)),
            ((x - left) * _CARD[0] + _CARD[0] // 2, (y - top) * _CARD[1] + _CARD[1] // 2),
            name,
            what_is_known(state, int(name)),
            ink="door",
            tokens=list(_tokens(state, int(name), for_gm)),
        )
        for name, (x, y) in state.laid_out.items()
    ]
    links = [
        Link((str(one), str(other)), is_drawn=False)
        for one, other in combinations(state.revealed, 2)
        if state.are_adjacent(one, other)
    ]
    here = state.danse_location if state.danse_stage == JOINED else next((each.location for each in state.party), 0)
    notes = [
        f"{each.name} is in {each.location}, which is not on the map."
        for each in _models(state, for_gm)
        if each.location not in state.revealed
    ]
    return Graph(nodes, links, str(here), notes=notes, card=_CARD)


def _models(state: RedDeathState, for_gm: bool) -> list[Character]:
    """From Verse 820 the Danse is the players' only one."""
    return [each for each in state.party if state.danse_stage < JOINED and (for_gm or not each.secret)]


def _tokens(state: RedDeathState, location: int, for_gm: bool) -> Iterator[Token]:
    if state.danse_stage >= ROAMING and state.danse_location == location:
        yield Token("♪♫", "friend" if state.danse_stage == JOINED else "danger", "Danse Macabre")
    for character in (each for each in _models(state, for_gm) if each.location == location):
        is_faint = state.round > 1 and not state.map_in_use
        yield Token(character.initial.upper() + character.id[-1], "friend", character.name, character.id, is_faint)
    for name in (name for name, at in state.guardians.items() if at == location):
        yield Token("g" + (name[-1] if name[-1] in "0123456789" else "·"), "foe", name)
    for dial in (each for each in state.location_dials if each.location == location):
        yield Token(
            f"{'◔' if dial.is_time else '◆'}{dial.number}",
            "thing",
            f"{dial.name} at {dial.number}",
        )
