"""What is written down as the box is closed. Whatever the assistant tracks, it writes itself."""

from gm_assistant.api.game import PackingStep, series

from .gems import spenders
from .schematic import spot_names
from .state import OVERLORD_ID, ConanState


def _gems(state: ConanState) -> str:
    return "; ".join(f"{each.name} has {each.zones_in_words()}" for each in spenders(state))


def _units(state: ConanState) -> str:
    """They are known once each has been counted, and moved to an area."""
    names = spot_names(state)
    units = [each for each in state.figures.values() if each.standing and each.targetable and not each.is_hero]
    if any(each.role == "crowd" or each.place not in names for each in units):
        return ""
    return "; ".join(f"{each.name} in {names[each.place]}" for each in units)


def _tokens(state: ConanState) -> str:
    """They are known if the table has marked its map, and has said where each token came or went."""
    drawn = state.tokens_drawn()
    if not state.map_diagram or state.tokens_unplaced() or any(is_doubtful for _, _, is_doubtful in drawn):
        return ""
    names = spot_names(state)
    return "; ".join(f"{kind.name} in {names.get(spot, spot)}" for spot, kind, _ in drawn)


def _equipment(state: ConanState) -> str:
    """The cards that the rules left on the board, and that are on no sheet."""
    unheld = {card: at for card, at in state.equipment_left_out.items() if not any(it.has(card) for it in state.party)}
    return "; ".join(f"the {card} is {at}, unless a hero has taken it" for card, at in unheld.items())


def _river_and_tokens(state: ConanState) -> str:
    if OVERLORD_ID in state.figures:
        return f"from the left, {series(map(state.tile_name, state.river))}"
    if state.ENEMY == "everyone" and any(each in state.figures for each in state.TILES):
        return f"the tokens still to draw are {series(map(state.tile_name, state.tokens_to_draw))}"
    if state.ENEMY != "tokens" or not state.activations_tracked:
        return ""
    zones = {
        "in the Benefit slots": state.tokens_in_slots,
        "in Fatigue": state.tokens_in_fatigue,
        "out of the game": state.tokens_out,
    }
    placed = [f"{series(map(state.tile_name, tiles))} {where}" for where, tiles in zones.items() if tiles]
    return "; ".join([*placed, "any other token in Reserve"]) if placed else "every token is in Reserve"


STEPS = (
    PackingStep("gems", "Gems", "How many gems has each hero in Reserve, Fatigue and Wound?", known=_gems),
    PackingStep("units", "Units", "Which areas hold the other miniatures?", known=_units),
    PackingStep("tokens", "Tokens", "Where do the tokens and dropped equipment lie?", known=_tokens),
    PackingStep("equipment", "Equipment", "", wanted=lambda s: bool(_equipment(s)), known=_equipment),
    PackingStep(
        "river", "The River", "In what order are the tiles, or which tokens are spent?", known=_river_and_tokens
    ),
)
