"""The commands that only answer a query, and are no part of the game."""

from collections.abc import Sequence
from random import Random

from .commands import VERBS
from .dice import Die, describe
from .errors import CommandError
from .history import History
from .visibility import Audience
from .words import did_you_mean, quoted, series

MOST_DICE = 40


def usage() -> str:
    return "\n".join(f"{each.usage}: {each.about}" for each in VERBS.values())


def latest_steps(history: History, audience: Audience) -> str:
    lines = [f"Round {each.round}: {line}" for each in history.done if (line := each.line(audience))]
    return "\n".join(lines[-20:]) or "The log is empty."


def roll(dice: Sequence[Die], typed: str, rng: Random) -> str:
    known, wanted = {each.id: each for each in dice}, typed.lower().replace(",", " ").split()
    if not 0 < len(wanted) <= MOST_DICE:
        raise CommandError(f"Roll from 1 to {MOST_DICE} dice.")
    for name in wanted:
        if name not in known:
            hint = did_you_mean(name, known) or f" This game has {series(known) or 'none'}."
            raise CommandError(f"There is no die {quoted(name)}.{hint}")
    faces = [known[name].roll(rng) for name in wanted]
    each = [f"{name}: {describe([face])}" for name, face in zip(wanted, faces, strict=True)]
    return "\n".join([f"Rolled {describe(faces)}.", *each])
