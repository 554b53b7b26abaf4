"""A card's abilities in words, for the menus, the lists and the look-up."""

from collections.abc import Iterator, Mapping

from gm_assistant.api.game import joined
from gm_assistant.games.descent.data.card_text import Effect, Power, powers_on

from .ability import ABILITIES, Ability, with_number

Known = Mapping[str, Ability]


def card_in_words(text: str, known: Known = ABILITIES) -> str:
    return "; ".join(power_in_words(each, known) for each in powers_on(text))


def power_in_words(power: Power, known: Known = ABILITIES) -> str:
    return joined(cost_in_words(power), effects_in_words(power, known), between=": ")


def cost_in_words(power: Power) -> str:
    """That a card is a feat, or is used up, is plain from where it is shown."""
    prices = (each.strip() for each in power.cost.text.split(","))
    return ", ".join(each for each in prices if each not in ("choice", "feat", "spend"))


def effects_in_words(power: Power, known: Known = ABILITIES) -> str:
    is_spelt_out = any(_is_spelt_out(known[each.id]) for each in power.effects if each.id in known)
    return (", " if is_spelt_out else " and ").join(_written(each, known) for each in power.effects)


def _is_spelt_out(ability: Ability) -> bool:
    return ability.written == ability.meaning


def _written(effect: Effect, known: Known) -> str:
    ability = known.get(effect.id)
    return with_number(ability.written, effect.number) if ability and ability.written else effect.text


def meanings_of(text: str, known: Known = ABILITIES) -> dict[str, str]:
    """What each ability does that the card only names."""
    effects = (effect for power in powers_on(text) for effect in power.effects)
    return {it.text: known[it.id].explained(it.number) for it in effects if it.id in known and not known[it.id].written}


def unknown_words(text: str, known: Known = ABILITIES) -> Iterator[str]:
    for power in powers_on(text):
        yield from power.cost.unknown
        yield from (each.text for each in power.effects if each.id not in known)
