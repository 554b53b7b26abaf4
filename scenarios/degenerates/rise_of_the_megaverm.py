"""Rise of the Megaverm: lure a leviathan to the gates of Brüttelburg."""

from collections.abc import Iterator
from dataclasses import dataclass

from gm_assistant.api import DEFEATED, Quest, Table, count, derived, fall, flag, never, pool, ruling, tags
from gm_assistant.api.degenerates import (
    ARRIVED,
    D6,
    DANGER,
    DEFEAT,
    DEGENERATES,
    ENCOUNTER,
    GENERAL,
    KING,
    MAP_ACTION,
    VICTORY,
    Counter,
    board,
    break_tie,
    lower_town,
    service,
    step,
)

VERM, LAIR, CITY = "megaverm", "dusk-falls", board.BRUTTELBURG
WAGON = 6
CLUES = {each: board.SPACES[each] for each in (CITY, "holy-order", "witch-hill")}
LURING, FINEST, ASSAULT = "Luring the Verm", "The Würstreich's Finest", "The Megaverm Cometh"


@dataclass
class State(service.HuntedState):
    meat: int = pool("Meat", limit=WAGON)
    baited: list[str] = tags("Bait lies at", board.SPACES, pooled=True, drawn=never)
    perilous: int = pool("Perilous")
    city_fallen: bool = flag("The city has fallen", drawn=never)
    assault_time: str = ruling(
        "When the assault is rolled",
        {"arrival": "On arrival", "end-of-turn": "At the end of the turn"},
        about="The objective says the end of a turn, and the assault's own rule says when it moves in. In between, "
        "the General could kill it.",
        rule=ASSAULT,
    )
    city_bait: str = ruling(
        "Bait inside Brüttelburg",
        {"counts": "Is eaten before the roll", "too-late": "Does not count"},
        about="Both the eating and the roll happen as it moves in.",
        rule=ASSAULT,
    )
    town_lowered: str = ruling(
        "When the verm lowers the Town Level",
        {"after": "After a failed assault", "before": "Before the roll"},
        about="Any Epic Monster lowers a Town that it enters, and the book mentions that only under failure.",
        rule=ASSAULT,
    )
    failed_assault: str = ruling(
        "Perilous counters after a failed assault",
        {"lost": "Are lost", "kept": "Are kept"},
        about="They go when it is destroyed, which is how the book describes a failed assault.",
        rule=ASSAULT,
    )
    summoning_bait: str = ruling(
        "The bait that summons it",
        {"one-removed": "One goes, for no Perilous", "all-eaten": "All becomes Perilous"},
        about="Being placed is not moving in, and the book removes one counter without saying more.",
        rule=LURING,
    )

    @derived("Megaverm on the board", inputs="megaverm.status", drawn=never)
    def megaverm_in_play(self) -> bool:
        return self.is_in_play(VERM)

    @derived("Bait", inputs="baited", panel="pools")
    def bait(self) -> int:
        return len(self.baited)

    @property
    def nearest_bait(self) -> list[str]:
        here = self.figures[VERM].place
        away = {each: board.distances(each, self.ports).get(here, 0) for each in self.baited}
        return [each for each in away if away[each] == min(away.values())]

    def heading(self, figure: Counter) -> tuple[str, str] | None:
        if figure.id == VERM:
            return ("bait", self.nearest_bait[0]) if self.baited else None
        return self.heading_for(VERM) if figure.id == GENERAL else None

    def is_eventful(self, figure: Counter, space: str) -> bool:
        return (figure.id == VERM and space in self.baited) or super().is_eventful(figure, space)

    def tokens(self, space: str) -> list[str]:
        clues = ["Clue 1"] * (space == LAIR) + ["face-down clue"] * (space in CLUES)
        return clues + [f"{self.baited.count(space)} bait"] * (space in self.baited)


quest = Quest(
    DEGENERATES, "Rise of the Megaverm", State, order=4, about="Lay a trail of meat from Dusk Falls to Brüttelburg."
)


# Setup, and Summoning the Verm


@quest.setup
def ritual(table: Table[State]) -> None:
    state = table.state
    state.bounty = 3
    question = "The ritual: all decide whether to help before any roll, then Test MAG. How many pass?"
    passed = table.ask.number("passed", question, range(state.heroes + 1))
    if passed > table.ask.number("failed", "How many fail?", range(state.heroes - passed + 1)):
        state.put(VERM, "Megaverm", LAIR)


