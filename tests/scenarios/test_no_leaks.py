"""Two games that differ only in secrets must look the same to the players, on every screen and in every export."""

from copy import deepcopy
from dataclasses import replace
from random import Random

import pytest

from gm_assistant.authoring.random_play import any_answer, any_command
from gm_assistant.dispatch import run_line
from gm_assistant.engine.model.visibility import Audience
from gm_assistant.engine.run.history import Entry, History, Mark
from gm_assistant.engine.session.recap import recap
from gm_assistant.engine.session.session import Session
from gm_assistant.engine.views.rule_search import topics
from gm_assistant.storage import SessionFile
from tests.scenarios.test_random_play import finish
from tests.support import SCENARIOS
from tests.tui.driver import Terminal, in_the_app

PLAYERS = Audience.PLAYERS
MOVES = 15


def with_other_secrets(library, session, rng):
    """A copy with a note, a hidden figure, and every secret value drawn afresh."""
    scenario = session.scenario
    state = scenario.decode(session.document)
    for value in scenario.schemas.state.shown:
        if not (value.inputs or value.section == "rulings" or value.visible.allows(PLAYERS, state)):
            was = getattr(state, value.attribute)
            value.write(state, str(any_answer(value.question(state), rng)))
            if value.visible.allows(PLAYERS, state):  # Such as an alarm, which is secret only until it is raised.
                setattr(state, value.attribute, was)
    for figure in list(state.figures.values())[-1:]:
        state.add(replace(deepcopy(figure), id="lurker", name=f"Lurker {rng.random()}", secret=True))
    secret = str(rng.random())
    notes = [Entry(state.round, secret, marks=(Mark("note", secret),))] * rng.randint(1, 3)
    twin = Session(scenario, scenario.encode(state), History([*session.history.done, *notes]))
    return SessionFile.create(library.name_for(twin), twin)


def seen_by_players(session):
    view = session.view(PLAYERS)
    return view, recap(session, PLAYERS), topics(session.viewer(PLAYERS), view)


@pytest.mark.parametrize("scenario", SCENARIOS)
@in_the_app
async def test_games_that_differ_only_in_secrets_look_the_same(library, scenario):
    rng, file = Random(scenario), library.new(scenario)
    finish(file, rng)
    for move in range(MOVES):
        run_line(file, any_command(file.session, rng) if move else "next")
        finish(file, rng)
        if move % 5 == 4:
            twins = [with_other_secrets(library, file.session, rng) for _ in range(2)]
            assert recap(twins[0].session, Audience.GAME_MASTER) != recap(twins[1].session, Audience.GAME_MASTER)
            assert seen_by_players(twins[0].session) == seen_by_players(twins[1].session)
    screens = []
    for twin in twins:
        twin.hide_secrets = True
        async with Terminal(library, twin) as terminal:
            screens.append(terminal.text)
    assert "secrets hidden" in screens[0]
    assert screens[0] == screens[1]
