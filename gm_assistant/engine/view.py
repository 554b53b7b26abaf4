"""Everything that one audience may see at one moment. The screen, plain text and JSON all draw this."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from .grid import Grid
from .questions import Basis, Choice, Question, Scalar
from .rules import Outcome, Reward
from .turns import TurnRow


class Gauge(Struct, frozen=True):
    """A line of the Counters or Token pools panel."""

    name: str
    label: str
    value: Scalar
    shown: str
    limit: int | None
    hint: str
    covered: bool


class Piece(Struct, frozen=True):
    """A figure on the map."""

    id: str
    name: str
    plural: str
    life_name: str | None
    """The value that `+` and `-` adjust, if its life is known."""
    life: int
    full_life: int
    marks: tuple[str, ...]
    card: str


class Area(Struct, frozen=True):
    id: str
    name: str
    tokens: tuple[str, ...]
    pieces: tuple[Piece, ...]


class Goal(Struct, frozen=True):
    side: str
    text: str
    basis: Basis


class Line(Struct, frozen=True):
    """A prompt in the Now panel, or an entry in the rule look-up."""

    text: str
    rule: str
    basis: Basis
    reminder: str | None = None
    """The id by which a standing reminder is muted. None for news."""

    @property
    def citation(self) -> str:
        return self.rule if self.basis == "printed" else f"{self.rule} · {self.basis}"


class Offer(Struct, frozen=True):
    id: str
    key: str | None
    label: str
    warning: str | None
    in_footer: bool
    takes_figure: bool
    picks: Sequence[Choice]
    grid_key: str | None


class View(Struct, frozen=True, kw_only=True):
    scenario: str
    title: str
    campaign: str | None
    about: str
    caption: str
    step: int | None
    round: int
    phase: str
    phase_label: str
    turns: Sequence[TurnRow]
    values: Mapping[str, Scalar]
    counters: Sequence[Gauge]
    pools: Sequence[Gauge]
    areas: Sequence[Area]
    grid: Grid | None
    goals: Sequence[Goal]
    prompts: Sequence[Line]
    question: Question | None
    actions: Sequence[Offer]
    outcome: Outcome | None
    rewards: Sequence[Reward]

    @property
    def heading(self) -> str:
        """Where play stands, in a line."""
        parts = [self.title, self.caption, f"Round {self.round}" if self.round else ""]
        moment = self.outcome.headline if self.outcome else self.phase_label
        return " · ".join(filter(None, [*parts, moment]))