@quest.checklist
def lay_out(state: State) -> Iterator[str]:
    yield "Read aloud the introduction: the King means to set a giant verm on the Empire."
    yield "Clue 1: Dusk Falls. Any face-down clue: Brüttelburg, Holy Order and Witch Hill."
    yield "Mission deck: the Plaguefinder General and the Megaverm. Put Vortex of the Deep back in the box."
    yield "The highest MRL, or anyone else, takes Mystery Meat, with no Wounds on it."
    yield (
        "The ritual works: place the Megaverm at Dusk Falls."
        if state.megaverm_in_play
        else "The ritual only stirs them. Bait Dusk Falls to bring one out."
    )


quest.explain("In the Megaverm's space you must fight it, unless the King is there too.", rule="The Megaverm's space")
quest.explain(
    "After winning a fight, you may put a Wound on Mystery Meat for each Brute, Filth, Goblin or Human destroyed. "
    "Each Wound is one meat, up to 6. Using the card costs a Wound, instead of discarding it.",
    rule="Collecting Meat",
)


quest.explain(
    "Lure the Megaverm into Brüttelburg and win the assault roll there. The mission fails if the Plaguefinder General "
    "reaches the King.",
    rule="Objective",
)
quest.explain(
    "All choose whether to help before anyone rolls, and the helpers Test MAG. If more pass than fail, the Megaverm "
    "starts at Dusk Falls. Otherwise it takes bait there to bring one out.",
    rule="Summoning the Verm",
)


# Collecting Meat


@quest.action("w", "Won a fight", rule="Collecting Meat")
def win_fight(table: Table[State]) -> None:
    state = table.state
    slain = table.ask.number(
        "meat", "How many Brutes, Filth, Goblins and Humans were destroyed?", range(20), usual_most=9
    )
    state.meat = max(state.meat, min(WAGON, state.meat + slain))
    table.tell(f"Mystery Meat now has {count(state.meat, 'Wound')}.")


# Luring the Verm

quest.explain(
    "As a Map Action Phase ends, you may drop 1 meat in your space as bait. From the turn after it is placed, the "
    "Megaverm moves towards the nearest bait, with a die for ties. It eats all the bait in a space that it enters, "
    "and gains a Perilous counter for each. If none is out as a Danger Phase starts, bait at Dusk Falls brings one "
    "there, and 1 bait is removed.",
    rule=LURING,
)


@quest.reminder(MAP_ACTION, rule=LURING)
def lure(state: State) -> Iterator[str]:
    if state.meat:
        yield "At the end of this phase you may drop 1 meat in your space."
    if state.megaverm_in_play:
        yield "Sharing its space means fighting it, unless the King is there too."
    if not state.megaverm_in_play and LAIR not in state.baited:
        yield "No Megaverm is out. Bait at Dusk Falls brings one."


@quest.action("b", "Drop bait", rule=LURING, warning=lambda s: None if s.meat else "There is no meat in the wagon.")
def drop_bait(table: Table[State]) -> None:
    state = table.state
    near = board.distances(
        state.figures[VERM].place if state.megaverm_in_play and state.figures[VERM].on_map else LAIR, state.ports
    )
    spaces = {each: board.SPACES[each] for each in sorted(board.SPACES, key=lambda space: near.get(space, 99))}
    state.baited.append(table.ask.choice("place", "Where is the party?", spaces))
    state.meat = max(0, state.meat - 1)


@quest.on(DANGER.start, rule=LURING)
def the_verm(table: Table[State]) -> None:
    state = table.state
    if not state.megaverm_in_play and LAIR in state.baited:
        _summon(table)
    elif state.megaverm_in_play and state.figures[VERM].place in state.baited:
        _feed(table)
    elif state.megaverm_in_play and state.baited:
        spaces = {each: board.SPACES[each] for each in state.nearest_bait}
        step(table, VERM, break_tie(table, "bait", "Several baits are equally near. Which does the die pick?", spaces))


def _summon(table: Table[State]) -> None:
    table.state.put(VERM, "Megaverm", LAIR)
    table.record("A Megaverm rises")
    table.tell("Place the Megaverm at Dusk Falls. It moves from next turn.")
    if table.state.summoning_bait == "all-eaten":
        _feed(table)
    else:
        table.state.baited.remove(LAIR)
        table.tell("Remove 1 bait there.")


