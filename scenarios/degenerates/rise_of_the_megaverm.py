"""Rise of the Megaverm: lure a leviathan to the gates of Brüttelburg."""

from collections.abc import Iterator
from dataclasses import dataclass

from gm_assistant.api import DEFEATED, SETUP, Quest, Table, Who, count, derived, flag, never, pool, ruling, tags
from gm_assistant.api.degenerates import (
    ARRIVED,
    D6,
    DANGER,
    DEFEAT,
    DEGENERATES,
    ENCOUNTER,
    GENERAL,
    MAP_ACTION,
    SPACES,
    VICTORY,
    Counter,
    HuntedState,
    break_tie,
    fear_the_general,
    lower_town,
    most_pass,
    move_counter,
    note_a_fight,
    strikes,
    watch_for_the_general,
)

VERM = "megaverm"
LAIR = "dusk-falls"
CITY = "bruttelburg"
WAGON = 6
CLUES = (CITY, "holy-order", "witch-hill")
LURING = "Luring the Verm"
ASSAULT = "The Megaverm Cometh"
THE_ADVENTURERS = Who(lambda s: s.sheet_holders(), acts=False)


@dataclass
class State(HuntedState):
    BOUNTY = 3
    QUARRY = VERM

    meat: int = pool("Meat", limit=WAGON)
    baited: list[str] = tags("Bait lies at", SPACES, pooled=True, drawn=never)
    baited_in_round: int = 0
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
    def verm(self) -> Counter:
        return self.figures[VERM]

    @property
    def is_at_the_gates(self) -> bool:
        return self.megaverm_in_play and self.verm.route[:1] == [CITY]

    @property
    def nearest_bait(self) -> list[str]:
        away = {each: self.moves_between(self.verm.place, each) for each in self.baited}
        return [each for each in away if away[each] == min(away.values())]

    def heading(self, figure: Counter) -> tuple[str, str] | None:
        if figure.id == VERM and self.baited:
            return "bait", self.nearest_bait[0]
        return super().heading(figure)

    def is_eventful(self, figure: Counter, space: str) -> bool:
        return (figure.id == VERM and space in self.baited) or super().is_eventful(figure, space)

    def lowers_town(self, figure: Counter) -> bool:
        """In the city, the assault sees to that."""
        return (figure.id, figure.place) != (VERM, CITY) and super().lowers_town(figure)

    def general_may_come_from(self) -> tuple[str, ...]:
        """The verm is summoned, or makes its assault, before the card can bring him."""
        is_spent = self.is_at_the_gates and self.assault_time == "arrival"
        will_be_out = not is_spent if self.megaverm_in_play else LAIR in self.baited
        return CLUES if will_be_out and not self.is_in_play(GENERAL) else ()

    def party_goal(self) -> str | None:
        return CITY if self.megaverm_in_play else LAIR

    def tokens(self) -> Iterator[tuple[str, str]]:
        yield LAIR, "Clue 1"
        yield from ((space, "face-down clue") for space in CLUES)
        yield from ((space, f"{self.baited.count(space)} bait") for space in dict.fromkeys(self.baited))


quest = Quest(
    DEGENERATES, "Rise of the Megaverm", State, order=4, about="Lay a trail of meat from Dusk Falls to Brüttelburg."
)

quest.section("Setup")


@quest.checklist
def lay_out(state: State) -> Iterator[str]:
    yield "Put Clue 1 at Dusk Falls, and any spare clue face down at each of Brüttelburg, Holy Order and Witch Hill."
    yield "Keep the Plaguefinder General and the Megaverm at hand. Put Vortex of the Deep back in the box."
    yield "Give Mystery Meat, with no Wounds on it, to the party leader (highest MRL) or another adventurer."


quest.section(
    "Objective",
    "Lure the Megaverm into Brüttelburg and win the assault roll there. The mission fails if the Plaguefinder General "
    "reaches the King.",
)
quest.ending(
    VICTORY,
    "The Megaverm breaks into Brüttelburg.",
    id="the-megaverm-breaks-into-bruttelburg",
    holds=lambda s: s.city_fallen,
    story="the last three paragraphs. The lower city burns, and the Empire pays tribute.",
    goal=lambda s: (
        f"lure the Megaverm into Brüttelburg, then roll {s.town_level} or more on D6 + its Perilous counters"
    ),
    rule=ASSAULT,
)

