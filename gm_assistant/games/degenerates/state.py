"""What every Scroglin King mission keeps track of."""

from dataclasses import dataclass, field
from typing import Any

from gm_assistant.engine import Figure, Outcome, Phase, State, after, counter, derived, option, ruling, text

from . import board

MAP_ACTION = Phase("map-action", "Map Action")
DANGER = Phase("danger", "Danger")
ENCOUNTER = Phase("encounter", "Encounter")

VICTORY = Outcome("victory", "The party", "The mission is complete")
DEFEAT = Outcome("defeat", "Failure", "The mission has failed")
ESTABLISH_A_BASE = Outcome("establish-a-base", "Exit", "On to Establish a Base")
KING, GENERAL = "king", "general"


@dataclass
class Counter(Figure):
    """An Epic Monster, or a Clue that stands for someone."""

    LIFE = "hp"

    hp: int = counter("HP", visible=after(lambda f: f.full_life > 0 or not f.standing))
    epic: bool = True
    last_place: str = ""
    """Where its arrival was last dealt with."""
    waits_through: int = 0
    """The last round in which it does not move."""
    target: str = text("Heading for", visible=after(lambda f: bool(f.target)))
    route: list[str] = field(default_factory=list)

    @derived("Spaces to go", inputs="place", visible=after(lambda f: bool(f.target)))
    def distance(self) -> int:
        return len(self.route)

    @property
    def rank(self) -> int:
        return int(self.id == KING)

    def marks(self) -> list[str]:
        if not self.route:
            return []
        return [f"{self.distance} to {board.SPACES[self.route[-1]]}; next {board.step_name(self.place, self.route[0])}"]

    def card(self, state: Any) -> str:
        return board.whereabouts(self.place)


def _doom(colour: str) -> int:
    return counter(f"{colour.capitalize()} Doom, change", least=-9, drawn=lambda s: getattr(s, f"doom_{colour}") != 0)


@dataclass
class MissionState(State[Counter]):
    heroes: int = option("Number of adventurers", 2, range(1, 9), fixed=True)
    bounty: int = counter("Bounty Level", start=2, least=1, most=6)
    town_level: int = counter("Brüttelburg Town", start=board.LOCATIONS[board.BRUTTELBURG].town, most=6)
    doom_red: int = _doom("red")
    doom_yellow: int = _doom("yellow")
    doom_green: int = _doom("green")
    doom_blue: int = _doom("blue")
    encounters_due: list[str] = field(default_factory=list)
    ports: str = ruling(
        "Water that monsters cross",
        {
            "lake": "Between any two lake ports",
            "island": "Only to Tower Island",
            "all": "Lake ports, and rivers downstream",
        },
        about="We do not have the base rules for moving Epic Monsters, so we take one space a turn by the shortest "
        "route. Tower Island has no land connection.",
        rule="Moving Epic Monsters",
    )

    def put(self, figure_id: str, name: str, space: str, *, epic: bool = True) -> Counter:
        """Place a counter. That is not moving in, and it does not move this turn."""
        return self.add(
            Counter(id=figure_id, name=name, place=space, last_place=space, epic=epic, waits_through=self.round)
        )

    def heading(self, figure: Counter) -> tuple[str, str] | None:
        """What a counter is making for, and the space where that is."""
        return None

    def is_eventful(self, figure: Counter, space: str) -> bool:
        """Whether something will happen when that counter moves into that space."""
        quarry = any(each.standing and each.place == space for each in self.figures.values())
        return space in (board.BRUTTELBURG, *figure.route[-1:]) or (figure.id == GENERAL and quarry)

    def heading_for(self, quarry: str) -> tuple[str, str]:
        """A heading for the General: towards his quarry, or the King while that is not in play."""
        target = quarry if self.is_in_play(quarry) else KING
        return target, self.figures[target].place

    def tokens(self, space: str) -> list[str]:
        """The clues and bait in a space."""
        return []

    def caption(self) -> str:
        return f"{self.heroes} adventurer{'s' * (self.heroes > 1)}"
