"""Blow Them to Bits: kill the King's rivals as they gather at Last Chance."""

from collections.abc import Iterator
from dataclasses import dataclass

from gm_assistant.api import DEFEATED, ENDED, Outcome, Quest, Reward, Table, choice, ruling
from gm_assistant.api.degenerates import (
    D6,
    DANGER,
    DEGENERATES,
    MAP_ACTION,
    VICTORY,
    Counter,
    MissionState,
    service,
    step,
)

LAST_CHANCE = "last-chance"
BANDIT_KING, EMISSARY, WANDERER = "bandit-king", "emissary", "wanderer"
HOMES = {BANDIT_KING: "slavers-pass", EMISSARY: "crystal-crater", WANDERER: "sunken-village"}
MEETING = {"gathering": "gathering", "in-progress": "in progress", "over": "over", "cancelled": "cancelled"}
DANGER_CARDS = {
    "odd": ("One odd value", [EMISSARY]),
    "even": ("One even value", [WANDERER]),
    "both": ("An odd and an even", [EMISSARY, WANDERER]),
    "two-odd": ("Two odd", [EMISSARY, EMISSARY]),
    "two-even": ("Two even", [WANDERER, WANDERER]),
}
TEAR_OPEN_THE_GATES = Outcome("tear-open-the-gates", "Exit", "On to Tear Open the Gates")
MOVING = "Moving the King's Rivals"


@dataclass
class State(MissionState):
    meeting: str = choice("The meeting", MEETING, start="gathering")
    lone_rival: str = ruling(
        "One rival left before the meeting",
        {"cancelled": "He arrives and turns back", "meets": "He holds it alone"},
        about="A lone survivor at Last Chance fits both the rule for the meeting and the rule for cancelling it.",
        rule=MOVING,
    )
    escaped_wanderer: str = ruling(
        "A Wanderer who has escaped",
        {"gone": "Counts as lost to the meeting", "literal": "Does not count as destroyed"},
        about="Two destroyed rivals cancel the meeting, and an escaped one is neither destroyed nor there.",
        rule=MOVING,
    )

    @property
    def rivals(self) -> list[Counter]:
        return [self.figures[each] for each in HOMES if self.is_in_play(each)]

    def heading(self, figure: Counter) -> tuple[str, str] | None:
        if figure.id not in HOMES:
            return None
        return ("home", HOMES[figure.id]) if self.meeting in ("over", "cancelled") else (LAST_CHANCE, LAST_CHANCE)

    def is_eventful(self, figure: Counter, space: str) -> bool:
        """A rival's journey ends in something only if he is the last to gather."""
        if figure.id not in HOMES or space not in figure.route[-1:]:
            return super().is_eventful(figure, space)
        others = [each for each in self.rivals if each.id != figure.id]
        return self.meeting == "gathering" and all(each.place == LAST_CHANCE for each in others)

    def tokens(self, space: str) -> list[str]:
        return ["Clue 1"] * (space == LAST_CHANCE and self.meeting == "gathering")


quest = Quest(
    DEGENERATES, "Blow Them to Bits", State, order=2, about="Three rivals are on their way to a meeting. Spoil it."
)


# Setup


@quest.setup
def set_up(table: Table[State]) -> None:
    table.state.put(BANDIT_KING, "Bandit King", HOMES[BANDIT_KING])
    table.state.put(EMISSARY, "Emissary", HOMES[EMISSARY], epic=False)
    table.state.put(WANDERER, "Wanderer", HOMES[WANDERER], epic=False)


@quest.checklist
def lay_out(state: State) -> Iterator[str]:
    yield "Read aloud the introduction: spies report a plot at Last Chance."
    yield "Clue 1: Last Chance. Clue 5, the Goblin Emissary: Crystal Crater. Clue 6, the Dark Wanderer: Sunken Village."
    yield "The Bandit King: Slaver's Pass."
    yield "Mission deck: Wanderer, Emissary, Caltrops, Flash Bomb, Gas Bomb, Shrapnel Bomb, Stage Coach Ticket."


quest.explain(
    "When you Trade in a Town you may buy from the Mission deck: Caltrops, Flash Bomb, Gas Bomb, Shrapnel Bomb and "
    "Stage Coach Ticket.",
    rule="Armed to the Teeth",
)


@quest.reminder(MAP_ACTION, rule="Armed to the Teeth")
def shop(state: State) -> Iterator[str]:
    yield "Trading in a Town, you may buy the Mission deck's Loot."


# Moving the King's Rivals

quest.explain(
    "All three make for Last Chance: the Bandit King as an Epic Monster, the Emissary once for each odd value on the "
    "first party's Danger card, and the Wanderer once for each even one. When all who remain are there, they meet "
    "until the Danger deck is reshuffled. Danger then rises in the Wasteland and the Foothills, and they head home "
    "from the next turn. If two are destroyed before the meeting, the third turns back on arriving.",
    rule=MOVING,
)


@quest.on(DANGER.start, rule=MOVING)
def rivals_move(table: Table[State]) -> None:
    state = table.state
    if state.meeting == "in-progress":
        if table.ask.yes("reshuffled", "Was the Danger deck reshuffled this turn?"):
            reshuffle_danger_deck(table)
        return
    step(table, BANDIT_KING)
    if any(not each.epic and each.route and each.waits_through < state.round for each in state.rivals):
        cards = {name: label for name, (label, _) in DANGER_CARDS.items()}
        for rival in DANGER_CARDS[
            table.ask.choice("danger-card", "What does the first party's Danger card show?", cards)
        ][1]:
            step(table, rival)


