"""Look-up entries for the monsters, heroes and conditions, written out from their data."""

from collections.abc import Iterator

from gm_assistant.api.game import Rules, count, series

from .combat.conditions import CONDITIONS, effect
from .data.cards import ACTS, Monster, Stats, meanings_of
from .model import BaseFigure
from .state import AnyState

RULES: Rules[AnyState] = Rules()
PARTY_SIZES = (2, 3, 4)


def describe_cards(cards: dict[str, Stats]) -> str:
    lines = [f"{label}: Health {card.health} · {card}." for label, card in cards.items()]
    meanings = meanings_of("; ".join(card.abilities for card in cards.values()))
    return " ".join([*lines, *(f"{name}: {meaning}." for name, meaning in meanings.items())])


def _monster(monster: Monster) -> str:
    also = f"Also called {monster.also}. " if monster.also else ""
    sizes = ", ".join(f"{monster.limit(heroes, False)}+{monster.limit(heroes, True)}" for heroes in PARTY_SIZES)
    cards = {f"{ACTS[act]} {rank}": monster.stats(act, rank == "elite") for act in ACTS for rank in ("normal", "elite")}
    return (
        f"{also}{monster.plural} are {'ranged' if monster.ranged else 'melee'}, on {count(monster.spaces, 'space')}. "
        f"Normal + elite figures with 2, 3 and 4 heroes: {sizes}. {describe_cards(cards)}"
    )


def _condition(condition: str) -> str:
    """What it does to each kind of figure, with those that fare alike named together."""
    sufferers: dict[str, list[str]] = {}
    for figure in (BaseFigure(role="hero"), BaseFigure(role="lieutenant"), BaseFigure(role="monster")):
        sufferers.setdefault(effect(figure, condition), []).append(figure.role)
    effects = " ".join(f"A {series(roles, 'or')}: {what}." for what, roles in sufferers.items())
    return f"{effects} Also called paralyzed." if condition == "immobilized" else effects


@RULES.glossary
def cards_and_sheets(state: AnyState) -> Iterator[tuple[str, str]]:
    for monster in state.monster_cards.values():
        yield monster.name, _monster(monster)
    for sheet in state.HERO_SHEETS.values():
        yield sheet.name, f"Health {sheet.health} · {sheet} · defence grey."
    for condition, name in CONDITIONS.items():
        yield name, _condition(condition)
