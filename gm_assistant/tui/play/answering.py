"""Turns key presses into an answer. Each kind of question has a class, which holds what has been typed so far."""

import re
from collections.abc import Sequence

from msgspec import Struct, field

from gm_assistant.engine.model.questions import Choice, Question
from gm_assistant.engine.model.roster import Roster
from gm_assistant.engine.views.view import Piece, Unit
from gm_assistant.engine.words import closeness, matches, word
from gm_assistant.tui.keys import is_digit

_ARROWS = {"up": -1, "left": -1, "down": 1, "right": 1}
_DIGITS = "1234567890"
MOST_LISTED_NUMBERS = 4
_ALWAYS_THE_APPS = "H"
"""Hiding the secrets must work at any moment."""


class Answering(Struct):
    """As it stands, it serves the questions that a text box or the board's cursor answers."""

    question: Question

    def takes(self, key: str) -> bool:
        return False

    def press(self, key: str) -> str | None:
        """Given a key that it `takes`. Returns the answer, if that completes it."""
        return None

    @property
    def is_half_made(self) -> bool:
        """Whether leaving now would throw some work away."""
        return False


class YesOrNo(Answering):
    def takes(self, key: str) -> bool:
        return key.lower() in ("y", "n") or (key == "enter" and not self.question.deliberate)

    def press(self, key: str) -> str | None:
        return word(self.question.default if key == "enter" else key.lower() == "y")


class NumberEntry(Answering):
    """A number always waits for enter. Otherwise the keys meant for this question would run as commands."""

    typed: str = ""

    @property
    def is_not_a_number(self) -> bool:
        return not re.fullmatch("-?[0-9]*", self.typed)

    def takes(self, key: str) -> bool:
        """A stray key goes in the box, where it is seen. The rest of a word follows it there, `u` and capitals too."""
        if key in ("backspace", "escape"):
            return bool(self.typed)
        if key == "enter":
            return bool(self.typed) or not self.question.deliberate
        if self.is_not_a_number:
            return len(key) == 1 or key == "space"
        return is_digit(key) or key in ("up", "down", "-", ".", ",") or (len(key) == 1 and key.islower() and key != "u")

    def press(self, key: str) -> str | None:
        question = self.question
        match key:
            case "enter":
                answer = self.typed or word(question.default)
                self.typed = ""  # If it is refused, the next digit begins another number.
                return answer
            case "r" if question.roll and not self.is_not_a_number:
                return "roll"
            case "up" | "down":
                number = int(self.typed) if self.typed.strip("-") else int(question.default)
                self.typed = str(max(question.least, min(question.most, number - _ARROWS[key])))
            case "backspace":
                self.typed = self.typed[:-1]
            case "escape":
                self.typed = ""
            case _:
                self.typed = (self.typed + (" " if key == "space" else key))[:9]
        return None


class Option(Struct, frozen=True):
    choice: Choice
    key: str = ""
    """A letter, a digit, or two digits for one of a squad. Empty if it has none."""


class ChoiceList(Answering):
    """A key picks at once, letters filter, and enter takes the marked one."""

    options: tuple[Option, ...] = ()
    own_keys: bool = False
    """Whether each keeps its key. Otherwise the digits count down whatever the filter leaves."""
    typed: str = ""
    squad: str = ""
    """The first of two digits, once it has been pressed."""
    is_numbered: bool = False
    """Whether the choices are called by numbers. Digits then filter, since one would otherwise pick the wrong thing."""
    marked: int = 0
    has_moved: bool = False

    @property
    def shown(self) -> list[Option]:
        found = [each for each in self.options if each.key.startswith(self.squad)]
        if self.typed:
            found = [each for each in found if matches(self.typed, f"{each.choice.label} {each.choice.id}")]
            found.sort(key=lambda each: (closeness(self.typed, each.choice.label), len(each.choice.label)))
        if self.own_keys or self.is_numbered:
            return found
        digits = iter(_DIGITS)
        return [each if each.key and not self.typed else Option(each.choice, next(digits, "")) for each in found]

    @property
    def marked_choice(self) -> Choice | None:
        shown = self.shown
        return shown[self.marked].choice if shown else None

    def mark(self, choice: str) -> None:
        """Move the mark to that choice, if it is one."""
        self.marked = next((at for at, each in enumerate(self.shown) if each.choice.id == choice), self.marked)

    def takes(self, key: str) -> bool:
        if key in ("backspace", "escape"):
            return bool(self.typed or self.squad)
        if key == "enter":
            return bool(self.shown) and (self.has_moved or not self.question.deliberate)
        return key in _ARROWS or self._filters(key) or bool(self._keyed(key))

    def _filters(self, key: str) -> bool:
        """Until a filter has begun, `u` is the app's, and so is a capital that begins no choice.

        A digit is part of a filter only after a space.
        """
        if self.question.kind == "number":
            return False
        if self.is_numbered and is_digit(key):
            return True
        if not self.typed and key.isupper():
            return key not in _ALWAYS_THE_APPS and any(each.choice.label.startswith(key) for each in self.options)
        if not self.typed:
            return len(key) == 1 and key.islower() and key != "u" and not self._keyed(key)
        if is_digit(key):
            return self.typed.rstrip(_DIGITS).endswith(" ")
        return key == "space" or (len(key) == 1 and (key.isalpha() or key in "'-"))

    def _keyed(self, key: str) -> list[Option]:
        return [each for each in self.shown if len(key) == 1 and each.key.startswith(self.squad + key)]

    def press(self, key: str) -> str | None:
        if key == "enter":
            return self.shown[self.marked].choice.id
        if key in _ARROWS:
            self.marked = (self.marked + _ARROWS[key]) % max(1, len(self.shown))
            self.has_moved = True
            return None
        if key in ("backspace", "escape"):
            self.typed = self.typed[:-1] if key == "backspace" else ""
            self.squad = ""
        elif self._filters(key):
            self.typed += " " if key == "space" else key
        elif (first := self._keyed(key)[0]).key == self.squad + key:
            return first.choice.id
        else:
            self.squad = key
        self.marked = 0
        return None