quest.section("The Megaverm's space", "In the Megaverm's space you must fight it, unless the King is there too.")


@quest.reminder(MAP_ACTION)
def keep_clear(state: State) -> Iterator[str]:
    if state.megaverm_in_play:
        yield "Fight the Megaverm if you share its space, unless the King is there too."


quest.section(
    "Summoning the Verm",
    "All choose whether to help before anyone rolls, and the helpers Test MAG. If more pass than fail, the Megaverm "
    "starts at Dusk Falls. Otherwise it takes bait there to bring one out.",
)


@quest.on(SETUP.start)
def ritual(table: Table[State]) -> None:
    opening = "Read aloud the introduction: the King means to set a giant verm on the Empire."
    with table.briefing(opening, "Decide who helps with the ritual before anyone rolls. Each helper Tests MAG."):
        summoned = most_pass(table)
    if summoned:
        table.state.put(VERM, "Megaverm", LAIR)
        table.tell("The ritual works. Place the Megaverm at Dusk Falls.")
    else:
        table.tell("The ritual only wakes the verms. Drop bait at Dusk Falls to bring one out.")


quest.section(
    "Collecting Meat",
    "After winning a fight, you may put a Wound on Mystery Meat for each Brute, Filth, Goblin or Human destroyed. "
    "Each Wound is one meat, up to 6. Using the card costs a Wound, instead of discarding it.",
)


@quest.reminder(MAP_ACTION)
def butchery(state: State) -> Iterator[str]:
    if state.meat < WAGON:
        yield "When you win a fight, take 1 meat for each Brute, Filth, Goblin or Human destroyed."


@quest.action("w", "Won a fight", who=THE_ADVENTURERS, log="The party wins a fight, and {meat} meat")
def win_fight(table: Table[State]) -> None:
    state = table.state
    question = "How many Brutes, Filth, Goblins and Humans were destroyed?"
    with table.ask.form(question, dice=False) as form:
        slain = table.ask.number("meat", question, range(20), label="destroyed")
        kept = max(state.meat, min(WAGON, state.meat + slain))
        spoiled = f", but the wagon holds only {WAGON}" if kept < state.meat + slain else ""
        form.show(f"{state.meat} + {slain} = {state.meat + slain} meat{spoiled}.")
    state.meat = kept
    note_a_fight(table, won=True)
    table.tell(f"Mystery Meat should now have {count(state.meat, 'Wound')} on it.")


quest.section(
    LURING,
    "As a Map Action Phase ends, you may drop 1 meat in your space as bait. From the turn after it is placed, the "
    "Megaverm moves towards the nearest bait, with a die for ties. It eats all the bait in a space that it enters, "
    "and gains a Perilous counter for each. If none is out as a Danger Phase starts, bait at Dusk Falls brings one "
    "there, and 1 bait is removed.",
)


@quest.reminder(MAP_ACTION)
def lure(state: State) -> Iterator[str]:
    if not _no_bait_because(state):
        yield "As this phase ends, you may drop 1 meat in your space as bait."
    if not state.megaverm_in_play and LAIR not in state.baited:
        yield "Drop bait at Dusk Falls to bring out a Megaverm."


def _no_bait_because(state: State) -> str | None:
    if not state.meat:
        return "There is no meat in the wagon."
    return "You may drop only 1 bait in each Map Action Phase." if state.baited_in_round == state.round > 0 else None


@quest.action(
    "p",
    "Place bait",
    who=THE_ADVENTURERS,
    log="Bait is dropped at {place}",
    warning=_no_bait_because,
)
def drop_bait(table: Table[State]) -> None:
    state = table.state
    state.baited_in_round = state.round
    verm_at = state.verm.place if state.megaverm_in_play else LAIR
    nearest_first = sorted(SPACES, key=lambda space: state.moves_between(space, verm_at))
    possible = [state.party_place] if state.party_has_moved else nearest_first
    space = table.ask.choice("place", "Where is the party?", {each: SPACES[each] for each in possible})
    state.baited.append(space)
    state.meat = max(0, state.meat - 1)
    table.tell(f"Move 1 Wound from Mystery Meat to {SPACES[space]}.")


