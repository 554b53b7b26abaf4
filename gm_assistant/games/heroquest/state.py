"""What every Ogre Horde quest keeps track of, in the arena or the dungeon."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from gm_assistant.api.game import (
    GM,
    Outcome,
    Place,
    Point,
    State,
    Table,
    Who,
    count,
    counter,
    gm_until,
    kept_once_used,
    listing,
    option,
    pool,
    read_square,
    ruling,
    square_name,
)
from gm_assistant.api.internal import everyone, next_party

from .board.floor import ARENA, Floor
from .data.cards import ALLIES, CARDS, MONSTERS, Profile, lineup
from .fighter import CHALLENGERS, DEFENDERS, Fighter

HEROES_WIN = Outcome("heroes", "Heroes", "The heroes win", "victory")
"""The outcome of a quest that is completed."""
ZARGON_WINS = Outcome("zargon", "Zargon", "Zargon wins", "defeat")
"""The outcome of a quest that is lost. The game proposes it when the last hero falls."""
MERCENARY = "mercenary"
NO_ANIMALS = 4
"""A party of so many heroes may not bring animal allies."""

NO_ZARGON = "Playing without Zargon"
FOR_ZARGON = gm_until(lambda s: s.is_unattended)
"""Zargon's secret, and the table's while the assistant plays him."""


@dataclass
class HeroQuestState(State[Fighter]):
    """What the dungeon and the arena both keep."""

    heroes: int = option("Number of heroes", 4, range(1, 5), fixed=True)
    gold_found: int = counter("Gold found", drawn=lambda s: bool(s.party), on_sheet=True)
    potions_found: int = pool("Healing potions", drawn=lambda s: s.potions_found > 0, on_sheet=True)
    found_potion_strengths: list[int] = kept_once_used(list)
    carried_potion_strengths: list[int] = kept_once_used(list)
    """The Body that some pooled potions restore: this quest's, and earlier quests'. Any other restores 1 red die."""
    items: list[str] = field(default_factory=list)
    treasure_cards: str = listing("Treasure cards drawn", on_sheet=True)
    printed_zero_mind: str = ruling(
        "Monsters printed with 0 Mind",
        {"immune": "Never in shock", "shock": "Always in shock"},
        about="Shock comes at 0 Mind, yet skeletons and some others start there. Read literally, they would never "
        "roll more than 1 Attack die and 2 Defend dice.",
        rule="Mind Points",
        visible=GM,
    )

    enemy_played_by: str = ruling(
        "Who plays Zargon",
        {"table": "Somebody at the table", "assistant": "The assistant"},
        about="The assistant needs a map, on which you move the heroes. The screen then shows only what they know.",
        rule=NO_ZARGON,
    )
    enemy_dice: str = ruling(
        "Who rolls for the assistant's monsters",
        {"assistant": "The assistant", "table": "The table"},
        about="You can type over any roll. The assistant always rolls for a monster whose numbers are a secret.",
        rule=NO_ZARGON,
    )
    purse: str = ruling(
        "The heroes' gold",
        {"shared": "One purse for the party", "each": "A purse each"},
        about="Gold is its finder's, but many tables pool it. A reward for the whole party is split evenly.",
        rule="Gold",
    )
    gold_in_purses: int = kept_once_used(int)
    """What the heroes' own purses held when they were last squared with the party's total."""
    dropped: list[str] = kept_once_used(list)
    """The dead heroes whose things lie where they fell."""
    lit_by_prompt: dict[str, list[str]] = kept_once_used(dict)
    """For each line that tells the table to put something on the board, the squares that it means."""
    proposed_path: list[str] = kept_once_used(list)
    """The squares of a move, while the table is asked about it."""

    @property
    def is_unattended(self) -> bool:
        return self.enemy_played_by == "assistant"

    @property
    def team_in_turn(self) -> str:
        """A team's phase in the arena has that team's name."""
        return DEFENDERS if self.phase in ("zargon", DEFENDERS) else CHALLENGERS

    @property
    def team_to_attack(self) -> str:
        return self.team_in_turn

    def out_of_bounds(self) -> set[Point]:
        """The squares that a quest keeps its monsters off."""
        return set()

    def prize_squares(self) -> set[Point]:
        """Those that a monster would like to end its move on."""
        return set()

    @property
    def moves_on_a_map(self) -> bool:
        return True

    @property
    def party(self) -> list[Fighter]:
        return [each for each in self.figures.values() if each.role == "hero"]

    @property
    def living_heroes(self) -> list[Fighter]:
        """Those on the board who are still their own masters."""
        return [each for each in self.party if each.standing and each.team == CHALLENGERS]

    @property
    def lost_heroes(self) -> list[Fighter]:
        """Those who do not come back for the next quest."""
        return [each for each in self.party if each.is_lost]

    @property
    def has_mercenary(self) -> bool:
        return self.is_in_play(MERCENARY)

    @property
    def fighters(self) -> list[Fighter]:
        return [each for each in self.figures.values() if each.standing]

    def members(self, team: str) -> list[Fighter]:
        return [each for each in self.fighters if each.team == team]

    @property
    def revealed(self) -> list[Fighter]:
        """Those that the players know to be on the board."""
        return [each for each in self.fighters if not each.secret]

    @property
    def defenders_in_words(self) -> str:
        """Zargon's ordinary monsters: `3 goblins and 1 orc`."""
        return lineup(Counter(each.kind for each in self.members(DEFENDERS) if each.kind in MONSTERS))

    @property
    def floor(self) -> Floor:
        """What the figures stand on."""
        return ARENA

    @property
    def known_floor(self) -> Floor:
        """The floor as the heroes take it to be."""
        return self.floor

    def pit_squares(self) -> set[Point]:
        """Those that lie open."""
        return set()

    def may_be_shared(self, square: Point) -> bool:
        """Whether several heroes may stop on it."""
        return square in self.pit_squares()

    def light(self, prompt: str, squares: Iterable[Point]) -> None:
        """Light some squares on the map, for as long as that line is on the screen."""
        self.lit_by_prompt = {**self._lit_now, prompt: sorted({square_name(at) for at in squares})}

    @property
    def _lit_now(self) -> dict[str, list[str]]:
        return {each.text: self.lit_by_prompt[each.text] for each in self.told if each.text in self.lit_by_prompt}

    @property
    def lit(self) -> set[Point]:
        return {read_square(each) for squares in self._lit_now.values() for each in squares}

    def take_up_sheets(self) -> None:
        super().take_up_sheets()
        for hero in self.party:
            hero.arm()

    def find_gold(self, gold: int, finder: Fighter | None) -> None:
        self.gold_found += gold
        if finder and finder.has_a_purse:
            finder.gold += gold
            self.gold_in_purses += gold

    def refit(self) -> None:
        """The heroes' own purses add up to the party's gold. A change to that total is split evenly between them."""
        if self.purse != "each" and not any(each.has_a_purse for each in self.party):
            return
        for hero in self.party:
            hero.has_a_purse = self.purse == "each"
            hero.gold *= hero.has_a_purse
        holders = [each for each in everyone(self) if each.has_a_purse and self.purse == "each"]
        held = sum(each.gold for each in holders)
        if self.gold_in_purses == self._party_gold != held and self.set_up and holders:
            self._gain(held - self._party_gold)
        share_evenly(self._party_gold - held, holders)
        self.gold_in_purses = sum(each.gold for each in holders)

    @property
    def _party_gold(self) -> int:
        """Once the quest is over, a campaign has banked what was found."""
        if not hasattr(self.campaign, "gold"):
            return self.gold_found
        return int(self.campaign.gold) + (0 if self.over else self.gold_found)

    def _gain(self, gold: int) -> None:
        if hasattr(self.campaign, "gold") and (self.over or self.gold_found + gold < 0):
            self.campaign.gold += gold
        else:
            self.gold_found += gold

    def is_yet_to_be_met(self, monster: Fighter) -> bool:
        """Whether it is in play, but somewhere that the heroes have not seen."""
        return monster.unrevealed

    def figure_at(self, square: Point) -> Fighter | None:
        return next((each for each in self.fighters if square in each.covers), None)

    def arrival(self, team: str) -> Place:
        """Where a figure of this team is put when nothing says otherwise."""
        raise NotImplementedError

    def enlist(self, figure: Fighter, place: Place | None = None) -> Fighter:
        """Bring a figure into play."""
        figure.place = (place or self.arrival(figure.team)).id
        return self.add(figure)

    def conceal(self, figure: Fighter) -> None:
        """Hide a figure from the players. It gives up its number, which the next one in sight will take."""
        figure.secret = True
        if figure.goes_by_a_number:
            figure.name = figure.stand_in_name = figure.unnumbered_name

    def disclose(self, figure: Fighter) -> None:
        """Show a figure to the players. It is numbered at once, since the same step may go on to name it."""
        figure.secret = False
        figure.unrevealed = False
        if figure.goes_by_a_number:
            figure.name = figure.stand_in_name = f"{figure.unnumbered_name} 0"
        self.add(figure)

    @property
    def cards(self) -> Mapping[str, Profile]:
        """Every monster's card in this quest, by its kind."""
        return CARDS

    def muster(self, monsters: Mapping[str, int], team: str = DEFENDERS) -> list[Fighter]:
        """Bring ordinary monsters into play: so many of each kind."""
        placed, cards = [], self.cards
        for kind, number in monsters.items():
            for _ in range(number):
                nth = self.next_number(kind)
                name = f"{cards[kind].name} {nth}"
                monster = Fighter(id=f"{kind}-{nth}", name=name, stand_in_name=name, kind=kind, team=team)
                placed.append(self.enlist(monster.adopt(cards[kind])))
        return placed

    def add_ally(self, kind: str, figure_id: str = "", name: str = "") -> None:
        """Bring in the `mercenary` or a `wolf`."""
        ally = Fighter(id=figure_id or kind, name=name or ALLIES[kind].name, kind=kind, role="ally", team=CHALLENGERS)
        self.enlist(ally.adopt(ALLIES[kind]))

    def carry_over(self, before: "HeroQuestState") -> None:
        """Bring along what the pooled potions restore, and each hero's living wolf. A party of four has no wolves."""
        kept = before.found_potion_strengths if before.outcome == HEROES_WIN.id else []
        self.carried_potion_strengths = [*before.carried_potion_strengths, *kept]
        for old, hero in zip(before.party, self.party, strict=False):
            was_allowed = before.heroes >= NO_ANIMALS and before.is_in_play(old.wolf_id)
            if old.wolf and (self.heroes < NO_ANIMALS or was_allowed):
                self.add_ally("wolf", hero.wolf_id, old.wolf)
            else:
                hero.wolf = old.wolf

    def caption(self) -> str:
        """Once a campaign's quest is over, it counts those who will play the next."""
        heroes = len(next_party(self)) if self.over and self.campaign else self.heroes
        return count(heroes, "hero", "heroes") if self.party else ""


def share_evenly(gold: int, heroes: list[Fighter]) -> None:
    """A loss is below 0, and falls on the others once a purse is empty."""
    for number, hero in enumerate(sorted(heroes, key=lambda each: each.gold)):
        share = max(-hero.gold, gold // (len(heroes) - number))
        hero.gold += share
        gold -= share


def if_helpless(state: HeroQuestState, figure: Fighter) -> str | None:
    """The warning of a `Who`, for a figure that cannot act."""
    return helpless([figure]).get(figure.id)


def helpless(figures: Iterable[Fighter]) -> dict[str, str]:
    """A warning for each that cannot act, for `table.ask.figure`."""
    return {each.id: f"{each.name} cannot act." for each in figures if not each.can_act}


def a_hero(question: str = "") -> Who:
    """For an action that any living hero may take. With no `question`, it does not ask which."""
    return Who(lambda state: state.living_heroes, question, warning=if_helpless)


def picked_hero(table: Table[HeroQuestState]) -> Fighter | None:
    """In an action for `a_hero()`, the one from whose menu it was taken, if any."""
    hero: Fighter | None = table.picked
    return hero
