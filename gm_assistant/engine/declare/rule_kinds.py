"""The record that each kind of rule is kept as, once it has been declared."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, Literal, TypedDict, TypeVar, get_args

from msgspec import Struct, field

from gm_assistant.engine.model.events import Phase
from gm_assistant.engine.model.questions import Basis, Choice
from gm_assistant.engine.model.state import State
from gm_assistant.engine.model.visibility import ALL, Predicate, Visibility
from gm_assistant.engine.words import require_one_of

from . import origin
from .rewards import Reward
from .who import Who

if TYPE_CHECKING:
    from gm_assistant.engine.run.table import Table

S = TypeVar("S", bound=State[Any])

Effect = Callable[["Table[S]"], None]

Lines = Callable[[S], Iterable[str]]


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
        require_one_of("a rule's basis", self.basis, get_args(Basis))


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
    who: Who | None
    offered: Predicate
    listed: Predicate
    warning: Callable[[Any], str | None]
    footer: Predicate
    during: tuple[Phase, ...]
    picks: Callable[[Any], Iterable[Choice]]
    grid_key: str | None
    minor: bool
    shares_key: bool
    log: str | None
    on_sheet: bool = False


class Reminder(Rule, frozen=True, kw_only=True):
    during: Phase | None
    lines: Lines[Any]
    urgent: bool
    stays: bool


class Explanation(Rule, frozen=True, kw_only=True):
    text: str


class Glossary(Rule, frozen=True, kw_only=True):
    entries: Callable[[Any], Iterable[tuple[str, str]]]


class Outcome(Struct, frozen=True):
    id: str
    side: str
    """Whose goal it is, in the To win panel."""
    headline: str
    tone: Literal["victory", "defeat", "neutral"] = "neutral"
    """How it is for the heroes, which decides how it is drawn."""


class Ending(Rule, frozen=True, kw_only=True):
    outcome: Outcome
    reason: str
    story: str
    goal: Callable[[Any], str] | None
    holds: Predicate | None
    steps: Callable[[Any], Mapping[str, bool]] | None = None
    final: bool = False
    """Whether it ends the whole quest even though it belongs to one encounter."""


class Payout(Rule, frozen=True, kw_only=True):
    rewards: Callable[[Any], Iterable[Reward]]
