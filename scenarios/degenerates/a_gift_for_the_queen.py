"""A Gift for the Queen: reach the Queen of the Rats before her nemesis does."""

from collections.abc import Iterator
from dataclasses import dataclass

from gm_assistant.api import ENDED, Quest, Reward, Table, flag, ruling
from gm_assistant.api.degenerates import (
    ARRIVED,
    D6,
    DANGER,
    DEFEAT,
    DEGENERATES,
    GENERAL,
    MAP_ACTION,
    VICTORY,
    Counter,
    board,
    service,
    step,
)

QUEEN = "queen"
CLUES = {each: board.SPACES[each] for each in ("holy-order", "hunt-lodge")}
NEMESIS = "The Queen's Nemesis"


@dataclass
class State(service.HuntedState):
    gift_given: bool = flag("Gift given")
    performed: bool = False
    general_returns: str = ruling(
        "A destroyed General",
        {"returns": "Can appear again", "once": "Stays dead"},
        about="Only the next mission says that he is replaced.",
        rule=NEMESIS,
    )
    same_turn: str = ruling(
        "Party and General reach her in one turn",
        {"first-entered": "Whoever is entered first", "party-first": "The party"},
        about="The book does not order the two.",
        rule=NEMESIS,
    )

    def heading(self, figure: Counter) -> tuple[str, str] | None:
        return self.heading_for(QUEEN) if figure.id == GENERAL else None

    def tokens(self, space: str) -> list[str]:
        if self.gift_given:
            return []
        return ["face-down clue"] * (space in CLUES) + ["Clue 6"] * (
            space == "witch-hill" and QUEEN not in self.figures
        )


quest = Quest(
    DEGENERATES, "A Gift for the Queen", State, order=3, about="Find the Vermin Queen, and win her for the King."
)


# Setup


@quest.setup
def set_up(table: Table[State]) -> None:
    table.state.bounty = 3


@quest.checklist
def lay_out(state: State) -> Iterator[str]:
    yield "Read aloud the introduction: the King wants an alliance with the Vermin Queen."
    yield "Clue 6: Witch Hill. Any face-down clue: Holy Order and Hunt Lodge."
    yield "Mission deck: Prevailing Gloom/Children of the Vermin Queen, and the Ghost Ward."
    yield "Keep the Plaguefinder General and the Queen of the Rats at hand."


quest.explain(
    "You need not fight her, though other monsters there are fought as usual. In her space Danger counts as 0 when you "
    "check for an attack, and it never rises.",
    rule="The Queen's space",
)


quest.explain(
    "Give the Queen of the Rats a Crystal, Jewelry or Relic, then Rest in the King's space at Tower Island. She is "
    "also called the Vermin Queen.",
    rule="Objective",
)
quest.explain(
    "The Ghost Ward in the Mission deck is for sale whenever you Trade, with an Encounter or while Resting in a Town.",
    rule="Buying a Gift",
)


@quest.reminder(MAP_ACTION, rule="Objective")
def what_next(state: State) -> Iterator[str]:
    if state.gift_given:
        yield "Return to Tower Island, and Rest."
        return
    yield "She takes a Crystal, Jewelry or Relic. Trade with an Encounter, or Resting in a Town, for the Ghost Ward."
    if QUEEN not in state.figures:
        yield "Rest at Witch Hill to meet her children, instead of a random Encounter, and Feed them."


# The Swarm

quest.explain(
    "A Rest at Witch Hill makes Children of the Vermin Queen the turn's Encounter, instead of a random one. If you "
    "Feed them, roll D6 to place the Queen: the Windmill on 1-3, and the Bandit Camp on 4-6.",
    rule="The Swarm",
)


@quest.action("f", "Fed her children", rule="The Swarm", offered=lambda s: QUEEN not in s.figures)
def feed_children(table: Table[State]) -> None:
    lair = "windmill" if table.ask.roll("roll", "Roll D6 for her lair.", D6) <= 3 else "bandit-camp"
    table.state.put(QUEEN, "Queen of the Rats", lair)
    table.record("The Queen is found")
    table.tell(f"Place the Queen of the Rats at the {board.SPACES[lair]}. Danger there counts as 0, and never rises.")


# The Queen's Nemesis

