"""Three Heads, One Mind: find which guard has the key, and get through the door in nine turns."""

from collections.abc import Iterator
from dataclasses import dataclass

from gm_assistant.api import (
    DEFEATED,
    GM,
    OFF_MAP,
    REVIVED,
    Quest,
    Reward,
    Table,
    choice,
    count,
    counter,
    flag,
    never,
    pool,
    ruling,
)
from gm_assistant.api.descent import (
    DESCENT,
    HEROES,
    HEROES_WIN,
    MONSTERS,
    OVERLORD,
    OVERLORD_WINS,
    REINFORCING,
    DescentState,
    Model,
    limit,
    muster,
    rewards,
)

TURNS = 9
GUARDS = {"grugnik": "Grug'nik", "chikriy": "Chi'kriy"}


@dataclass
class State(DescentState):
    clock: int = counter(
        "Time", limit=TURNS, hint=lambda s: "Ends next overlord turn" if s.clock == TURNS - 1 else None
    )
    key: str = choice(
        "Rusty key",
        {"guarded": "not found", "dropped": "on the ground", "heroes": "picked up"},
        start="guarded",
    )
    key_holder: str = choice(
        "Key holder",
        {"unknown": "Leave it on the cards"} | GUARDS,
        start="unknown",
        visible=GM,
        covered=True,
        drawn=lambda s: s.key_holder != "unknown" and s.key == "guarded",
    )
    key_place: str = ""
    door_open: bool = flag("Door open", drawn=never)
    boxes: int = pool("Jewelry boxes", start=4)
    chikriy_hiding: str = ruling(
        "Chi'kriy hiding with the key",
        {"allowed": "She may stay away", "must-return": "She must return in the swamp"},
        about="With Grug'nik dead and no jewelry box left, nothing brings her back, so the heroes cannot reach the "
        "key. The book allows that.",
        rule="Chi'kriy and Grug'nik",
    )

    @property
    def chikriy(self) -> Model:
        return self.figures["chikriy"]

    @property
    def grugnik(self) -> Model:
        return self.figures["grugnik"]

    @property
    def guards_defeated(self) -> int:
        return sum(map(self.is_defeated, GUARDS))

    @property
    def chikriy_is_away(self) -> bool:
        return self.chikriy.standing and not self.chikriy.on_map

    @property
    def key_is_out_of_reach(self) -> bool:
        return self.key == "guarded" and self.chikriy_is_away and not self.grugnik.standing and not self.boxes


quest = Quest(
    DESCENT,
    "Three Heads, One Mind",
    State,
    order=3,
    about="Act I. Two guards, two keys, one door and nine turns.",
)


def _key_in(state: State, place: str) -> list[str]:
    return ["rusty key"] if state.key == "dropped" and state.key_place == place else []


FOUNDATIONS = quest.place("Foundations", lambda s: _key_in(s, "foundations"))
CAMPSITE = quest.place("Campsite", lambda s: _key_in(s, "campsite"))
SWAMP = quest.place("Swamp", lambda s: _key_in(s, "swamp"))
BOXES = quest.place("By the boxes", lambda s: _key_in(s, "by-the-boxes"))
EXIT = quest.place("Exit", lambda s: ["open door" if s.door_open else "locked door", *_key_in(s, "exit")])


# Setup


@quest.setup
def set_up(table: Table[State]) -> None:
    state = table.state
    table.ask.value("key-holder", "Overlord only, and optional: whose card gets the white token?")
    for name, kind, place in (("grugnik", "ettin", FOUNDATIONS.id), ("chikriy", "harpy", OFF_MAP)):
        guard = Model(id=name, name=GUARDS[name], kind=kind, elite=True, place=place, extra_health=2 * state.heroes)
        state.add(guard).learn_health(MONSTERS[kind].stats(state.act, elite=True).health)
    muster(state, "harpy", CAMPSITE.id, elite=False)
    state.groups["ettin"] = FOUNDATIONS.id
    state.open_groups = [SWAMP.id]


@quest.checklist
def lay_out(state: State) -> Iterator[str]:
    yield f"Foundations: the elite ettin, Grug'nik ({state.grugnik.full_life} health). No normal ettin is used."
    yield f"Campsite: {count(limit(state, 'harpy'), 'normal harpy', 'normal harpies')}. Swamp: 1 open group."
    yield f"Off the map: the elite harpy, Chi'kriy ({state.chikriy.full_life} health)."
    yield "Overlord: hide 1 white task token (the key) and 1 green, one on each guard's card."
    yield f"Place {state.boxes} task tokens as the jewelry boxes, and the locked door."
    yield "Read aloud Scene 1, Glittering Caskets: an ettin and a harpy guard a locked hut."


# Special Rules

