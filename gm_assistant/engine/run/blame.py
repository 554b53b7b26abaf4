"""Turns whatever a plugin's code raises into an error that names it."""

from msgspec import Struct

from gm_assistant.engine.declare import origin
from gm_assistant.engine.declare.rule_kinds import Rule
from gm_assistant.engine.errors import AssistantError, RuleError
from gm_assistant.engine.words import clean


class Blame(Struct, frozen=True):
    """The context in which a plugin's code is called."""

    scenario: str
    what: str | Rule

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, problem: BaseException | None, traceback: object) -> None:
        if not isinstance(problem, Exception) or isinstance(problem, AssistantError):
            return
        what = self.what
        culprit = f"the rule {what.id} ({what.rule})" if isinstance(what, Rule) else what
        declared_at = what.where if isinstance(what, Rule) else "the engine"
        cause = f"{type(problem).__name__}: {clean(str(problem))}; {origin.of_problem(problem) or declared_at}"
        raise RuleError(f"{self.scenario}: {culprit} failed ({cause}). Nothing was changed.") from problem
