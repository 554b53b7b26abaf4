"""Danger, Town and Doom levels, for a table that has the assistant track the board."""

from collections.abc import Iterator

from gm_assistant.api.game import ANY_TIME, ENDED, TRACKING, Reward, Rules, Table, joined, series

from . import board
from .board import Ground
from .state import DEFEAT, DOOM_COLOURS, MissionState

RULES: Rules[MissionState] = Rules()
HEADING = "Tracking the board"
MOST_DANGER = 6
BOARD = "board"
"""The level of tracking that set-up offers on top of the sheets."""


class Relief(Reward, frozen=True):
    """A reward that lowers the Danger in some Locations or Territories."""

    spaces: tuple[str, ...] = ()


def relief(text: str, *spaces: str) -> Reward:
    """With the board tracked, it lowers the Danger in those spaces as the mission ends."""
    return Relief("heroes", "other", text, spaces=spaces)


RULES.section(
    HEADING,
    "Once it is on, each Danger Phase asks for the card by name, and the levels are kept here. Raising a Town lowers "
    "its Town Level instead, and a Town at 1 becomes Danger 1. Raising Danger 6 adds a Doom counter in the region's "
    "colour, and a full Doom Track loses the campaign. We take the track to hold 5. Any of these can be set with =.",
    basis="ruling",
)


@RULES.action(
    None,
    "Track Danger, Towns and Doom",
    log="The board is tracked from now on",
    during=ANY_TIME,
    offered=lambda s: not (s.track_board or s.over),
    minor=True,
)
def start_tracking(table: Table[MissionState]) -> None:
    table.state.track_board = True


@RULES.on(TRACKING)
def tracking_is_chosen(table: Table[MissionState], level: str) -> None:
    if level == BOARD:
        start_tracking(table)


@RULES.when(lambda s: s.track_board and not s.danger)
def levels_are_laid_out(table: Table[MissionState]) -> None:
    state = table.state
    state.danger = {name: each.danger for name, each in board.LEVELLED.items() if each.danger}
    state.town = {name: each.town for name, each in board.LEVELLED.items() if each.town}
    state.town[board.BRUTTELBURG] = state.town_level
    table.tell("Danger and Town Levels start as printed on the board. Press = to correct one, or the party's space.")


@RULES.when(lambda s: s.track_board and any(getattr(s, f"doom_{each}") < 0 for each in DOOM_COLOURS.values()))
def no_counter_to_remove(table: Table[MissionState]) -> None:
    for name in (f"doom_{each}" for each in DOOM_COLOURS.values()):
        setattr(table.state, name, max(0, getattr(table.state, name)))


@RULES.when(lambda s: bool(s.town) and s.town.get(board.BRUTTELBURG) != s.town_level)
def the_city_has_one_level(table: Table[MissionState]) -> None:
    """It has two names, and either may be set."""
    state = table.state
    if table.corrected and table.corrected.name == f"town.{board.BRUTTELBURG}":
        state.town_level = state.town[board.BRUTTELBURG]
    state.town[board.BRUTTELBURG] = state.town_level


def _fallen_towns(state: MissionState) -> list[str]:
    return [name for name, level in state.town.items() if not level and name not in state.danger]


@RULES.when(lambda s: bool(_fallen_towns(s)))
def a_town_falls(table: Table[MissionState]) -> None:
    for name in _fallen_towns(table.state):
        table.state.danger[name] = 1
        table.tell(f"{board.LEVELLED[name].name} is no longer a Town: it has Danger 1.")


def level_in_words(state: MissionState, holder: str) -> str:
    if state.town.get(holder):
        return f"Town {state.town[holder]}"
    return f"Danger {state.danger[holder]}" if holder in state.danger else ""


def changed_levels(state: MissionState) -> str:
    """Those that are no longer as printed. It is empty unless the board is tracked."""
    if not state.track_board:
        return ""
    changed = [
        f"{ground.name} {level_in_words(state, name)}"
        for name, ground in board.LEVELLED.items()
        if (state.danger.get(name, 0), state.town.get(name, 0)) != (ground.danger, ground.town)
    ]
    return "; ".join([*changed, "the rest as printed"]) if changed else "all as printed"


