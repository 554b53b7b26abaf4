"""Victory is proposed, never imposed. A declined ending waits until its condition has been false."""

from typing import Any

from .asking import Withdrawn
from .events import ENDED, SETUP
from .history import Mark
from .questions import Choice, Question
from .rules import Ending, Rules
from .state import State
from .table import Table
from .visibility import never

RULES: Rules[State[Any]] = Rules()
_BY_HAND = "by-hand"


@RULES.action("x", "End the quest by hand", rule="Ending by hand", basis="house", footer=never, minor=True)
def end(table: Table[Any]) -> None:
    scenario = table.scenario
    results = {name: outcome.headline for name, outcome in scenario.outcomes.items()}
    outcome = scenario.outcomes[table.ask.choice("result", "How does the quest end?", results)]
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
        text = f"{ending.reason} {ending.outcome.headline}: end the quest?"
        question = Question(id="confirm-outcome", text=text, kind="yes-no", default=False, deliberate=True)
        if table.ask.question(question, logged=False):
            _finish(table, ending)
        elif table.proposed:
            raise Withdrawn
        else:
            state.declined += [each.id for each in fresh]
            table.tell("The quest goes on. To end it after all, undo and answer again.", basis="house")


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
    table.state.outcome = ending.outcome.id
    table.record(ending.outcome.headline)
    # Where the book leaves the app no ending to watch for, calling one by hand is how the quest is meant to end.
    expected = ending.id == _BY_HAND and not any(e.holds and e.basis != "house" for e in table.scenario.endings)
    if ending.basis == "house" and not expected:
        table.marks.append(Mark("house", "The quest was ended by the table's decision", public=True))
    table.tell(f"{ending.reason} {ending.outcome.headline}.")
    if ending.story:
        table.tell(f"Read aloud: {ending.story}", basis="printed" if ending.basis == "house" else None)
    table.emit(ENDED)
