"""Counts the keys and clicks that it takes to copy a map into the editor.

Usage: python -m benchmarks.copy_a_map FILE.xml

It draws the HeroScribe file's map in the real app, as somebody would from the printed page, and checks the result.
"""

import asyncio
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path

from gm_assistant.api.game import Point, neighbours, slug, square_name
from gm_assistant.games.heroquest.board.fixtures import SIDES, Fixture
from gm_assistant.games.heroquest.board.plan import Plan
from gm_assistant.games.heroquest.editor import pieces
from gm_assistant.games.heroquest.files import heroscribe, native
from gm_assistant.library import editing
from gm_assistant.library.saves import Library
from gm_assistant.plugins import Plugins
from gm_assistant.tui.app import Assistant
from gm_assistant.tui.play.answering import ChoiceList
from gm_assistant.tui.play.controller import Controller
from gm_assistant.tui.screens.play import PlayScreen

LISTS = {"p": pieces.MONSTERS, "f": pieces.FURNITURE, "t": pieces.TRAPS, "s": pieces.WAYS, "v": pieces.TILES}
OWN_KEYS = {"Door": "o", "SingleBlockedSquare": "b"}


class Copyist:
    def __init__(self, controller: Controller) -> None:
        self.controller = controller
        self.clicks = 0
        self.keys = 0
        self.last = ""

    @property
    def plan(self) -> Plan:
        return native.read(self.controller.play.game.path.read_bytes()).plan

    def press(self, keys: Iterable[str]) -> None:
        for key in keys:
            self.keys += 1
            self.controller.press(key)

    def click(self, square: Point) -> None:
        self.clicks += 1
        self.controller.perform("point", square_name(square))

    def choose(self, wanted: str) -> None:
        """By its key, if a list is open. One that has no key is clicked."""
        if isinstance(choices := self.controller.play.answering, ChoiceList):
            key = next(each.key for each in choices.shown if each.choice.id == wanted)
            self.press(key)
            if not key:
                self.clicks += 1
                self.controller.perform("answer", wanted)

    def put(self, piece: Fixture, inside: Point) -> None:
        self.click(inside)
        if piece.id == self.last:
            self.press("a")
        elif piece.letter or piece.id in OWN_KEYS:
            self.press(OWN_KEYS.get(piece.id, "l"))
        else:
            self.press(next(key for key, names in LISTS.items() if piece.id in names))
            self.choose(slug(piece.id))
        self.last = piece.id
        if piece.doorway:
            self.choose(next(side for side, at in zip(SIDES, neighbours(inside), strict=True) if at in piece.doorway))
        elif piece.letter:
            self.choose(piece.letter)
        elif shape(piece) not in map(shape, self.plan.fixtures):
            self.press("r")


def shape(piece: Fixture) -> tuple[str, frozenset[Point]]:
    return piece.id, frozenset(piece.squares)


def wanted_pieces(plan: Plan) -> list[Fixture]:
    """Alike ones together, and the furniture last, since it fits itself round the rest."""
    found = []
    for piece in (each for each in plan.fixtures if each.kind != "rock"):
        found += [Fixture("SingleBlockedSquare", at) for at in piece.squares] if piece.kind == "blocked" else [piece]
    return sorted(found, key=lambda each: (each.kind == "furniture", each.id))


async def copy(plan: Plan, folder: Path) -> None:
    library = Library(Plugins(), folder)
    app = Assistant(library, editing.edit_file(library, folder / "copy.toml"))
    async with app.run_test():
        assert isinstance(app.screen, PlayScreen)
        copyist = Copyist(app.screen.controller)
        for piece in wanted_pieces(plan):
            on_the_board = [at for at in piece.squares if at in plan.regions]
            in_a_room = [at for at in on_the_board if piece.doorway and plan.regions[at] != "corridor"]
            copyist.put(piece, (in_a_room or on_the_board)[0])
        copyist.press("g")
        result = copyist.plan
    is_the_same = set(map(shape, wanted_pieces(result))) == set(map(shape, wanted_pieces(plan)))
    print(f"{len(wanted_pieces(plan))} pieces, {'all' if is_the_same else 'NOT all'} in their places")
    print(f"{len(result.rock ^ plan.rock)} squares differ as to rock")
    print(f"{copyist.clicks} clicks and {copyist.keys} keys: {copyist.clicks + copyist.keys}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(copy(heroscribe.read(Path(sys.argv[1]).read_bytes()).plan, Path(scratch)))