def _all_there(state: State) -> bool:
    return (
        state.meeting == "gathering" and bool(state.rivals) and all(each.place == LAST_CHANCE for each in state.rivals)
    )


@quest.when(_all_there, rule=MOVING)
def rivals_gather(table: Table[State]) -> None:
    state = table.state
    lost = len(HOMES) - len(state.rivals) if state.escaped_wanderer == "gone" else sum(map(state.is_defeated, HOMES))
    if lost >= 2 and state.lone_rival == "cancelled":
        state.meeting = "cancelled"
        table.tell(f"Nobody else is coming, so the {state.rivals[0].name} turns for home.")
    else:
        state.meeting = "in-progress"
        table.record("The meeting begins")
        table.tell("The meeting begins. They stay until the Danger deck is reshuffled.")


@quest.action("s", "Deck reshuffled", rule=MOVING, footer=lambda s: s.meeting == "in-progress")
def reshuffle_danger_deck(table: Table[State]) -> None:
    state = table.state
    if state.meeting != "in-progress":
        table.tell("No meeting is in progress, so that changes nothing.")
        return
    state.meeting = "over"
    for rival in state.rivals:
        rival.waits_through = state.round
    table.record("The meeting ends")
    table.tell(
        "The meeting is over. Raise the Danger in the Wasteland and the Foothills. They head home from next turn."
    )


# Crashing the Party

quest.explain(
    "In the Encounter Phase you must fight the Goblin Emissary at Clue 5 and the Dark Wanderer at Clue 6, along with "
    "any other monsters there, and draw no random Encounter. A destroyed rival's clue is removed. Destroying the "
    "Wanderer lets you take a Mystic Geode as well as the usual loot. If it escapes, its clue goes and its card joins "
    "the Badlands Encounter discards.",
    rule="Crashing the Party",
)


@quest.reminder(MAP_ACTION, rule="Crashing the Party")
def crashing(state: State) -> Iterator[str]:
    if state.is_in_play(EMISSARY) or state.is_in_play(WANDERER):
        yield "Encounter Phase: fight Clue 5 or 6 in your space, with no random Encounter. 6 may be Approached."


@quest.on(DEFEATED, rule="Crashing the Party")
def rival_is_destroyed(table: Table[State], figure: Counter) -> None:
    if figure.id == EMISSARY:
        table.tell("Remove Clue 5.")
    elif figure.id == WANDERER:
        table.tell(
            "Remove Clue 6. You may take a Mystic Geode from the Loot deck or discards, and still roll for loot."
        )


def _wanderer_is_gone(state: State) -> str | None:
    return None if state.is_in_play(WANDERER) else "The Dark Wanderer is no longer on the board."


@quest.action("w", "Wanderer escapes", rule="Crashing the Party", offered=lambda s: s.is_in_play(WANDERER), minor=True)
def wanderer_escapes(table: Table[State]) -> None:
    table.state.figures[WANDERER].status = "gone"
    table.tell("Remove Clue 6, and put the Dark Wanderer in the Badlands Encounter discards.")


# Betraying the King

service.allow_betrayal(
    quest, "You may also Approach the Dark Wanderer instead of fighting: on 2 or more it makes an offer."
)
DEAL = quest.ending(TEAR_OPEN_THE_GATES, "The party takes the Wanderer's deal.", rule="Betraying the King")


@quest.action("a", "Approach Wanderer", rule="Betraying the King", warning=_wanderer_is_gone)
def approach_wanderer(table: Table[State]) -> None:
    if table.ask.roll("roll", "Make the Approach roll on its card.", D6) < 2:
        table.tell("It offers nothing. Fight it.", basis="ruling")
    elif table.ask.yes("accept", "It offers true power, if you leave the King. Accept?"):
        table.propose(DEAL)
    else:
        table.tell("Refused, it attacks.", basis="ruling")


@quest.action(None, "Accept the Wanderer's deal", rule="Betraying the King", warning=_wanderer_is_gone, minor=True)
def accept_wanderers_deal(table: Table[State]) -> None:
    table.propose(DEAL)


@quest.on(ENDED, rule="Betraying the King")
def the_price(table: Table[State]) -> None:
    table.state.doom_red += table.state.outcome == TEAR_OPEN_THE_GATES.id


# Objective and Reward

quest.explain(
    "Destroy the Bandit King and the Goblin Emissary, then Rest in the King's space at Tower Island. The Dark "
    "Wanderer need not die.",
    rule="Objective",
)


def _still_alive(state: State) -> str | None:
    alive = [state.figures[each].name for each in (BANDIT_KING, EMISSARY) if not state.is_defeated(each)]
    return f"The {alive[0]} has not been destroyed." if alive else None


service.report_back(quest, "kill Bandit King and Emissary, then Rest with the King", _still_alive)


@quest.rewards
def rewards(state: State) -> Iterator[Reward]:
    if state.outcome == TEAR_OPEN_THE_GATES.id:
        yield Reward("heroes", "item", "The Black Sword", None, "highest MAG in its space; roll off ties")
        yield Reward("heroes", "other", "Add 1 red Doom counter")
        yield Reward("heroes", "quest", "Tear Open the Gates", note=f"in The Badlands & Beyond; or else {service.BASE}")
    elif state.outcome == VICTORY.id:
        yield service.luck()
        yield Reward("heroes", "other", "Lower the Danger at the Bandit Camp and Goblin Fortress")
        yield from [Reward("heroes", "other", "Lower the Danger at the Burning Lakes")] * state.is_defeated(WANDERER)
        yield Reward("heroes", "other", "Discard Goblin Blitzkrieg and Rampant Violence", note="if in play")
        yield Reward("heroes", "quest", "A Gift for the Queen")
