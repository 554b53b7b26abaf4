"""What is written down as the box is closed. What the counters and the map show is in the list already."""

from gm_assistant.api.game import PackingStep, series

from .gems import spenders
from .schematic import spot_names
from .state import OVERLORD_ID, ConanState


def _units_are_known(state: ConanState) -> bool:
    """They are once each has been counted, and moved to an area."""
    names = spot_names(state)
    units = [each for each in state.figures.values() if each.standing and each.targetable and not each.is_hero]
    return bool(units) and all(each.role != "crowd" and each.place in names for each in units)


def _tokens_are_known(state: ConanState) -> bool:
    """They are if the table has marked its map, and has said where each token came or went."""
    doubts = [is_doubtful for _, _, is_doubtful in state.tokens_drawn()]
    return bool(state.map_diagram and doubts) and not state.tokens_unplaced() and not any(doubts)


def _equipment(state: ConanState) -> str:
    """The cards that the rules left on the board, and that are on no sheet."""
    unheld = {card: at for card, at in state.equipment_left_out.items() if not any(it.has(card) for it in state.party)}
    return "; ".join(f"the {card} is {at}, unless a hero has taken it" for card, at in unheld.items())


def _river_is_known(state: ConanState) -> bool:
    if state.ENEMY == "everyone":
        return any(each in state.figures for each in state.TILES)
    return OVERLORD_ID in state.figures or (state.ENEMY == "tokens" and state.activations_tracked)


def _spent_tokens(state: ConanState) -> str:
    zones = {
        "in the Benefit slots": state.tokens_in_slots,
        "in Fatigue": state.tokens_in_fatigue,
        "out of the game": state.tokens_out,
    }
    return "; ".join(f"{series(map(state.tile_name, tiles))} {where}" for where, tiles in zones.items() if tiles)


STEPS = (
    PackingStep(
        "gems", "Gems", "How many gems has each hero in Reserve, Fatigue and Wound?", wanted=lambda s: not spenders(s)
    ),
    PackingStep("units", "Units", "Which areas hold the other miniatures?", wanted=lambda s: not _units_are_known(s)),
    PackingStep(
        "tokens", "Tokens", "Where do the tokens and dropped equipment lie?", wanted=lambda s: not _tokens_are_known(s)
    ),
    PackingStep("equipment", "Equipment", "", wanted=lambda s: bool(_equipment(s)), known=_equipment),
    PackingStep("spent", "Spent tokens", "", wanted=lambda s: bool(_spent_tokens(s)), known=_spent_tokens),
    PackingStep(
        "river",
        "The River",
        "In what order are the tiles, or which tokens are spent?",
        wanted=lambda s: not _river_is_known(s),
    ),
)