quest.explain(
    "The overlord takes 1 fatigue token as each of his turns starts. A defeated guard shows its token: the white one "
    "is the rusty key, which drops on one of its spaces, or in the swamp if Chi'kriy dies off the map. Picking the key "
    "up from beside it is an action, and the door opens only once the heroes have it. Removing an adjacent jewelry "
    "box, also called a trinket stash, is an action that pays nothing, but brings Chi'kriy from anywhere to attack "
    "that hero at once.",
    rule="Special Rules",
)


@quest.on(OVERLORD.start, rule="Special Rules")
def time_passes(table: Table[State]) -> None:
    table.state.clock += 1
    table.tell(f"The overlord takes 1 fatigue token, making {table.state.clock}.")


@quest.reminder(HEROES, rule="Victory Conditions")
def last_turn(state: State) -> Iterator[str]:
    if state.clock == TURNS - 1:
        yield "Last turn for the heroes: the overlord wins as his turn starts."


@quest.reminder(HEROES, rule="Special Rules")
def the_way_in(state: State) -> Iterator[str]:
    if state.door_open:
        yield "The door is open. One hero through the exit wins."
    elif state.key == "heroes":
        yield "The heroes have the key, so any of them may open the door."
    elif state.key == "dropped":
        yield "1 action picks the key up from beside it."
    elif state.boxes and state.chikriy.standing:
        yield "Action: remove an adjacent jewelry box, to draw Chi'kriy."


@quest.on(DEFEATED, rule="Special Rules")
def guard_shows_its_token(table: Table[State], guard: Model) -> None:
    state = table.state
    if guard.id not in GUARDS:
        return
    if state.key != "guarded" or not _had_the_key(table, guard):
        table.tell(f"Show {guard.name}'s token: it is green. Discard it.")
        return
    state.key, state.key_place = "dropped", SWAMP.id if guard.place == OFF_MAP else guard.place
    state.key_holder = guard.id
    where = "any empty space in the swamp" if guard.place == OFF_MAP else f"one of {guard.name}'s spaces"
    table.record("The key drops")
    table.tell(f"Show {guard.name}'s token: it is the rusty key. Put it on {where}.")


@quest.on(REVIVED, rule="Special Rules")
def guard_was_not_dead(table: Table[State], guard: Model) -> None:
    if table.state.key == "dropped" and table.state.key_holder == guard.id:
        table.state.key = "guarded"


def _had_the_key(table: Table[State], guard: Model) -> bool:
    if table.state.guards_defeated == len(GUARDS):
        return True
    if table.state.key_holder in GUARDS:
        return table.state.key_holder == guard.id
    return table.ask.yes("had-key", f"Show the token on {guard.name}'s card. Is it the white one?")


@quest.action(
    "f",
    "Pick up the key",
    rule="Special Rules",
    offered=lambda s: s.key != "heroes",
    warning=lambda s: "No guard has dropped the key." if s.key == "guarded" else None,
)
def pick_up_key(table: Table[State]) -> None:
    table.state.key = "heroes"


@quest.action(
    "o",
    "Open the door",
    rule="Special Rules",
    offered=lambda s: not s.door_open,
    warning=lambda s: None if s.key == "heroes" else "The heroes do not have the key.",
)
def open_door(table: Table[State]) -> None:
    table.state.door_open = True


@quest.action(
    "b", "Jewelry box", rule="Special Rules", warning=lambda s: None if s.boxes else "No jewelry box is left."
)
def remove_jewelry_box(table: Table[State]) -> None:
    state = table.state
    state.boxes = max(0, state.boxes - 1)
    if not state.chikriy.standing:
        table.tell("Remove the box. Chi'kriy is dead, so nothing comes.", basis="ruling")
        return
    state.chikriy.place = BOXES.id
    table.read_aloud("the jewelry box. A shriek from above claims it.")
    table.tell("Remove the box and put Chi'kriy beside that hero. She attacks at once; a hero still standing plays on.")


# Chi'kriy and Grug'nik

quest.explain(
    "Grug'nik is the elite ettin and Chi'kriy, also called Chi'kree, the elite harpy; each has 2 extra health per "
    "hero. Off the map, her one option is an action that puts her beside Grug'nik; she may then use her other. On it, "
    "an action of hers takes her off, and so does one of his when she is adjacent; her wounds and conditions go on "
    "working while she is away. When they are adjacent, either may spend an action to deal the two tokens out again, "
    "in secret and in any order.",
    rule="Chi'kriy and Grug'nik",
)


@quest.reminder(OVERLORD, rule="Chi'kriy and Grug'nik")
def guards(state: State) -> Iterator[str]:
    if state.chikriy_is_away and state.grugnik.standing:
        yield "Action: Chi'kriy may land beside Grug'nik."
    elif state.chikriy.on_map:
        yield f"Action: Chi'kriy may leave the map.{' Side by side, they may swap keys.' * state.grugnik.standing}"


