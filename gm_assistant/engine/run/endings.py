"""Victory is proposed, never imposed. A declined ending waits until its condition has been false."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from gm_assistant.engine.declare.game import Words
from gm_assistant.engine.declare.rule_kinds import Ending, Outcome
from gm_assistant.engine.declare.rules import Rules
from gm_assistant.engine.model.events import ENDED, NEXT_ENCOUNTER, SETUP
from gm_assistant.engine.model.figure import OFF_MAP
from gm_assistant.engine.model.questions import Choice, Question
from gm_assistant.engine.model.state import State
from gm_assistant.engine.model.visibility import never

from .answers import Withdrawn
from .history import Mark
from .table import Table

if TYPE_CHECKING:
    from .scenario import Scenario

_BY_HAND = "by-hand"


def rules_for(words: Words) -> Rules[State[Any]]:
    rules: Rules[State[Any]] = Rules()
    rules.action(
        None, f"End the {words.quest} by hand", rule="Ending by hand", basis="house", footer=never, minor=True, log=""
    )(end)
    return rules


def end(table: Table[Any]) -> None:
    scenario = table.scenario
    results = {name: outcome.headline for name, outcome in scenario.outcomes.items()}
    outcome = scenario.outcomes[table.ask.choice("result", f"How does the {_at_stake(scenario)} end?", results)]
    stories = {(each.story, each.rule) for each in scenario.endings if each.outcome == outcome}
    story, heading = stories.pop() if len(stories) == 1 else ("", "")
    ending = Ending(
        id=_BY_HAND,
        rule=heading if story else table.source.rule,
        basis="house",
        outcome=outcome,
        reason="The table has called it.",
        story=story,
        goal=None,
        holds=None,
    )
    table.propose(ending)


def offer(table: Table[Any]) -> None:
    """Ask about any ending that this command has brought about."""
    state = table.state
    if state.phase == SETUP.id and not table.proposed:
        return
    holding = [each for each in table.scenario.endings if _holds(table, each)]
    state.declined = [each.id for each in holding if each.id in state.declined]
    fresh = [each for each in holding if each.id not in state.declined]
    if table.proposed:
        fresh = [*(each for each in fresh if each is not table.proposed), table.proposed]
    if not fresh:
        return
    ending = _pick(table, fresh)
    with table.running(ending):
        at_stake = _at_stake(table.scenario, ending)
        text = f"{ending.reason} {ending.outcome.headline}: end the {at_stake}?"
        question = Question(id="confirm-outcome", text=text, kind="yes-no", default=False, deliberate=True)
        if table.ask.question(question, logged=False):
            _finish(table, ending)
        elif table.proposed:
            raise Withdrawn
        else:
            state.declined += [each.id for each in fresh]
            table.tell(f"The {at_stake} goes on. To end it after all, undo and answer again.", basis="house")


def _holds(table: Table[Any], ending: Ending) -> bool:
    with table.scenario.blame(ending):
        return ending.holds is not None and ending.holds(table.state)


def _pick(table: Table[Any], endings: list[Ending]) -> Ending:
    """The ending to propose. If they disagree about who has won, the table decides."""
    by_outcome: dict[str, Ending] = {}
    for ending in endings:
        by_outcome.setdefault(ending.outcome.id, ending)
    if len(by_outcome) == 1:
        return endings[0]
    choices = [Choice(name, each.outcome.headline, each.reason) for name, each in by_outcome.items()]
    with table.running(endings[0]):
        return by_outcome[table.ask.choice("which-outcome", "Two endings at once. Which counts?", choices)]


def _finish(table: Table[Any], ending: Ending) -> None:
    table.record(ending.outcome.headline)
    # Where the book leaves the app no ending to watch for, calling one by hand is how the quest is meant to end.
    expected = ending.id == _BY_HAND and not any(e.holds and e.basis != "house" for e in table.scenario.endings)
    if ending.basis == "house" and not expected:
        table.marks.append(
            Mark("house", f"The {_at_stake(table.scenario, ending)} was ended by the table's decision", public=True)
        )
    table.tell(f"{ending.reason} {ending.outcome.headline}.")
    if ending.story:
        table.tell(f"Read aloud: {ending.story}", basis="printed" if ending.basis == "house" else None)
    if _leads_on(table.scenario, ending):
        _begin_next_encounter(table, ending.outcome)
    else:
        table.state.outcome = ending.outcome.id
        table.emit(ENDED)


def _leads_on(scenario: Scenario, ending: Ending | None) -> bool:
    """Whether another encounter follows this ending. None stands for one that the table calls by hand."""
    if not (scenario.encounter and scenario.following):
        return False
    return ending is None or ending.id == _BY_HAND or (ending in scenario.encounter.declared and not ending.final)


def _at_stake(scenario: Scenario, ending: Ending | None = None) -> str:
    words = scenario.game.words
    return words.encounter if _leads_on(scenario, ending) else words.quest


def _begin_next_encounter(table: Table[Any], outcome: Outcome) -> None:
    state = table.state
    finished = table.scenario.encounter
    assert finished is not None
    state.encounter_outcomes[finished.id] = outcome.id
    for figure in state.figures.values():
        if any(figure.place == each.id for each in finished.places):
            figure.place = OFF_MAP
    state.round = 0
    state.phase = SETUP.id
    state.declined = []
    table.scenario = table.scenario.at(state)
    table.marks.append(Mark("encounter", finished.title, public=True))
    table.emit(NEXT_ENCOUNTER)
    table.emit(SETUP.start)
    table.fire_triggers()
