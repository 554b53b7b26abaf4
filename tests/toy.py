"""A small game of our own, for testing the engine apart from any rulebook."""

from dataclasses import dataclass

from gm_assistant.api.game import Game
from gm_assistant.engine.declare.quest import Quest
from gm_assistant.engine.declare.rewards import Reward
from gm_assistant.engine.declare.rule_kinds import Outcome
from gm_assistant.engine.declare.turns import Cycle
from gm_assistant.engine.dice.die import Die, Roll
from gm_assistant.engine.model.events import Phase
from gm_assistant.engine.model.figure import Figure
from gm_assistant.engine.model.state import State
from gm_assistant.engine.model.values import counter, derived, flag, option, pool, ruling
from gm_assistant.engine.model.visibility import GM, after
from gm_assistant.engine.run.scenario import Scenario

DAY, NIGHT = Phase("day", "Day"), Phase("night", "Night")
WON, LOST = Outcome("victory", "Keepers", "The keepers win"), Outcome("defeat", "Sea", "The sea wins")
D6 = Die("d6", [{"pip": n} for n in range(1, 7)])


@dataclass
class Keeper(Figure):
    LIFE = "grit"
    grit: int = counter("Grit")


@dataclass
class Light(State):
    keepers: int = option("Keepers", 1, range(1, 4), fixed=True)
    tide: int = counter("Tide", limit=5, was="water")
    oil: int = pool("Oil", start=3)
    wreck: int = counter("Wreck", start=7, visible=GM)
    ghost: bool = flag("Ghost", visible=after(lambda s: s.tide >= 3))
    storms: str = ruling("Storms", {"mild": "Mild", "wild": "Wild"}, about="Nobody says.", rule="Weather")

    @derived("Spare", inputs="oil and tide")
    def spare(self):
        return self.oil - self.tide


GAME = Game(
    id="toy",
    title="Toy",
    turns=Cycle((DAY, NIGHT)),
    outcomes=(WON, LOST),
    figure=Keeper,
    dice=(D6,),
    conditions={"wet": "Wet"},
)


def lighthouse():
    quest = Quest(GAME, "Lighthouse", Light)
    tower = quest.place("Tower")

    @quest.setup
    def set_up(table):
        table.ask.value("keepers", "How many keepers?")
        table.state.add(Keeper(id="hero-1", name="Ada", place=tower.id, grit=4, full_life=4))
        table.state.add(Keeper(id="kraken", name="Kraken", place=tower.id, grit=9, full_life=9, secret=True))

    @quest.on(NIGHT.start, rule="Tides")
    def tide_rises(table):
        table.state.tide += 2 if table.ask.yes("storm", "A storm?") else 1

    @quest.action("b", "Burn oil", rule="Lamp", warning=lambda s: "It is day." if s.phase == "day" else None)
    def burn(table):
        table.state.oil = max(0, table.state.oil - 1)

    @quest.action("f", "Fish", rule="Fishing")
    def fish(table):
        table.state.oil += table.ask.roll("catch", "Roll.", Roll([D6, D6], "pip"))
        table.state.oil += table.ask.roll("catch", "Again.", Roll([D6], "pip"))

    @quest.action("s", "Shift the wreck", rule="Wreck", visible=GM)
    def shift_wreck(table):
        table.state.wreck = table.ask.number("depth", "How deep?", range(20))
        table.tell("The wreck has shifted.")

    @quest.reminder(NIGHT, rule="Lamp")
    def trim(state):
        yield "Trim the wick."

    @quest.rewards
    def pay(state):
        yield Reward("heroes", "gold", "gold", state.oil)

    quest.ending(LOST, "Flooded.", holds=lambda s: s.tide >= 5, rule="Ending")
    quest.ending(WON, "Stocked.", holds=lambda s: s.spare >= 20, rule="Ending")
    return quest


def scenario(quest=None):
    return Scenario("toy/lighthouse", quest or lighthouse())
