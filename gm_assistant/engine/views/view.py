"""Everything that one audience may see at one moment. The screen, plain text and JSON all draw this."""

import shlex
from collections.abc import Mapping, Sequence

from msgspec import Struct

from gm_assistant.engine.declare.game import Words
from gm_assistant.engine.declare.rule_kinds import Outcome
from gm_assistant.engine.declare.turns import TurnRow, TurnStatus
from gm_assistant.engine.maps import Map
from gm_assistant.engine.maps.graph import Graph
from gm_assistant.engine.maps.grid import Grid
from gm_assistant.engine.model.questions import Basis, Question, Scalar
from gm_assistant.engine.words import joined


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
    standing: bool
    is_leader: bool
    digit: str
    """Its own number or its squad's, which past 9 has two digits. It is empty for one that has none."""
    member_key: str
    """In a squad, the key that follows that number."""


class Unit(Struct, frozen=True):
    """An entry in the turn order: one figure, or a squad. One that is not tracked has no members."""

    name: str
    digit: str
    is_hero: bool
    is_squad: bool
    status: TurnStatus | None
    members: tuple[Piece, ...]


def digits_by_figure(units: Sequence[Unit]) -> dict[str, str]:
    """The number that a map shows for each. One of a squad has the number in its name."""
    return {piece.id: piece.member_key if unit.is_squad else unit.digit for unit in units for piece in unit.members}


class Area(Struct, frozen=True):
    id: str
    name: str
    tokens: tuple[str, ...]
    pieces: tuple[Piece, ...]


class Goal(Struct, frozen=True):
    side: str
    text: str
    basis: Basis
    steps: Mapping[str, bool]


class Award(Struct, frozen=True):
    """A reward, in its game's words."""

    to: str
    kind: str
    name: str
    amount: int | None
    note: str
    recipient: str
    prize: str
    kind_label: str


class Line(Struct, frozen=True):
    """A prompt in the Now panel, or an entry in the rule look-up."""

    text: str
    rule: str
    basis: Basis
    reminder: str | None = None
    """The id by which a standing reminder is muted. None for news."""
    urgent: bool = False
    stays: bool = False
    """It is a standing reminder that never folds away."""
    is_step: bool = False
    """It is a step in laying the table out again."""
    covered_as: str = ""
    """For a secret that a glance would give away: what to show until the game master asks to see it."""

    @property
    def citation(self) -> str:
        return self.rule if self.basis == "printed" else f"{self.rule} · {self.basis}"


class Offer(Struct, frozen=True, kw_only=True):
    """An action that can be taken now."""

    id: str
    key: str | None
    grid_key: str | None
    label: str
    rule: str
    warning: str | None
    is_listed: bool
    """Whether it is in a menu. Otherwise it is only a command."""
    in_footer: bool
    is_the_quests: bool
    asks_who: bool


class MenuRow(Struct, frozen=True):
    """An entry of a menu."""

    action: str
    key: str | None
    label: str
    answers: Mapping[str, str]
    detail: str = ""
    warning: str | None = None
    """Why the rules forbid the action just now, whoever takes it."""
    is_forbidden: bool = False
    """Whether they forbid it to this figure. It is then not shown, and its key asks whether to do it anyway."""

    @property
    def line(self) -> str:
        return shlex.join(["do", self.action, *(f"{name}={each}" for name, each in self.answers.items())])


class View(Struct, frozen=True, kw_only=True):
    is_packed_away: bool = False
    """Whether the prompts are the checklist for laying the table out again."""
    scenario: str
    title: str
    campaign: str | None
    encounter: str | None
    words: Words
    about: str
    caption: str
    step: int | None
    round: int
    phase: str
    phase_label: str
    turn_in_words: str
    """The same for the middle of a sentence: "the guards' turn"."""
    turns: Sequence[TurnRow]
    values: Mapping[str, Scalar]
    counters: Sequence[Gauge]
    pools: Sequence[Gauge]
    units: Sequence[Unit]
    """Who is in play, with the heroes first."""
    areas: Sequence[Area]
    grid: Grid | None
    graph: Graph | None
    goals: Sequence[Goal]
    prompts: Sequence[Line]
    question: Question | None
    actions: Sequence[Offer]
    menus: Mapping[str, Sequence[MenuRow]]
    """By the id of each figure."""
    quest_menu: Sequence[MenuRow]
    acting: str | None
    """The id of the figure that is taking its turn, as far as the assistant knows."""
    outcome: Outcome | None
    rewards: Sequence[Award]
    recipients: Sequence[str]
    """The labels of the game's sides, in the order to list their rewards."""
    onward: Offer | None
    """What comes after the outcome, such as a campaign's next quest."""

    @property
    def stage(self) -> tuple[str, str | None]:
        """The quest and the encounter on the table. When this changes, the table is laid out anew."""
        return self.scenario, self.encounter

    @property
    def map(self) -> Map | None:
        return self.grid or self.graph

    @property
    def round_label(self) -> str:
        return f"{self.words.round.capitalize()} {self.round}" if self.round else ""

    @property
    def digits(self) -> dict[str, str]:
        return digits_by_figure(self.units)

    @property
    def pieces(self) -> dict[str, Piece]:
        return {piece.id: piece for unit in self.units for piece in unit.members}

    @property
    def rewards_by_side(self) -> list[Award]:
        return sorted(self.rewards, key=lambda each: self.recipients.index(each.recipient))

    @property
    def prompts_for_the_heroes(self) -> list[Line]:
        """The standing reminders of the enemy's turn are for whoever plays the enemy."""
        heroes_act = any(each.is_hero and each.status == "current" for each in self.units)
        heroes_wait = any(each.is_hero and each.status in ("done", "waiting") for each in self.units)
        is_enemys_turn = heroes_wait and not heroes_act
        return [each for each in self.prompts if each.urgent or each.reminder is None or not is_enemys_turn]

    @property
    def whose_turn(self) -> str:
        return next((each.label for each in self.turns if each.status == "current"), self.phase_label)

    @property
    def heading(self) -> str:
        """Where play stands, in a line."""
        moment = self.outcome.headline if self.outcome else self.phase_label
        # A game of one phase may have named it after its round.
        repeats = self.round > 0 and moment.lower() == self.words.round
        return joined(self.title, self.caption, self.round_label, "" if repeats else moment)
