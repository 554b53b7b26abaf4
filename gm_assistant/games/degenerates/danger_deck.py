"""The Danger Phase, worked out from the one card that is drawn in it."""

from collections.abc import Iterator
from functools import cache

from gm_assistant.api.game import Card, Rules, Table, count, joined, load_data, slug

from . import board
from .levels import MOST_DANGER, level_in_words, lower_danger, raise_danger
from .state import DANGER, ENCOUNTER, MissionState
from .turns import encounter_later

RULES: Rules[MissionState] = Rules()
RESHUFFLE = "reshuffle"
CURRENT_SPACE = "current-space"
VOIDGATE = "voidgate"
_UNKNOWN_TRAITS = ("Explored", "Fungal", "Voidgate")
"""They come from counters and cards, which are not tracked."""


class DangerCard(Card, frozen=True):
    name: str
    values: tuple[int, ...]
    monsters: str
    when: str = ""
    law: bool = False
    encounter: bool = False
    hand: str = ""

    @property
    def id(self) -> str:
        return board.IDS.get(self.name) or slug(self.name).removeprefix("your-")

    @property
    def shown(self) -> str:
        return f"{self.values[0]} if {self.when}, else {self.values[1]}" if self.when else str(self.values[0])


@cache
def deck() -> list[DangerCard]:
    return load_data(__file__, "danger_cards.toml", dict[str, list[DangerCard]])["cards"]


RULES.section(
    "Danger Phase",
    "Draw a Danger card, and raise the space that it names. The party is attacked if the card's value is at most the "
    "Danger where it stands, or for a Law card in a Law space, at most the Bounty Level. Winning the fight lowers the "
    "Danger there by 1. This is the base game's rule, as fans report it.",
    basis="ruling",
)


@RULES.on(DANGER.start)
def draw_a_danger_card(table: Table[MissionState]) -> None:
    state = table.state
    state.card_named = ""
    state.card_values = []
    if not state.track_board or (card := _ask_for_the_card(table)) is None:
        return
    state.card_named = card.id
    state.card_values = list(card.values)
    table.log(f"the card is {card.name}")
    gates = None
    if card.id == RESHUFFLE:
        table.tell("Reshuffle the Danger deck.")
    elif card.id == VOIDGATE:
        gates = _raise_the_voidgates(table)
    else:
        raise_danger(table, state.party_place if card.id == CURRENT_SPACE else card.id, board.IDS[card.hand])
    table.fire_triggers()
    _check_for_an_attack(table, card, gates)


def _ask_for_the_card(table: Table[MissionState]) -> DangerCard | None:
    names = {each.id: each.name for each in sorted(deck(), key=lambda each: each.name)}
    named = table.ask.choice("card", "Which Danger card is drawn?", {"none": "Skip", **names})
    alike = {"-".join(map(str, each.values)): each for each in deck() if each.id == named}
    if len(alike) < 2:
        return next(iter(alike.values()), None)
    return alike[
        table.ask.choice("card-value", "What value is on the card?", {at: each.shown for at, each in alike.items()})
    ]


def _raise_the_voidgates(table: Table[MissionState]) -> set[str]:
    """This card never advances Doom. Returns where they are."""
    state = table.state
    left = {name: each.name for name, each in board.LEVELLED.items()}
    while (gate := table.ask.choice("voidgate", "Which space has a Voidgate?", {"none": "No more", **left})) != "none":
        del left[gate]
        if state.town.get(gate) or state.danger.get(gate, 0) < MOST_DANGER:
            raise_danger(table, gate)
    return board.LEVELLED.keys() - left.keys()


def _check_for_an_attack(table: Table[MissionState], card: DangerCard, gates: set[str] | None) -> None:
    state = table.state
    space = state.party_place
    holder = board.level_holder(space)
    if space in state.sanctuaries():
        level, against = 0, "Danger 0"
    elif card.law and "Law" in board.traits_of(space):
        level, against = state.bounty, f"Bounty Level {state.bounty}"
    elif state.town.get(holder):
        level, against = 0, "Danger 0 in a Town"
    elif holder:
        level, against = state.danger.get(holder, 0), level_in_words(state, holder)
    else:
        table.tell(
            f"The card shows {card.shown}. "
            f"We do not know the Danger at {board.SPACES[space]}, so check for an attack yourselves."
        )
        return
    value = card.values[0 if holder in gates else -1] if gates is not None else _value(table, card, level)
    icon = " The card has the Encounter icon." if card.encounter and not state.encounters_due else ""
    if value > level:
        table.tell(f"No attack at {board.SPACES[space]}: the card's {value} is above {against}.{icon}")
        return
    state.attacked_at = space
    table.tell(f"The card's {value} is within {against} at {board.SPACES[space]}, so the party is attacked.{icon}")
    encounter_later(table, f"fight {_monsters(card, state.heroes)}.")


def _value(table: Table[MissionState], card: DangerCard, level: int) -> int:
    """A trait that is not known is asked about only if it decides the attack."""
    space = table.state.party_place
    if card.when in _UNKNOWN_TRAITS and min(card.values) <= level < max(card.values):
        applies = table.ask.yes("trait", f"Does {board.SPACES[space]} count as {card.when}?")
    else:
        applies = card.when in board.traits_of(space) or (card.when == "Perilous" and space == table.state.hand_of_doom)
    return card.values[0 if applies else -1]


def _monsters(card: DangerCard, adventurers: int) -> str:
    numbers = card.monsters.split()
    if adventurers > len(numbers):
        return "the card's monsters"
    number = numbers[adventurers - 1]
    others = number.removeprefix("E").removeprefix("+")
    epic = "an Epic Monster" if number.startswith("E") else ""
    return joined(epic, count(int(others), "monster") if others else "", between=" and ")


@RULES.on(ENCOUNTER.end)
def a_victory_lowers_danger(table: Table[MissionState]) -> None:
    state = table.state
    space = state.attacked_at
    state.attacked_at = ""
    holder = board.level_holder(space)
    can_fall = not state.town.get(holder) and state.danger.get(holder, 0) > 1
    if can_fall and table.ask.yes("fight-won", f"Did the party win the fight at {board.SPACES[space]}?", True):
        lower_danger(table, space)


@RULES.reminder(DANGER)
def under_the_hand_of_doom(state: MissionState) -> Iterator[str]:
    if state.track_board and state.party_is_placed and state.party_place == state.hand_of_doom:
        yield "The party is on the Hand of Doom's space, which is Perilous: draw a Sign of Power card."
