"""The printed numbers of heroes, allies and monsters, and the two kinds of die."""

from collections.abc import Mapping

from gm_assistant.api.game import Card, Die, Roll, count, load_data, plural, series, slug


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
    diagonal: bool = False
    attacks_twice: bool = False
    spells: tuple[str, ...] = ()
    ability: str = ""
    """What the table has to apply by hand."""

    @property
    def plural(self) -> str:
        return plural(self.name.lower())


class _Figures(Card, frozen=True):
    monsters: dict[str, Profile]
    heroes: dict[str, Profile]
    allies: dict[str, Profile]
    others: dict[str, Profile]


_FIGURES = load_data(__file__, "figures.toml", _Figures)
HEROES = _FIGURES.heroes
ALLIES = _FIGURES.allies
UNNAMED = "monster"
"""What a head count is made of: it falls to one hit, and its other numbers stay on the table."""
MONSTERS = _FIGURES.monsters | {UNNAMED: Profile("Monster", attack=0, defend=0, body=1, mind=0)}
"""Every monster's card, by its kind: `goblin`, `ranged-orc`, `ogre-lord`."""
OTHER_MONSTERS = _FIGURES.others
CARDS = MONSTERS | OTHER_MONSTERS
SORCERER = "dread-sorcerer"
"""A miniature that has no card."""
_KINDS = {
    slug(form).replace("-", ""): kind
    for kind, card in CARDS.items()
    for name in (card.name, card.also or card.name)
    for form in (name, plural(name.lower()))
} | dict.fromkeys(("dreadsorcerer", "chaossorcerer", "chaoswarlock", "chaoswizard"), SORCERER)

COMBAT_DIE = Die("combat", [{"skull": 1}] * 3 + [{"white shield": 1}] * 2 + [{"black shield": 1}])
RED_DIE = Die("red", [{"total": pips} for pips in range(1, 7)])


def kind_of(name: str) -> str:
    """The kind for any spelling of a monster's name, old or new. A name that has no card is its own kind."""
    return _KINDS.get(slug(name).replace("-", ""), slug(name))


def lineup(team: Mapping[str, int], cards: Mapping[str, Profile] = MONSTERS) -> str:
    """A team in words: `3 goblins and 1 orc`."""
    return series(count(n, cards[kind].name.lower(), cards[kind].plural) for kind, n in team.items())


def dice(number: int) -> str:
    return count(number, "die", "dice")


def combat_dice(number: int, symbol: str = "skull") -> Roll:
    return Roll([COMBAT_DIE] * min(number, 30), symbol)


def red_dice(number: int) -> Roll:
    """The total of some six-sided dice, for `table.ask.roll`."""
    return Roll([RED_DIE] * number, "total")
