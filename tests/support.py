"""Plays a quest in a test, a line to each thing that happens on the board."""

from gm_assistant.engine.commands import parse
from gm_assistant.engine.scenario import Scenario
from gm_assistant.engine.session import Session
from gm_assistant.engine.visibility import Audience
from gm_assistant.engine.words import word
from gm_assistant.plugins import Plugins

PLUGINS = Plugins()
SCENARIOS = [each.id for each in PLUGINS.catalogue().scenarios]


def _answers(keywords):
    return {name.replace("_", "-"): word(value) for name, value in keywords.items()}


class Play:
    """Keyword arguments answer questions. Others get their default, and an ending is confirmed."""

    def __init__(self, scenario, **given):
        scenario = scenario if isinstance(scenario, Scenario) else PLUGINS.find(scenario)
        self.session = Session.start(scenario, _answers(given), seed=1)
        self._settle({})
        self.checklist = self.says
        self.next()

    @classmethod
    def at(cls, session):
        """Take a session as it stands."""
        play = cls.__new__(cls)
        play.session = session
        return play

    @property
    def view(self):
        return self.session.view()

    @property
    def players(self):
        return self.session.view(Audience.PLAYERS)

    def __getitem__(self, name):
        return self.view.values.get(name)

    @property
    def says(self):
        return "\n".join(each.text for each in self.view.prompts)

    @property
    def outcome(self):
        return self.view.outcome and self.view.outcome.id

    @property
    def rewards(self):
        return {(each.to, each.prize) for each in self.view.rewards}

    @property
    def offered(self):
        return {each.id for each in self.view.actions}

    def send(self, line):
        return self.session.run(parse(line))

    def run(self, line, times=1, **answers):
        for _ in range(times):
            self.send(line)
            self._settle(_answers(answers))
        return self

    def do(self, action, times=1, **answers):
        return self.run(f"do {action}", times, **answers)

    def set(self, name, value, **answers):
        return self.run(f"set {name} '{word(value)}'", **answers)

    def next(self, times=1, **answers):
        return self.run("next", times, **answers)

    def until(self, phase, times=1, **answers):
        for _ in range(times):
            self.next(**answers)
            while self.view.phase != phase and not self.outcome:
                self.next(**answers)
        return self

    def warns(self, action, **answers):
        """Whether the rules forbid it. If they do, nothing is changed."""
        return "override" in self.do(action, **answers).asked

    def _settle(self, answers):
        self.asked = []
        while question := self.view.question:
            self.asked.append(question.id)
            answer = ({"confirm-outcome": "yes"} | answers).get(question.id, word(question.default))
            self.send(f'answer "{answer}"')
