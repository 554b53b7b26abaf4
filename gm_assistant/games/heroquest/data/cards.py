"""The printed numbers of heroes, allies and monsters, and the two kinds of die."""

from collections.abc import Mapping

from gm_assistant.api.game import Card, Die, Roll, count, load_data, plural, series


class Profile(Card, frozen=True):
    """The numbers on a card, or in a quest's notes."""

    name: str
    attack: int
    defend: int
    body: int
    mind: int
    move: int | None = None
    """None for a hero, who rolls."""
    large: bool = False
    ranged: bool = False
    miniatures: int | None = None
    also: str = ""
    """The figure's name in another edition, or on the box."""

    @property
    def plural(self) -> str:
        return plural(self.name.lower())


class _Figures(Card, frozen=True):
    monsters: dict[str, Profile]
    heroes: dict[str, Profile]
    allies: dict[str, Profile]


_FIGURES = load_data(__file__, "figures.toml", _Figures)
HEROES = _FIGURES.heroes
ALLIES = _FIGURES.allies
UNNAMED = "monster"
"""What a head count is made of: it falls to one hit, and its other numbers stay on the table."""
MONSTERS = _FIGURES.monsters | {UNNAMED: Profile("Monster", attack=0, defend=0, body=1, mind=0)}
"""Every monster's card, by its kind: `goblin`, `ranged-orc`, `ogre-lord`."""

COMBAT_DIE = Die("combat", [{"skull": 1}] * 3 + [{"white shield": 1}] * 2 + [{"black shield": 1}])
RED_DIE = Die("red", [{"total": pips} for pips in range(1, 7)])


def lineup(team: Mapping[str, int]) -> str:
    """A team in words: `3 goblins and 1 orc`."""
    return series(count(n, MONSTERS[kind].name.lower(), MONSTERS[kind].plural) for kind, n in team.items())


def dice(number: int) -> str:
    return count(number, "die", "dice")


def combat_dice(number: int, symbol: str = "skull") -> Roll:
    return Roll([COMBAT_DIE] * min(number, 30), symbol)


def red_dice(number: int) -> Roll:
    """The total of some six-sided dice, for `table.ask.roll`."""
    return Roll([RED_DIE] * number, "total")
