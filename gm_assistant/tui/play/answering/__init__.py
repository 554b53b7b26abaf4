"""Turns key presses into an answer. Each kind of question has a class, which holds what has been typed so far."""

from collections.abc import Sequence

from gm_assistant.engine.model.questions import Question
from gm_assistant.engine.views.view import Unit

from .base import Answering, YesOrNo
from .choice_list import ChoiceList, Option, list_for
from .form_entry import FormEntry, TryOut
from .team_picker import TeamPicker

__all__ = ["Answering", "ChoiceList", "FormEntry", "Option", "TeamPicker", "YesOrNo", "answering_for", "list_for"]


def answering_for(question: Question, units: Sequence[Unit], try_out: TryOut) -> Answering:
    """A number by itself is a form of one field."""
    if question.roster:
        kinds = tuple(each.id for each in question.roster.recruits)
        return TeamPicker(question, kinds, question.roster.read(str(question.default)))
    if question.form or (question.kind == "number" and not question.choices):
        return FormEntry.begun(question, try_out)
    if question.choices:
        return list_for(question, units)
    return YesOrNo(question) if question.kind == "yes-no" else Answering(question)
