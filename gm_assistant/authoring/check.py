"""Looks for the mistakes in a quest that loading it does not show."""

import shlex
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from random import Random

from gm_assistant.engine.declare.rule_kinds import Ending
from gm_assistant.engine.errors import AssistantError, PluginError, RuleError, WouldNotStay
from gm_assistant.engine.model.visibility import Audience
from gm_assistant.engine.run.commands import parse
from gm_assistant.engine.run.scenario import Scenario
from gm_assistant.engine.session.session import Session
from gm_assistant.engine.words import quoted, word
from gm_assistant.plugins import Plugins
from gm_assistant.plugins.file_quests import SUFFIX
from gm_assistant.storage import layout

from .literals import missing_marks, unknown_ids
from .random_play import any_answer, any_command

GAMES = 3
MOVES = 60
RELOAD_EVERY = 20
MOST_HEROES = 8
_MOST_QUESTIONS = 200


@dataclass
class Report:
    faults: list[str] = field(default_factory=list)
    unreached: list[str] = field(default_factory=list)
    """Endings that random play never met. They may only be hard to reach."""


def files_at(path: Path) -> list[Path]:
    found = [path] if path.is_file() else sorted([*path.glob("[!_.]*.py"), *path.glob("[!_.]*/[!_.]*.py")])
    if not found:
        raise PluginError(f"There is no quest file at {path}.")
    return found


def check(plugins: Plugins, path: Path) -> Report:
    try:
        scenario = plugins.load(path)
    except PluginError as problem:
        return Report([str(problem)])
    rules = [rule for each in scenario.every_encounter() for rule in each.rules]
    faults = [f"The rule {each.id} ({each.where}) cites no heading." for each in rules if not each.rule.strip()]
    is_code = path.suffix != SUFFIX
    faults += missing_marks(path) if is_code else ()
    trial = _Trial(scenario)
    for seed in range(GAMES):
        try:
            trial.play(Random(seed))
        except AssistantError as problem:
            faults.append(f"After `{trial.last_command}`: {problem}")
    if not trial.began:
        return Report(list(dict.fromkeys(faults)))  # Nothing is known of its figures or its endings.
    if is_code and not scenario.campaign:
        faults += unknown_ids(path, scenario.place_names, trial.figures)
        faults += _fewer_enemies_for_more_heroes(scenario)
    endings = [each for each in rules if isinstance(each, Ending)]
    unreached = [f"{each.reason} ({each.where})" for each in endings if each.reason not in trial.endings]
    return Report(list(dict.fromkeys([*trial.faults, *faults])), list(dict.fromkeys(unreached)))


def _fewer_enemies_for_more_heroes(scenario: Scenario) -> Iterator[str]:
    """Books often list their numbers from the largest party down, and they are then copied backwards."""
    party = scenario.schemas.state.values.get("heroes")
    if party is None or party.kind != "number":
        return
    enemies = {heroes: _enemies(scenario, heroes) for heroes in range(party.least, min(party.most, MOST_HEROES) + 1)}
    for smaller, larger in pairwise(heroes for heroes, number in enemies.items() if number):
        if enemies[larger] < enemies[smaller]:
            yield f"A party of {larger} meets {enemies[larger]} enemies, and one of {smaller} meets {enemies[smaller]}."


def _enemies(scenario: Scenario, heroes: int) -> int:
    """How many other figures the default set-up places, or 0 if it cannot be played with that party."""
    try:
        session = Session.start(scenario, {"heroes": str(heroes)}, seed=0)
        for _ in range(_MOST_QUESTIONS):
            if question := session.view().question:
                session.run(parse(shlex.join(["answer", word(question.default)])))
    except AssistantError:
        return 0
    return sum(not each.is_hero for each in session.viewer().state.figures.values())


class _Trial:
    """Plays one scenario at random, and notes what it meets."""

    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario
        self.last_command = "new"
        self.began = False
        self.faults: list[str] = []
        self.figures: set[str] = set()
        self.endings: set[str] = set()

    def play(self, rng: Random) -> None:
        self.last_command = "new"
        session = Session.start(self._scenario, {}, seed=0)
        self._finish(session, rng)
        self.began = True
        self._look_for_an_early_end(session)
        for move in range(1, MOVES + 1):
            before = session.view()
            self.last_command = any_command(session, rng)
            with suppress(WouldNotStay):
                session.run(parse(self.last_command))
            self._finish(session, rng)
            after = session.view()
            if move % 5 == 0 and (after.step or 0) > (before.step or 0):
                session.run(parse("undo"))
                _require(session.view() == before, "Undo does not restore the game.")
                session.run(parse("redo"))
            if move % RELOAD_EVERY == 0:
                session = self._reloaded(session)
                _require(session.view() == after, "The game differs once it is saved and opened again.")
        self._collect_every_reward(session, rng)

    def _collect_every_reward(self, session: Session, rng: Random) -> None:
        """Chance may never reach an outcome, or a later encounter, so each is called by hand."""
        start = len(session.history.done)
        for outcome in session.scenario.outcomes:
            for _ in self._scenario.every_encounter():
                if outcome in session.scenario.outcomes and any(each.id == "end" for each in session.view().actions):
                    self.last_command = f"do end result={outcome} confirm-outcome=yes"
                    session.run(parse(self.last_command))
                    self._finish(session, rng)
            while len(session.history.done) > start:
                session.run(parse("undo"))

    def _finish(self, session: Session, rng: Random) -> None:
        for _ in range(_MOST_QUESTIONS):
            session.view(Audience.PLAYERS)
            self.figures.update(session.viewer().state.figures)
            if (question := session.view().question) is None:
                with session.scenario.blame("its data"):
                    self.faults += session.viewer().state.mistakes()
                return
            if question.id == "confirm-outcome":
                self.endings.update(each.reason for each in session.scenario.endings if each.reason in question.text)
            try:
                session.run(parse(shlex.join(["answer", any_answer(question, rng)])))
            except RuleError:
                raise
            except AssistantError:  # A rule may refuse an answer that makes no sense, but never its own default.
                session.run(parse(shlex.join(["answer", word(question.default)])))
        raise RuleError(f"It never stops asking {quoted(question.id if question else '')}.")

    def _look_for_an_early_end(self, session: Session) -> None:
        for ending in session.scenario.endings:
            with session.scenario.blame(f"the ending {ending.id}"):
                if ending.holds and ending.holds(session.viewer().state):
                    self.faults.append(f"The quest starts already ended: {quoted(ending.reason)} ({ending.where}).")

    def _reloaded(self, session: Session) -> Session:
        saved = layout.decode(layout.encode(layout.Contents(session.document, session.history, None, False)))
        return Session(self._scenario, saved.document, saved.history, seed=0)


def _require(holds: bool, fault: str) -> None:
    if not holds:
        raise RuleError(f"{fault} Keep everything in the state, and nothing in globals.")
