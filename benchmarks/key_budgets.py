"""Counts the keys of single jobs, with everything tracked. `python -m benchmarks.keys` runs this too.

Each job in key_budgets.toml is pressed in the headless app, after the keys that lead up to it.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path

import msgspec

from .pressing import Astray, expect, in_a_new_app, press

JOBS = Path(__file__).with_suffix(".toml")


class Job(msgspec.Struct, forbid_unknown_fields=True):
    what: str
    budget: int
    before: str
    """The keys from the start screen, which are not counted."""
    keys: str
    values: dict[str, bool | int | str] = {}
    """What must hold afterwards."""
    round: int = 1
    """The round that it ends in."""


def load() -> list[Job]:
    return msgspec.toml.decode(JOBS.read_bytes(), type=dict[str, list[Job]])["job"]


async def play(job: Job) -> None:
    async with in_a_new_app() as pilot:
        try:
            await press(pilot, job.before)
            view = await press(pilot, job.keys)
            if view.question or view.round != job.round:
                raise Astray(f"it is unfinished, in round {view.round}")
            expect(view, job.values)
        except Astray as problem:
            raise Astray(f"{job.what} ({job.keys}): {problem}") from None


def table(jobs: Sequence[Job]) -> Iterator[str]:
    width = max(len(each.what) for each in jobs)
    yield f"{'With everything tracked':{width}}  Budget  Keys"
    for job in jobs:
        presses = len(job.keys.split())
        remark = "over budget" if presses > job.budget else ""
        yield f"{job.what:{width}}  {job.budget:6}  {presses:4}  {remark}".rstrip()
