"""Counts the key presses of a whole quest of each game: `python -m benchmarks.keys`.

Each script in scripts/ is pressed in the headless app, from the start screen to the confirmed outcome. A script that
no longer plays as it is written fails the run. A moment over its budget does not; it is listed under the table.
"""

import argparse
import asyncio
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal

import msgspec

from gm_assistant.engine.views.view import View

from . import key_budgets
from .pressing import Astray, expect, in_a_new_app, press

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


def load() -> list[Script]:
    files = (each.read_bytes() for each in sorted(SCRIPTS.glob("*.toml")))
    return [script for each in files for script in msgspec.toml.decode(each, type=dict[str, list[Script]])["quest"]]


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


def _check_ending(script: Script, view: View) -> None:
    expected = (script.scenario, script.outcome, script.rounds)
    found = (view.scenario, view.outcome and view.outcome.id, view.round)
    if found != expected:
        raise Astray(f"expected {expected}, and found {found}")
    expect(view, script.values)


async def play(script: Script) -> None:
    async with in_a_new_app() as pilot:
        round_before = 0
        for moment, following in zip(script.moments, [*script.moments[1:], None], strict=True):
            try:
                view = await press(pilot, moment.keys)
                _check_moment(moment, following, round_before, view)
                if not following:
                    _check_ending(script, view)
            except Astray as problem:
                raise Astray(f'{script.name}, at "{moment.what}" ({moment.keys}): {problem}') from None
            round_before = view.round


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
    parser.add_argument("only", nargs="?", default="", help='a part of a quest\'s id, to play only that; or "jobs"')
    only = parser.parse_args().only
    scripts = [each for each in load() if only in each.scenario]
    jobs = key_budgets.load() if only in ("", "jobs") else []
    if not scripts and not jobs:
        parser.error(f"no quest's id contains {only!r}")
    failed = False
    for playing in (*map(play, scripts), *map(key_budgets.play, jobs)):
        try:
            asyncio.run(playing)
        except Astray as problem:
            print(problem, file=sys.stderr)
            failed = True
    if scripts and not failed:
        print(*table(scripts), "", "The columns after the total are the most keys for one such moment.", sep="\n")
        print("\n".join(over_budget(scripts)) or "Nothing is over budget.", end="\n\n")
    if jobs and not failed:
        print(*key_budgets.table(jobs), sep="\n")
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
