"""Between a document and a step: reading the one, and making a history entry of the other."""

from typing import Any

from gm_assistant.engine.errors import DataError, RuleError
from gm_assistant.engine.model.schema import Data
from gm_assistant.engine.model.state import State
from gm_assistant.engine.run.answers import Answers
from gm_assistant.engine.run.commands import Command
from gm_assistant.engine.run.history import HistoryEntry, Input, swap_between
from gm_assistant.engine.run.scenario import Scenario
from gm_assistant.engine.run.transaction import Draft
from gm_assistant.engine.words import quoted

Step = tuple[Data, HistoryEntry]
"""A document, and the entry that leads to it."""


def decoded(scenario: Scenario, document: Data) -> tuple[Scenario, State[Any]]:
    """A fresh state, with the stage of `scenario` that it is at."""
    stage = scenario.stage_of(document)
    state = stage.decode(document)
    return stage.at(state), state


def as_saved(draft: Draft) -> State[Any]:
    """A draft's state as it would be read from a save."""
    scenario = draft.scenario
    try:
        with scenario.blame("saving the result"):
            return scenario.decode(scenario.encode(draft.state))
    except DataError as problem:
        raise RuleError(
            f"{scenario.id}: {quoted(draft.log)} gave an impossible result. {problem} Nothing was changed."
        ) from None


def input_of(command: Command, answers: Answers, *, triggers: bool = True) -> Input:
    rest = {key: each for key, each in answers.given.items() if key not in answers.taken}
    return Input(command.line, answers.taken, rest, command.by, triggers)


def entry_for(draft: Draft, swap: Data, played: Input | None) -> HistoryEntry:
    return HistoryEntry(draft.state.round, draft.log, draft.public, swap, draft.marks, input=played)


def step_from(before: Data, draft: Draft, played: Input) -> Step:
    document = draft.scenario.encode(as_saved(draft))
    return document, entry_for(draft, swap_between(document, before), played)
