"""My Game: what all its quests share. The underscore in this file's name keeps it out of the list of quests."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from gm_assistant.api.game import (
    Cycle,
    Die,
    Figure,
    Game,
    Outcome,
    Phase,
    Place,
    RewardKind,
    Roll,
    Rules,
    State,
    Table,
    Who,
    Words,
    count,
    counter,
    hurt,
    option,
    seat_the_party,
)

# A round is these phases, in this order.
CREW = Phase("crew", "Crew")
SEA = Phase("sea", "The sea", turn="The sea's turn")

CREW_WINS = Outcome("crew", "Crew", "The crew wins", "victory")
SEA_WINS = Outcome("sea", "The sea", "The sea wins", "defeat")

# Saves hold ids and never labels, so a label can be reworded at any time.
DECK = Place("On deck", id="deck")

BATTLE_DIE = Die("battle", [{}, {}, {"hit": 1}, {"hit": 1}, {"hit": 1}, {"hit": 2}])


@dataclass
class Creature(Figure):
    """A piece on the board. `LIFE` names the stat that damage wears down."""

    LIFE = "grit"

    grit: int = counter("Grit")
    is_sailor: bool = False

    @property
    def is_hero(self) -> bool:
        return self.is_sailor

    @property
    def side(self) -> str:
        return CREW.id if self.is_sailor else SEA.id


@dataclass
class GameState(State[Creature]):
    """What every quest keeps track of. Each quest adds its own values to this."""

    heroes: int = option("Number of sailors", 2, range(1, 5), fixed=True)

    @property
    def sailors(self) -> list[Creature]:
        return [each for each in self.figures.values() if each.is_sailor and each.standing]

    @property
    def monsters(self) -> list[Creature]:
        return [each for each in self.figures.values() if not each.is_sailor and each.standing]

    def add_monster(self, figure_id: str, name: str, grit: int, place: Place) -> None:
        self.add(Creature(id=figure_id, name=name, grit=grit, full_life=grit, place=place.id))

    def caption(self) -> str:
        return count(self.heroes, "sailor")


# These hold in every quest. Damage, healing, defeat and movement come with the assistant.
RULES: Rules[GameState] = Rules()


@RULES.setup
def gather_the_crew(table: Table[GameState]) -> None:
    table.ask.value("heroes", "How many sailors?")
    crew = [Creature(is_sailor=True, grit=5, full_life=5, place=DECK.id) for _ in range(table.state.heroes)]
    seat_the_party(table, crew)


@RULES.checklist
def all_aboard(state: GameState) -> Iterator[str]:
    yield f"Put {count(state.heroes, 'sailor')} on deck."


RULES.section("Fighting", "A sailor rolls 2 battle dice, and the monster loses 1 Grit for each hit.")


# `who` puts it on each sailor's menu. The same verb has the same letter in every game.
@RULES.action(
    "a",
    "Attack",
    who=Who(lambda s: s.sailors, "Which sailor attacks?"),
    log="{hero} attacks",
    offered=lambda s: bool(s.monsters),
)
def attack(table: Table[GameState]) -> None:
    sailor = table.ask.who()
    monster = table.ask.figure("target", "Which monster is attacked?", table.state.monsters)
    # The screen shows a form's questions in one row, with the result under it.
    with table.ask.form(f"{sailor.name} attacks the {monster.name}") as form:
        hits = table.ask.roll("hits", "How many hits on 2 battle dice?", Roll([BATTLE_DIE, BATTLE_DIE], "hit"))
        form.show(f"That leaves it {max(0, monster.grit - hits)} Grit.")
    hurt(table, monster, hits)


@RULES.reminder(SEA)
def monsters_strike(state: GameState) -> Iterator[str]:
    if state.monsters:
        yield "Each monster deals 1 damage to the nearest sailor."


RULES.ending(SEA_WINS, "Every sailor has fallen.", id="crew-lost", holds=lambda s: not s.sailors)

GAME = Game(
    id="my-game",
    title="My Game",
    words=Words(round="watch", quest="voyage", hero="sailor", heroes="sailors"),
    turns=Cycle((CREW, SEA)),
    outcomes=(CREW_WINS, SEA_WINS),
    figure=Creature,
    rules=(RULES,),
    places=(DECK,),
    conditions={"soaked": "Soaked"},
    dice=(BATTLE_DIE,),
    sides={"crew": "The crew", "captain": "The captain"},
    reward_kinds={"pearls": RewardKind(counted=True), "chart": RewardKind("Chart")},
    template=Path(__file__).with_name("_template.py"),
)
