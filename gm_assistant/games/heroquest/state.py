"""What every Ogre Horde quest keeps track of, in the arena or the dungeon."""

from dataclasses import dataclass, field
from typing import Any, Literal

from gm_assistant.engine import (
    GM,
    Figure,
    Outcome,
    Place,
    State,
    Visibility,
    after,
    counter,
    derived,
    flag,
    gm_until,
    never,
    option,
    pool,
    ruling,
    text,
)

from .cards import MONSTERS, Profile

HEROES_WIN = Outcome("heroes", "Heroes", "The heroes win")
ZARGON_WINS = Outcome("zargon", "Zargon", "Zargon wins")
CHALLENGERS, DEFENDERS = "challengers", "defenders"
"""The two teams. In the dungeon too, the heroes are the first and Zargon's monsters the second."""

_NUMBERS = gm_until(lambda f: not f.veiled)
_RESERVE = Visibility(lambda f: f.sorcerer, never)


@dataclass
class Fighter(Figure):
    LIFE = "body"

    role: Literal["hero", "ally", "monster"] = "monster"
    team: str = DEFENDERS
    veiled: bool = False
    """Whether its numbers are Zargon's secret. The players then see only the damage that they have dealt."""
    wounds: int = 0
    body: int = counter("Body", visible=_NUMBERS)
    mind: int = counter("Mind", visible=_NUMBERS)
    full_mind: int = 0
    mindless: bool = False
    attack_dice: int = counter("Attack dice", visible=_NUMBERS)
    defend_dice: int = counter("Defend dice", visible=_NUMBERS)
    move: int = counter(
        "Movement", visible=Visibility(lambda f: f.role != "hero", lambda f: f.role != "hero" and not f.veiled)
    )
    square: str = text("Square", visible=after(lambda f: bool(f.square)))
    large: bool = False
    ranged: bool = False
    stage: int = 0
    """Which of its phases a multi-phase enemy is in."""
    title: str = ""

    in_arena: bool = False
    activated: bool = flag("Activated", visible=after(lambda f: f.in_arena))
    solo: bool = flag("Solo combatant", visible=after(lambda f: f.in_arena))

    frozen: int = counter("Mind Lock cards held")
    sorcerer: bool = False
    has_cast: bool = False
    mind_burst: int = counter("Mind Burst cards", visible=_RESERVE)
    mind_lock: int = counter("Mind Lock cards", visible=_RESERVE)
    dominate: int = counter("Dominate cards", visible=_RESERVE)

    @derived("In shock", inputs="mind", visible=_NUMBERS)
    def shock(self) -> bool:
        return self.mind == 0 and not self.mindless

    @derived("Attack", inputs="attack-dice and mind", visible=_NUMBERS)
    def attack(self) -> int:
        return min(self.attack_dice, 1) if self.shock else self.attack_dice

    @derived("Defend", inputs="defend-dice, mind and frozen", visible=_NUMBERS)
    def defend(self) -> int:
        return min(self.defend_dice, 1 if self.frozen else 2 if self.shock else self.defend_dice)

    def adopt(self, profile: Profile) -> "Fighter":
        """Take on a card's numbers, unhurt."""
        self.body = self.full_life = profile.body
        self.mind = self.full_mind = profile.mind
        self.attack_dice, self.defend_dice, self.move = profile.attack, profile.defend, profile.move or 0
        self.large, self.ranged, self.mindless = profile.large, profile.ranged, profile.mind == 0
        return self

    def shed(self, condition: str) -> None:
        self.conditions = [each for each in self.conditions if each != condition]

    @property
    def can_act(self) -> bool:
        return self.standing and not self.frozen and not {"asleep", "tempest"} & set(self.conditions)

    @property
    def shield(self) -> str:
        return "black shield" if self.role == "monster" else "white shield"

    @property
    def rank(self) -> int:
        return 2 if self.role != "monster" else int(self.kind in MONSTERS)

    @property
    def plural(self) -> str:
        return MONSTERS[self.kind].plural if self.kind in MONSTERS and not self.veiled else ""

    def marks(self) -> list[str]:
        shown = {
            "✓": self.activated,
            "solo": self.solo,
            f"{self.wounds} dealt": self.veiled and self.wounds,
            "shock" if self.shock else f"Mind {self.mind}": not self.veiled
            and (self.shock or self.mind != self.full_mind),
            f"frozen {self.frozen}": self.frozen,
        }
        return [mark for mark, applies in shown.items() if applies]

    def card(self, state: Any) -> str:
        move = "1 red die" if self.shock else "2 red dice" if self.role == "hero" else self.move
        numbers = f"Attack {self.attack} · Defend {self.defend} · Mind {self.mind} · move {move}"
        return " · ".join(filter(None, [self.title, numbers, "large" * self.large, "ranged" * self.ranged]))


@dataclass
class HeroQuestState(State[Fighter]):
    heroes: int = option("Number of heroes", 4, range(1, 5), fixed=True)
    gold_found: int = counter("Gold found", drawn=lambda s: bool(s.party))
    potions_found: int = pool("Healing potions", drawn=lambda s: s.potions_found > 0)
    items: list[str] = field(default_factory=list)
    printed_zero_mind: str = ruling(
        "Monsters printed with 0 Mind",
        {"immune": "Never in shock", "shock": "Always in shock"},
        about="Shock comes at 0 Mind, yet skeletons and some others start there. Read literally, they would never "
        "roll more than 1 Attack die and 2 Defend dice.",
        rule="Mind Points",
        visible=GM,
    )

    @property
    def party(self) -> list[Fighter]:
        return [each for each in self.figures.values() if each.role == "hero"]

    @property
    def living_heroes(self) -> list[Fighter]:
        """Those on the board who are still their own masters."""
        return [each for each in self.party if each.standing and each.team == CHALLENGERS]

    @property
    def fighters(self) -> list[Fighter]:
        return [each for each in self.figures.values() if each.standing]

    def members(self, team: str) -> list[Fighter]:
        return [each for each in self.fighters if each.team == team]

    def arrival(self, team: str) -> Place:
        """Where a figure of this team is put when nothing says otherwise."""
        raise NotImplementedError

    def enlist(self, figure: Fighter, place: Place | None = None) -> Fighter:
        figure.place = (place or self.arrival(figure.team)).id
        return self.add(figure)

    def caption(self) -> str:
        return f"{self.heroes} hero{'es' * (self.heroes > 1)}" if self.party else ""
