"""What is printed on the unit tiles, hero sheets and dice."""

from collections.abc import Sequence

from gm_assistant.api.game import Card, Die, Entry, Roll, count, joined, load_catalogue, load_data, with_aside

COLOURS = {"R": "red", "O": "orange", "Y": "yellow"}
REROLL = "*"


def dice_in_words(codes: Sequence[str]) -> str:
    """`R* R O` is "2 red (1 reroll) + 1 orange"."""
    parts = []
    for letter, colour in COLOURS.items():
        rerolls = codes.count(letter + REROLL)
        if dice := codes.count(letter) + rerolls:
            parts.append(with_aside(f"{dice} {colour}", count(rerolls, "reroll") if rerolls else ""))
    return " + ".join(parts)


def _die_in_words(code: str) -> str:
    return with_aside(COLOURS[code[0]], "1 reroll" if code.endswith(REROLL) else "")


def _action_in_words(printed: str) -> str:
    die, limit = printed.split("/")
    return f"{_die_in_words(die)}, up to {limit} gems"


class UnitCard(Card, frozen=True):
    name: str
    move: int
    armour: int
    melee: str
    skills: str

    def numbers(self, dice_lost: int = 0) -> str:
        return f"Move {self.move} · armour {self.armour} · melee {dice_in_words(self.melee.split()[dice_lost:])}"


class HeroSheet(Card, frozen=True):
    name: str
    gems: int
    melee: str
    ranged: str
    move: str
    manipulation: str
    guard: str
    load: int
    skills: str

    def numbers(self) -> str:
        free, limit = self.move.split("/")
        return joined(
            f"Melee {_action_in_words(self.melee)}",
            f"ranged {_action_in_words(self.ranged)}",
            f"move {free} free, up to {limit} gems",
            f"manipulation {_action_in_words(self.manipulation)}",
            f"guard {_die_in_words(self.guard)}",
            between=" · ",
        )


class Equipment(Entry, frozen=True, kw_only=True):
    weight: int | None = None
    """None if we do not have the card."""
    recovers: dict[str, int] = {}  # noqa: RUF012 - msgspec copies it
    """By stance, the extra gems."""

    def summary(self) -> str:
        weight = "see its card" if self.weight is None else f"weight {self.weight}"
        recovery = [f"recovers {gems} more when {stance}" for stance, gems in self.recovers.items()]
        return joined(weight, self.about, *recovery)


class _Cards(Card, frozen=True):
    units: dict[str, UnitCard]
    heroes: dict[str, HeroSheet]
    dark_heroes: dict[str, HeroSheet]
    dice: dict[str, list[int]]


_CARDS = load_data(__file__, "cards.toml", _Cards)
EQUIPMENT = load_catalogue(__file__, "equipment.toml", "Equipment", Equipment)
SKILLS = load_data(__file__, "skills.toml", dict[str, str])
UNITS = _CARDS.units
HERO_SHEETS = _CARDS.heroes
DARK_HERO_SHEETS = _CARDS.dark_heroes
DICE = {colour: Die(colour, [{"symbol": each} for each in faces]) for colour, faces in _CARDS.dice.items()}


def one_die(colour: str) -> Roll:
    """A roll for the symbols on one yellow, orange or red die."""
    return Roll([DICE[colour]], "symbol")


def label(unit: str) -> str:
    return (UNITS.get(unit) or HERO_SHEETS[unit]).name
