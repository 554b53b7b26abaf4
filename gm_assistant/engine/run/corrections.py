"""Values that the table sets by hand."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from gm_assistant.engine.declare.rewards import Reward
from gm_assistant.engine.errors import CommandError, WouldNotStay
from gm_assistant.engine.model.events import CORRECTED, REWARD_CORRECTED
from gm_assistant.engine.model.figure import Figure
from gm_assistant.engine.model.visibility import Audience
from gm_assistant.engine.words import quoted, word

from .access import OwnedValue, find_value
from .builtin import figure_actions
from .log_line import Part
from .table import Table


def set_value(table: Table[Any], name: str, typed: str, audience: Audience) -> None:
    found = _settable(table, name, audience)
    with _correcting(table, found):
        _write(table, found, typed)


def adjust(table: Table[Any], name: str, direction: str, audience: Audience) -> None:
    """One up or down: the next number, the next choice, or the other of yes and no."""
    if direction not in ("+", "-"):
        raise CommandError(f"A value is adjusted with + or -, not {quoted(direction)}.")
    by = 1 if direction == "+" else -1
    found = _settable(table, name, audience)
    was = found.shown()
    with _correcting(table, found):
        if found.value.adjust:
            found.value.adjust(found.owner, by)
        else:
            _write(table, found, _beside(found, by))
    if found.shown() == was:
        raise CommandError(f"{found.subject} can go no {'higher' if by > 0 else 'lower'}.")


def _settable(table: Table[Any], name: str, audience: Audience) -> OwnedValue:
    found = find_value(table.scenario, table.state, name, audience)
    if found.value.fixed and table.state.set_up:
        quest = table.scenario.game.words.quest
        raise CommandError(f"{found.subject} is fixed at set-up. Undo back to set-up, or start a new {quest}.")
    if found.value.inputs:
        raise CommandError(f"{found.subject} is worked out from {found.value.inputs}: change that instead.")
    return found


def _beside(found: OwnedValue, by: int) -> str:
    value = found.value
    now = value.read(found.owner)
    match value.kind:
        case "number":
            return str(max(value.least, min(_highest(found), int(now) + by)))
        case "flag":
            return word(not now)
        case "choice":
            options = list(value.options_for(found.owner))
            return options[(options.index(str(now)) + by) % len(options)]
    raise CommandError(f"{found.subject} has no next value. Set it instead.")


def _highest(found: OwnedValue) -> int:
    """Healing stops at a figure's maximum. A life that was set above it stays where it is."""
    owner = found.owner
    is_a_life = isinstance(owner, Figure) and found.value.attribute == owner.LIFE and owner.full_life
    return max(owner.full_life, owner.life) if is_a_life else found.value.most


def _write(table: Table[Any], found: OwnedValue, typed: str) -> None:
    if found.owner is table.state and found.value.attribute == "sheets" and found.value.parse(found.owner, typed):
        table.state.take_up_sheets()
    elif found.value.attribute == "status" and isinstance(found.owner, Figure):
        figure_actions.put(table, found.owner, str(found.value.parse(found.owner, typed, found.subject)))
    else:
        found.value.write(found.owner, typed, found.subject)


@contextmanager
def _correcting(table: Table[Any], found: OwnedValue) -> Iterator[None]:
    subject = found.in_a_sentence
    was = found.shown()
    rewards = _tally(table)
    table.corrected = found
    yield
    change = "" if found.value.covered else f" from {was or 'nothing'} to {found.shown() or 'nothing'}"
    table.entry.opening = Part(f"The table changes {subject}{change}", found.allows(Audience.PLAYERS))
    table.emit(CORRECTED)
    corrected = _tally(table)
    corrected.subtract(rewards)
    for (to, kind, name), difference in corrected.items():
        if difference:
            table.emit(REWARD_CORRECTED, Reward(to, kind, name, difference))


def _tally(table: Table[Any]) -> Counter[tuple[str, str, str]]:
    amounts: Counter[tuple[str, str, str]] = Counter()
    for reward in table.rewards():
        amounts[reward.to, reward.kind, reward.name] += 1 if reward.amount is None else reward.amount
    return amounts


@contextmanager
def staying_set(table: Table[Any]) -> Iterator[None]:
    """Refuse a correction that the rules inside change again unasked, since it would seem to have been taken."""
    corrected = table.corrected
    wanted = corrected and corrected.shown()
    asked = table.ask.questions_so_far
    yield
    if corrected and corrected.shown() != wanted and table.ask.questions_so_far == asked:
        raise WouldNotStay(
            f"{corrected.subject} cannot be {wanted or 'nothing'} as things stand: the rules would make it "
            f"{corrected.shown() or 'nothing'} at once. Change what it follows from instead."
        )
