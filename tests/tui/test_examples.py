"""The example saves, as the start screen offers them."""

import shutil
from pathlib import Path

from tests.tui.driver import Terminal, in_the_app

EXAMPLES = sorted((Path(__file__).parents[2] / "saves").glob("example-*.toml"))


def test_every_game_has_one(library):
    games = {library.summary(each).game for each in EXAMPLES}
    assert len(games) == len(EXAMPLES) == 5


@in_the_app
async def test_the_spoiler_says_so_and_shows_nothing_until_it_is_opened(library):
    library.folder.mkdir(parents=True, exist_ok=True)
    shutil.copy(next(each for each in EXAMPLES if "spoiler" in each.name), library.folder)
    async with Terminal(library) as terminal:
        listed = await terminal.press("tab tab")
        assert ("A spoiler" in listed, "Danse" in listed, "Volition" in listed) == (True, False, False)
        assert "8 Volition" in await terminal.press("enter")
