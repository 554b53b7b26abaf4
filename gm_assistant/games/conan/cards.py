"""What is printed on the unit tiles, hero sheets and dice."""

from gm_assistant.engine import Die, Roll
from gm_assistant.games.data import Card, load


class Unit(Card, frozen=True):
    name: str
    move: int
    armour: int
    melee: str
    skills: str


class HeroSheet(Card, frozen=True):
    name: str
    gems: int


class _Cards(Card, frozen=True):
    units: dict[str, Unit]
    heroes: dict[str, HeroSheet]
    dice: dict[str, list[int]]


_CARDS = load(__file__, "cards.toml", _Cards)
UNITS, HERO_SHEETS = _CARDS.units, _CARDS.heroes
DICE = {colour: Die(colour, [{"symbol": each} for each in faces]) for colour, faces in _CARDS.dice.items()}


def one_die(colour: str) -> Roll:
    """A roll for the symbols on one yellow, orange or red die."""
    return Roll([DICE[colour]], "symbol")