def _feed(table: Table[State]) -> None:
    state, here = table.state, table.state.figures[VERM].place
    if meal := state.baited.count(here):
        state.baited = [each for each in state.baited if each != here]
        state.perilous += meal
        table.tell(f"It eats {meal} bait, and now has {count(state.perilous, 'Perilous counter')}.", rule=LURING)


@quest.on(ARRIVED, rule=LURING)
def verm_arrives(table: Table[State], figure: Counter) -> None:
    if figure.id == VERM and (figure.place != CITY or table.state.city_bait == "counts"):
        _feed(table)
    if (figure.id, figure.place) == (VERM, CITY) and table.state.assault_time == "arrival":
        _assault(table)


@quest.on(DEFEATED, rule=LURING)
def verm_dies(table: Table[State], figure: Counter) -> None:
    if figure.id == VERM:
        table.state.perilous = 0
        table.tell("Remove the Megaverm and its Perilous counters. Another can be summoned.")


# The Würstreich's Finest

quest.explain(
    "While the Megaverm is on the board and the Plaguefinder General is not, he appears at Brüttelburg, Holy Order or "
    "Witch Hill when the first party's Danger card names it, even if he was destroyed before. From the next turn he "
    "moves towards the Megaverm, after it has moved, or towards the King if none is out. He destroys either by "
    "entering its space. Another verm can be summoned, but the King's death fails the mission.",
    rule=FINEST,
)

service.fear_the_general(quest)


@quest.on(DANGER.start, rule=FINEST)
def the_general(table: Table[State]) -> None:
    if table.state.city_fallen:
        return
    if table.state.is_in_play(GENERAL):
        step(table, GENERAL)
    elif table.state.megaverm_in_play:
        service.watch_for_the_general(table, CLUES)


@quest.on(ARRIVED, rule=FINEST)
def general_reaches_the_verm(table: Table[State], figure: Counter) -> None:
    state = table.state
    if (
        figure.id == GENERAL
        and state.megaverm_in_play
        and figure.place == state.figures[VERM].place != state.figures[KING].place
        and not service.is_stopped(table)
    ):
        fall(table, state.figures[VERM])
        table.tell("The General has gassed it. He turns towards the King.")


# The Megaverm Cometh

quest.explain(
    "When the Megaverm moves into Brüttelburg, roll D6 and add its Perilous counters. A total of at least the Town "
    "Level wins the mission. On less, the Town Level drops by 1, the verm is removed with its counters, and you must "
    "call up another.",
    rule=ASSAULT,
)


@quest.on(ENCOUNTER.end, rule=ASSAULT)
def verm_at_the_gates(table: Table[State]) -> None:
    state = table.state
    if state.megaverm_in_play and state.figures[VERM].place == CITY and not state.city_fallen:
        _assault(table)


def _assault(table: Table[State]) -> None:
    state = table.state
    if state.town_lowered == "before":
        lower_town(table, CITY)
    question = f"The assault: D6 + {state.perilous} Perilous must reach Town Level {state.town_level}. Roll."
    if table.ask.roll("assault-roll", question, D6) + state.perilous >= state.town_level:
        state.city_fallen = True
        return
    table.record("An assault fails")
    table.tell("Read aloud: the failed assault. Cannon and lightning stop it at the gates.", rule=ASSAULT)
    kept = state.perilous * (state.failed_assault == "kept")
    if state.town_lowered == "after":
        lower_town(table, CITY)
    state.figures[VERM].status, state.figures[VERM].hp, state.perilous = "defeated", 0, kept
    table.tell(f"Remove the Megaverm{'' if kept else ' and its Perilous counters'}, and call up another.", rule=ASSAULT)


quest.ending(
    VICTORY,
    "The Megaverm breaks into Brüttelburg.",
    holds=lambda s: s.city_fallen,
    story="the last three paragraphs. The lower city burns, and the Empire pays tribute.",
    goal=lambda s: f"verm in the city, D6 + Perilous ≥ {s.town_level}",
    rule=ASSAULT,
)
quest.ending(DEFEAT, "The General has reached the King.", goal=lambda s: "the General reaches the King", rule=FINEST)