class TeamPicker(Answering):
    """Arrows or the start of a name move; a digit, `+` or `-` says how many."""

    kinds: tuple[str, ...] = ()
    team: dict[str, int] = field(default_factory=dict)
    marked: int = 0
    touched: bool = False
    """Whether the team is no longer the suggested one."""
    typed: str = ""
    """As much of the marked kind's name as has just been typed."""

    @property
    def is_half_made(self) -> bool:
        return self.touched and any(self.team.values())

    def takes(self, key: str) -> bool:
        is_initial = len(key) == 1 and key != "u" and any(each.startswith(key) for each in self.kinds)
        is_a_name = is_initial or self._spelled_on(key) is not None
        return is_a_name or is_digit(key) or key in (*_ARROWS, "enter", "backspace", "+", "-")

    def press(self, key: str) -> str | None:
        kind = self.kinds[self.marked]
        if key == "enter":
            is_only_named = self.typed and not self.touched and kind not in self.team
            return Roster.write({kind: 1} if is_only_named else self.team)
        if longer := self._spelled_on(key):
            self.typed = longer
            self.marked = next(at for at, each in enumerate(self.kinds) if each.startswith(longer))
            return None
        self.typed = ""
        if key in _ARROWS:
            self.marked = (self.marked + _ARROWS[key]) % len(self.kinds)
        elif key == "backspace":
            self.team = {}
        elif key in ("+", "-"):
            self._count(kind, max(0, self.team.get(kind, 0) + (1 if key == "+" else -1)), own=kind not in self.team)
        elif is_digit(key):
            self._count(kind, int(key), own=True)
        else:
            onward = [*range(self.marked + 1, len(self.kinds)), *range(self.marked + 1)]
            self.marked = next(at for at in onward if self.kinds[at].startswith(key))
            self.typed = key
        return None

    def _spelled_on(self, key: str) -> str | None:
        """What has been typed, with this key after it, if that still begins a name."""
        if not self.typed or not (key == "space" or (len(key) == 1 and key.isalpha())):
            return None
        longer = self.typed + ("-" if key == "space" else key)
        return longer if any(each.startswith(longer) for each in self.kinds) else None

    def _count(self, kind: str, number: int, *, own: bool) -> None:
        """A first pick of one's own replaces the suggested team. Adjusting one of its kinds keeps the rest."""
        kept = {} if own and number and not self.touched else self.team
        self.team = kept | {kind: number}
        self.touched = True


def answering_for(question: Question, units: Sequence[Unit]) -> Answering:
    if question.roster:
        kinds = tuple(each.id for each in question.roster.recruits)
        return TeamPicker(question, kinds, question.roster.read(str(question.default)))
    match question.kind:
        case "yes-no":
            return YesOrNo(question)
        case "number":
            return _for_a_number(question)
        case "choice":
            return _for_a_choice(question, units)
    return Answering(question)


def _for_a_number(question: Question) -> Answering:
    numbers = range(question.least, question.most + 1)
    if len(numbers) > MOST_LISTED_NUMBERS:
        return NumberEntry(question)
    keys = [str(each) for each in numbers] if question.least >= 0 and question.most <= 9 else _DIGITS
    options = [Option(Choice(str(number), str(number)), key) for number, key in zip(numbers, keys, strict=False)]
    if question.roll:
        options.append(Option(Choice("roll", "Roll for me"), "r"))
    return _marked_at_the_default(question, options, own_keys=True)


def _for_a_choice(question: Question, units: Sequence[Unit]) -> Answering:
    choices = question.choices
    pieces = {piece.id: (unit, piece) for unit in units for piece in unit.members}
    all_figures = all(each.id in pieces for each in choices)
    figures = {each.id: each for each in choices if each.id in pieces and (all_figures or each.is_figure)}
    if any(each.label.isdigit() and len(each.label) > 1 for each in choices):
        numbered = _marked_at_the_default(question, [Option(each) for each in choices], own_keys=False)
        numbered.is_numbered = True
        return numbered
    if not figures:
        lettered = [Option(each, each.id if len(each.id) == 1 and each.id.isalpha() else "") for each in choices]
        return _marked_at_the_default(question, lettered, own_keys=False)
    options = [Option(figures[name], keys_of(*pieces[name])) for name in pieces if name in figures]
    squads = {unit.name: unit.digit for unit in units if unit.is_squad}
    whole = [each for each in choices if each.is_figure and each.id not in figures and squads.get(each.label)]
    options += [Option(each, squads[each.label]) for each in whole]
    spare = (each for each in reversed(_DIGITS) if all(unit.digit != each for unit in units))
    options += [Option(each, next(spare, "")) for each in choices if each.id not in figures and each not in whole]
    return _marked_at_the_default(question, options, own_keys=True)


def keys_of(unit: Unit, piece: Piece) -> str:
    """A member of a squad always takes two keys, even as its last, so that its keys never change."""
    if not unit.is_squad:
        return unit.digit
    return unit.digit + piece.member_key if unit.digit and piece.member_key else ""


def _marked_at_the_default(question: Question, options: Sequence[Option], *, own_keys: bool) -> ChoiceList:
    marked = next((at for at, each in enumerate(options) if each.choice.id == word(question.default)), 0)
    return ChoiceList(question, tuple(options), own_keys, marked=marked)