def doom_in_words(state: MissionState) -> str:
    if not state.track_board:
        return ""
    counters = series(f"{number} {colour}" for colour, number in state.doom_counters.items())
    hand = f"the Hand at {board.SPACES[state.hand_of_doom]}" if state.hand_of_doom in board.SPACES else ""
    return joined(counters, hand, between="; ")


def lower_town(table: Table[MissionState], space: str, *, rule: str = "Moving Epic Monsters") -> None:
    """Lower the Town Level of a space by 1, if it is a Town."""
    state = table.state
    if space == board.BRUTTELBURG:
        state.town_level = max(0, state.town_level - 1)
        if state.town:
            state.town[space] = state.town_level
        table.tell(f"Lower Brüttelburg's Town Level to {state.town_level}.", rule=rule)
    elif state.track_board and state.town.get(space):
        state.town[space] -= 1
        if state.town[space]:
            table.tell(f"Lower the Town Level at {board.SPACES[space]} to {state.town[space]}.", rule=rule)
    elif not state.track_board and space in board.LOCATIONS and board.LOCATIONS[space].town:
        table.tell(f"Lower the Town Level at {board.SPACES[space]}.", rule=rule)


def never_rises(state: MissionState, holder: str) -> bool:
    return holder in map(board.level_holder, state.sanctuaries())


def raise_danger(table: Table[MissionState], space: str, hand: str = "") -> None:
    """With the board tracked, raise a space or a Territory by 1. `hand` is where that would put the Hand of Doom."""
    state = table.state
    holder = board.level_holder(space) or space
    if not state.track_board or holder not in board.LEVELLED:
        return
    ground = board.LEVELLED[holder]
    if never_rises(state, holder):
        table.tell(f"Danger at {ground.name} does not rise.", rule="Servants of the King")
    elif state.town.get(holder):
        lower_town(table, holder, rule=HEADING)
    elif state.danger.get(holder, 0) < MOST_DANGER:
        state.danger[holder] = state.danger.get(holder, 0) + 1
        table.tell(f"Raise the Danger at {ground.name} to {state.danger[holder]}.", rule=HEADING)
    else:
        _doom_advances(table, ground, hand or space)


def _doom_advances(table: Table[MissionState], ground: Ground, hand: str) -> None:
    state = table.state
    colour = DOOM_COLOURS[ground.region]
    setattr(state, f"doom_{colour}", state.doom_counters.get(colour, 0) + 1)
    state.hand_of_doom = (
        hand if hand in board.SPACES else next(each for each in board.SPACES if board.level_holder(each) == hand)
    )
    table.record(f"Doom advances to {state.doom} of {state.doom_track}")
    where = board.SPACES[state.hand_of_doom]
    table.tell(
        f"{ground.name} is at Danger 6 already. Add a {colour} Doom counter, "
        f"move the Hand of Doom to {where} and draw a Doom card.",
        rule=HEADING,
    )


def can_be_lowered(state: MissionState, space: str) -> bool:
    holder = board.level_holder(space) or space
    return state.track_board and not state.town.get(holder) and state.danger.get(holder, 0) > 1


def lower_danger(table: Table[MissionState], space: str) -> None:
    """With the board tracked, lower a space or a Territory by 1. Danger never goes below 1."""
    state = table.state
    holder = board.level_holder(space) or space
    if can_be_lowered(state, space):
        state.danger[holder] -= 1
        shared = f", which counts for {board.SPACES[space]} too" if holder != space else ""
        table.tell(
            f"Lower the Danger at {board.LEVELLED[holder].name} to {state.danger[holder]}{shared}.", rule=HEADING
        )


@RULES.on(ENDED)
def rewards_lower_danger(table: Table[MissionState]) -> None:
    for reward in (each for each in table.rewards() if isinstance(each, Relief)):
        for space in reward.spaces:
            lower_danger(table, space)


RULES.ending(DEFEAT, "The Doom Track is full.", id="the-doom-track-is-full", holds=lambda s: s.is_doomed)


@RULES.reminder(urgent=True)
def doom_is_near(state: MissionState) -> Iterator[str]:
    if state.track_board and state.doom == state.doom_track - 1:
        yield "One more Doom counter loses the campaign."
