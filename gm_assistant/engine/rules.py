"""The kinds of rule, and the decorators with which a game or a quest declares them."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, Generic, Literal, TypedDict, TypeVar, Unpack, get_args

from msgspec import Struct, field

from . import origin
from .events import AFTERWARDS, SETUP, Event, Phase, Ts
from .questions import Basis, Choice
from .state import State
from .visibility import ALL, Predicate, Visibility, always
from .words import quoted, series, slug

if TYPE_CHECKING:
    from .table import Table

S = TypeVar("S", bound=State[Any])
Effect = Callable[["Table[S]"], None]
Lines = Callable[[S], Iterable[str]]


def _require(what: str, given: str, allowed: tuple[str, ...]) -> None:
    """A plugin's author may have no type checker."""
    if given not in allowed:
        raise ValueError(f"{what} must be {series(allowed, 'or')}, not {quoted(given)}")


class Cited(TypedDict, total=False):
    """Why a rule applies, and who may know of it. Its prompts and questions inherit all three."""

    rule: str
    """The book's heading, if it is not that of the section which the rule is written under."""
    basis: Basis
    visible: Visibility


class Rule(Struct, frozen=True, kw_only=True):
    id: str
    rule: str = ""
    basis: Basis = "printed"
    visible: Visibility = ALL
    where: str = field(default_factory=origin.of_caller)

    def __post_init__(self) -> None:
        _require("a rule's basis", self.basis, get_args(Basis))


class Handler(Rule, frozen=True, kw_only=True):
    event: object
    run: Callable[..., None]


class Trigger(Rule, frozen=True, kw_only=True):
    last: bool
    holds: Predicate
    run: Effect[Any]


class Action(Rule, frozen=True, kw_only=True):
    key: str | None
    label: str
    run: Effect[Any]
    offered: Predicate
    warning: Callable[[Any], str | None]
    footer: Predicate
    during: tuple[Phase, ...]
    picks: Callable[[Any], Iterable[Choice]]
    grid_key: str | None
    minor: bool
    shares_key: bool | Phase


class Reminder(Rule, frozen=True, kw_only=True):
    during: Phase | None
    lines: Lines[Any]


class Explanation(Rule, frozen=True, kw_only=True):
    text: str


class Outcome(Struct, frozen=True):
    id: str
    side: str
    """Whose goal it is, in the To win panel."""
    headline: str


class Ending(Rule, frozen=True, kw_only=True):
    outcome: Outcome
    reason: str
    story: str
    goal: Callable[[Any], str] | None
    holds: Predicate | None


Recipient = Literal["heroes", "each-hero", "overlord"]
RewardKind = Literal["gold", "xp", "relic", "card", "item", "quest", "victory-points", "luck", "other"]


class Reward(Struct, frozen=True):
    to: Recipient
    kind: RewardKind
    name: str
    amount: int | None = 1
    note: str = ""

    def __post_init__(self) -> None:
        _require("a reward's recipient", self.to, get_args(Recipient))
        _require("a reward's kind", self.kind, get_args(RewardKind))

    @property
    def recipient(self) -> str:
        return self.to.replace("-", " ").capitalize()

    @property
    def prize(self) -> str:
        """What is won, in words."""
        counted = self.kind in ("gold", "xp", "victory-points", "luck")
        return f"{self.amount} {self.name}" if self.amount is not None and (counted or self.amount != 1) else self.name


class Payout(Rule, frozen=True, kw_only=True):
    rewards: Callable[[Any], Iterable[Reward]]


