"""Ghost Town: search the dead of a sacked village, then get its one survivor out."""

from collections.abc import Iterator
from dataclasses import dataclass

from gm_assistant.api import (
    AFFLICTING,
    DAMAGING,
    DEFEATED,
    HEALING,
    Quest,
    Reward,
    Table,
    choice,
    count,
    counter,
    derived,
    flag,
    never,
    pool,
    ruling,
)
from gm_assistant.api.descent import (
    DESCENT,
    ENTRANCE,
    HEROES,
    HEROES_WIN,
    OVERLORD,
    OVERLORD_WINS,
    REINFORCING,
    DescentState,
    Model,
    limit,
    lineup,
    muster,
    rewards,
    spawn,
)

BODIES = 8
SURVIVOR_AT = 5
SURVIVOR = "survivor"


@dataclass
class State(DescentState):
    heroes_tokens: int = pool("Heroes' tokens")
    overlord_tokens: int = pool("Overlord's tokens")
    contaminated: int = counter("Contaminated")
    survivor_in_play: bool = flag("Survivor in play", drawn=never)
    survivor_placed_by: str = choice(
        "Survivor placed by",
        {"none": "Nobody yet", "heroes": "Heroes", "overlord": "Overlord"},
        start="none",
        drawn=never,
    )
    survivor_arrives: str = ruling(
        "When the survivor appears",
        {"after-turn": "After the overlord's turn", "at-once": "As the fifth body goes"},
        about="The book checks for 5 bodies removed after an overlord turn, without saying by whom or what a sixth "
        "does. We count both sides together, and 5 or more.",
        rule="The Only Survivor",
    )

    @derived(
        "Bodies removed",
        inputs="heroes-tokens and overlord-tokens",
        limit=lambda s: BODIES if s.survivor_in_play else SURVIVOR_AT,
        hint=lambda s: None if s.survivor_in_play else f"The survivor comes at {SURVIVOR_AT}",
    )
    def removed(self) -> int:
        return self.heroes_tokens + self.overlord_tokens

    @property
    def bodies(self) -> int:
        return max(0, BODIES - self.removed)

    @property
    def survivor_is_due(self) -> bool:
        return not self.survivor_in_play and self.removed >= SURVIVOR_AT


quest = Quest(DESCENT, "Ghost Town", State, order=1, about="Act I. Search the dead, and carry out the one who lives.")

VILLAGE = quest.place("Village", lambda s: [count(s.bodies, "body", "bodies")] if s.bodies else [])
STREAM = quest.place("Stream")
CAMPSITE = quest.place("Campsite")
WAGON = quest.place("Covered wagon")
PATH = quest.place("Path")
HIDEOUT = quest.place("Hut or shed")
EXIT = quest.place("Exit")
CARRYING = quest.marker("carrying the survivor")


# Setup


@quest.setup
def set_up(table: Table[State]) -> None:
    state = table.state
    state.groups = {"sarcomant": EXIT.id, "harpy": EXIT.id}
    muster(state, "sarcomant", PATH.id, normal=False)
    muster(state, "harpy", STREAM.id)
    state.open_groups = [CAMPSITE.id, WAGON.id]


@quest.checklist
def lay_out(state: State) -> Iterator[str]:
    yield f"Stream: {lineup(state, 'harpy')}. Campsite and covered wagon: 1 open group each."
    yield "The X on the path: the elite Sarcomant (Flesh Moulder). The normal ones stay off the map."
    yield "Bodies: shuffle 4 blue and 4 red task tokens face down, unseen by anyone, onto the marked spaces."
    yield "Keep 1 person token aside as the survivor."
    yield "Read aloud Scene 1: smoke in the rain leads to a village with nobody left alive."


# Special Rules

quest.explain(
    "Turning a body face up is an action for an adjacent hero or elite monster. Searching it is another, for a hero: a "
    "passed test, Knowledge for blue or Awareness for red, takes the token, and a failed one may be tried again. As an "
    "action the elite Sarcomant contaminates an adjacent face-up body, which heroes may still search. As his next turn "
    "starts, the overlord may turn all contaminated bodies, or none, into normal Sarcomants beyond the group limit, "
    "and keeps their tokens.",
    rule="Special Rules",
)


@quest.reminder(HEROES, rule="Special Rules")
def search_the_dead(state: State) -> Iterator[str]:
    if state.bodies:
        yield "Beside a body: 1 action turns it over, and 1 more searches it."


@quest.reminder(OVERLORD, rule="Special Rules")
def defile_the_dead(state: State) -> Iterator[str]:
    if state.bodies > state.contaminated:
        yield "Action: an elite turns an adjacent body over. The elite Sarcomant may contaminate a face-up one."


