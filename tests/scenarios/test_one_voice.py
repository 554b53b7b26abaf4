"""The log reads as sentences about the game, in every quest."""

import re
from random import Random

import pytest

from gm_assistant.authoring.random_play import any_answer, any_command
from gm_assistant.library.dispatch import run_line
from tests.support import SCENARIOS

MACHINERY = re.compile(r"\([\w -]+: |\b[a-z]+-\d+\b|[{}_]|→")


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_no_id_or_question_reaches_the_log(library, scenario):
    rng = Random(scenario)
    file = library.new(scenario)
    for _ in range(90):
        question = file.session.view().question
        run_line(file, f'answer "{any_answer(question, rng)}"' if question else any_command(file.session, rng))
    lines = [each.log for each in file.session.history.done]
    assert [each for each in lines if MACHINERY.search(each) or each[0].islower()] == []
