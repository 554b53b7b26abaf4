"""Look-up entries for the monsters, heroes and conditions, written out from their data."""

from collections.abc import Iterator

from gm_assistant.api.game import Rules, count, sentence, series

from .abilities.ability import ABILITIES, with_number
from .abilities.effects import CONDITIONS
from .abilities.words import Known, card_in_words, meanings_of
from .combat.conditions import effect
from .data.cards import ACTS, ATTRIBUTES, HeroSheet, Monster, Stats
from .model import BaseFigure
from .state import AnyState

RULES: Rules[AnyState] = Rules()
PARTY_SIZES = (2, 3, 4)


def describe_cards(cards: dict[str, Stats], known: Known = ABILITIES) -> str:
    lines = [f"{label}: Health {card.health} · {card}." for label, card in cards.items()]
    meanings = meanings_of("; ".join(card.abilities for card in cards.values()), known)
    return " ".join([*lines, *(f"{name}: {meaning}." for name, meaning in meanings.items())])


def _monster(monster: Monster, known: Known) -> str:
    also = f"Also called {monster.also}. " if monster.also else ""
    sizes = ", ".join(f"{monster.limit(heroes, False)}+{monster.limit(heroes, True)}" for heroes in PARTY_SIZES)
    cards = {f"{ACTS[act]} {rank}": monster.stats(act, rank == "elite") for act in ACTS for rank in ("normal", "elite")}
    return (
        f"{also}{monster.plural} are {'ranged' if monster.ranged else 'melee'}, on {count(monster.spaces, 'space')}. "
        f"Normal + elite figures with 2, 3 and 4 heroes: {sizes}. {describe_cards(cards, known)}"
    )


def _hero(sheet: HeroSheet) -> str:
    attributes = ", ".join(f"{each.capitalize()} {getattr(sheet, each)}" for each in ATTRIBUTES)
    return (
        f"Health {sheet.health} · Speed {sheet.speed} · Stamina {sheet.stamina} · {attributes} · defence grey. "
        f"Ability: {card_in_words(sheet.ability)}. Heroic feat: {card_in_words(sheet.feat)}."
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
        yield monster.name, _monster(monster, state.abilities)
    for sheet in state.HERO_SHEETS.values():
        yield sheet.name, _hero(sheet)
    for ability in (each for each in state.abilities.values() if not each.written):
        yield ability.name, f"{sentence(with_number(ability.meaning, 'X'))}."
    for condition, name in CONDITIONS.items():
        yield name, _condition(condition)