@quest.action("s", "Search a body", rule="Special Rules", offered=lambda s: s.bodies > 0)
def search_villager(table: Table[State]) -> None:
    state = table.state
    tainted = state.contaminated >= state.bodies or (
        state.contaminated > 0 and table.ask.yes("contaminated", "Is that body contaminated?")
    )
    tests = {"blue": "Blue: test Knowledge", "red": "Red: test Awareness"}
    colour = table.ask.choice("colour", "What colour is its token?", tests)
    if not table.ask.yes("passed", f"{tests[colour]}. Passed?"):
        table.tell("The body stays face up, and may be searched again.", basis="ruling")
        return
    state.heroes_tokens += 1
    state.contaminated -= tainted
    table.tell(f"The hero takes the {colour} token{', and its fatigue token is discarded' * tainted}.")
    if colour == "blue":
        table.read_aloud("the blue token's passage. Marks on the skin point to poison.")
    else:
        table.read_aloud("the red token's passage. Something huge came through with the swarm.")


@quest.action("o", "Contaminate", rule="Special Rules", offered=lambda s: s.bodies > s.contaminated)
def contaminate(table: Table[State]) -> None:
    table.state.contaminated += 1
    table.tell("Put a fatigue token on the body. It can rise as the overlord's next turn starts.")


@quest.on(OVERLORD.start, rule="Special Rules")
def the_dead_rise(table: Table[State]) -> None:
    state = table.state
    number = min(state.contaminated, state.bodies)
    bodies, risen = (
        count(number, "contaminated body", "contaminated bodies"),
        count(number, "normal Sarcomant"),
    )
    if number and table.ask.yes("raise-sarcomants", f"Replace {bodies} with {risen}? It is all or none."):
        for _ in range(number):
            spawn(state, "sarcomant", VILLAGE.id)
        state.overlord_tokens += number
        state.contaminated = 0
        table.tell(f"Place {risen}, whatever the group limit. The overlord keeps {count(number, 'task token')}.")


# Reinforcements. The one at the end of the turn is declared first: the survivor only comes after that turn.

quest.explain(
    "As each of his turns starts, the overlord may put the elite Sarcomant or 1 harpy on the exit. Once the survivor "
    "is in play he may also put 1 open-group monster on the entrance as each turn ends. Both keep to the group limits.",
    rule="Reinforcements",
)


@quest.reminder(OVERLORD, rule="Reinforcements")
def reinforcements(state: State) -> Iterator[str]:
    yield (
        "Start of turn: you may place the elite Sarcomant or 1 harpy on the exit "
        f"(limit: {limit(state, 'harpy')} normal, 1 elite)."
    )
    if state.survivor_in_play:
        yield "End of turn: you may place 1 open-group monster on the entrance."


@quest.on(OVERLORD.end, rule="Reinforcements")
def late_reinforcement(table: Table[State]) -> None:
    if table.state.survivor_in_play:
        table.tell("Overlord, if you have not yet: your end-of-turn open-group monster on the entrance.")


@quest.on(REINFORCING, rule="Reinforcements")
def check_reinforcement(table: Table[State], monster: Model) -> None:
    if monster.kind == "harpy" or (monster.kind == "sarcomant" and monster.elite):
        table.warn_if(monster.place != EXIT.id, "It should come in on the exit.")
    else:
        table.warn_if(monster.kind == "sarcomant", "Normal Sarcomants rise only from contaminated bodies.")
        table.warn_if(not table.state.survivor_in_play, "Open groups return only once the survivor is in play.")
        table.warn_if(monster.place != ENTRANCE.id, "It should come in on the entrance.")


# The Only Survivor

quest.explain(
    "He appears after an overlord turn once 5 of the 8 bodies are gone, in the hut or the shed: the heroes choose if "
    "they hold more task tokens, and otherwise the overlord. He has 10 health, a grey defence die and no speed, never "
    "heals and takes no conditions. Picking him up from beside him is an action, and so is putting him down on an "
    "empty adjacent space; a knocked-out carrier drops him. Monsters can attack him only while nobody carries him, and "
    "his carrier may leave by the entrance or the exit.",
    rule="The Only Survivor",
)


@quest.on(OVERLORD.end, rule="The Only Survivor")
def listen_for_the_survivor(table: Table[State]) -> None:
    table.state.survivor_in_play |= table.state.survivor_is_due


@quest.when(
    lambda s: (
        (s.survivor_in_play and SURVIVOR not in s.figures) or (s.survivor_is_due and s.survivor_arrives == "at-once")
    ),
    rule="The Only Survivor",
)
def survivor_appears(table: Table[State]) -> None:
    state = table.state
    state.survivor_in_play = True
    state.survivor_placed_by = "heroes" if state.heroes_tokens > state.overlord_tokens else "overlord"
    survivor = Model(id=SURVIVOR, name="Survivor", role="villager", place=HIDEOUT.id, printed="Speed 0 · def grey")
    state.add(survivor).learn_health(10)
    chooser = "The heroes choose" if state.survivor_placed_by == "heroes" else "The overlord chooses"
    table.record("The survivor appears")
    table.tell(f"Place the survivor (10 health, grey die). {chooser} the hut or the shed.")
    table.read_aloud("a man screams somewhere in the ruins.")


