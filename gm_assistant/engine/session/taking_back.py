"""Mending an old slip: one step is taken out or entered again, and the later ones are played again on top.

The history keeps its length, so that no step changes its number. The step that mends it holds the entries as they
were, which is how one undo puts everything back.
"""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from gm_assistant.engine.errors import AssistantError, CommandError
from gm_assistant.engine.model.questions import Question
from gm_assistant.engine.model.schema import Data
from gm_assistant.engine.model.visibility import Audience
from gm_assistant.engine.run import transaction
from gm_assistant.engine.run.answers import Answers, Withdrawn
from gm_assistant.engine.run.history import HistoryEntry, Input, patched
from gm_assistant.engine.run.scenario import Scenario
from gm_assistant.engine.words import joined

from .pending import Pending
from .steps import Step, decoded, input_of, step_from


def step_to_mend(done: Sequence[HistoryEntry], typed: str, audience: Audience) -> int:
    """The number of a step, from 1, once it is known that it and those after it can be played again."""
    if len(done) < 2:
        raise CommandError("There is no step to take back yet.")
    step = int(Question(id="The step", text="", kind="number", default=1, least=1, most=len(done)).parse(typed))
    entry = done[step - 1]
    if step == 1:
        raise CommandError("Set-up cannot be taken out. Undo back to it, or start again.")
    if entry.is_void:
        raise CommandError(f"{_named(step, entry, audience)} has no effect to take back. Undo reverses a mend.")
    if entry.swap is None:
        raise CommandError("That step is too far back. Set the values by hand instead.")
    for number, each in enumerate(done[step - 1 :], step):
        if each.input is None and not each.is_void:
            raise CommandError(
                f"{_named(number, each, audience)} cannot be played again, since the save lacks its command: it is "
                "from an older version, or came from a file. Set the values by hand instead."
            )
    return step


def document_before(step: int, done: Sequence[HistoryEntry], document: Data) -> Data:
    for entry in reversed(done[step - 1 :]):
        if not entry.is_void:
            document = patched(document, entry.swap or {})
    return document


def mended(step: int, first: Step, done: Sequence[HistoryEntry], scenario: Scenario, audience: Audience) -> list[Step]:
    """`first` in the place of that step, and then each later one as it now goes."""
    steps = [first]
    for number, old in enumerate(done[step:], step + 1):
        document = steps[-1][0]
        try:
            steps.append(_play_again(scenario, document, old.input) if old.input else (document, voided(old)))
        except (AssistantError, Withdrawn) as problem:
            why = str(problem) if audience is Audience.GAME_MASTER else ""
            misfit = f"{_named(number, old, audience)} would no longer fit."
            raise CommandError(joined(misfit, why, "Nothing was changed.", between=" ")) from None
    return steps


def _play_again(scenario: Scenario, document: Data, played: Input) -> Step:
    command = Pending(played.line, by=played.by).command
    answers = Answers(dict(played.given), played.answers, Random())
    draft = transaction.run(*decoded(scenario, document), command, answers, triggers=played.triggers)
    if draft.asked:
        raise CommandError(f'It has no answer to "{draft.asked.question.text}"')
    return step_from(document, draft, input_of(command, answers, triggers=played.triggers))


def entry_for_a_mend(step: int, old: HistoryEntry, new: HistoryEntry) -> HistoryEntry:
    """The players are told only of a step that they knew of."""
    what = "taken out" if new.is_void else "entered again"
    public = old.public and new.public and f"An earlier step is {what}: {new.public}"
    return HistoryEntry(old.round, f"Step {step} is {what}: {new.log}", public, is_void=True)


def voided(entry: HistoryEntry) -> HistoryEntry:
    """An entry that keeps its line in the log, and does nothing."""
    return replace(entry, swap={}, marks=(), maps_replaced=(), input=None, replaced=(), is_void=True)


def _named(step: int, entry: HistoryEntry, audience: Audience) -> str:
    line = entry.line(audience)
    return f"Step {step} ({line})" if line else f"Step {step}"
