"""The fullest game of each kind, with its sheets and its map in use. The benchmarks and the pictures resume these."""

import shlex
import shutil
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path

from gm_assistant.engine.words import word
from gm_assistant.library.dispatch import run_line
from gm_assistant.library.saves import Library
from gm_assistant.plugins import Plugins
from gm_assistant.storage import SessionFile

NOTES = 100
"""Steps added to each history, since every save writes the whole of it."""


def descent(home: Path) -> Path:
    return _played(
        _library(home).new("descent/food-for-worms", {"heroes": "4"}),
        """
        do change-hero hero=hero-1 to=syndrael
        do choose-class hero=hero-1 class=knight
        do change-hero hero=hero-2 to=ashrian
        do choose-class hero=hero-2 class=disciple
        do change-hero hero=hero-3 to=tomble
        do choose-class hero=hero-3 class=thief
        do change-hero hero=hero-4 to=tarha
        do choose-class hero=hero-4 class=runemaster
        next
        next
        next
        do draw-search-card hero=hero-1 card=health-potion
        do damage target=hero-1 amount=4
        do fatigue target=hero-1 amount=2
        do damage target=hero-3 amount=3
        do condition target=hero-3 condition=poisoned
        """,
    )


def heroquest(home: Path) -> Path:
    return _played(
        _library(home).import_quest(Path(__file__).with_name("the_mill.toml"), None, {"heroes": "4"}),
        """
        do give-item hero=hero-1 item=helmet
        do give-item hero=hero-2 item=crossbow
        do choose-elements
        next
        do look square=7,3
        do look square=11,3
        do look square=7,7
        do look square=3,7
        do look square=8,10
        do look square=13,10
        do defeat target=goblin-1
        do defeat target=goblin-2
        do move-on-board square=12,9 target=hero-1 override=yes
        do move-on-board square=11,10 target=hero-2 override=yes
        do move-on-board square=8,7 target=hero-3 override=yes
        do move-on-board square=7,6 target=hero-4 override=yes
        do damage target=hero-1 amount=3
        do damage target=hero-3 amount=1
        set potions-found 1
        """,
    )


def conan(home: Path) -> Path:
    return _played(
        _library(home).new("conan/citadel-of-horrors", {"heroes": "4", "track-gems": "yes"}),
        """
        do give-item hero=hero-1 item=sword
        next
        do stance hero=hero-1 stance=aggressive
        do spend-gems hero=hero-1 amount=4
        do damage target=hero-1 amount=2
        """,
    )


def degenerates(home: Path) -> Path:
    return _played(
        _library(home).new("degenerates/blow-them-to-bits", {"heroes": "4", "track-board": "yes"}),
        """
        do choose-character hero=hero-1 character=bog-conjurer
        do choose-character hero=hero-2 character=witch-smeller
        do choose-character hero=hero-3 character=corpse-burner
        do choose-character hero=hero-4 character=vermin-hunter
        next
        do travel to=fishmonger-camp
        next
        next
        do damage target=hero-1 amount=3
        """,
    )


def tainted_grail(home: Path) -> Path:
    return _played(
        _library(home).new("tainted-grail/red-death", {"heroes": "4"}),
        """
        do choose-character hero=hero-1 character=beor
        do choose-character hero=hero-2 character=ailei
        do choose-character hero=hero-3 character=arev
        do choose-character hero=hero-4 character=maggot
        next
        do reveal-location number=402 beside=401 side=north
        do reveal-location number=403 beside=401 side=east
        do reveal-location number=404 beside=401 side=south
        do reveal-location number=405 beside=403 side=north
        do reveal-miasma
        do gain-miasma amount=3
        do damage target=hero-1 amount=2
        """,
    )


EVERY_KIND: dict[str, Callable[[Path], Path]] = {
    "Descent": descent,
    "HeroQuest": heroquest,
    "Conan": conan,
    "Degenerates": degenerates,
    "Red Death": tainted_grail,
}


def _library(home: Path) -> Library:
    return Library(Plugins(), home, seed=1)


def play(file: SessionFile, script: str) -> None:
    """Each question that a line leaves open gets its default, unless the next line answers it."""
    for line, following in pairwise(("view", *script.strip().splitlines(), "")):
        reply = run_line(file, line)
        while not (reply.error or following.split()[:1] == ["answer"]) and (question := file.session.view().question):
            reply = run_line(file, shlex.join(["answer", word(question.default)]))
        if reply.error:
            raise RuntimeError(f"{line.strip()}: {reply.error}")


def _played(file: SessionFile, script: str) -> Path:
    play(file, "note The heroes talk it over.\n" * NOTES + script.strip())
    # The original stays locked for as long as this process holds it.
    return Path(shutil.copy(file.path, file.path.with_stem(f"{file.path.stem}-copy")))
