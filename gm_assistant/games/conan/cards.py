"""What is printed on the unit tiles, hero sheets and dice."""

from gm_assistant.api.game import Card, Die, Roll, load_data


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


_CARDS = load_data(__file__, "cards.toml", _Cards)
UNITS = _CARDS.units
HERO_SHEETS = _CARDS.heroes
DICE = {colour: Die(colour, [{"symbol": each} for each in faces]) for colour, faces in _CARDS.dice.items()}


def one_die(colour: str) -> Roll:
    """A roll for the symbols on one yellow, orange or red die."""
    return Roll([DICE[colour]], "symbol")
