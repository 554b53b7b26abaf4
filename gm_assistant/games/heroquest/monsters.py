"""Zargon's figures: ordinary monsters, named ones, and those that fight in phases."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from gm_assistant.engine import (
    ALL,
    DAMAGED,
    FALLING,
    GM,
    Event,
    Place,
    Recruit,
    Roster,
    Rules,
    Table,
    count,
    hurt,
    series,
)

from .cards import MONSTERS, UNNAMED, Profile
from .state import DEFENDERS, Fighter, HeroQuestState

RULES: Rules[HeroQuestState] = Rules()
PLACED: Event[Fighter] = Event("placed")
"""Zargon has added a monster by hand, so that a note can make it special."""


def roster(budget: int | None = None, *, may_be_empty: bool = False) -> Roster:
    """Every monster, at its tournament power. A head count has no power, so it cannot meet a budget."""
    kinds = [kind for kind in MONSTERS if kind != UNNAMED or budget is None]
    recruits = tuple(Recruit(kind, MONSTERS[kind].name, MONSTERS[kind].attack) for kind in kinds)
    plurals = tuple((kind, MONSTERS[kind].plural) for kind in kinds)
    return Roster(recruits, budget, may_be_empty, UNNAMED if budget is None else "", plurals)


def muster(
    state: HeroQuestState, team: Mapping[str, int], place: Place | None = None, side: str = DEFENDERS
) -> list[Fighter]:
    placed = []
    for kind, number in team.items():
        for _ in range(number):
            nth = state.next_number(kind)
            monster = Fighter(id=f"{kind}-{nth}", name=f"{MONSTERS[kind].name} {nth}", kind=kind, team=side)
            placed.append(state.enlist(monster.adopt(MONSTERS[kind]), place))
    return placed


def lineup(team: Mapping[str, int]) -> str:
    """A team in words: `3 goblins and 1 orc`."""
    return series(count(n, MONSTERS[kind].name.lower(), MONSTERS[kind].plural) for kind, n in team.items())


def named(figure_id: str, profile: Profile, name: str = "", *, secret: bool = False) -> Fighter:
    """A monster from the quest notes, whose numbers are Zargon's. If it is `secret`, so is its name."""
    return Fighter(id=figure_id, name=name or profile.name, veiled=True, secret=secret).adopt(profile)


def numbers(figure: Fighter) -> str:
    return f"Attack {figure.attack}, Defend {figure.defend}, move {figure.move}, Body {figure.body}, Mind {figure.mind}"


def describe(profile: Profile) -> str:
    """A card as a look-up entry."""
    sentences = [
        numbers(Fighter().adopt(profile)),
        "It is large: it covers 2 squares, and can attack the 10 around them" * profile.large,
        "It attacks any target in sight, but an adjacent one with only 1 die" * profile.ranged,
        "Sleep and other spells on the Mind do nothing to it" * (not profile.mind),
        profile.also and f"Also called {profile.also}",
    ]
    return " ".join(f"{each}." for each in sentences if each)


def bestiary(*, secret: Collection[str] = ()) -> Rules[Any]:
    """An entry for every card, whichever of them a quest uses. The `secret` kinds are for Zargon only."""
    rules: Rules[Any] = Rules()
    for kind, profile in MONSTERS.items():
        if kind != UNNAMED:
            rules.explain(describe(profile), rule=profile.name, visible=GM if kind in secret else ALL)
    return rules


def fights_in_phases(rules: Rules[Any], figure_id: str, phases: Sequence[Profile]) -> None:
    """Declare that a figure takes on the next of `phases` each time it reaches 0 Body."""
    for phase, following in zip(phases, [*phases[1:], None], strict=True):
        then = f"At 0 Body, change to {following.name}." if following else "This is the last phase."
        rules.explain(f"{describe(phase)} {then}", rule=phase.name, visible=GM)

    @rules.on(FALLING, rule="Multi-Phase Enemies", visible=GM)
    def next_phase(table: Table[Any], figure: Fighter, excess: int) -> None:
        if figure.id != figure_id or figure.body or figure.stage + 1 >= len(phases):
            return
        figure.stage += 1
        figure.title = phases[figure.stage].name
        figure.adopt(phases[figure.stage])
        table.record(f"{figure.name} becomes {figure.title}")
        table.tell(f"Leave the miniature where it is. It is now {figure.title}: {numbers(figure)}.")
        if excess and table.state.excess_damage == "carries":
            hurt(table, figure, excess)
        else:
            # What the players see must not stop short at a Body that they do not know of.
            figure.wounds += excess


@RULES.on(DAMAGED, rule="Combat")
def tally_wounds(table: Table[HeroQuestState], figure: Fighter, dealt: int) -> None:
    figure.wounds += dealt * figure.veiled


def _misread(state: HeroQuestState) -> list[Fighter]:
    immune = state.printed_zero_mind == "immune"
    return [each for each in state.figures.values() if not each.full_mind and each.mindless != immune]


@RULES.when(lambda s: bool(_misread(s)), rule="Mind Points", basis="ruling", visible=GM)
def apply_zero_mind_ruling(table: Table[HeroQuestState]) -> None:
    for figure in _misread(table.state):
        figure.mindless = not figure.mindless
