"""Zargon's figures: ordinary monsters, named ones, and those that fight in phases."""

from collections.abc import Collection
from typing import Any

from gm_assistant.api.game import ALL, DAMAGED, GM, Event, Recruit, Roster, Rules, Table, hurt, sentence

from .data.cards import MONSTERS, OTHER_MONSTERS, UNNAMED, Profile, kind_of
from .fighter import Fighter
from .state import FOR_ZARGON, HeroQuestState

RULES: Rules[HeroQuestState] = Rules()
PLACED: Event[Fighter] = Event("placed")
"""Zargon has placed a monster. If it is in the room of note C, its place is `note-c`."""


def roster(budget: int | None = None, *, may_be_empty: bool = False) -> Roster:
    """Every monster, at its tournament power. A head count has no power, so it cannot meet a budget."""
    kinds = [kind for kind in MONSTERS if kind != UNNAMED or budget is None]
    recruits = tuple(Recruit(kind, MONSTERS[kind].name, MONSTERS[kind].attack) for kind in kinds)
    plurals = tuple((kind, MONSTERS[kind].plural) for kind in kinds)
    return Roster(recruits, budget, may_be_empty, UNNAMED if budget is None else "", plurals)


def named(figure_id: str, profile: Profile, name: str = "", *, secret: bool = False, miniature: str = "") -> Fighter:
    """A monster from the quest notes, whose numbers are Zargon's. If it is `secret`, so is its name.

    `miniature` is the kind of monster that stands for it on a map, if it does not borrow that kind's card.
    """
    borrowed = next((kind for kind, card in MONSTERS.items() if card is profile), "")
    figure = Fighter(
        id=figure_id, name=name or profile.name, veiled=True, secret=secret, miniature=miniature or borrowed
    )
    return figure.adopt(profile)


def muster_by_name(table: Table[HeroQuestState], name: str) -> Fighter:
    """Bring in one monster that a map or a note names, whether or not we have its card."""
    if card := table.state.cards.get(kind_of(name)):
        if card.ability:
            table.tell(f"{card.name}: {card.ability} Apply that by hand.", visible=FOR_ZARGON)
        return table.state.muster({kind_of(name): 1})[0]
    [monster] = table.state.muster({UNNAMED: 1})
    monster.name = monster.stand_in_name = monster.name.replace(MONSTERS[UNNAMED].name, sentence(name))
    table.tell(
        f"The assistant has no card for the {name}. To enter its dice, open its menu and press =.", visible=FOR_ZARGON
    )
    return monster


def describe(profile: Profile) -> str:
    """A card as a look-up entry."""
    sentences = [f"{Fighter().adopt(profile).numbers}."]
    if profile.large:
        sentences.append("It is large: it covers 2 squares, and can attack the 10 around them.")
    if profile.ranged:
        sentences.append("It attacks any target in sight, but an adjacent one with only 1 die.")
    if profile.diagonal:
        sentences.append("It can attack diagonally.")
    if profile.attacks_twice:
        sentences.append("It attacks twice.")
    if profile.spells:
        sentences.append(f"Spells: {', '.join(profile.spells)}.")
    if profile.ability:
        sentences.append(profile.ability)
    if not profile.mind:
        sentences.append("Sleep and other spells on the Mind do nothing to it.")
    if profile.also:
        sentences.append(f"Also called {profile.also}.")
    return " ".join(sentences)


def bestiary(*, secret: Collection[str] = ()) -> Rules[Any]:
    """An entry for every card, whichever of them a quest uses. The `secret` kinds are for Zargon only."""
    rules: Rules[Any] = Rules()
    for kind, profile in MONSTERS.items():
        if kind != UNNAMED:
            rules.explain(describe(profile), rule=profile.name, visible=GM if kind in secret else ALL)
    return rules


def other_boxes() -> Rules[Any]:
    rules: Rules[Any] = Rules()
    for profile in OTHER_MONSTERS.values():
        rules.explain(describe(profile), rule=profile.name, visible=ALL)
    return rules


def enter_phase(table: Table[Any], figure: Fighter, phase: Profile, excess: int) -> None:
    """Give a multi-phase enemy its next numbers. `excess` is what was left of the blow that ended the last."""
    figure.stage += 1
    figure.title = phase.name
    figure.adopt(phase)
    table.record(f"{figure.name} becomes {figure.title}")
    table.tell(f"Leave the miniature where it is. It is now {figure.title}: {figure.numbers}.")
    if excess and table.state.excess_damage == "carries":
        hurt(table, figure, excess)
    else:
        # What the players see must not stop short at a Body that they do not know of.
        figure.wounds += excess


@RULES.on(DAMAGED, rule="Combat")
def tally_wounds(table: Table[HeroQuestState], figure: Fighter, dealt: int) -> None:
    if figure.veiled:
        figure.wounds += dealt


def _misread(state: HeroQuestState) -> list[Fighter]:
    immune = state.printed_zero_mind == "immune"
    return [each for each in state.figures.values() if not each.full_mind and each.mindless != immune]


@RULES.when(lambda s: bool(_misread(s)), rule="Mind Points", basis="ruling", visible=GM)
def apply_zero_mind_ruling(table: Table[HeroQuestState]) -> None:
    for figure in _misread(table.state):
        figure.mindless = not figure.mindless


def _given_a_mind(state: HeroQuestState) -> list[Fighter]:
    return [each for each in state.figures.values() if each.mind and not each.full_mind]


@RULES.when(lambda s: bool(_given_a_mind(s)), rule="Mind Points")
def a_typed_mind_counts(table: Table[HeroQuestState]) -> None:
    for figure in _given_a_mind(table.state):
        figure.full_mind = figure.mind
        figure.mindless = False


def _is_numbered(figure: Fighter) -> bool:
    kind, _, number = figure.id.rpartition("-")
    return kind == figure.kind and number.isdecimal()


def _number(monster: Fighter) -> int:
    return int(monster.id.rpartition("-")[2])


def _telltale_pair(state: HeroQuestState) -> tuple[Fighter, Fighter] | None:
    """A hidden monster, and one in sight whose id gives it away by ending in a higher number."""
    figures = state.figures.values()
    for hidden in [each for each in figures if each.unrevealed and _is_numbered(each)]:
        for shown in (each for each in figures if each.kind == hidden.kind and not each.unrevealed):
            if _is_numbered(shown) and _number(shown) > _number(hidden):
                return hidden, shown
    return None


@RULES.when(lambda s: _telltale_pair(s) is not None, rule="The board")
def those_in_sight_are_numbered_first(table: Table[HeroQuestState]) -> None:
    state = table.state
    while pair := _telltale_pair(state):
        hidden, shown = pair
        if shown.id in state.figure_digits:
            state.figure_digits[hidden.id] = state.figure_digits.pop(shown.id)
        hidden.id, shown.id = shown.id, hidden.id
        state.figures = {each.id: each for each in state.figures.values()}
