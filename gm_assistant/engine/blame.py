"""Turns whatever a plugin's code raises into an error that names it."""

from . import origin
from .errors import AssistantError, RuleError
from .rules import Rule
from .words import clean


class Blame:
    """A context manager. Every rule's every test runs inside one, so it does nothing until something is raised."""

    def __init__(self, scenario: str, what: str | Rule) -> None:
        self._scenario, self._what = scenario, what

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, problem: BaseException | None, trace: object) -> None:
        if isinstance(problem, Exception) and not isinstance(problem, AssistantError):
            what = self._what if isinstance(self._what, str) else f"the rule {self._what.id} ({self._what.rule})"
            cause = f"{type(problem).__name__}: {clean(str(problem))}; {origin.of_problem(problem)}"
            raise RuleError(f"{self._scenario}: {what} failed ({cause}). Nothing was changed.") from problem
