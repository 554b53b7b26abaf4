"""Times the planning of Zargon's whole turn: 20 active monsters on four boards.

Usage: python -m benchmarks.enemy_turn
"""

import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import cast

from gm_assistant.api.heroquest import DEFENDERS, DungeonState
from gm_assistant.dispatch import run_line
from gm_assistant.games.heroquest.board.plan import plan_of
from gm_assistant.games.heroquest.enemy.turns import propose
from gm_assistant.library import Library
from gm_assistant.plugins import Plugins

RUNS = 30
KINDS = ("orc", "goblin", "ranged-skeleton", "ogre-champion", "mummy")
SQUARES = [
    (x + left, y + top)
    for left, top in ((0, 0), (27, 0), (0, 20), (27, 20))
    for x, y in ((4, 1), (9, 1), (13, 4), (20, 10), (26, 16))
]
QUEST = """quest-format = 1
title = "Four boards"
boards = [2, 2]
map = ["Start 1 1", "Bridge 27 1", "Bridge 27 30", "Bridge 1 20", "Bridge 40 20"]
"""


def median_ms(run: Callable[[], object]) -> float:
    times = []
    for _ in range(RUNS):
        began = time.perf_counter()
        run()
        times.append(time.perf_counter() - began)
    return 1000 * statistics.median(times)


def main(folder: Path) -> None:
    (folder / "quest.toml").write_text(QUEST, encoding="utf-8")
    file = Library(Plugins(), folder).import_quest(folder / "quest.toml", given={"heroes": "4", "names": ""})
    run_line(file, "next")
    for number, (x, y) in enumerate(SQUARES):
        run_line(file, f"do look square={x},{y}")
        run_line(file, f"do place-here square={x},{y} monster={KINDS[number % len(KINDS)]} override=yes")
    state = cast(DungeonState, file.session.viewer().state)

    def plan_the_turn() -> None:
        plan_of.cache_clear()
        for monster in state.members(DEFENDERS):
            propose(state, monster)

    print(f"{len(state.members(DEFENDERS))} monsters are planned in {median_ms(plan_the_turn):.0f} ms.")
    run_line(file, "set enemy-played-by assistant")
    run_line(file, "next")
    answers = []
    while question := file.session.view().question:
        began = time.perf_counter()
        run_line(file, f"answer {question.default}")
        answers.append(time.perf_counter() - began)
    print(f"Played out, the turn takes {len(answers)} answers, and the slowest {1000 * max(answers):.0f} ms.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
