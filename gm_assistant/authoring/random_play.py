"""Moves that a careless table might make: any action, any answer, and values set by hand."""

import shlex
from random import Random

from gm_assistant.engine.model.questions import Question
from gm_assistant.engine.session.session import Session
from gm_assistant.engine.words import word


def any_answer(question: Question, rng: Random) -> str:
    if question.id == "confirm-outcome":
        return word(rng.random() < 0.2)
    if question.kind == "number":
        return str(rng.randint(question.least, min(question.most, question.least + 12)))
    choices = [each.id for each in question.choices]
    return rng.choice({"yes-no": ["yes", "no"], "choice": choices, "text": [word(question.default)]}[question.kind])


def any_command(session: Session, rng: Random) -> str:
    """One that the session should accept with no question open, unless it sets a value that would not stay."""
    view = session.view()
    luck = rng.random()
    if view.outcome:
        return "undo"
    if luck < 0.2:
        held = rng.choice(
            [each for each in session.viewer().values.values() if not (each.value.inputs or each.value.fixed)]
        )
        return shlex.join(["set", held.name, any_answer(held.value.question(held.owner), rng)])
    rows = [row for menu in (*view.menus.values(), view.quest_menu) for row in menu]
    if luck < 0.35 and rows:
        return rng.choice(rows).line
    return f"do {rng.choice(view.actions).id}" if luck < 0.75 else "next"