@quest.when(lambda s: not s.survivor_in_play and SURVIVOR in s.figures, rule="The Only Survivor")
def survivor_is_taken_back(table: Table[State]) -> None:
    """Only a correction by hand leads here."""
    del table.state.figures[SURVIVOR]
    table.state.survivor_placed_by = "none"
    for hero in table.state.party:
        hero.markers = []


@quest.reminder(HEROES, rule="The Only Survivor")
def fetch_the_survivor(state: State) -> Iterator[str]:
    if carrier := state.bearer(CARRYING):
        yield f"{carrier.name} wins the quest by leaving through the entrance or the exit."
    elif state.survivor_in_play:
        yield "1 action picks the survivor up, out of the monsters' reach. Then leave by the entrance or the exit."


@quest.action(
    "v",
    "Pick up survivor",
    rule="The Only Survivor",
    offered=lambda s: s.survivor_in_play and not s.bearer(CARRYING),
)
def pick_up_survivor(table: Table[State]) -> None:
    down = {hero.id: f"{hero.name} is knocked out." for hero in table.state.party if not hero.standing}
    table.ask.figure("hero", "Who picks him up?", table.state.party, down).markers.append(CARRYING)


@quest.action(
    "v",
    "Put down survivor",
    rule="The Only Survivor",
    offered=lambda s: bool(s.bearer(CARRYING)),
    shares_key=True,
)
def put_down_survivor(table: Table[State]) -> None:
    if carrier := table.state.bearer(CARRYING):
        carrier.markers.remove(CARRYING)
        table.tell(f"Put the survivor on an empty space beside {carrier.name}. Monsters can attack him again.")


def _left_behind(state: State) -> bool:
    carrier, survivor = state.bearer(CARRYING), state.figures.get(SURVIVOR)
    return bool(carrier and survivor and carrier.place != survivor.place)


@quest.when(_left_behind, rule="The Only Survivor")
def survivor_is_carried(table: Table[State]) -> None:
    if carrier := table.state.bearer(CARRYING):
        table.state.figures[SURVIVOR].place = carrier.place


@quest.on(DEFEATED, rule="The Only Survivor")
def carrier_falls(table: Table[State], figure: Model) -> None:
    if CARRYING in figure.markers:
        figure.markers.remove(CARRYING)
        table.tell(f"Put the survivor on {figure.name}'s space. Monsters can attack him again.")


@quest.on(DAMAGING, rule="The Only Survivor")
def safe_while_carried(table: Table[State], figure: Model) -> None:
    table.warn_if(figure.id == SURVIVOR and bool(table.state.bearer(CARRYING)), "He is safe while a hero carries him.")


@quest.on(HEALING, rule="The Only Survivor")
@quest.on(AFFLICTING, rule="The Only Survivor")
def beyond_help(table: Table[State], figure: Model) -> None:
    table.warn_if(figure.id == SURVIVOR, "The survivor never heals, and takes no conditions.")


# Victory Conditions

quest.explain(
    "The heroes win when one of them carries the survivor out by the entrance or the exit. The overlord wins when the "
    "survivor is defeated. There is no turn limit.",
    rule="Victory Conditions",
)

RESCUED = quest.ending(
    HEROES_WIN,
    "A hero has carried the survivor off the map.",
    story="the heroes' ending. He gives up a ring, and mutters of captives taken into the swamp.",
    goal=lambda s: "carry the survivor off the map",
    rule="Victory Conditions",
)
quest.ending(
    OVERLORD_WINS,
    "The survivor is defeated.",
    holds=lambda s: s.is_defeated(SURVIVOR),
    story="the overlord's ending. The monsters drag the man away into the dark.",
    goal=lambda s: "defeat the survivor",
    rule="Victory Conditions",
)


@quest.action(
    "l",
    "Leave with survivor",
    rule="Victory Conditions",
    warning=lambda s: (
        "The survivor is dead."
        if s.is_defeated(SURVIVOR)
        else None
        if s.survivor_in_play
        else "The survivor is not in play yet."
    ),
)
def escape_with_survivor(table: Table[State]) -> None:
    table.propose(RESCUED)


quest.explain(
    "A win gives the heroes the Ring of the Craftsman and opens Source of Sickness, or gives the overlord the Ring of "
    "the Taskmaster and opens Spreading Affliction. Whoever wins, the heroes get 25 gold for each pair of task tokens "
    "they hold, and an overlord with 4 or more gets the card Secret of the Flesh. Also called Secrets of Flesh.",
    rule="Rewards",
)


@quest.rewards
def spoils(state: State) -> Iterator[Reward]:
    yield rewards.relic(state, rewards.RINGS)
    yield rewards.advanced_quest(state)
    yield rewards.gold(25 * (state.heroes_tokens // 2), f"25 a pair, for {count(state.heroes_tokens, 'task token')}")
    if state.overlord_tokens >= 4:
        yield Reward("overlord", "card", "Secret of the Flesh", note="or Secrets of Flesh: for 4 or more task tokens")
