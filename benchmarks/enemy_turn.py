"""Times each answer of Zargon's turn with 250 monsters awake, in the real app: `python -m benchmarks.enemy_turn`.

Every answer runs the turn again from its start, so the last ones are the slowest.
"""

import argparse
import shutil
import sys
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from gm_assistant.engine.words import slug
from gm_assistant.games.heroquest.board.floor import CORRIDOR
from gm_assistant.games.heroquest.board.plan import printed_regions
from gm_assistant.games.heroquest.board.standing import stand
from gm_assistant.library.dispatch import run_line
from gm_assistant.library.saves import Library
from gm_assistant.plugins import Plugins

from . import games
from .terminal import Terminal

MOST_KEYS = 20
KINDS = ("Orc", "Goblin", "SkeletonArcher", "OgreChampion", "Mummy")
BRIDGES = ["Bridge 27 1", "Bridge 27 30", "Bridge 1 20", "Bridge 40 20"]
LETTERS = ["LetterA 3 3", "LetterB 13 1", "LetterC 40 30"]
HEROES = [(13, 7), (40, 7), (13, 27), (40, 27)]
"""One to a board, so that many monsters get to attack."""


def crowded_game(home: Path, monsters: int) -> Path:
    """A save on four boards, at the heroes' turn, with the monsters awake in its corridors."""
    corridors = [at for at, region in printed_regions(2, 2).items() if region == CORRIDOR and at not in HEROES]
    squares = Random(1).sample(corridors, monsters)
    crowd = [f"{KINDS[number % len(KINDS)]} {x} {y}" for number, (x, y) in enumerate(squares)]
    source = home / "crowd.toml"
    source.write_text(
        f"quest-format = 1\ntitle = 'The Crowd'\nboards = [2, 2]\nmap = {[*BRIDGES, *LETTERS, *crowd]}\n", "utf-8"
    )
    file = Library(Plugins(), home, seed=1).import_quest(source, given={"heroes": "4", "names": ""})
    run_line(file, "next")
    file.session.amend("every monster wakes", _wake_them_all)
    run_line(file, "set enemy-played-by assistant")
    # The original stays locked for as long as this process holds it.
    return Path(shutil.copy(file.path, home / "crowd-save.toml"))


def _wake_them_all(state: Any) -> None:
    """The heroes are given Body enough to last the turn."""
    state.see(state.plan.regions)
    for hero, square in zip(state.party, HEROES, strict=True):
        hero.maximum = 99
        stand(state, hero, square)
    for sleeper in state.sleeping_in(state.seen):
        state.found.append(sleeper.line)
        stand(state, state.muster({slug(sleeper.name): 1})[0], sleeper.at)


def _measure(home: Path, monsters: int) -> tuple[list[float], list[float], str]:
    """The seconds of each answer, those of a saved key pressed in an ordinary game after each, and the turn's log."""
    save = crowded_game(home, monsters)
    with (
        Terminal(home, "gm_assistant", "open", str(games.heroquest(home))) as ordinary,
        Terminal(home, "gm_assistant", "open", str(save)) as crowded,
    ):
        ordinary.first_frame("Undo")
        crowded.first_frame("Undo")
        for _ in HEROES[1:]:
            crowded.press(" ")
        answers = [crowded.press(" ")]
        keys: list[float] = []
        while "[pending]" in save.read_text("utf-8"):
            answers.append(crowded.press("0"))
            keys.append(ordinary.press(" u"[len(keys) % 2]))
    return answers, keys, Library(Plugins(), home).read(save).session.history.done[-1].log


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--monsters", type=int, default=250)
    monsters = parser.parse_args().monsters
    with TemporaryDirectory() as folder:
        answers, keys, turn = _measure(Path(folder), monsters)
    ratio = max(answers) / median(keys)
    print(f"{monsters} monsters make {turn.count(' moves to ')} moves and {turn.count(' attacks ')} attacks.")
    print(f"Of {len(answers)} answers, the median takes {median(answers) * 1000:.0f} ms.")
    print(f"The slowest takes {max(answers) * 1000:.0f} ms, and a saved key {median(keys) * 1000:.1f} ms.")
    print(f"That is {ratio:.1f} saved keys, and the rail is {MOST_KEYS}: {'holds' if ratio <= MOST_KEYS else 'MISSED'}")
    return int(ratio > MOST_KEYS)


if __name__ == "__main__":
    sys.exit(main())
