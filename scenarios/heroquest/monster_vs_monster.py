"""Monster against monster: both sides draft a team to one budget."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from gm_assistant.api import SETUP, Choice, Phase, Quest, Table, TurnRow, choice, option
from gm_assistant.api.heroquest import (
    CHALLENGERS,
    DEFENDERS,
    MONSTER_BATTLE,
    MONSTERS,
    Alternation,
    PoweredState,
    roster,
)

DRAFT = Phase("draft", "Draft")
SIDES = {DEFENDERS: "Defenders", CHALLENGERS: "Challengers"}
CHEAPEST = min(each.cost for each in roster(0).recruits)


@dataclass
class State(PoweredState):
    power: int = option("Team power", 12, range(CHEAPEST, 61))
    drafting: str = choice("Picking", SIDES, start=DEFENDERS, drawn=lambda s: s.phase == DRAFT.id)
    passed: list[str] = field(default_factory=list)

    @property
    def picks_next(self) -> str:
        return CHALLENGERS if self.drafting == DEFENDERS else DEFENDERS

    def spare(self, team: str) -> int:
        return self.power - (self.defender_power if team == DEFENDERS else self.challenger_power)

    def draft_status(self, team: str) -> Literal["done", "current", "waiting"]:
        if self.is_complete(team):
            return "done"
        return "current" if team == self.drafting else "waiting"

    def is_complete(self, team: str) -> bool:
        return team in self.passed or self.spare(team) < CHEAPEST


class DraftFirst(Alternation):
    """The arena's turns, with a draft before them in which `next` passes."""

    @property
    def phases(self) -> Sequence[Phase]:
        return (DRAFT, *super().phases)

    def advance(self, table: Table[Any]) -> None:
        if table.state.phase == SETUP.id:
            table.start_phase(DRAFT)
        elif table.state.phase == DRAFT.id:
            table.state.passed.append(table.state.drafting)
        else:
            super().advance(table)

    def rows(self, state: Any) -> Sequence[TurnRow]:
        return super().rows(state) or [
            TurnRow(
                name,
                state.draft_status(team),
                f"{state.spare(team)} to spend",
            )
            for team, name in SIDES.items()
        ]


quest = Quest(
    replace(MONSTER_BATTLE, turns=DraftFirst()),
    "Monster against monster",
    State,
    order=12,
    about="Two drafted teams, and no heroes.",
)

quest.section(
    "Monster vs Monster Variant",
    "Both sides agree on one team power, and settle at random who is the Defender. They take turns to pick a monster, "
    "Defenders first, until each team reaches that power or passes. The Defenders also open round 1.",
)


@quest.setup
def set_up(table: Table[State]) -> None:
    table.ask.value("power", "What team power have both sides agreed?")


@quest.checklist
def sides(state: State) -> Iterator[str]:
    yield "Roll off to see who is the Defender. That side picks first, and also moves first."


@quest.reminder(DRAFT)
def whose_pick(state: State) -> Iterator[str]:
    yield f"{SIDES[state.drafting]}: pick a monster, with {state.spare(state.drafting)} power left. Space passes."


def _unavailable(state: State, kind: str) -> str | None:
    monster = MONSTERS[kind]
    if state.monster_power == "attack-dice" and monster.attack > state.spare(state.drafting):
        return f"It costs {monster.attack}, and the team has {state.spare(state.drafting)} left."
    if monster.miniatures and sum(each.kind == kind for each in state.figures.values()) >= monster.miniatures:
        return f"The box has only {monster.miniatures}."
    return None


@quest.action("p", "Pick a monster", log="{monster} is drafted", during=DRAFT)
def draft(table: Table[State]) -> None:
    state = table.state
    team = table.state.drafting
    choices = [Choice(each.id, each.label, str(each.cost), _unavailable(state, each.id)) for each in roster(0).recruits]
    kind = table.ask.choice("monster", f"Which monster do the {SIDES[team]} pick?", choices)
    cost = MONSTERS[kind].attack
    if state.monster_power == "typed":
        cost = table.ask.number("cost", "What is its power on your roster?", range(1, 20), cost)
    state.muster({kind: 1}, team)
    if team == DEFENDERS:
        state.defender_power += cost
    else:
        state.challenger_power += cost
    state.drafting = state.picks_next


@quest.when(lambda s: s.phase == DRAFT.id and s.is_complete(s.drafting))
def pick_passes(table: Table[State]) -> None:
    state = table.state
    if not state.is_complete(state.picks_next):
        state.drafting = state.picks_next
        return
    state.new_round()
    table.tell("Both teams are complete. Place the Defenders, then the Challengers. The Defenders go first.")