class Rules(Generic[S]):
    """Some rules, in the order they were declared. Each takes its id from its function's name."""

    def __init__(self) -> None:
        self.declared: list[Rule] = []
        self._section: Cited = {}

    def section(self, heading: str, summary: str = "", *, basis: Basis = "printed", visible: Visibility = ALL) -> None:
        """Begin a heading of the book, summed up for the look-up. `basis` is that of the summary.

        Until the next one, a rule that names no heading of its own cites this, and is as secret as this is.
        """
        self._section = {"rule": heading, "visible": visible}
        if summary:
            self.explain(summary, basis=basis)

    def _cite(self, own: Cited) -> Cited:
        return own if "rule" in own else self._section | own

    def on(
        self, event: Event[*Ts], **cited: Unpack[Cited]
    ) -> Callable[[Callable[[Table[S], *Ts], None]], Callable[[Table[S], *Ts], None]]:
        """Run each time `event` happens."""

        def declare(run: Callable[[Table[S], *Ts], None]) -> Callable[[Table[S], *Ts], None]:
            self.declared.append(Handler(id=slug(run.__name__), event=event, run=run, **self._cite(cited)))
            return run

        return declare

    def setup(self, run: Effect[S]) -> Effect[S]:
        """Run once, to ask the set-up questions and place the figures."""
        return self.on(SETUP.start, rule="Setup")(run)

    def when(
        self, holds: Callable[[S], bool], *, last: bool = False, **cited: Unpack[Cited]
    ) -> Callable[[Effect[S]], Effect[S]]:
        """Run whenever `holds` is true, however that came about. The rule must make it false.

        One marked `last` waits until no other has anything to do.
        """

        def declare(run: Effect[S]) -> Effect[S]:
            self.declared.append(Trigger(id=slug(run.__name__), holds=holds, last=last, run=run, **self._cite(cited)))
            return run

        return declare

    def action(
        self,
        key: str | None,
        label: str,
        *,
        offered: Callable[[S], bool] = always,
        warning: Callable[[S], str | None] = lambda state: None,
        footer: Callable[[S], bool] = always,
        during: Phase | tuple[Phase, ...] = (),
        picks: Callable[[S], Iterable[Choice]] = lambda state: (),
        grid_key: str | None = None,
        minor: bool = False,
        shares_key: bool | Phase = False,
        **cited: Unpack[Cited],
    ) -> Callable[[Effect[S]], Effect[S]]:
        """Something that happened on the board.

        `offered` is false only when there is nothing to act on. When the rules forbid the action, `warning`
        says why, and the table may override. `footer` says when it earns a place in the footer, where a
        `minor` one comes last.

        With `shares_key` it has its key only while no earlier action on that key is offered, and if that is a phase,
        only in that phase. `during` keeps the action itself to some phases, where it has first call on its key; only
        one for `AFTERWARDS` outlasts the outcome.

        `picks` are answers to its first question that the digits give in a single press; one with an empty id leaves
        its digit unused. `grid_key` is its key while a grid is on the screen, where the cursor answers its
        `ask.square` called `square`.
        """

        def declare(run: Effect[S]) -> Effect[S]:
            self.declared.append(
                Action(
                    id=slug(run.__name__),
                    key=key,
                    label=label,
                    run=run,
                    offered=offered,
                    warning=warning,
                    footer=footer,
                    during=during if isinstance(during, tuple) else (during,),
                    picks=picks,
                    grid_key=grid_key,
                    minor=minor,
                    shares_key=shares_key,
                    **self._cite(cited),
                )
            )
            return run

        return declare

    def reminder(self, during: Phase | None = None, **cited: Unpack[Cited]) -> Callable[[Lines[S]], Lines[S]]:
        """Standing lines for the Now panel, worked out from the state: in one phase, or all through play."""

        def declare(lines: Lines[S]) -> Lines[S]:
            self.declared.append(Reminder(id=slug(lines.__name__), during=during, lines=lines, **self._cite(cited)))
            return lines

        return declare

    def checklist(self, lines: Lines[S]) -> Lines[S]:
        """The steps for laying out the board."""
        return self.reminder(SETUP, rule="Setup")(lines)

    def afterword(self, lines: Lines[S]) -> Lines[S]:
        """Lines to show beside the rewards."""
        return self.reminder(AFTERWARDS, rule="Rewards")(lines)

    def explain(self, text: str, **cited: Unpack[Cited]) -> None:
        """A paragraph for the look-up, which begins no section."""
        cited = self._cite(cited)
        self.declared.append(Explanation(id=slug(cited.get("rule", "")), text=text, **cited))

    def ending(
        self,
        outcome: Outcome,
        reason: str,
        *,
        story: str = "",
        goal: Callable[[S], str] | None = None,
        holds: Callable[[S], bool] | None = None,
        **cited: Unpack[Cited],
    ) -> Ending:
        """A way for the quest to end. It is proposed when `holds` turns true, or by `table.propose`.

        `story` sums up the passage to read aloud. `goal` is its line in the To win panel.
        """
        ending = Ending(
            id=slug(reason), outcome=outcome, reason=reason, story=story, goal=goal, holds=holds, **self._cite(cited)
        )
        self.declared.append(ending)
        return ending

    def rewards(self, rewards: Callable[[S], Iterable[Reward]]) -> Callable[[S], Iterable[Reward]]:
        """What is won, worked out from the state once it has an outcome."""
        self.declared.append(Payout(id=slug(rewards.__name__), rule="Rewards", rewards=rewards))
        return rewards
