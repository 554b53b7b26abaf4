"""The manual's first game, pressed key by key as it is printed."""

import re
from pathlib import Path

from tests.tui.driver import Terminal, in_the_app

PAGE = (Path(__file__).parents[2] / "docs/manual/first-game.md").read_text(encoding="utf-8")
STEPS = re.findall(r"^\| (`.+?`) \| (.+) \|$", PAGE, flags=re.MULTILINE)


@in_the_app
async def test_each_step_shows_what_the_page_says(library):
    async with Terminal(library) as terminal:
        for keys, says in STEPS:
            screen = await terminal.press(keys.replace("`", "").replace("esc", "escape"))
            for words in re.findall(r"\*\*(.+?)\*\*", says):
                assert words in screen, keys
        assert terminal.view.outcome.id == "heroes"
