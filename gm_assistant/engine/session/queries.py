"""The commands that only answer a query, and are no part of the game."""

from collections.abc import Sequence
from random import Random

from gm_assistant.engine.declare.game import Game, Words
from gm_assistant.engine.dice.die import Die, describe
from gm_assistant.engine.errors import CommandError
from gm_assistant.engine.maps import Map
from gm_assistant.engine.model.visibility import Audience
from gm_assistant.engine.run.commands import VERBS, Command
from gm_assistant.engine.run.history import History
from gm_assistant.engine.words import did_you_mean, quoted, series, slug

MOST_DICE = 40


def reply_to(command: Command, game: Game, history: History, audience: Audience, rng: Random) -> str | None:
    match command.verb:
        case "roll":
            return roll(game.dice, " ".join(command.words), rng)
        case "log":
            return latest_steps(history, audience, game.words)
        case "help":
            return usage()
    return None


def usage() -> str:
    return "\n".join(f"{each.usage}: {each.about}" for each in VERBS.values())


def measure(board: Map | None, start: str, end: str) -> str:
    if board is None:
        raise CommandError("There is no drawn map to measure on.")
    points = [board.find(name) or board.find(slug(name)) for name in (start, end)]
    if points[0] is None or points[1] is None:
        raise CommandError(f"{quoted(end if points[0] else start)} is not on the map.")
    found = "the same place" if points[0] == points[1] else board.survey(points[0], points[1]).text
    return f"From {start} to {end}: {found}."


def latest_steps(history: History, audience: Audience, words: Words) -> str:
    lines = [
        f"{words.round.capitalize()} {each.round}: {line}" for each in history.done if (line := each.line(audience))
    ]
    return "\n".join(lines[-20:]) or "The log is empty."


def roll(dice: Sequence[Die], typed: str, rng: Random) -> str:
    known = {each.id: each for each in dice}
    wanted = typed.lower().replace(",", " ").split()
    if not 0 < len(wanted) <= MOST_DICE:
        raise CommandError(f"Roll from 1 to {MOST_DICE} dice.")
    for name in wanted:
        if name not in known:
            hint = did_you_mean(name, known) or f" This game has {series(known) or 'none'}."
            raise CommandError(f"There is no die {quoted(name)}.{hint}")
    faces = [known[name].roll(rng) for name in wanted]
    each = [f"{name}: {describe([face])}" for name, face in zip(wanted, faces, strict=True)]
    return "\n".join([f"Rolled {describe(faces)}.", *each])
