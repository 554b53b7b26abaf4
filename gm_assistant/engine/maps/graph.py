"""A map of places with links between them. Each place has a position, so that it can be drawn."""

from collections.abc import Collection, Sequence

from msgspec import Struct

from gm_assistant.engine.errors import DataError
from gm_assistant.engine.words import count, joined, series

from .looks import Ink
from .paths import paths_from
from .squares import Point
from .survey import Survey

MOST_CELLS_A_SIDE = 600


class Token(Struct, frozen=True):
    """Something in a place."""

    glyph: str
    ink: Ink
    name: str
    figure: str | None = None
    faint: bool = False
    """Whether it may not really be there."""

    @property
    def is_somebody(self) -> bool:
        """Whether it is a figure, or stands for a party or an enemy that has none."""
        return bool(self.figure) or self.ink in ("friend", "foe")


class Node(Struct, frozen=True):
    id: str
    name: str
    at: Point
    """The column and line of its middle, in characters from 0, when the map is drawn at its natural size."""
    label: str
    """What is drawn. A card has it on its top edge."""
    about: str = ""
    ink: Ink = "plain"
    tokens: Sequence[Token] = ()
    sees: Collection[str] | None = None
    """The ids of the places in sight, in a game that has sight."""


class Link(Struct, frozen=True):
    ends: tuple[str, str]
    sign: str = ""
    """A character to put on its line."""
    kind: str = ""
    """What the legend calls that sign."""
    ink: Ink = "door"
    is_drawn: bool = True
    """One that is not can still be crossed."""


class Route(Struct, frozen=True):
    """The way that someone is going, as the ids of its places from where it stands."""

    name: str
    ink: Ink
    stops: Sequence[str]


class Graph(Struct, frozen=True):
    """As much of a board as one audience may see."""

    nodes: Sequence[Node]
    links: Sequence[Link]
    start: str = ""
    """The id of the place where a cursor should start, if not the first."""
    routes: Sequence[Route] = ()
    notes: Sequence[str] = ()
    """Lines to show beside it."""
    caption: str = ""
    """A few words for its title, such as that it is only a schematic."""
    card: Point | None = None
    """The width and height of each place, if they are cards that lie side by side. It is then never scaled."""
    is_played_on: bool = False
    brackets_pieces: bool = False
    """For a map whose labels end in numbers, which could be taken for those of its figures."""
    is_unmarked: bool = False
    """For a map that tells the table nothing until it has marked something on it."""

    def __post_init__(self) -> None:
        if not self.nodes:
            raise DataError("A map needs at least one place.")
        taken: dict[Point, Node] = {}
        for node in self.nodes:
            if min(node.at) < 0 or max(node.at) >= MOST_CELLS_A_SIDE:
                raise DataError(f"{node.name} is off the map, whose positions run from 0 to {MOST_CELLS_A_SIDE - 1}.")
            if taken.setdefault(node.at, node) is not node:
                raise DataError(f"{node.name} lies on top of {taken[node.at].name}.")
        named = {*(end for link in self.links for end in link.ends), *(at for way in self.routes for at in way.stops)}
        if unknown := named - {each.id for each in self.nodes}:
            raise DataError(f"A link or a route leads to {min(unknown)}, which is not on the map.")

    @property
    def focus(self) -> Point:
        return self.find(self.start) or self.nodes[0].at

    def node_at(self, at: Point) -> Node:
        """The nearest, since the map may have changed under a cursor."""
        return min(self.nodes, key=lambda each: abs(each.at[0] - at[0]) + abs(each.at[1] - at[1]))

    def name_of(self, at: Point) -> str:
        return self.node_at(at).id

    def find(self, name: str) -> Point | None:
        """The place with that id, or that of the figure with that id."""
        found = (node.at for node in self.nodes if name in (node.id, *(each.figure for each in node.tokens)))
        return next(found, None)

    def figures_at(self, at: Point) -> list[str]:
        return [each.figure for each in self.node_at(at).tokens if each.figure]

    def placed(self) -> set[str]:
        """The figures that it draws."""
        return {each.figure for node in self.nodes for each in node.tokens if each.figure}

    @property
    def is_untouched(self) -> bool:
        """Whether the table keeps no positions on it: nobody is known to be where they are drawn."""
        tokens = (each for node in self.nodes for each in node.tokens)
        return self.is_unmarked or (not self.is_played_on and all(each.faint for each in tokens if each.is_somebody))

    def step(self, at: Point, by: Point) -> Point:
        """Where a cursor goes: to the nearest place that way, with straight on preferred."""
        here = self.node_at(at).at
        if by == (0, 0):
            return here

        def effort(to: Point) -> tuple[int, int]:
            across, down = to[0] - here[0], 2 * (to[1] - here[1])  # A character is twice as tall as it is wide.
            ahead, aside = (across, down) if by[0] else (down, across)
            return ahead if max(by) > 0 else -ahead, abs(aside)

        costs = {each.at: ahead + 2 * aside for each in self.nodes for ahead, aside in [effort(each.at)] if ahead > 0}
        return min(costs, key=costs.__getitem__, default=here)

    def about(self, at: Point) -> str:
        node = self.node_at(at)
        return joined(node.name, ", ".join(each.name for each in node.tokens), node.about)

    def survey(self, start: Point, end: Point) -> Survey:
        """In a game that has sight it lights what the first place sees. Otherwise it lights the way."""
        one, other = self.node_at(start), self.node_at(end)
        path = paths_from(one.id, self._onward).get(other.id)
        seen = [each for each in self.nodes if each.id in (one.sees or ())]
        if one is other:
            text = (
                "now point at another"
                if one.sees is None
                else f"sees {series(each.label for each in seen) or 'nothing'}"
            )
        else:
            text = "no way through" if path is None else count(len(path), "move")
            if one.sees is not None:
                text += ", in sight" if other in seen else ", out of sight"
        lit = [each for each in self.nodes if each.id in (path or ())] if one.sees is None else seen
        return Survey(text, [each.at for each in lit])

    def _onward(self, here: str) -> list[str]:
        return [end for link in self.links if here in link.ends for end in link.ends if end != here]
