"""The views of one moment of a game: one for each audience."""

from typing import Any

from gm_assistant.engine.model.questions import Question
from gm_assistant.engine.model.state import State
from gm_assistant.engine.model.visibility import Audience
from gm_assistant.engine.run.scenario import Scenario

from .view import View
from .viewer import Viewer


class ViewsByAudience:
    def __init__(self, scenario: Scenario, state: State[Any], step: int, question: Question | None = None) -> None:
        """The game master's view is drawn at once, so that a state which cannot be drawn is never kept."""
        self.scenario = scenario
        self.state = state
        self._step = step
        self._question = question
        self._viewers = {each: Viewer(scenario, state, each) for each in Audience}
        self._views: dict[Audience, View] = {}
        self.view(Audience.GAME_MASTER)

    def viewer(self, audience: Audience) -> Viewer:
        return self._viewers[audience]

    def view(self, audience: Audience) -> View:
        if audience not in self._views:
            self._views[audience] = self._viewers[audience].view(self._step, self._question)
        return self._views[audience]
