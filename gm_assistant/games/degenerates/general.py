"""The Plaguefinder General, who hunts the King's friends and then the King."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, ClassVar

from gm_assistant.api.game import Quest, Table, fall, ruling

from .board import SPACES
from .chances import in_words
from .danger_cards import cards_left
from .movement import ARRIVED
from .state import DEFEAT, GENERAL, KING, MAP_ACTION, Counter, Heading, MissionState


@dataclass
class HuntedState(MissionState):
    """The state of a mission in which the Plaguefinder General may appear."""

    QUARRY: ClassVar[str] = KING
    """The counter that he makes for. While it is not in play he makes for the King."""

    blocking: str = ruling(
        "The party in the General's way",
        {"no-blocking": "Cannot stop him", "fights-first": "Fights him before he strikes"},
        about="The book has him destroy his quarry by moving in, and says nothing of a party that is already there.",
        rule="The Plaguefinder General",
    )

    def heading(self, figure: Counter) -> Heading:
        target = self.QUARRY if self.is_in_play(self.QUARRY) else KING
        return (target, self.figures[target].place) if figure.id == GENERAL else None

    def is_eventful(self, figure: Counter, space: str) -> bool:
        occupied = any(each.standing and each.place == space for each in self.figures.values())
        return (figure.id == GENERAL and occupied) or super().is_eventful(figure, space)

    def general_may_come_from(self) -> Sequence[str]:
        """The spaces whose Danger card would bring him out this turn. Override it to have that chance shown."""
        return ()

    def general_catches(self, arrival: Counter, prey: str) -> bool:
        """Whether the counter that has just arrived is the General, and `prey` is in that space."""
        hunting = arrival.id == GENERAL and arrival.standing
        return hunting and self.is_in_play(prey) and self.figures[prey].place == arrival.place

    @property
    def general_slew_the_king(self) -> bool:
        return (
            self.is_defeated(KING)
            and self.is_in_play(GENERAL)
            and self.figures[GENERAL].place == self.figures[KING].place
        )

    def place_general(self, space: str) -> Counter:
        """Put him on the board. He moves from the next turn."""
        return self.put(GENERAL, "Plaguefinder General", space)


def watch_for_the_general(table: Table[HuntedState], clues: Iterable[str]) -> None:
    """Ask whether the first party's Danger card brings him out in one of these spaces."""
    options = {"none": "None of these"} | {each: SPACES[each] for each in clues}
    space = table.state.card_named or table.ask.choice(
        "clue-card", "Which of these spaces does the first party's Danger card name?", options
    )
    if space in options and space != "none":
        table.state.place_general(space)
        table.record("The Plaguefinder General appears")
        table.tell(f"Place the Plaguefinder General at {SPACES[space]}. He moves from next turn.")


def strikes(table: Table[HuntedState], prey: str) -> bool:
    """Have the General destroy the prey that he has caught, unless by ruling the party stops him. True if he does."""
    state = table.state
    stopped = state.blocking == "fights-first" and table.ask.yes("blocked", "Does the party destroy the General first?")
    fall(table, state.figures[GENERAL if stopped else prey])
    return not stopped


def fear_the_general(quest: Quest[Any]) -> None:
    """Declare the section in which he destroys the King by moving into his space."""
    quest.section(
        "The Plaguefinder General",
        "An Epic Monster who destroys his quarry by moving into its space, and starts moving on the turn after he is "
        "placed. If he reaches the King, the mission fails. A party in his way cannot stop him, unless a ruling "
        "lets it. If he is left on the board from an earlier game, pick Place the General in the menu.",
    )

    @quest.action(
        None,
        "Place the General",
        log="The General is placed at {place}",
        offered=lambda s: not s.is_in_play(GENERAL),
        minor=True,
    )
    def place_the_general(table: Table[HuntedState]) -> None:
        general = table.state.place_general(table.ask.choice("place", "Where is the General?", SPACES))
        # He came on an earlier turn or in an earlier game, or else this turn's Danger Phase is over anyway.
        general.waits_through = max(0, table.state.round - 1)

    quest.ending(
        DEFEAT,
        "The General has destroyed the King.",
        id="the-general-has-destroyed-the-king",
        holds=lambda s: s.general_slew_the_king,
    )

    @quest.reminder(urgent=True)
    def general_is_close(state: HuntedState) -> Iterator[str]:
        general = state.figures.get(GENERAL)
        if general and general.standing and general.distance == 1 and state.is_in_play(general.target):
            yield f"The General is one space from the {state.figures[general.target].name}."

    @quest.reminder(MAP_ACTION, stays=True, basis="house")
    def chance_of_the_general(state: HuntedState) -> Iterator[str]:
        if state.track_board and (spaces := state.general_may_come_from()):
            left = cards_left(state)
            his = sum(each.id in spaces for each in left)
            yield f"Chance that the General comes: {in_words(Fraction(his, len(left)))}, on {his} of {len(left)} cards."

    @quest.on(ARRIVED)
    def general_reaches_the_king(table: Table[HuntedState], figure: Counter) -> None:
        if table.state.general_catches(figure, KING):
            strikes(table, KING)
