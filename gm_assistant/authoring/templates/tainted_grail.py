"""My Quest: gather three herbs within a week."""

from collections.abc import Iterator
from dataclasses import dataclass

from gm_assistant.api import Quest, Table, pool
from gm_assistant.api.tainted_grail import DEFEAT, PARTY, TAINTED_GRAIL, VICTORY, Character, RedDeathState

HERBS, DAYS = 3, 7


# Whatever is declared here is drawn, saved, undone, and can be set by hand.
@dataclass
class State(RedDeathState):
    herbs: int = pool("Herbs", limit=HERBS)


quest = Quest(TAINTED_GRAIL, "My Quest", State, about="Gather three herbs within a week.")


@quest.setup
def set_up(table: Table[State]) -> None:
    table.ask.value("heroes", "How many Characters?")
    for number in range(1, table.state.heroes + 1):
        table.state.add(Character(id=f"hero-{number}", name=f"Character {number}", place=PARTY.id))


@quest.checklist
def lay_out(state: State) -> Iterator[str]:
    yield f"Keep {HERBS} markers at hand as herbs."


# An action is a key. `rule` is the heading that its prompts cite, and that `/` opens.
@quest.action("c", "Collect a herb", rule="The Cure")
def find_herb(table: Table[State]) -> None:
    table.state.herbs += 1
    table.tell("Take a herb marker.")


quest.explain("Each won Encounter gives a herb.", rule="The Cure")

# An ending is proposed as soon as its test holds. `goal` is its line in the To win panel.
quest.ending(
    VICTORY,
    "The cure is brewed.",
    holds=lambda s: s.herbs >= HERBS,
    goal=lambda s: f"gather {HERBS} herbs",
    rule="The Cure",
)
quest.ending(DEFEAT, "The week is out.", holds=lambda s: s.round > DAYS, goal=lambda s: f"{DAYS} days", rule="The Cure")
