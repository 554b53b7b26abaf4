"""How a rule asks. An unanswered question unwinds the rule, which runs again once there is an answer."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from random import Random
from typing import TYPE_CHECKING, Any, TypeVar

from msgspec import Struct, field
from msgspec.structs import replace

from gm_assistant.engine.dice.die import Die, Roll
from gm_assistant.engine.errors import CommandError
from gm_assistant.engine.maps.squares import Point, read_square, square_name
from gm_assistant.engine.model.catalogue import Catalogue, Entry
from gm_assistant.engine.model.figure import Figure
from gm_assistant.engine.model.questions import LONGEST_NAME, LONGEST_TEXT, Choice, Question, Scalar
from gm_assistant.engine.model.roster import Roster
from gm_assistant.engine.model.visibility import Visibility
from gm_assistant.engine.words import quoted, slug, word

from .access import secret_ids

if TYPE_CHECKING:
    from .table import Table

SOMETHING_ELSE = "other"
LATER = "later"
T = TypeVar("T")
F = TypeVar("F", bound=Figure)


class Asked(BaseException):
    """A question has no answer yet. Not an `Exception`, so a rule's own `except` cannot swallow it."""

    def __init__(self, question: Question, key: str) -> None:
        self.question = question
        self.key = key


class Withdrawn(BaseException):
    """The table has thought better of the command, which is dropped as if never given."""


def settle(question: Question, typed: str, rng: Random) -> Scalar:
    """The answer that `typed` gives, throwing the dice if it is `roll`."""
    if question.roll and typed.strip().lower() == "roll":
        return question.roll.throw(rng)
    return question.parse(typed)


class Answers(Struct):
    """What one run of a command has to go on."""

    given: dict[str, str]
    """From the command's own line, each for the first time its question comes up."""
    typed: Mapping[str, str]
    """One at a time, by question and occurrence: `amount`, `amount#2`."""
    rng: Random
    strict: bool = False
    """Whether a bad given answer is an error. Later on, its question is just asked."""
    settled: Mapping[str, str] = field(default_factory=dict)
    """From a campaign, which has asked these already."""
    said: dict[str, str] = field(default_factory=dict)
    """The latest answer to each question."""
    used: set[str] = field(default_factory=set)
    """Given answers that were taken as values, without a question."""
    keys: list[str] = field(default_factory=list)
    """Every question so far, in order."""
    seen: Counter[str] = field(default_factory=Counter)

    def key_for(self, name: str) -> str:
        """The key that the next question with this id will have."""
        return f"{name}#{self.seen[name] + 1}" if self.seen[name] else name

    def use(self, name: str) -> str:
        self.used.add(name)
        return self.given[name]

    def to(self, question: Question, only: Scalar | None) -> Scalar:
        """The answer to `question`, or else `only`, which is None unless there is nothing to choose."""
        answer = self._find(question, only)
        self.said[question.id] = word(answer)
        return answer

    def _find(self, question: Question, only: Scalar | None) -> Scalar:
        key = self.key_for(question.id)
        self.seen[question.id] += 1
        self.keys.append(key)
        if question.id in self.settled and key in self.given:
            self._require_agreement(question, self.given[key])
        try:
            if question.id in self.settled:
                return question.parse(self.settled[question.id])
            if key in self.typed:
                return question.parse(self.typed[key])
            if key in self.given:
                answer = settle(question, self.given[key], self.rng)
                self.given[key] = word(answer)
                return answer
        except CommandError:
            if self.strict:
                raise
            raise Asked(question, key) from None
        if only is None:
            raise Asked(question, key)
        return only

    def _require_agreement(self, question: Question, given: str) -> None:
        settled = self.settled[question.id]
        if question.parse(given) != question.parse(settled):
            raise CommandError(
                f"{question.id} is settled for this campaign as {quoted(settled)}, and cannot change here."
            )


