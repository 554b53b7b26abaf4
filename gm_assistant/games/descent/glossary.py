"""Look-up entries for the monsters, heroes, conditions and relics, written out from their data."""

import re
from collections.abc import Iterable

from gm_assistant.engine import Rules, count, series
from gm_assistant.games.data import load

from .cards import ACTS, HERO_SHEETS, MONSTERS, Monster, Stats, bolgoreth_stats
from .conditions import CONDITIONS, effect
from .model import Model
from .rewards import RELICS, RelicFace
from .state import DescentState

RULES: Rules[DescentState] = Rules()
ABILITIES = load(__file__, "abilities.toml", dict[str, str])
_PARTIES = (2, 3, 4)


def _cards(cards: dict[str, Stats]) -> str:
    lines = [f"{label}: Health {card.health} · {card}." for label, card in cards.items()]
    return " ".join([*lines, *_meanings(cards.values())])


def _meanings(cards: Iterable[Stats]) -> list[str]:
    """Abilities are the only capitalised words on a card."""
    names = [name for card in cards for name in re.findall(r"[A-Z]\w+(?: [A-Z]\w+)*", card.abilities)]
    return [f"{name}: {ABILITIES[name]}." for name in dict.fromkeys(names)]


def _monster(monster: Monster) -> str:
    also = f"Also called {monster.also}. " if monster.also else ""
    sizes = ", ".join(f"{monster.limit(heroes, False)}+{monster.limit(heroes, True)}" for heroes in _PARTIES)
    cards = {f"{ACTS[act]} {rank}": monster.stats(act, rank == "elite") for act in ACTS for rank in ("normal", "elite")}
    return (
        f"{also}{monster.plural} are {'ranged' if monster.ranged else 'melee'}, on {count(monster.spaces, 'space')}. "
        f"Normal+elite with 2, 3 and 4 heroes: {sizes}. {_cards(cards)}"
    )


def _bolgoreth() -> str:
    cards = {f"{ACTS[act]}, {heroes} heroes": bolgoreth_stats(act, heroes) for act in ACTS for heroes in _PARTIES}
    return (
        f"The troll lieutenant is melee, on 4 spaces. Might 6, Knowledge 1, Willpower 2, Awareness 2. {_cards(cards)}"
    )


def _condition(condition: str) -> str:
    """What it does to each kind of figure, with those that fare alike named together."""
    sufferers: dict[str, list[str]] = {}
    for figure in (Model(role="hero"), Model(role="lieutenant"), Model(role="monster")):
        sufferers.setdefault(effect(figure, condition), []).append(figure.role)
    effects = " ".join(f"A {series(roles, 'or')}: {what}." for what, roles in sufferers.items())
    return effects + " Also called paralyzed." * (condition == "immobilized")


def _relic_face(face: RelicFace, side: str, back: RelicFace) -> str:
    also = f" Also called {face.also}." if face.also else ""
    return f"A relic for the {side}: {face.effect}. Its other face is the {back.name}.{also}"


def _declare() -> None:
    RULES.explain(_bolgoreth(), rule="Bol'Goreth")
    for monster in MONSTERS.values():
        RULES.explain(_monster(monster), rule=monster.name)
    for sheet in HERO_SHEETS.values():
        RULES.explain(f"Health {sheet.health} · {sheet} · def grey.", rule=sheet.name)
    for condition, name in CONDITIONS.items():
        RULES.explain(_condition(condition), rule=name)
    for front, back in RELICS:
        RULES.explain(_relic_face(front, "heroes", back), rule=front.name)
        RULES.explain(_relic_face(back, "overlord", front), rule=back.name)


_declare()
