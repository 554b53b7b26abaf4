"""Turns whatever a plugin's code raises into an error that names it."""

from collections.abc import Iterator
from contextlib import contextmanager

from gm_assistant.engine.declare import origin
from gm_assistant.engine.declare.rule_kinds import Rule
from gm_assistant.engine.errors import AssistantError, RuleError
from gm_assistant.engine.words import clean


@contextmanager
def blaming(scenario: str, what: str | Rule) -> Iterator[None]:
    try:
        yield
    except AssistantError:
        raise
    except Exception as problem:
        culprit = f"the rule {what.id} ({what.rule})" if isinstance(what, Rule) else what
        declared_at = what.where if isinstance(what, Rule) else "the engine"
        cause = f"{type(problem).__name__}: {clean(str(problem))}; {origin.of_problem(problem) or declared_at}"
        raise RuleError(f"{scenario}: {culprit} failed ({cause}). Nothing was changed.") from problem
