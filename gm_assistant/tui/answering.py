"""Turns key presses into the answer to a question, in as few presses as it can."""

from gm_assistant.engine.model.questions import Choice, Question
from gm_assistant.engine.model.roster import Roster
from gm_assistant.engine.words import matches, word

CHOICE_KEYS = tuple("1234567890")


class Answering:
    """Holds what has been typed so far, and which choice is marked."""

    def __init__(self, question: Question) -> None:
        self.question = question
        self.typed = ""
        self.team = question.roster.read(str(question.default)) if question.roster else {}
        self._suggested = True
        """Whether the team is still the default, untouched."""
        self.marked = next((at for at, each in enumerate(question.choices) if each.id == question.default), 0)

    @property
    def choices(self) -> list[Choice]:
        return [each for each in self.question.choices if matches(self.typed, f"{each.label} {each.id}")]

    def takes(self, key: str) -> bool:
        """Whether a key that is also the app's belongs to the answer. `u` does once a filter is begun."""
        if self.question.roster:
            return key in ("+", "-")
        return key == "u" and self.question.kind == "choice" and bool(self.typed)

    def press(self, key: str) -> str | None:
        """The answer, if this key completes it."""
        if self.question.roster:
            return self._roster(self.question.roster, key)
        if key == "backspace":
            self.typed = self.typed[:-1]
            return None
        match self.question.kind:
            case "yes-no":
                default = None if self.question.deliberate else word(self.question.default)
                return {"y": "yes", "n": "no", "enter": default}.get(key)
            case "number":
                return self._number(key)
            case "choice":
                return self._choice(key)
        return None

    def _number(self, key: str) -> str | None:
        question = self.question
        if key == "enter":
            return self.typed or word(question.default)
        if key == "r" and question.roll:
            return "roll"
        if key in ("up", "down"):
            number = int(self.typed) if self.typed.strip("-") else int(question.default)
            self.typed = str(max(question.least, min(question.most, number + (1 if key == "up" else -1))))
        elif key == "-" and not self.typed and question.least < 0:
            self.typed = key
        elif len(key) == 1 and key in "0123456789":
            self.typed += key
            number = int(self.typed)
            # Enter is needed only while another digit could still follow.
            if number == 0 or number * 10 > (question.usual_most or question.most):
                return self.typed
        return None

    def _choice(self, key: str) -> str | None:
        choices = self.choices
        if not self.typed and key.isalpha() and key in [each.id for each in choices if len(each.id) == 1]:
            return key
        if key in CHOICE_KEYS:
            return next((each.id for digit, each in zip(CHOICE_KEYS, choices, strict=False) if digit == key), None)
        if key == "enter":
            return choices[min(self.marked, len(choices) - 1)].id if choices else None
        if key in ("up", "left", "down", "right") and choices:
            self.marked = (self.marked + (1 if key in ("down", "right") else -1)) % len(choices)
        elif len(key) == 1 and key.isalpha():
            self.typed += key
            self.marked = 0
        return None

    def _roster(self, roster: Roster, key: str) -> str | None:
        """Arrows or a first letter move; a digit, `+` or `-` says how many."""
        kinds = [each.id for each in roster.recruits]
        kind = kinds[self.marked]
        if key == "enter":
            return Roster.write(self.team)
        if key in ("up", "left", "down", "right"):
            self.marked = (self.marked + (1 if key in ("down", "right") else -1)) % len(kinds)
        elif key == "backspace":
            self.team = {}
        elif key in ("+", "-"):
            self._count(kind, max(0, self.team.get(kind, 0) + (1 if key == "+" else -1)), own=kind not in self.team)
        elif key in tuple("0123456789"):
            self._count(kind, int(key), own=True)
        elif len(key) == 1:
            onward = [*range(self.marked + 1, len(kinds)), *range(self.marked + 1)]
            self.marked = next((at for at in onward if kinds[at].startswith(key)), self.marked)
        return None

    def _count(self, kind: str, number: int, *, own: bool) -> None:
        """A first pick of one's own replaces the suggested team. Adjusting one of its kinds keeps the rest."""
        kept = {} if self._suggested and own and number else self.team
        self.team = kept | {kind: number}
        self._suggested = False
