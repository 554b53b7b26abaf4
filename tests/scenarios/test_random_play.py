"""Every bundled quest, played at random with its rules overridden and its values set by hand."""

from random import Random

import pytest

from gm_assistant.engine.visibility import Audience
from gm_assistant.engine.words import word
from tests.support import SCENARIOS

MOVES = 50


def any_answer(question, rng):
    if question.id == "confirm-outcome":
        return word(rng.random() < 0.2)
    if question.kind == "number":
        return str(rng.randint(question.least, min(question.most, question.least + 12)))
    options = {"yes-no": ["yes", "no"], "choice": [each.id for each in question.choices], "text": [question.default]}
    return rng.choice(options[question.kind])


def any_command(session, rng):
    view, luck = session.view(), rng.random()
    if view.outcome:
        return "undo"
    if luck < 0.2:
        held = rng.choice([each for each in session.viewer().values() if not (each.value.inputs or each.value.fixed)])
        return f'set {held.name} "{any_answer(held.value.question(held.owner), rng)}"'
    return f"do {rng.choice(view.actions).id}" if luck < 0.75 else "next"


def finish(file, rng):
    while question := file.session.view().question:
        file.session.view(Audience.PLAYERS)
        assert file.run(f'answer "{any_answer(question, rng)}"').error is None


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
        assert file.run(line).error is None, line
        finish(file, rng)
    last, session = file.session.view(), (again := library.open(file.path)).session
    assert session.view() == last
    for step in range(last.step - 1, 0, -1):
        again.run("undo")
        assert session.view() == seen[step]