quest.explain(
    "While the Queen is on the board and the Plaguefinder General is not, he appears at Holy Order or Hunt Lodge when "
    "the first party's Danger card names it. From the next turn he moves towards her, and the mission fails if he "
    "enters her space. Once she has her gift and leaves, he makes for the King.",
    rule=NEMESIS,
)

service.fear_the_general(quest)


@quest.on(DANGER.start, rule=NEMESIS)
def the_general(table: Table[State]) -> None:
    state = table.state
    if state.is_in_play(GENERAL):
        step(table, GENERAL)
    elif state.is_in_play(QUEEN) and (GENERAL not in state.figures or state.general_returns == "returns"):
        service.watch_for_the_general(table, CLUES)


@quest.on(ARRIVED, rule=NEMESIS)
def general_reaches_the_queen(table: Table[State], figure: Counter) -> None:
    state = table.state
    if figure.id != GENERAL or not state.is_in_play(QUEEN) or figure.place != state.figures[QUEEN].place:
        return
    if state.same_turn == "party-first" and table.ask.yes(
        "party-first", "Did the party reach her this turn, with a gift?"
    ):
        give_gift(table)
    elif not service.is_stopped(table):
        figure.status, state.figures[QUEEN].status, state.figures[QUEEN].hp = "gone", "defeated", 0
        table.tell("Remove both counters. The party's service is over, and the King will not forgive it.")


quest.ending(
    DEFEAT,
    "The Queen is destroyed.",
    holds=lambda s: s.is_defeated(QUEEN),
    goal=lambda s: f"the General reaches the {'King' if s.gift_given else 'Queen'}",
    rule=NEMESIS,
)


# Bestowing the Gift

quest.explain(
    "On moving into her space, discard a Crystal, Jewelry or Relic. Each adventurer there may then Test AGI or MAG, "
    "and a Performer picks 2 of 3 dice. If more pass than fail, lower the Danger there, and those who passed become "
    "Exalted. Either way, she then leaves the board.",
    rule="Bestowing the Gift",
)


@quest.action(
    "g",
    "Give the gift",
    rule="Bestowing the Gift",
    offered=lambda s: not s.gift_given,
    warning=lambda s: None if s.is_in_play(QUEEN) else "The Queen is not on the board.",
)
def give_gift(table: Table[State]) -> None:
    table.state.gift_given = True
    table.record("The gift is given")
    table.tell("Discard the gift. Each adventurer there may perform: Test AGI or MAG; a Performer picks 2 of 3 dice.")


@quest.when(lambda s: s.gift_given and s.is_in_play(QUEEN), rule="Bestowing the Gift")
def queen_leaves(table: Table[State]) -> None:
    table.state.figures[QUEEN].status = "gone"
    hunter = " The General now makes for the King." * table.state.is_in_play(GENERAL)
    table.tell(f"Then remove the Queen.{hunter}")


@quest.action(
    "g", "Performance", rule="Bestowing the Gift", offered=lambda s: s.gift_given and not s.performed, shares_key=True
)
def perform(table: Table[State]) -> None:
    state = table.state
    state.performed = True
    lair = board.SPACES.get(state.figures[QUEEN].place, "her lair") if QUEEN in state.figures else "her lair"
    passed = table.ask.number("passed", "How many pass?", range(state.heroes + 1))
    if passed > table.ask.number("failed", "How many fail?", range(state.heroes - passed + 1)):
        table.tell(f"She is pleased. Lower the Danger at {lair}. Whoever passed becomes Exalted.")
    else:
        table.tell("She is not impressed, but sends her thanks to the King all the same.")


# Reward

quest.explain(
    "Each adventurer gains 1 Luck. Take 1 yellow and 1 green counter off the Doom Track.",
    rule="Reward",
)

service.report_back(
    quest, "give her a gift, then Rest with the King", lambda s: None if s.gift_given else "The Queen has had no gift."
)


@quest.on(ENDED, rule="Reward")
def doom_recedes(table: Table[State]) -> None:
    if table.state.outcome == VICTORY.id:
        table.state.doom_yellow = max(-9, table.state.doom_yellow - 1)
        table.state.doom_green = max(-9, table.state.doom_green - 1)


@quest.rewards
def rewards(state: State) -> Iterator[Reward]:
    if state.outcome == VICTORY.id:
        yield service.luck()
        yield Reward("heroes", "other", "Remove 1 yellow and 1 green Doom counter", note="where there is one")
        yield Reward("heroes", "quest", "Rise of the Megaverm")
