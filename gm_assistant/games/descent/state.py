"""What every Trollfens quest keeps track of, and the words in which a quest lays out its figures."""

from dataclasses import dataclass, field

from gm_assistant.engine import (
    OFF_MAP,
    Outcome,
    Phase,
    Place,
    State,
    after,
    choice,
    count,
    flag,
    never,
    option,
    pool,
    slug,
)

from .cards import MONSTERS, bolgoreth_stats
from .model import Model

HEROES = Phase("heroes", "Heroes")
"""The first half of a round, in which every hero takes a turn."""
OVERLORD = Phase("overlord", "Overlord")
"""The overlord's turn, which ends the round."""
HEROES_WIN = Outcome("heroes", "Heroes", "The heroes win")
"""The outcome for an ending that the heroes win."""
OVERLORD_WINS = Outcome("overlord", "Overlord", "The overlord wins")
"""The outcome for an ending that the overlord wins."""

ENTRANCE = Place("Entrance")
"""Where the heroes start. Every quest has it."""
SECRET_ROOM = Place(
    "Secret room",
    lambda s: [f"{s.challenge_tokens} face down"] if s.challenge_tokens else [],
    after(lambda s: s.secret_room_open),
)

BOLGORETH = "bolgoreth"
"""The id of the lieutenant's figure."""
TRAPS = 6
INFECTION_TOKENS = 16
WAYS_TO_PLAY = {
    "rumor": "As a Rumor in a campaign",
    "mini-campaign": "In the mini campaign",
    "standalone": "On its own, with no rewards",
}


def _insight_holders(state: "DescentState") -> dict[str, str]:
    return {"prophet": "the Prophet"} | {hero.id: hero.name for hero in state.party}


