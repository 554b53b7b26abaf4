"""My Quest: gather three herbs within a week."""

from collections.abc import Iterator
from dataclasses import dataclass

from gm_assistant.api import Quest, Table, pool
from gm_assistant.api.tainted_grail import DAY, DEFEAT, TAINTED_GRAIL, VICTORY, RedDeathState

HERBS = 3
DAYS = 7


# Whatever is declared here is drawn, saved, undone, and can be set by hand.
@dataclass
class State(RedDeathState):
    herbs: int = pool("Herbs", limit=HERBS)


quest = Quest(TAINTED_GRAIL, "My Quest", State, about="Gather three herbs within a week.")


@quest.checklist
def lay_out(state: State) -> Iterator[str]:
    yield f"Keep {HERBS} markers at hand as herbs."


# A section is a heading for `/` to look up. The rules under it cite it.
quest.section("The Cure", f"Each won Encounter gives a herb. The cure takes {HERBS}, within {DAYS} days.")


# An action is a key, and an entry in the menu.
@quest.action("j", "Take a herb", log="A herb is won")
def find_herb(table: Table[State]) -> None:
    table.state.herbs += 1
    table.tell("Take a herb marker.")


@quest.reminder(DAY)
def last_day(state: State) -> Iterator[str]:
    if state.round == DAYS:
        yield "This is the last day."


# An ending is proposed as soon as its test holds. `goal` is its line in the To win panel.
quest.ending(
    VICTORY,
    "The cure is brewed.",
    id="the-cure-is-brewed",
    holds=lambda s: s.herbs >= HERBS,
    goal=lambda s: f"gather {HERBS} herbs",
)
quest.ending(
    DEFEAT, "The week is out.", id="the-week-is-out", holds=lambda s: s.round > DAYS, goal=lambda s: f"{DAYS} days"
)