@quest.action(
    "w",
    "Chi'kriy lands",
    rule="Chi'kriy and Grug'nik",
    offered=lambda s: s.chikriy_is_away,
    warning=lambda s: None if s.grugnik.standing else "She can only land beside Grug'nik, and he is dead.",
)
def chikriy_returns(table: Table[State]) -> None:
    table.state.chikriy.place = table.state.grugnik.place


@quest.action(
    "w",
    "Chi'kriy flies off",
    rule="Chi'kriy and Grug'nik",
    offered=lambda s: s.chikriy.on_map,
    shares_key=True,
)
def chikriy_leaves(table: Table[State]) -> None:
    table.state.chikriy.place = OFF_MAP


@quest.action(
    "s",
    "Swap keys",
    rule="Chi'kriy and Grug'nik",
    offered=lambda s: s.key == "guarded",
    warning=lambda s: "Swapping needs both guards alive." if s.guards_defeated else None,
)
def swap_keys(table: Table[State]) -> None:
    state = table.state
    if state.key_holder in GUARDS:
        # Left out of the log, so that its line reads the same whether or not the key moved.
        state.key_holder = table.ask.choice("key-holder", "Who has the key now?", GUARDS, visible=GM, logged=False)
    table.tell("Take both tokens in hand, and put them back face down in any order.")


@quest.reminder(rule="Chi'kriy and Grug'nik", basis="ruling")
def stalemate(state: State) -> Iterator[str]:
    if state.key_is_out_of_reach:
        yield "Chi'kriy has the key off the map, and nothing can bring her back: the heroes cannot reach her."


@quest.when(
    lambda s: s.key_is_out_of_reach and s.chikriy_hiding == "must-return",
    rule="Chi'kriy and Grug'nik",
    basis="ruling",
)
def chikriy_must_return(table: Table[State]) -> None:
    table.state.chikriy.place = SWAMP.id
    table.tell("Chi'kriy may not hide with the key: put her on an empty space in the swamp.")


# Reinforcements

quest.explain(
    "Twice in each of his turns, as it starts and as it ends, the overlord may put 1 normal harpy on the campsite or "
    "the swamp, also called the marsh. The group limit holds: 1, 2 or 3 normal harpies with 2, 3 or 4 heroes.",
    rule="Reinforcements",
)


@quest.reminder(OVERLORD, rule="Reinforcements")
def reinforcements(state: State) -> Iterator[str]:
    yield (
        "Start and end of turn: you may place 1 normal harpy on the campsite or the swamp "
        f"(limit {limit(state, 'harpy')})."
    )


@quest.on(OVERLORD.end, rule="Reinforcements")
def late_reinforcement(table: Table[State]) -> None:
    table.tell("Overlord, if you have not yet: your end-of-turn harpy, on the campsite or the swamp.")


@quest.on(REINFORCING, rule="Reinforcements")
def check_reinforcement(table: Table[State], monster: Model) -> None:
    allowed = monster.kind == "harpy" and not monster.elite and monster.place in (CAMPSITE.id, SWAMP.id)
    table.warn_if(not allowed, "Only normal harpies return, on the campsite or the swamp.")


# Victory Conditions

quest.explain(
    "The heroes win when any one of them leaves by the exit, behind the locked door. The overlord wins on taking his "
    "9th fatigue token, as his ninth turn starts.",
    rule="Victory Conditions",
)

INSIDE = quest.ending(
    HEROES_WIN,
    "A hero has left through the exit.",
    story="the heroes' ending. Behind the door lie a wrecked laboratory and a glowing vial.",
    goal=lambda s: "key, door, then one hero out",
    rule="Victory Conditions",
)
quest.ending(
    OVERLORD_WINS,
    f"The overlord has {TURNS} fatigue tokens.",
    holds=lambda s: s.clock >= TURNS,
    story="the overlord's ending. A horde is coming, and the heroes withdraw.",
    goal=lambda s: f"{s.clock} of {TURNS} tokens",
    rule="Victory Conditions",
)


@quest.action(
    "l",
    "Hero leaves",
    rule="Victory Conditions",
    warning=lambda s: None if s.door_open else "The door is still locked.",
)
def leave(table: Table[State]) -> None:
    table.propose(INSIDE)


quest.explain(
    "A win gives the heroes the Immunity Elixir and opens Source of Sickness, or gives the overlord the Healing Vial "
    "and opens Spreading Affliction. Whoever wins, the heroes get 50 gold each for defeating Chi'kriy and Grug'nik, "
    "and if either lives the overlord gets the card Wandering Infirmity. Also called Offertory Affliction.",
    rule="Rewards",
)


@quest.rewards
def spoils(state: State) -> Iterator[Reward]:
    yield rewards.relic(state, rewards.VIALS)
    yield rewards.advanced_quest(state)
    yield rewards.gold(50 * state.guards_defeated, f"50 each for {count(state.guards_defeated, 'named monster')}")
    if state.guards_defeated < len(GUARDS):
        yield Reward("overlord", "card", "Wandering Infirmity", note="or Offertory Affliction: a named monster lived")