@dataclass
class DescentState(State[Model]):
    """The base of an Act I quest's state. A `kind` is a monster's id in monsters.toml, such as `plague-worm`."""

    heroes: int = option("Number of heroes", 4, range(2, 5), fixed=True)
    act: int = option("Act", 1, range(1, 3), fixed=True)
    play: str = option("Way of playing", "rumor", WAYS_TO_PLAY)
    class_tokens: bool = option("Class tokens are tracked", False)
    prophet: bool = option("A Prophet is playing", False)
    stalker: bool = option("A Stalker is playing", False)
    infector: bool = option("The overlord has Infector cards", False)

    secret_room_open: bool = flag("Secret room in play", drawn=never)
    room_is_laid: bool = False
    """Whether the opening has been carried out, so that setting the flag by hand does it or takes it back."""
    challenge_tokens: int = pool("Challenge tokens", drawn=lambda s: s.secret_room_open)
    insight: str = choice(
        "Insight", _insight_holders, start="prophet", panel="pools", visible=after(lambda s: s.prophet)
    )
    trap_tokens: int = pool("Trap supply", start=TRAPS, visible=after(lambda s: s.stalker))
    infection_tokens: int = pool("Infection supply", start=INFECTION_TOKENS, visible=after(lambda s: s.infector))

    groups: dict[str, str] = field(default_factory=dict)
    """The monster groups in this quest, each with the place where more of it usually arrive."""
    open_groups: list[str] = field(default_factory=list)
    """The places that hold an open group which has not been named."""

    def caption(self) -> str:
        return f"{self.heroes} heroes"

    @property
    def heroes_won(self) -> bool:
        """Whether the quest is over, and went to the heroes."""
        return self.outcome == HEROES_WIN.id

    @property
    def party(self) -> list[Model]:
        """Every hero, knocked out or not."""
        return [each for each in self.figures.values() if each.role == "hero"]

    @property
    def monsters(self) -> list[Model]:
        """The overlord's figures on the quest map, so not those in a secret room."""
        return [each for each in self.figures.values() if each.hostile and each.on_map and not each.is_at(SECRET_ROOM)]

    # Monster groups

    def muster(self, kind: str, place: Place, *, normal: bool = True, elite: bool = True) -> None:
        """Place a group at its size for this party, or only its normal or its elite figures."""
        self.groups.setdefault(kind, place.id)
        for _ in range(self.group_limit(kind) if normal else 0):
            self.spawn(kind, place)
        for _ in range(self.group_limit(kind, elite=True) if elite else 0):
            self.spawn(kind, place, elite=True)

    def spawn(self, kind: str, place: Place, *, elite: bool = False) -> Model:
        """Add one monster to its group, whatever the limit. Its id is like `zombie-2`, or `elite-zombie`."""
        card = MONSTERS[kind]
        name = card.title(elite)
        if not elite or self.is_in_play(slug(name)):
            name = self._numbered(name)
        monster = Model(id=slug(name), name=name, kind=kind, group=kind, elite=elite, place=place.id)
        self.groups.setdefault(kind, place.id)
        return self._add_unhurt(monster, card.stats(self.act, elite).health)

    def reinforce_at(self, kind: str, place: Place) -> None:
        """Say where more of a group arrive, if it starts elsewhere or off the map."""
        self.groups[kind] = place.id

    def lineup(self, kind: str, *, elite: bool = True) -> str:
        """A group in words, with or without its elites: `3 normal zombies and 1 elite`."""
        one, many = MONSTERS[kind].name.lower(), MONSTERS[kind].plural.lower()
        normals, elites = self.group_limit(kind), self.group_limit(kind, elite=True) if elite else 0
        if elites and not normals:
            return count(elites, f"elite {one}", f"elite {many}")
        return count(normals, f"normal {one}", f"normal {many}") + (f" and {elites} elite" if elites else "")

    def group_members(self, kind: str) -> list[Model]:
        """Those of a group that are in play."""
        return [each for each in self.figures.values() if each.group == kind and each.standing]

    def group_limit(self, kind: str, *, elite: bool = False) -> int:
        """How many normal figures, or elite ones, the group has against this party."""
        return MONSTERS[kind].limit(self.heroes, elite)

    def group_is_full(self, kind: str, *, elite: bool = False) -> bool:
        """Whether all its normal figures, or all its elite ones, are in play."""
        return sum(each.elite == elite for each in self.group_members(kind)) >= self.group_limit(kind, elite=elite)

    def add_open_groups(self, *places: Place) -> None:
        """Put an open group in each place. It has no figures until the table names it."""
        self.open_groups += [each.id for each in places]

    # Figures outside any group

    def add_bolgoreth(self, place: Place, *, gets_up: bool = False) -> Model:
        """Add the lieutenant. If he `gets_up`, defeat only knocks him down, as it does a hero."""
        troll = Model(id=BOLGORETH, name="Bol'Goreth", role="lieutenant", place=place.id, knocked_out_only=gets_up)
        return self._add_unhurt(troll, bolgoreth_stats(self.act, self.heroes).health)

    def add_named_elite(self, name: str, kind: str, place: Place | None, *, extra_health: int = 0) -> Model:
        """Add an elite monster whose id comes from its name. With no place, it starts off the map."""
        where = place.id if place else OFF_MAP
        monster = Model(id=slug(name), name=name, kind=kind, elite=True, place=where, extra_health=extra_health)
        self.groups.setdefault(kind, (place or ENTRANCE).id)
        return self._add_unhurt(monster, MONSTERS[kind].stats(self.act, elite=True).health)

    def add_unknown_monster(
        self, name: str, place: Place, *, elite: bool = False, extra_health: int = 0, several: str = ""
    ) -> Model:
        """Add a numbered monster whose kind is asked only if its health is tracked. `several` is its plural."""
        name = self._numbered(name)
        return self.add(
            Model(id=slug(name), name=name, place=place.id, elite=elite, extra_health=extra_health, several=several)
        )

    def add_villager(
        self, name: str, place: Place, *, health: int, speed: int, defence: str, several: str = ""
    ) -> Model:
        """Add a person token whose id comes from its name. Given `several`, its plural, it is numbered."""
        name = self._numbered(name) if several else name
        printed = f"Speed {speed} · def {defence}"
        villager = Model(id=slug(name), name=name, role="villager", place=place.id, printed=printed, several=several)
        return self._add_unhurt(villager, health)

    def add_object(self, figure_id: str, name: str, place: Place, *, health: int, defence: str) -> Model:
        """Add a token that can be attacked, such as a lock. `defence` names its dice: `grey brown`."""
        token = Model(id=figure_id, name=name, role="object", place=place.id, printed=f"Def {defence}")
        return self._add_unhurt(token, health)

    def _add_unhurt(self, figure: Model, health: int) -> Model:
        figure.learn_health(health)
        return self.add(figure)

    def _numbered(self, name: str) -> str:
        return f"{name} {self.next_number(slug(name))}"

    # Markers that only one figure bears at a time

    def bearer(self, marker: str) -> Model | None:
        """The figure that has the marker."""
        return next((each for each in self.figures.values() if marker in each.markers), None)

    def take_marker(self, marker: str) -> None:
        """Take the marker from whoever has it."""
        for figure in self.figures.values():
            figure.markers = [each for each in figure.markers if each != marker]


@dataclass
class ActTwoState(DescentState):
    """The base of an Act II quest's state."""

    act: int = option("Act", 2, range(1, 3), fixed=True)
