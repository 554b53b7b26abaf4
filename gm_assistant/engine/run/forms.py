"""Questions that the screen shows together, and the trial run of their rule that finds the fields and the result."""

from collections.abc import Callable, Mapping
from random import Random

from msgspec import Struct, field
from msgspec.structs import replace

from gm_assistant.engine.errors import CommandError
from gm_assistant.engine.model.questions import Question, Scalar
from gm_assistant.engine.words import sentence, word


class Field(Struct, frozen=True):
    key: str
    """Its question's id, with `#2` after it if that is asked a second time."""
    question: Question
    value: str | None
    """What was entered, or else the default. None while it is blank."""
    error: str = ""


class FilledForm(Struct):
    """A form as it stands with what has been entered so far."""

    fields: list[Field] = field(default_factory=list)
    result: str = ""
    warnings: list[str] = field(default_factory=list)
    error: str = ""
    thrown: dict[str, str] = field(default_factory=dict)
    """The fields that were rolled in this run."""
    throws: dict[str, str] = field(default_factory=dict)
    """The assistant's own rolls, which have no field. Later runs must be given them back."""

    @property
    def in_order(self) -> list[Field]:
        """The fields as they are shown. One that is to follow a field that is not there goes last."""
        shown = [each for each in self.fields if not each.question.shown_after]
        for late in (each for each in self.fields if each.question.shown_after):
            ids = [each.question.id for each in shown]
            after = late.question.shown_after
            shown.insert(ids.index(after) + 1 if after in ids else len(shown), late)
        return shown

    @property
    def is_complete(self) -> bool:
        return not self.error and all(each.value is not None and not each.error for each in self.fields)


class FormEnds(BaseException):
    """A trial run has reached the end of its form. Not an `Exception`, so a rule cannot swallow it."""


class OpenForm(Struct):
    """What a rule is handed by `table.ask.form`."""

    show: Callable[..., None]
    """Given what the answers come to, in a line. The screen has it under the fields, before they are accepted."""


class Trial(Struct):
    """Answers one form's questions from what has been entered, and notes each as a field."""

    number: int
    """Which of the command's forms it is."""
    entered: Mapping[str, str]
    shows_secrets: bool
    dice: Random | None = None
    """Throws the rolls that have not been entered, if the table has asked for that."""
    form: FilledForm = field(default_factory=FilledForm)

    def answer(self, key: str, question: Question, earlier: str | None) -> Scalar:
        """`earlier` is an answer that the command already has, if any."""
        if question.public_text is None and not self.shows_secrets:
            raise FormEnds
        typed = self.entered.get(key, earlier)
        if typed is None and self.dice and question.roll and question.rolled_with in ("", *self.form.thrown):
            typed = self.form.thrown[key] = str(question.roll.throw(self.dice))
        if typed is None:
            return self._unanswered(key, question)
        try:
            answer = replace(question, id=sentence(question.field_name) if question.form else "This").parse(typed)
        except CommandError as problem:
            if question.kind == "choice":  # An earlier field has changed what there is to choose from.
                return self._unanswered(key, question)
            self.form.fields.append(Field(key, question, typed, str(problem)))
            return _likely(question)
        self.form.fields.append(Field(key, question, typed))
        return answer

    def _unanswered(self, key: str, question: Question) -> Scalar:
        self.form.fields.append(Field(key, question, None if question.deliberate else word(question.default)))
        return _likely(question) if question.deliberate else question.default


def _likely(question: Question) -> Scalar:
    """A number that is not known yet counts as 1, since 0 would often hide the fields that follow it."""
    return max(question.least, min(1, question.most)) if question.kind == "number" else question.default
