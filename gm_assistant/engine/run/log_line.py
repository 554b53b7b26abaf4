"""The sentence in the log for one step, as the game master reads it and as the players do."""

from collections.abc import Sequence
from string import Formatter

from msgspec import Struct

from gm_assistant.engine.model.questions import Question
from gm_assistant.engine.words import joined, sentence

from .history import Mark


class Part(Struct, frozen=True):
    text: str
    public: bool


class LogLine:
    """It reads `Opening: one clause; another. An event. Another.`, less whatever its audience may not know."""

    def __init__(self) -> None:
        self.opening = Part("", public=True)
        self.template: str | None = None
        """Takes the opening's place, with `{name}` for the answer to that question."""
        self.lists_answers = False
        """Whether the answers follow the opening, when there is no template that they fill."""
        self.clauses: list[Part] = []
        self.overridden: list[str] = []
        """What each warning that was overridden said."""
        self._answers: dict[str, Part] = {}
        self._listed: list[Part] = []

    def answer(self, question: Question, shown: str, *, public: bool) -> None:
        self._answers.setdefault(question.id, Part(shown, public))
        if question.kind != "yes-no":
            self._listed.append(Part(shown, public))

    def written(self, marks: Sequence[Mark], *, for_gm: bool) -> str:
        may_read_opening = self.opening.public or for_gm
        opening = self._opening(for_gm) if may_read_opening else ""
        clauses = "; ".join(each.text for each in self.clauses if each.public or for_gm)
        events = [each.text for each in marks if each.kind == "event" and (each.public or for_gm)]
        line = joined(joined(opening, clauses, between=": ") if opening else sentence(clauses), *events, between=". ")
        if not line and may_read_opening:
            line = self.opening.text
        return joined(line, *self.overridden, between=". ") if for_gm else line

    def _opening(self, for_gm: bool) -> str:
        answers = {name: each.text for name, each in self._answers.items() if each.public or for_gm}
        if self.template is not None:
            wanted = {name for _, name, _, _ in Formatter().parse(self.template) if name}
            if wanted <= answers.keys():
                return self.template.format_map(answers)
        if not self.lists_answers:
            return self.opening.text
        listed = ", ".join(each.text for each in self._listed if each.public or for_gm)
        return joined(self.opening.text, listed, between=": ")
