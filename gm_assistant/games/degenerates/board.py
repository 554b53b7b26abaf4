"""The board as a graph of spaces, and the shortest ways across it."""

from functools import cache
from itertools import permutations

from gm_assistant.api.game import Card, Point, load_data, paths_from


class Ground(Card, frozen=True, kw_only=True):
    """A Territory, or what a Location has in common with one. The levels are those that a campaign starts with."""

    id: str
    name: str
    region: str
    danger: int = 0
    town: int = 0
    traits: tuple[str, ...] = ()


class Location(Ground, frozen=True, kw_only=True):
    at: Point
    territory: str = ""


class Road(Card, frozen=True):
    id: str
    ends: tuple[str, ...]
    kind: str
    territory: str = ""
    name: str = ""
    at: Point | None = None
    """For a dead end, or to leave room for pieces. Any other lies halfway between its ends."""

    @property
    def title(self) -> str:
        return self.name or f"{'–'.join(self.ends)} {'dead end' if len(self.ends) == 1 else self.kind}"


class _Board(Card, frozen=True):
    locations: list[Location]
    territories: list[Ground]
    links: list[Road]
    adjacent: list[tuple[str, str]]
    lake_ports: list[str]
    river: list[tuple[str, str]]


_BOARD = load_data(__file__, "board.toml", _Board)
LOCATIONS = {each.id: each for each in _BOARD.locations}
LINKS = {each.id: each for each in _BOARD.links}
SPACES = {name: each.name for name, each in LOCATIONS.items()} | {name: each.title for name, each in LINKS.items()}
"""The name of every Location, road and path, by its id."""
TERRITORIES = {each.id: each for each in _BOARD.territories}
LEVELLED: dict[str, Ground] = {name: each for name, each in LOCATIONS.items() if not each.territory} | TERRITORIES
"""All that have a Danger or a Town Level of their own."""
IDS = {name: id for id, name in SPACES.items()} | {each.name: id for id, each in TERRITORIES.items()} | {"": ""}
"""By name, since that is how the data files speak of a space or a Territory."""
ADJACENT = [(IDS[one], IDS[other]) for one, other in _BOARD.adjacent]
LAKE_PORTS = [IDS[each] for each in _BOARD.lake_ports]
TOWER_ISLAND = "tower-island"
BRUTTELBURG = "bruttelburg"


def whereabouts(space: str) -> str:
    """Its Territory and region, as far as they are known."""
    if space in LINKS:
        return LINKS[space].territory
    return ", ".join(filter(None, (LOCATIONS[space].territory, LOCATIONS[space].region))) if space in LOCATIONS else ""


def level_holder(space: str) -> str:
    """The Location or Territory whose level counts in a space. It is empty where we do not know."""
    if space in LINKS:
        return IDS[LINKS[space].territory]
    return IDS[LOCATIONS[space].territory] or space if space in LOCATIONS else ""


def traits_of(space: str) -> tuple[str, ...]:
    ground = LOCATIONS.get(space) or TERRITORIES.get(level_holder(space))
    return ground.traits if ground else ()


@cache
def _steps(ports: str) -> dict[str, list[str]]:
    """From each space to those one move away. `ports` is the table's ruling on crossing water."""
    land = [*ADJACENT, *((IDS[end], link.id) for link in _BOARD.links for end in link.ends)]
    lake = [pair for pair in permutations(LAKE_PORTS, 2) if ports != "island" or TOWER_ISLAND in pair]
    river = [(IDS[start], IDS[end]) for start, end in _BOARD.river] if ports == "all" else []
    steps: dict[str, list[str]] = {space: [] for space in SPACES}
    for start, end in (*land, *(pair[::-1] for pair in land), *lake, *river):
        steps[start].append(end)
    return steps


def next_to(space: str) -> list[str]:
    """The spaces that are one move away, on foot or across the lake."""
    return _steps("lake")[space]


@cache
def distances(goal: str, ports: str) -> dict[str, int]:
    """How many moves it takes to reach `goal` from each space."""
    steps = _steps(ports)

    def leading_to(space: str) -> list[str]:
        # If it is the only crossing, the island is a destination, and no stepping stone across the lake.
        if ports == "island" and space == TOWER_ISLAND != goal:
            return []
        return [each for each in SPACES if space in steps[each]]

    return {space: len(path) for space, path in paths_from(goal, leading_to).items()}


def next_spaces(start: str, goal: str, ports: str) -> list[str]:
    """Every first step of a shortest route. There is none from the goal itself, or from off the map."""
    left = distances(goal, ports)
    if start not in left:
        return []
    onward = [each for each in _steps(ports)[start] if left[each] == left[start] - 1]
    return [each for each in onward if ports != "island" or each != TOWER_ISLAND or each == goal]


def marches(start: str) -> list[str]:
    """The Locations that a Force March may reach: those at the far end of a road or a path."""
    ends = ([IDS[end] for end in link.ends] for link in _BOARD.links)
    return [end for pair in ends if start in pair for end in pair if end != start]


def has_a_road(start: str, end: str) -> bool:
    return any(link.kind == "road" and {start, end} == {IDS[each] for each in link.ends} for link in _BOARD.links)


def is_downstream(start: str, end: str) -> bool:
    """Whether `end` is a next port down the river."""
    return (SPACES.get(start), SPACES.get(end)) in _BOARD.river


def route(start: str, goal: str, ports: str) -> list[str]:
    """One shortest route, without its start."""
    spaces = [start]
    while onward := next_spaces(spaces[-1], goal, ports):
        spaces.append(onward[0])
    return spaces[1:]


def step_name(start: str, step: str) -> str:
    """A next space in few words, since its near end goes without saying."""
    far = [end for end in LINKS[step].ends if IDS[end] != start] if step in LINKS else []
    return f"{LINKS[step].kind} to {far[0]}" if len(far) == 1 else SPACES[step]
