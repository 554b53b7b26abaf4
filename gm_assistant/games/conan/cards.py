"""What is printed on the unit tiles, hero sheets and dice."""

from gm_assistant.api.game import Card, Die, Entry, Roll, joined, load_catalogue, load_data


class UnitCard(Card, frozen=True):
    name: str
    move: int
    armour: int
    melee: str
    skills: str

    def __str__(self) -> str:
        return f"Move {self.move} · armour {self.armour} · melee {self.melee} · {self.skills}"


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

    def __str__(self) -> str:
        actions = f"Melee {self.melee} · ranged {self.ranged} · move {self.move} · manipulation {self.manipulation}"
        return f"{actions} · guard {self.guard} · {self.skills}"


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
UNITS = _CARDS.units
HERO_SHEETS = _CARDS.heroes
DARK_HERO_SHEETS = _CARDS.dark_heroes
DICE = {colour: Die(colour, [{"symbol": each} for each in faces]) for colour, faces in _CARDS.dice.items()}


def one_die(colour: str) -> Roll:
    """A roll for the symbols on one yellow, orange or red die."""
    return Roll([DICE[colour]], "symbol")


def label(unit: str) -> str:
    return (UNITS.get(unit) or HERO_SHEETS[unit]).name
