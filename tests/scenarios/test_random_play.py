"""Every bundled quest, played at random with its rules overridden and its values set by hand."""

from random import Random

import pytest

from gm_assistant.authoring.random_play import any_answer, any_command
from gm_assistant.engine.model.visibility import Audience
from gm_assistant.library.dispatch import run_line
from tests.support import SCENARIOS

MOVES = 50


def finish(file, rng):
    while question := file.session.view().question:
        file.session.view(Audience.PLAYERS)
        assert run_line(file, f'answer "{any_answer(question, rng)}"').error is None


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_every_offer_is_accepted_and_history_is_exact_after_reopening(library, scenario, seed):
    rng, file = Random(f"{scenario} {seed}"), library.new(scenario)
    finish(file, rng)
    seen = {}
    for _ in range(MOVES):
        view = file.session.view()
        seen[view.step] = view
        assert all(each.rule for each in view.prompts)
        line = any_command(file.session, rng)
        error = run_line(file, line).error
        assert error is None or "the rules would make it" in error, line
        finish(file, rng)
    last, session = file.session.view(), (again := library.open(file.path)).session
    assert session.view() == last
    for step in range(last.step - 1, 0, -1):
        run_line(again, "undo")
        assert session.view() == seen[step]
