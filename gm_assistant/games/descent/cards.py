"""What is printed on the monster cards, hero sheets and dice."""

from gm_assistant.engine import Die
from gm_assistant.games.data import Card, load

ACTS = {1: "Act I", 2: "Act II"}


class Stats(Card, frozen=True):
    speed: int
    health: int
    defence: str
    attack: str
    abilities: str

    def __str__(self) -> str:
        defence, attack = self.defence.replace(" ", "+"), self.attack.replace(" ", "+")
        return f"Speed {self.speed} · def {defence} · att {attack} · {self.abilities}"


class Monster(Card, frozen=True):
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

    def __str__(self) -> str:
        return (
            f"Speed {self.speed} · stamina {self.stamina} · Might {self.might} · Knowledge {self.knowledge}"
            f" · Willpower {self.willpower} · Awareness {self.awareness}"
        )


MONSTERS = load(__file__, "monsters.toml", dict[str, Monster])
HERO_SHEETS = load(__file__, "heroes.toml", dict[str, HeroSheet])
DICE = {name: Die(name, faces) for name, faces in load(__file__, "dice.toml", dict[str, list[dict[str, int]]]).items()}
_BOLGORETH = load(__file__, "bolgoreth.toml", dict[str, tuple[Stats, Stats, Stats]])


def bolgoreth_stats(act: int, heroes: int) -> Stats:
    return _BOLGORETH[str(act)][heroes - 2]