@quest.on(DANGER.start)
def the_verm(table: Table[State]) -> None:
    state = table.state
    if not state.megaverm_in_play:
        if LAIR in state.baited:
            _summon(table)
    elif state.verm.place in state.baited:
        _feed(table)
    elif state.baited:
        spaces = {each: SPACES[each] for each in state.nearest_bait}
        move_counter(
            table,
            VERM,
            break_tie(
                table, "bait", "These baits are equally near. Roll a die: which does the Megaverm go for?", spaces
            ),
        )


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
    state = table.state
    if meal := state.baited.count(state.verm.place):
        state.baited = [each for each in state.baited if each != state.verm.place]
        state.perilous += meal
        table.log(f"the Megaverm eats {meal} bait")
        table.tell(f"Remove {meal} bait there. The Megaverm now has {count(state.perilous, 'Perilous counter')}.")


@quest.on(ARRIVED)
def verm_arrives(table: Table[State], figure: Counter) -> None:
    if figure.id == VERM and (figure.place != CITY or table.state.city_bait == "counts"):
        _feed(table)


@quest.on(DEFEATED)
def verm_dies(table: Table[State], figure: Counter) -> None:
    if figure.id == VERM:
        table.state.perilous = 0
        table.tell("Remove the Megaverm and its Perilous counters. Another can be summoned.")


quest.section(
    "The Würstreich's Finest",
    "While the Megaverm is on the board and the Plaguefinder General is not, he appears at Brüttelburg, Holy Order or "
    "Witch Hill when the first party's Danger card names it, even if he was destroyed before. From the next turn he "
    "moves towards the Megaverm, after it has moved, or towards the King if none is out. He destroys either by "
    "entering its space. Another verm can be summoned, but the King's death fails the mission.",
)
# Only a line for the To win panel: the King's death ends every mission.
quest.ending(
    DEFEAT,
    "The General has reached the King.",
    id="the-general-has-reached-the-king",
    goal=lambda s: "the General reaches the King",
)


@quest.on(DANGER.start)
def the_general(table: Table[State]) -> None:
    if table.state.city_fallen:
        return
    if table.state.is_in_play(GENERAL):
        move_counter(table, GENERAL)
    elif table.state.megaverm_in_play:
        watch_for_the_general(table, CLUES)


@quest.on(ARRIVED)
def general_reaches_the_verm(table: Table[State], figure: Counter) -> None:
    if table.state.general_catches(figure, VERM) and strikes(table, VERM):
        table.tell("The General has gassed the Megaverm, and turns towards the King.")


fear_the_general(quest)

quest.section(
    ASSAULT,
    "When the Megaverm moves into Brüttelburg, roll D6 and add its Perilous counters. A total of at least the Town "
    "Level wins the mission. On less, the Town Level drops by 1, the verm is removed with its counters, and you must "
    "call up another.",
)


@quest.reminder(urgent=True)
def at_the_gates(state: State) -> Iterator[str]:
    if state.is_at_the_gates:
        yield "The Megaverm's next move is into Brüttelburg, for the assault."


@quest.on(ARRIVED)
def verm_enters_the_city(table: Table[State], figure: Counter) -> None:
    if (figure.id, figure.place) == (VERM, CITY) and table.state.assault_time == "arrival":
        _assault(table)


@quest.on(ENCOUNTER.end)
def verm_at_the_gates(table: Table[State]) -> None:
    state = table.state
    if state.megaverm_in_play and state.verm.place == CITY and not state.city_fallen:
        _assault(table)


def _assault(table: Table[State]) -> None:
    state = table.state
    if state.town_lowered == "before":
        lower_town(table, CITY)
    needed = max(1, state.town_level - state.perilous)
    question = f"Roll D6 for the assault on Brüttelburg. You need {needed} or more."
    with table.ask.form(question) as form:
        roll = table.ask.roll("assault-roll", question, D6, label="roll")
        form.show(
            f"{roll} + {state.perilous} Perilous = {roll + state.perilous}, against Town Level {state.town_level}."
        )
    state.city_fallen = roll >= needed
    if state.city_fallen:
        return
    table.record("An assault fails")
    table.read_aloud("the failed assault. Cannon and lightning stop it at the gates.")
    if state.town_lowered == "after":
        lower_town(table, CITY)
    state.verm.status = "defeated"
    state.verm.hp = 0
    if state.failed_assault == "kept":
        table.tell("Remove the Megaverm, and call up another. Keep its Perilous counters.", basis="ruling")
    else:
        state.perilous = 0
        table.tell("Remove the Megaverm and its Perilous counters, and call up another.")


quest.section("Rewards", "The book gives none: a win here ends the King's mission path.")
