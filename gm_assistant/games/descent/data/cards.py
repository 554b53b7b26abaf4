"""What is printed on the monster cards, hero sheets and dice."""

from gm_assistant.api.game import Card, Die, joined, load_data, require_one_of
from gm_assistant.games.descent.abilities.words import card_in_words

ACTS = {1: "Act I", 2: "Act II"}


DICE = {
    name: Die(name, faces) for name, faces in load_data(__file__, "dice.toml", dict[str, list[dict[str, int]]]).items()
}
"""Every die, including the expansions'."""


def dice_in_words(dice: str) -> str:
    return " + ".join(dice.split())


class Stats(Card, frozen=True):
    """A side of a monster's card. `defence` and `attack` name dice: `grey brown`."""

    speed: int
    health: int
    defence: str
    attack: str
    abilities: str

    def __post_init__(self) -> None:
        for die in f"{self.defence} {self.attack}".split():
            require_one_of("a die", die, DICE)

    def __str__(self) -> str:
        dice = f"defence {dice_in_words(self.defence) or 'none'} · attack {dice_in_words(self.attack)}"
        return joined(f"Speed {self.speed}", dice, card_in_words(self.abilities))


class Monster(Card, frozen=True):
    """`normal` and `elite` are the size of the group with 2, 3 and 4 heroes. The cards are for Act I, then Act II."""

    name: str
    plural: str
    spaces: int
    normal: tuple[int, int, int]
    elite: tuple[int, int, int]
    normal_cards: tuple[Stats, Stats]
    elite_cards: tuple[Stats, Stats]
    ranged: bool = False
    also: str = ""
    """The English edition's name, where it differs."""

    def title(self, elite: bool) -> str:
        return f"Elite {self.name.lower()}" if elite else self.name

    def limit(self, heroes: int, elite: bool) -> int:
        return (self.elite if elite else self.normal)[heroes - 2]

    def stats(self, act: int, elite: bool) -> Stats:
        return (self.elite_cards if elite else self.normal_cards)[act - 1]


class HeroSheet(Card, frozen=True):
    name: str
    speed: int
    health: int
    stamina: int
    might: int
    knowledge: int
    willpower: int
    awareness: int
    archetype: str = ""
    ability: str = ""
    feat: str = ""
    """Both are written as on any card."""


ATTRIBUTES = ("might", "knowledge", "willpower", "awareness")
MONSTERS = load_data(__file__, "monsters.toml", dict[str, Monster])
HERO_SHEETS = load_data(__file__, "heroes.toml", dict[str, HeroSheet])
