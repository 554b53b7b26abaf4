"""Counts the key presses of a whole quest of each game: `python -m benchmarks.keys`.

Each script in scripts/ is pressed in the headless app, from the start screen to the confirmed outcome. A script that
no longer plays as it is written fails the run. A moment over its budget does not; it is listed under the table.
"""

import argparse
import asyncio
import os
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal
from unittest.mock import patch

import msgspec
from textual.pilot import Pilot

from gm_assistant.engine.views.view import View
from gm_assistant.library.saves import Library
from gm_assistant.plugins import Plugins
from gm_assistant.tui.app import Assistant

SCRIPTS = Path(__file__).with_name("scripts")

Kind = Literal[
    "start", "quiet", "event", "choice", "amount", "activation", "sheet", "attack", "spell", "card", "turn", "confirm"
]
BUDGETS: dict[Kind, int] = {"start": 10, "quiet": 3, "event": 1, "choice": 2, "amount": 4, "activation": 1}
HEADINGS: dict[Kind, str] = {
    "start": "Start",
    "quiet": "Quiet round",
    "event": "Event",
    "choice": "With choice",
    "amount": "With amount",
    "activation": "Activation",
    "sheet": "Sheet",
    "attack": "Attack",
    "spell": "Spell",
    "card": "Card",
}


class Moment(msgspec.Struct, array_like=True, forbid_unknown_fields=True):
    kind: Kind
    keys: str
    what: str
    through: Literal["", "shared letter", "menu"] = ""
    """Either of these may take one key more."""

    @property
    def budget(self) -> int | None:
        return BUDGETS[self.kind] + bool(self.through) if self.kind in BUDGETS else None

    @property
    def presses(self) -> int:
        return len(self.keys.split())


class Script(msgspec.Struct, forbid_unknown_fields=True):
    scenario: str
    outcome: str
    rounds: int
    values: dict[str, bool | int | str]
    moments: list[Moment]
    features: str = msgspec.field(name="with", default="")

    @property
    def name(self) -> str:
        return f"{self.scenario}, with {self.features}" if self.features else self.scenario

    def most(self, kind: Kind) -> int | None:
        return max((each.presses for each in self.moments if each.kind == kind), default=None)


class Astray(Exception):
    """The app did not do what the script says."""


def load() -> list[Script]:
    files = (each.read_bytes() for each in sorted(SCRIPTS.glob("*.toml")))
    return [script for each in files for script in msgspec.toml.decode(each, type=dict[str, list[Script]])["quest"]]


def _view(app: Assistant) -> View | None:
    return app.game.session.view() if app.game else None


def _snapshot(app: Assistant) -> tuple[View | None, str]:
    return _view(app), app.export_screenshot(simplify=True)


async def _press(app: Assistant, pilot: Pilot[None], moment: Moment) -> View:
    """Press one moment's keys. Each must do something, so that none pads the count."""
    now = _snapshot(app)
    for key in moment.keys.split():
        await pilot.press(key)
        await app.typeahead.waiting.join()
        await pilot.pause()
        was = now
        now = _snapshot(app)
        if now == was:
            raise Astray(f"{key} did nothing")
    if not (view := _view(app)):
        raise Astray("no quest has started")
    return view


def _check_moment(moment: Moment, following: Moment | None, round_before: int, view: View) -> None:
    """Make sure that a moment is all there, and that none of its keys are counted under the next."""
    if view.question and not (following and following.kind == "confirm"):
        raise Astray(f"a question is still open: {view.question.text}")
    if moment.kind == "start" and view.round != 1 and not (following and following.kind == "sheet"):
        raise Astray("play has not begun")
    if moment.kind == "quiet" and view.round != round_before + 1:
        raise Astray(f"it went from round {round_before} to round {view.round}")
    if view.outcome and following:
        raise Astray("the quest ended early")


def _check_ending(script: Script, view: View | None) -> None:
    expected = (script.scenario, script.outcome, script.rounds, script.values)
    found = view and (
        view.scenario,
        view.outcome and view.outcome.id,
        view.round,
        {name: view.values.get(name) for name in script.values},
    )
    if found != expected:
        raise Astray(f"{script.scenario}: expected {expected}, and found {found}")


async def play(script: Script, saves: Path) -> None:
    app = Assistant(Library(Plugins(), saves, seed=1))
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.pause()
        round_before = 0
        for moment, following in zip(script.moments, [*script.moments[1:], None], strict=True):
            try:
                view = await _press(app, pilot, moment)
                _check_moment(moment, following, round_before, view)
            except Astray as problem:
                raise Astray(f'{script.name}, at "{moment.what}" ({moment.keys}): {problem}') from None
            round_before = view.round
        _check_ending(script, _view(app))


def _cell(most: int | None, budget: int | None) -> str:
    if most is None:
        return "-"
    return f"*{most}" if budget and most > budget else str(most)


def table(scripts: Sequence[Script]) -> Iterator[str]:
    """A row for each quest, with the most keys that it took for each kind of moment."""
    rows = [
        ["Quest", "Rounds", "Total", *HEADINGS.values()],
        ["Budget", "", "", *(str(BUDGETS.get(kind, "")) for kind in HEADINGS)],
    ]
    for script in scripts:
        cells = [_cell(script.most(kind), BUDGETS.get(kind)) for kind in HEADINGS]
        rows.append([script.name, str(script.rounds), str(sum(each.presses for each in script.moments)), *cells])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for name, *numbers in rows:
        yield "  ".join([name.ljust(widths[0]), *map(str.rjust, numbers, widths[1:])])


def over_budget(scripts: Sequence[Script]) -> Iterator[str]:
    for script in scripts:
        for moment in script.moments:
            if moment.presses > (budget := moment.budget or moment.presses):
                yield f"* {script.name}: {moment.what} ({moment.keys}): {moment.presses} keys, budget {budget}"


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.keys", description=__doc__)
    parser.add_argument("only", nargs="?", default="", help="play only the quests whose id contains this")
    only = parser.parse_args().only
    if not (scripts := [each for each in load() if only in each.scenario]):
        parser.error(f"no quest's id contains {only!r}")
    failed = False
    for script in scripts:
        # The user's own saves, settings and quests would change the start screen, and so the keys.
        with tempfile.TemporaryDirectory() as home, patch.dict(os.environ):
            os.environ.update(dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), home))
            os.environ.pop("GM_ASSISTANT_SCENARIOS", None)
            try:
                asyncio.run(play(script, Path(home, "saves")))
            except Astray as problem:
                print(problem, file=sys.stderr)
                failed = True
    if not failed:
        print(*table(scripts), "", "The columns after the total are the most keys for one such moment.", sep="\n")
        print("\n".join(over_budget(scripts)) or "Nothing is over budget.")
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
