"""The ways in which a figure can attack, and what it defends itself with."""

from collections.abc import Iterable, Iterator
from itertools import combinations

from msgspec import Struct

from gm_assistant.api.game import series

from .cards import Equipment, UnitCard
from .character import Character
from .dice import Pool, worth

MELEE = "melee"
RANGED = "ranged"
WEB = "Web Projection"
COUNTERATTACK = "Counterattack"
UNARMED_PENALTY = 2
_WEB_DICE = ("O", "O", "O")


class Weapon(Struct, frozen=True, kw_only=True):
    """One way to attack."""

    id: str
    label: str
    reach: str = MELEE
    """`melee` or `ranged`, which is also the space that a hero's gems go on. It is empty for a spell."""
    dice: Pool | None
    """Those that it brings, besides any that gems buy. None if we do not know them."""
    cards: tuple[Equipment, ...] = ()
    penalty: int = 0
    is_a_web: bool = False

    @property
    def thrown(self) -> list[Equipment]:
        return [each for each in self.cards if each.thrown and self.reach == RANGED]


def weapons_of(figure: Character) -> list[Weapon]:
    """The likeliest comes first."""
    if isinstance(figure.printed, UnitCard):
        return list(_natural_weapons(figure, figure.printed))
    if figure.is_the_overlords:
        return [Weapon(id=MELEE, label="melee", dice=())]
    cards = list({each.id: each for each in figure.equipment}.values())
    melee = [(each,) for each in cards if each.melee]
    one_handed = [each for each in figure.equipment if each.melee and not each.is_two_handed]
    pairs = list(combinations(one_handed, 2)) if "Ambidextrous" in figure.skills else []
    penalty = 0 if figure.has("Caestus") else UNARMED_PENALTY
    return [
        *sorted(map(_in_melee, [*melee, *pairs]), key=lambda each: worth(each.dice or ()), reverse=True),
        *([] if melee else [Weapon(id=MELEE, label="a melee weapon", dice=None)]),
        *([_at_range(each) for each in cards if each.ranged] or [_UNLISTED_AT_RANGE]),
        *(
            Weapon(id=each.id, label=each.name, reach=RANGED, dice=_WEB_DICE, is_a_web=True)
            for each in cards
            if each.skill == WEB
        ),
        Weapon(id="unarmed", label="no weapon", dice=(), penalty=penalty),
        Weapon(id="other", label="a spell or skill", reach="", dice=None),
    ]


_UNLISTED_AT_RANGE = Weapon(id=RANGED, label="a ranged weapon", reach=RANGED, dice=None)


def _natural_weapons(unit: Character, card: UnitCard) -> Iterator[Weapon]:
    yield Weapon(id=MELEE, label="melee", dice=tuple(card.melee.split()[unit.dice_lost :]))
    if WEB in unit.skills:
        yield Weapon(id="web", label="its web", reach=RANGED, dice=_WEB_DICE, is_a_web=True)
    if COUNTERATTACK in unit.skills:
        yield Weapon(id="counterattack", label=COUNTERATTACK, dice=("R",))


def _in_melee(cards: tuple[Equipment, ...]) -> Weapon:
    dice = tuple(die for each in cards for die in each.melee.split())
    return Weapon(id="-and-".join(it.id for it in cards), label=series(it.name for it in cards), dice=dice, cards=cards)


def _at_range(card: Equipment) -> Weapon:
    id, label = (f"thrown-{card.id}", f"{card.name}, thrown") if card.thrown else (card.id, card.name)
    return Weapon(id=id, label=label, reach=RANGED, dice=tuple(card.ranged.split()), cards=(card,))


def _best(pools: Iterable[str]) -> Pool:
    return max((tuple(each.split()) for each in pools), key=worth, default=())


def armour_dice(hero: Character) -> Pool:
    """Only one card's armour counts."""
    return _best(each.armour for each in hero.equipment)


def parrying_dice(hero: Character, weapon: Weapon) -> Pool:
    """Those of its best card for a Guard. Only a shield helps against anything but melee."""
    return _best(each.guard for each in hero.equipment if each.is_shield or weapon.reach == MELEE)