class Ask:
    """`table.ask`. Give each question the default that is printed, or else the one that changes least."""

    def __init__(self, table: Table[Any], answers: Answers) -> None:
        self._table = table
        self._answers = answers

    @property
    def questions_so_far(self) -> int:
        return len(self._answers.keys)

    def is_given(self, name: str) -> bool:
        """Whether the command's own line answers it: for a question that need not be asked otherwise."""
        return name in self._answers.given

    def yes(self, name: str, text: str, default: bool = False, *, visible: Visibility | None = None) -> bool:
        return bool(self.question(Question(id=name, text=text, kind="yes-no", default=default), visible))

    def number(
        self,
        name: str,
        text: str,
        among: range,
        default: int | None = None,
        *,
        deliberate: bool = False,
        visible: Visibility | None = None,
    ) -> int:
        """A `deliberate` one has no likely answer, such as a number on a card, so the screen offers no default."""
        question = Question(
            id=name,
            text=text,
            kind="number",
            default=among[0] if default is None else default,
            least=among[0],
            most=among[-1],
            deliberate=deliberate,
        )
        return int(self.question(question, visible))

    def roll(
        self,
        name: str,
        text: str,
        roll: Roll,
        default: int | None = None,
        *,
        bonus: int = 0,
        penalty: int = 0,
        visible: Visibility | None = None,
    ) -> int:
        """The total of some dice: typed in, or thrown by the assistant.

        A typed one may be up to `bonus` higher than the dice can show, or `penalty` lower. With no `default`, the
        screen offers none.
        """
        question = Question(
            id=name,
            text=text,
            kind="number",
            default=roll.least if default is None else default,
            least=roll.least - penalty,
            most=roll.most + bonus,
            deliberate=default is None,
            roll=roll,
        )
        return int(self.question(question, visible))

    def draw(self, name: str, among: Sequence[T]) -> T:
        """One of `among` at random, with no question. Only for a draw that the table has asked for."""
        return among[self.throw(name, Roll([Die(name, [{"total": number} for number in range(len(among))])], "total"))]

    def throw(self, name: str, roll: Roll) -> int:
        """The assistant's own roll, with no question. It stays the same when the rule runs again."""
        question = Question(id=name, text="", kind="number", default=0, least=roll.least, most=roll.most, roll=roll)
        key = self._answers.key_for(name)
        kept = self._answers.given.get(key, "")
        if not (kept.isdigit() and roll.least <= int(kept) <= roll.most):
            self._answers.given[key] = "roll"
        return int(self._answers.to(question, None))

    @contextmanager
    def settled(self, **answers: str) -> Iterator[None]:
        """Inside the `with` block, these questions have these answers: for a rule that runs an action itself."""
        outer = self._answers.settled
        self._answers.settled = {**outer, **answers}
        yield
        self._answers.settled = outer

    def team(
        self, name: str, text: str, roster: Roster, default: str, *, visible: Visibility | None = None
    ) -> dict[str, int]:
        """How many of each recruit."""
        question = Question(id=name, text=text, kind="text", default=default, roster=roster)
        return roster.read(str(self.question(question, visible)))

    def square(self, name: str, text: str, default: Point | None = None) -> Point:
        """A square of the game's grid: pointed at in the app, and typed as `12,7` elsewhere."""
        draw = self._table.scenario.game.grid
        if draw is None:
            raise TypeError("this game has no grid")
        board = draw(self._table.state, True)
        question = Question(
            id=name,
            text=text,
            kind="text",
            default=square_name(default or board.focus),
            squares=frozenset(board.squares),
        )
        return read_square(str(self.question(question)))

    def text(
        self, name: str, text: str, default: str = "", *, longest: int = LONGEST_TEXT, visible: Visibility | None = None
    ) -> str:
        """An answer of more than `longest` characters is refused, and the question stays open."""
        return str(self.question(Question(id=name, text=text, kind="text", default=default, longest=longest), visible))

    def choice(
        self,
        name: str,
        text: str,
        among: Mapping[str, str] | Iterable[Choice],
        default: str | None = None,
        *,
        visible: Visibility | None = None,
        logged: bool = True,
    ) -> str:
        """One of `among`, unasked if there is only one. The default is the first that the rules allow."""
        choices = tuple(Choice(*each) for each in among.items()) if isinstance(among, Mapping) else tuple(among)
        if not choices:
            raise ValueError(f"the question {name} has nothing to choose from")
        if default not in [each.id for each in choices]:
            default = min(choices, key=lambda each: each.warning is not None).id
        question = Question(id=name, text=text, kind="choice", default=str(default), choices=choices)
        answer = str(self.question(question, visible, logged=logged))
        warning = next(each.warning for each in choices if each.id == answer)
        self._table.warn(warning, is_public=self._table.state.is_unattended)
        return answer

    def figure(
        self,
        name: str,
        text: str,
        among: Iterable[F],
        warnings: Mapping[str, str] | None = None,
        *,
        default: F | None = None,
    ) -> F:
        """One of some figures. `warnings` says, by id, why the rules forbid one."""
        figures = {each.id: each for each in sorted(among, key=lambda each: each.rank)}
        choices = [
            Choice(f.id, f.name, f"{f.life}/{f.full_life}" if f.full_life else "", (warnings or {}).get(f.id))
            for f in figures.values()
        ]
        return figures[self.choice(name, text, choices, default.id if default else None)]

    def entry(
        self,
        name: str,
        text: str,
        catalogue: Catalogue[Entry],
        among: Iterable[Entry] | None = None,
        *,
        warnings: Mapping[str, str] | None = None,
        optional: bool = False,
        default: str = "",
    ) -> str:
        """The name of something in a catalogue, or of anything else. If it is `optional`, the default is no name."""
        entries = {each.id: each for each in (catalogue if among is None else among)}
        warnings = warnings or {}
        choices = [Choice(LATER, "Leave it for now")] if optional else []
        choices += [Choice(at, each.name, catalogue.describe(at), warnings.get(at)) for at, each in entries.items()]
        choices.append(Choice(SOMETHING_ELSE, "Something else"))
        usual = catalogue.find(default)
        first = usual.id if usual and usual.id in entries else min(choices, key=lambda each: bool(each.warning)).id
        question = Question(id=name, text=text, kind="choice", default=first, choices=tuple(choices), takes_any=True)
        if entries or optional:
            answer = str(self.question(question, logged=False))
        else:
            answer = self.text(name, text, longest=LONGEST_NAME)
        if answer == SOMETHING_ELSE:
            answer = self.text("name", "What is it called?", longest=LONGEST_NAME)
        if answer == LATER or (optional and not answer):
            return ""
        known = catalogue.find(answer)
        self._table.warn(warnings.get(known.id if known else slug(answer)), is_public=self._table.state.is_unattended)
        # A sheet lists its things with commas between them.
        return known.name if known else " ".join(answer.replace(",", " ").split()) or f"Unnamed {name}"

    def hero(self, text: str, name: str = "hero") -> Any:
        """One of the figures that have a sheet."""
        return self.figure(name, text, self._table.state.sheet_holders())

    def seat(self) -> Any:
        """The hero who is to be picked from a list. The default is the first who has no name yet."""
        heroes = self._table.state.sheet_holders()
        unnamed = next((each for each in heroes if not each.is_named), None)
        return self.figure("hero", "For which seat?", heroes, default=unnamed)

    def value(self, name: str, text: str) -> None:
        """Set one of the state's declared values or options by asking for it."""
        state = self._table.state
        value = self._table.scenario.schemas.state.values[name]
        question = replace(value.question(state), text=text)
        setattr(state, value.attribute, self.question(question, value.visible, logged=not value.covered))

    def question(self, question: Question, visible: Visibility | None = None, *, logged: bool = True) -> Scalar:
        """Any question, cited to the rule that is running."""
        table = self._table
        public = table.is_public(visible)
        if table.state.is_unattended and not public:
            # One that is secret only by its heading is still the table's to answer, as is any that ends the quest.
            is_a_confirmation = question.deliberate and question.kind == "yes-no"
            if visible is not None and not is_a_confirmation and not self.is_given(question.id):
                return self.throw(f"own-{question.id}", question.roll) if question.roll else question.default
            public = True
        question = replace(
            question,
            rule=question.rule or table.source.rule,
            basis=table.source.basis,
            public_text=(question.public_text or question.text) if public else None,
        )
        forced = len(question.choices) == 1 or (question.kind == "number" and question.least == question.most)
        answer = self._answers.to(question, question.default if forced else None)
        if question.kind == "choice" and answer in secret_ids(table.scenario, table.state):
            table.touches_secret = True
            public = False
        if logged and answer != "":
            roster = question.roster
            shown = roster.in_words(roster.read(str(answer))) if roster else question.label(answer)
            table.entry.answer(question, shown, public=public)
            if public and not forced:
                table.answered.append((question.text, shown))
        return answer
