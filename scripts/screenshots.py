"""Redraws the pictures in docs/images from the example save. Run it with .venv/bin/python."""

import asyncio
import os
import re
import tempfile
from pathlib import Path

from gm_assistant.library import Library
from gm_assistant.plugins import Plugins
from gm_assistant.tui.app import Assistant

ROOT = Path(__file__).resolve().parents[1]
SHOTS = {
    "play": ("example-food-for-worms.toml", ""),
    "rewards": ("example-food-for-worms.toml", "space space n l z y"),
    "rules": ("example-food-for-worms.toml", "slash"),
}


async def shoot(library: Library, name: str, save: str, keys: str) -> None:
    app = Assistant(library, library.open_copy(ROOT / "saves" / save))
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.press(*keys.split())
        await app.typeahead.waiting.join()
        await pilot.pause()
        # Without its web fonts, the picture fetches nothing when it is viewed.
        svg = re.sub(r"@font-face\s*\{.*?\}", "", app.export_screenshot(simplify=True), flags=re.S)
    (ROOT / "docs" / "images" / f"{name}.svg").write_text(svg, encoding="utf-8")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_CONFIG_HOME"] = folder
        for name, (save, keys) in SHOTS.items():
            asyncio.run(shoot(Library(Plugins(), Path(folder)), name, save, keys))


if __name__ == "__main__":
    main()
