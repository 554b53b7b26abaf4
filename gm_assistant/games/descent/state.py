"""What every Trollfens quest keeps track of."""

from dataclasses import dataclass, field
from typing import Any, Literal

from gm_assistant.engine import (
    Figure,
    Outcome,
    Phase,
    Place,
    State,
    after,
    choice,
    counter,
    flag,
    never,
    option,
    pool,
)

from .cards import HERO_SHEETS, MONSTERS, bolgoreth_stats

HEROES = Phase("heroes", "Heroes")
OVERLORD = Phase("overlord", "Overlord")
HEROES_WIN = Outcome("heroes", "Heroes", "The heroes win")
OVERLORD_WINS = Outcome("overlord", "Overlord", "The overlord wins")

ENTRANCE = Place("Entrance")
SECRET_ROOM = Place(
    "Secret room",
    lambda s: [f"{s.challenge_tokens} face down"] if s.challenge_tokens else [],
    after(lambda s: s.secret_room_open),
)

TRAPS = 6
INFECTION_TOKENS = 16
BOLGORETH = "bolgoreth"
WAYS_TO_PLAY = {
    "rumor": "As a rumor in a campaign",
    "mini-campaign": "In the mini campaign",
    "standalone": "On its own, with no rewards",
}


@dataclass
class Model(Figure):
    """A figure or token with health."""

    LIFE = "health"

    role: Literal["hero", "monster", "lieutenant", "villager", "object"] = "monster"
    health: int = counter("Health", visible=after(lambda f: f.full_life > 0 or not f.standing))
    infection: int = counter("Infection tokens", visible=after(lambda f: f.role == "hero"))
    group: str = ""
    """The monster group whose limit it counts against."""
    elite: bool = False
    extra_health: int = 0
    knocked_out_only: bool = False
    printed: str = ""
    """Its numbers, if they come from the quest and not from a card."""
    several: str = ""
    """What several like it are called, if it is in no group."""
    came_from: str = ""

    @property
    def hostile(self) -> bool:
        return self.role in ("monster", "lieutenant")

    @property
    def gets_up(self) -> bool:
        return self.knocked_out_only

    @property
    def rank(self) -> int:
        return 2 if self.role == "hero" else 1 if self.group else 0

    @property
    def plural(self) -> str:
        if self.group in MONSTERS and not self.elite:
            return MONSTERS[self.group].plural.lower()
        if self.role == "hero":
            return "heroes" if self.name == self.id.replace("hero-", "Hero ") else ""
        return self.several

    def marks(self) -> list[str]:
        return [f"infected ×{self.infection}"] if self.infection else []

    def card(self, state: Any) -> str:
        if self.role == "lieutenant":
            return str(bolgoreth_stats(state.act, state.heroes))
        if self.kind in MONSTERS:
            monster = MONSTERS[self.kind]
            return f"{'Ranged · ' * monster.ranged}{monster.stats(state.act, self.elite)}"
        return str(HERO_SHEETS.get(self.kind, self.printed))

    def learn_health(self, printed: int) -> None:
        self.full_life = printed + self.extra_health
        self.health = self.full_life if self.standing else 0


def _insight_holders(state: "DescentState") -> dict[str, str]:
    return {"prophet": "the Prophet"} | {hero.id: hero.name for hero in state.party}


@dataclass
class DescentState(State[Model]):
    heroes: int = option("Number of heroes", 4, range(2, 5), fixed=True)
    act: int = option("Act", 1, range(1, 3), fixed=True)
    play: str = option("Way of playing", "rumor", WAYS_TO_PLAY)
    class_tokens: bool = option("Class tokens are tracked", False)
    prophet: bool = option("A Prophet is playing", False)
    stalker: bool = option("A Stalker is playing", False)
    infector: bool = option("The overlord has Infector cards", False)

    secret_room_open: bool = flag("Secret room in play", drawn=never)
    room_is_laid: bool = False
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

    @property
    def party(self) -> list[Model]:
        return [each for each in self.figures.values() if each.role == "hero"]

    @property
    def monsters(self) -> list[Model]:
        """The overlord's figures on the quest map, so not those in a secret room."""
        return [f for f in self.figures.values() if f.hostile and f.on_map and f.place != SECRET_ROOM.id]

    def members(self, group: str) -> list[Model]:
        return [each for each in self.figures.values() if each.group == group and each.standing]

    def bearer(self, marker: str) -> Model | None:
        return next((each for each in self.figures.values() if marker in each.markers), None)

    def caption(self) -> str:
        return f"{self.heroes} heroes"


@dataclass
class ActTwoState(DescentState):
    act: int = option("Act", 2, range(1, 3), fixed=True)
