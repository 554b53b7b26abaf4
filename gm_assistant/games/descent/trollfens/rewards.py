"""Rewards that several quests pay, and the mini campaign's extras."""

from collections.abc import Iterator
from typing import NamedTuple

from gm_assistant.api.game import Reward, Rules
from gm_assistant.games.descent.abilities.words import card_in_words
from gm_assistant.games.descent.data.cards import ACTS

from .state import OVERLORD_RELICS, DescentState, Model

RULES: Rules[DescentState] = Rules()


class RelicFace(NamedTuple):
    name: str
    also: str = ""
    """The English edition's name, where it differs."""

    @property
    def effect(self) -> str:
        [card] = [*Model.BOX.items.among([self.name]), *OVERLORD_RELICS.among([self.name])]
        return card_in_words(card.abilities)

    @property
    def note(self) -> str:
        return f"{self.effect} (also called {self.also})" if self.also else self.effect


class Relic(NamedTuple):
    """One card, with a face for each side."""

    heroes: RelicFace
    overlord: RelicFace


RINGS = Relic(
    RelicFace("Ring of the Craftsman", "Workman's Ring"),
    RelicFace("Ring of the Taskmaster", "Taskmaster's Ring"),
)
"""The relic whose faces are the Ring of the Craftsman and the Ring of the Taskmaster."""
VIALS = Relic(
    RelicFace("Immunity Elixir"),
    RelicFace("Healing Vial", "Curative Vial"),
)
"""The relic whose faces are the Immunity Elixir and the Healing Vial."""
TALISMANS = Relic(
    RelicFace("Talisman of Health", "Mending Talisman"),
    RelicFace("Omen of Rot", "Omen of Blight"),
)
"""The relic whose faces are the Talisman of Health and the Omen of Rot."""
RELICS = (RINGS, VIALS, TALISMANS)


def relic_reward(state: DescentState, relic: Relic) -> Reward:
    """The winner's face of a relic, or XP if that side has it already."""
    face = relic.heroes if state.heroes_won else relic.overlord
    if state.relic_is_owned:
        return Reward("each-hero" if state.heroes_won else "overlord", "xp", "XP", 1, f"in place of the {face.name}")
    return Reward("heroes" if state.heroes_won else "overlord", "relic", face.name, note=face.note)


def advanced_quest_reward(state: DescentState) -> Reward:
    """The Act II quest that the winner of an Act I quest brings into play.

    None is listed in the mini campaign, where the majority of three quests picks the finale.
    """
    amount = 0 if state.play == "mini-campaign" else 1
    note = "comes into play for Act II"
    if state.heroes_won:
        return Reward("heroes", "quest", "Source of Sickness", amount, note)
    return Reward("overlord", "quest", "Spreading Affliction (Affliction Spreads)", amount, note)


def gold_reward(amount: int, reason: str) -> Reward:
    """Gold for the heroes' purse. None is listed if the amount is 0."""
    return Reward("heroes", "gold", "gold", amount, reason)


@RULES.rewards
def mini_campaign_extras(state: DescentState) -> Iterator[Reward]:
    if state.play != "mini-campaign":
        return
    yield Reward("each-hero", "xp", "XP", 1)
    yield Reward("overlord", "xp", "XP", 1 if state.heroes_won else 2)
    if state.heroes_won:
        yield Reward("heroes", "item", f"Random {ACTS[state.act]} Shop Item", None, "for one hero")


@RULES.afterword
def after_the_quest(state: DescentState) -> Iterator[str]:
    if state.play == "standalone":
        yield "A quest played on its own pays no rewards."
    elif state.campaign is None:
        yield "If the winners own the relic already, each gets 1 XP instead. If the losers own it, they hand it over."
    if state.has_a_prophet or state.infector:
        yield "Return the insight and infection tokens: neither lasts into the next quest."
    if state.room_was_explored or state.secret_room_open:
        yield "Shuffle the Secret Room card back into its deck, unless it is kept as a reward."
