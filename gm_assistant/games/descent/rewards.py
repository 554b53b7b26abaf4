"""Rewards that several quests pay, and the mini campaign's extras."""

from collections.abc import Iterator
from dataclasses import dataclass

from gm_assistant.engine import Reward, Rules

from .state import HEROES_WIN, DescentState

RULES: Rules[DescentState] = Rules()


@dataclass(frozen=True)
class Relic:
    """One card with two faces: a name and a note for the heroes, then the same for the overlord."""

    heroes: tuple[str, str]
    overlord: tuple[str, str]


RINGS = Relic(
    ("Ring of the Craftsman", "or Workman's Ring: takes up to 3 fatigue an encounter"),
    ("Ring of the Taskmaster", "or Taskmaster's Ring: a surge gives 2 movement points"),
)
VIALS = Relic(
    ("Immunity Elixir", "+2 health, and never Diseased"),
    ("Healing Vial", "or Curative Vial: an action removes a monster's condition"),
)
TALISMANS = Relic(
    ("Talisman of Health", "or Mending Talisman: an action heals 1 red die and may lift a condition"),
    ("Omen of Rot", "or Omen of Blight: a surge inflicts any condition"),
)


def heroes_won(state: DescentState) -> bool:
    return state.outcome == HEROES_WIN.id


def relic(state: DescentState, card: Relic) -> Reward:
    name, note = card.heroes if heroes_won(state) else card.overlord
    return Reward("heroes" if heroes_won(state) else "overlord", "relic", name, note=note)


def advanced_quest(state: DescentState) -> Reward:
    """The Act II quest that the winner of an Act I quest brings into play."""
    note = "the majority of three picks the finale" if state.play == "mini-campaign" else "comes into play for Act II"
    if heroes_won(state):
        return Reward("heroes", "quest", "Source of Sickness", note=note)
    return Reward("overlord", "quest", "Spreading Affliction (Affliction Spreads)", note=note)


def gold(amount: int, reason: str) -> Reward:
    return Reward("heroes", "gold", "gold", amount, reason)


@RULES.rewards
def mini_campaign_extras(state: DescentState) -> Iterator[Reward]:
    if state.play != "mini-campaign":
        return
    yield Reward("each-hero", "xp", "XP", 1)
    yield Reward("overlord", "xp", "XP", 1 if heroes_won(state) else 2)
    if heroes_won(state):
        yield Reward("heroes", "item", f"Random Act {'I' * state.act} Shop Item", None, "for one hero")


@RULES.afterword
def after_the_quest(state: DescentState) -> Iterator[str]:
    if state.play == "standalone":
        yield "A quest played on its own pays no rewards."
    else:
        yield "A relic already owned pays 1 XP each; one the other side has is taken."
    if state.prophet or state.infector:
        yield "Return the insight and infection tokens: neither lasts into the next quest."
    if state.secret_room_open:
        yield "Shuffle the Secret Room card back into its deck."
