"""Plays a quest in a test, a line to each thing that happens on the board. It needs no files and no terminal."""

from __future__ import annotations

import shlex
from collections.abc import Mapping
from pathlib import Path
from typing import Self

from gm_assistant.engine.errors import CommandError
from gm_assistant.engine.model.questions import Scalar
from gm_assistant.engine.model.visibility import Audience
from gm_assistant.engine.run.commands import parse
from gm_assistant.engine.run.scenario import Scenario
from gm_assistant.engine.session.session import Session
from gm_assistant.engine.views.view import View
from gm_assistant.engine.words import nearest, word
from gm_assistant.plugins import Plugins

__all__ = ["Play"]

_PLUGINS = Plugins()
_MOST_TURNS = 100


class Play:
    """Keyword arguments answer questions, with `_` for `-`. Others get their default, and an ending is confirmed."""

    def __init__(self, quest: str | Path | Scenario, /, **given: Scalar) -> None:
        """Set up a quest, given by its id or its file, and pass its checklist."""
        if not isinstance(quest, Scenario):
            quest = _PLUGINS.load(Path(quest)) if str(quest).endswith(".py") else _PLUGINS.find(str(quest))
        self.session = Session.start(quest, _answers(given), seed=1)
        self.asked: list[str] = []
        """The ids of the questions that the last command asked."""
        self._settle({})
        self.checklist = self.says
        self.next()

    @classmethod
    def at(cls, session: Session) -> Self:
        """Take a session as it stands."""
        play = cls.__new__(cls)
        play.session = session
        return play

    @property
    def view(self) -> View:
        return self.session.view()

    @property
    def players(self) -> View:
        return self.session.view(Audience.PLAYERS)

    def __getitem__(self, name: str) -> Scalar | None:
        return self.view.values.get(name)

    @property
    def says(self) -> str:
        return "\n".join(each.text for each in self.view.prompts)

    @property
    def outcome(self) -> str | None:
        return self.view.outcome.id if self.view.outcome else None

    @property
    def rewards(self) -> set[tuple[str, str]]:
        return {(each.to, each.prize) for each in self.view.rewards}

    @property
    def offered(self) -> set[str]:
        return {each.id for each in self.view.actions}

    def send(self, line: str) -> str | None:
        """One command, leaving any question open."""
        return self.session.run(parse(line))

    def run(self, line: str, times: int = 1, **answers: Scalar) -> Self:
        return self._run(line, times, answers)

    def do(self, action: str, times: int = 1, **answers: Scalar) -> Self:
        """Fails if the rules forbid it, unless `override` says whether to go on."""
        for _ in range(times):
            if "override" in self._run(f"do {action}", 1, answers).asked and "override" not in answers:
                raise CommandError(f"The rules forbid {action} now. Test that with `warns`, or pass override=True.")
        return self

    def set(self, name: str, value: Scalar, **answers: Scalar) -> Self:
        return self._run(shlex.join(["set", name, word(value)]), 1, answers)

    def next(self, times: int = 1, **answers: Scalar) -> Self:
        return self._run("next", times, answers)

    def until(self, phase: str, times: int = 1, **answers: Scalar) -> Self:
        """Advance to the next start of `phase`, or to the quest's end."""
        for _ in range(times):
            steps = (self._run("next", 1, answers) for _ in range(_MOST_TURNS))
            if not any(self.view.phase == phase or self.outcome for _ in steps):
                raise CommandError(f"The phase {phase} does not come.")
        return self

    def warns(self, action: str, **answers: Scalar) -> bool:
        """Whether the rules forbid it. If they do, nothing is changed."""
        return "override" in self._run(f"do {action}", 1, answers).asked

    def _run(self, line: str, times: int, answers: Mapping[str, Scalar]) -> Self:
        for _ in range(times):
            self.send(line)
            self._settle({"confirm-outcome": "yes"} | _answers(answers))
            for name in _answers(answers).keys() - set(self.asked):
                # An answer to a question that did not come up is no mistake, unless it is nearly one that did.
                meant = nearest(name, set(self.asked) - _answers(answers).keys())
                if meant and abs(len(meant) - len(name)) <= 1:
                    raise CommandError(f"There is no question {name} here. Did you mean {meant}?")
        return self

    def _settle(self, answers: Mapping[str, str]) -> None:
        self.asked = []
        while question := self.view.question:
            self.asked.append(question.id)
            self.send(shlex.join(["answer", answers.get(question.id, word(question.default))]))


def _answers(keywords: Mapping[str, Scalar]) -> dict[str, str]:
    return {name.replace("_", "-"): word(value) for name, value in keywords.items()}
