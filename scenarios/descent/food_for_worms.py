"""Food for Worms: free the prisoners before their cart sinks."""

from collections.abc import Iterator
from dataclasses import dataclass

from gm_assistant.api import (
    DEFEATED,
    HEALING,
    REVIVED,
    Quest,
    Reward,
    Table,
    count,
    counter,
    fall,
    flag,
    never,
    pool,
    ruling,
)
from gm_assistant.api.descent import (
    BOLGORETH,
    DESCENT,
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
    place_bolgoreth,
    rewards,
)

PRISONERS = 4
SINKS_AT = 9
LOCK = "lock"
ELITE_WORM = "elite-plague-worm"


def _forecast(state: "State") -> str | None:
    if not state.cart_afloat:
        return "The cart has sunk"
    return {1: "Sinks next turn", 2: "Sinks next turn if occupied"}.get(SINKS_AT - state.clock)


@dataclass
class State(DescentState):
    clock: int = counter("Cart sinking", limit=SINKS_AT, hint=_forecast)
    cart_afloat: bool = flag("Cart afloat", start=True, drawn=never)
    sunk: bool = False
    """Whether the sinking has been carried out, so that setting the flag by hand does it or takes it back."""
    caged: int = pool("In the cart", start=PRISONERS)
    freed: int = pool("Freed and alive")
    drowned: int = pool("Lost with the cart", drawn=lambda s: not s.cart_afloat)
    cart_weight: str = ruling(
        "Who weighs the cart down",
        {"any-figure": "Any figure, monsters too", "heroes-only": "Only heroes"},
        about="The book adds a token when a figure stands on the cart. We count monsters and villagers, and add "
        "one token however many there are.",
        rule="Special Rules",
    )
    dead_villagers: str = ruling(
        "Whether a slain villager counts as lost",
        {"discarded": "Yes, like a drowned one", "literal": "No, only the drowned count"},
        about="Slain villagers leave the game, while victory and gold speak of discarded ones. Read literally, "
        "a single rescue would put the overlord's win out of reach.",
        rule="Victory Conditions",
    )
    early_win: str = ruling(
        "Clearing the map before the worms come",
        {"wins": "Wins at once", "wait-for-worms": "Wins only after they have come"},
        about="The map can be empty of monsters while the cart still floats. As printed, the heroes win then.",
        rule="Victory Conditions",
    )

    @property
    def villagers(self) -> list[Model]:
        return [each for each in self.figures.values() if each.role == "villager" and each.standing]

    @property
    def saved(self) -> int:
        """The person tokens that have not been discarded."""
        return self.caged + self.freed if self.dead_villagers == "discarded" else max(0, PRISONERS - self.drowned)

    @property
    def zombies_a_turn(self) -> int:
        return 1 if self.heroes == 2 else 2

    @property
    def must_wait_for_worms(self) -> bool:
        return self.cart_afloat and self.early_win == "wait-for-worms"


quest = Quest(DESCENT, "Food for Worms", State, order=2, about="Act I. Free the prisoners before their cart sinks.")

LOG_BRIDGE = quest.place("Log bridge", lambda s: ["cart"] if s.cart_afloat else [])
STATUE = quest.place("Sunken statue")
POND = quest.place("Pond")
STONY_PATH = quest.place("Stony path")


# Setup


@quest.setup
def set_up(table: Table[State]) -> None:
    state = table.state
    lock = Model(id=LOCK, name="Iron lock", role="object", place=LOG_BRIDGE.id, printed="Def grey")
    state.add(lock).learn_health(2 * state.heroes)
    place_bolgoreth(state, LOG_BRIDGE)
    muster(state, "zombie", STATUE.id)
    state.groups["plague-worm"] = STONY_PATH.id
    state.open_groups = [POND.id]


@quest.checklist
def lay_out(state: State) -> Iterator[str]:
    troll = state.figures[BOLGORETH]
    yield f"Log bridge: Bol'Goreth ({troll.full_life} health), and the cart: 4 face-down task tokens."
    yield f"On the cart: 1 white task token as the iron lock ({2 * state.heroes} health, grey die)."
    yield f"Sunken statue: {lineup(state, 'zombie')}, then up to {state.zombies_a_turn} more a turn."
    yield "Pond: 1 open group."
    yield f"Off the map for now: {PRISONERS} person tokens; {lineup(state, 'plague-worm')}."
    yield "Read aloud Scene 1, The Cart in the Muck: a troll shoves a wagon of captives into the water."


# Special Rules

quest.explain(
    "As each of his turns starts the overlord takes 1 fatigue token, or 2 if any figure is on the cart; at 9 it sinks "
    "with everyone still caged. A hero or Bol'Goreth beside the cart may spend an action on a Might test, and a pass "
    "moves every figure on it to an empty adjacent space. The cart blocks neither sight nor movement, and is not "
    "water. Also called the sinking carriage.",
    rule="Special Rules",
)


@quest.on(OVERLORD.start, rule="Special Rules")
def cart_settles(table: Table[State]) -> None:
    state = table.state
    if state.cart_afloat:
        who = "any figure on the cart, monsters included" if state.cart_weight == "any-figure" else "a hero on the cart"
        tokens = 2 if table.ask.yes("cart-occupied", f"Is {who}?") else 1
        state.clock += tokens
        table.tell(f"The overlord takes {count(tokens, 'fatigue token')}, making {state.clock}.")


@quest.when(lambda s: s.cart_afloat and s.clock >= SINKS_AT, rule="Special Rules")
def time_runs_out(table: Table[State]) -> None:
    table.state.cart_afloat = False


@quest.when(lambda s: not s.cart_afloat and not s.sunk, rule="Special Rules")
def cart_sinks(table: Table[State]) -> None:
    state = table.state
    lost = f", with {count(state.caged, 'prisoner')} inside" if state.caged else ""
    table.record(f"The cart sinks{lost}")
    table.tell(f"The cart sinks{lost}. Remove it; figures on it go to the nearest empty space.")
    table.tell(
        f"Place {lineup(state, 'plague-worm')} on the stony path. There are no more reinforcements.",
        rule="Reinforcements",
    )
    state.sunk, state.drowned, state.caged = True, state.drowned + state.caged, 0
    if state.figures[LOCK].standing:
        state.figures[LOCK].status = "gone"
    if ELITE_WORM not in state.figures:
        muster(state, "plague-worm", STONY_PATH.id)


@quest.when(lambda s: s.cart_afloat and s.sunk, rule="Special Rules", basis="house")
def cart_is_put_back(table: Table[State]) -> None:
    state = table.state
    state.sunk, state.caged, state.drowned, state.told = False, state.caged + state.drowned, 0, []
    state.figures = {name: each for name, each in state.figures.items() if each.group != "plague-worm"}
    if state.figures[LOCK].status == "gone":
        state.figures[LOCK].status = "in-play"
    table.tell("Put the cart and its prisoners back, and take the plague worms off the map.")


@quest.reminder(HEROES, rule="Special Rules")
def last_chance(state: State) -> Iterator[str]:
    if state.cart_afloat and state.clock == SINKS_AT - 1:
        yield "Last chance: the cart sinks next turn."
    elif state.cart_afloat and state.clock:
        yield "Beside the cart, a Might test clears every figure off it."


# Rescue Action

quest.explain(
    "The iron lock has 2 health per hero and 1 grey defence die, and only a hero on the cart can attack it. Once it is "
    "broken, a hero beside the cart may spend an action to free 1 of the 4 villagers onto a space next to that hero.",
    rule="Rescue Action",
)


@quest.reminder(HEROES, rule="Rescue Action")
def rescue(state: State) -> Iterator[str]:
    if state.figures[LOCK].standing:
        yield "Attack the lock from on the cart; free people from beside it."
    elif state.caged:
        yield "From beside the cart, 1 action frees 1 villager."


@quest.action(
    "f",
    "Free a villager",
    rule="Rescue Action",
    offered=lambda s: s.caged > 0,
    warning=lambda s: "The lock is still on." if s.figures[LOCK].standing else None,
)
def free_villager(table: Table[State]) -> None:
    table.state.caged -= 1
    table.state.freed += 1
    table.tell("Place 1 person token beside the hero: 6 health, speed 4, grey die.")


# Villagers

quest.explain(
    "They count as heroes, with 6 health, speed 4 and a grey die, but never heal. Whoever takes the last hero turn "
    "of the round then gives each one move action. Having no attributes, they fail the water test.",
    rule="Villagers",
)


@quest.when(lambda s: len(s.villagers) != min(s.freed, PRISONERS), rule="Villagers")
def villagers_match_the_pool(table: Table[State]) -> None:
    state = table.state
    if len(state.villagers) > min(state.freed, PRISONERS):
        state.villagers[-1].status = "gone"
        return
    number = state.next_number("villager")
    villager = Model(id=f"villager-{number}", name=f"Villager {number}", role="villager", place=LOG_BRIDGE.id)
    villager.printed, villager.several = "Speed 4 · def grey", "villagers"
    state.add(villager).learn_health(6)


@quest.reminder(HEROES, rule="Villagers")
def villagers_move(state: State) -> Iterator[str]:
    if state.freed:
        yield "End of the last hero's turn: that player moves each villager up to 4."


@quest.action("v", "Villager dies", rule="Villagers", offered=lambda s: bool(s.villagers))
def villager_dies(table: Table[State]) -> None:
    villagers = table.state.villagers
    alike = len({(each.health, each.place, *each.conditions) for each in villagers}) == 1
    fall(table, villagers[-1] if alike else table.ask.figure("target", "Which villager?", villagers))


@quest.on(REVIVED, rule="Villagers")
def villager_was_not_dead(table: Table[State], figure: Model) -> None:
    table.state.freed += figure.role == "villager"


@quest.on(HEALING, rule="Villagers")
def villagers_never_heal(table: Table[State], figure: Model) -> None:
    table.warn_if(figure.role == "villager", "Villagers never recover health.")


# Reinforcements

quest.explain(
    "While the cart floats, the overlord may start each turn by putting 2 normal zombies on the sunken statue (1 with "
    "2 heroes), within the group limit. When it sinks the plague worms enter on the stony path, also called the rocky "
    "path, and nothing more comes. The elite worm may leave by the entrance, which leaves it undefeated.",
    rule="Reinforcements",
)


@quest.reminder(OVERLORD, rule="Reinforcements")
def reinforcements(state: State) -> Iterator[str]:
    if state.cart_afloat:
        zombies = count(state.zombies_a_turn, "normal zombie")
        yield f"Start of turn: you may place {zombies} on the sunken statue, up to {limit(state, 'zombie')} in play."
    elif _worm_is_loose(state):
        yield "The elite worm may leave by the entrance. Undefeated, it earns you a card."


@quest.on(REINFORCING, rule="Reinforcements")
def check_reinforcement(table: Table[State], monster: Model) -> None:
    allowed = monster.kind == "zombie" and not monster.elite and monster.place == STATUE.id
    table.warn_if(not table.state.cart_afloat, "Reinforcements ended when the cart sank.")
    table.warn_if(table.state.cart_afloat and not allowed, "Only normal zombies return, on the sunken statue.")


def _worm_is_loose(state: State) -> bool:
    return state.is_in_play(ELITE_WORM)


@quest.action(
    "l",
    "Elite worm leaves",
    rule="Reinforcements",
    offered=lambda s: ELITE_WORM not in s.figures or _worm_is_loose(s),
    warning=lambda s: None if _worm_is_loose(s) else "The plague worms have not come yet.",
)
def worm_leaves(table: Table[State]) -> None:
    if worm := table.state.figures.get(ELITE_WORM):
        worm.status = "gone"
    table.tell("The elite worm is off the map and undefeated.")


# Special Rules: Water and Defeat

quest.explain(
    "A hero tests Might or Awareness, as that player likes, on every water space entered, and is Immobilized on a "
    "failure. Also called paralyzed. The cart is not water. Defeating Bol'Goreth has a passage to read aloud, but does "
    "not itself end the quest.",
    rule="Water and Defeat",
)


@quest.reminder(HEROES, rule="Water and Defeat")
def water(state: State) -> Iterator[str]:
    yield "Entering water: pass Might or Awareness, or Immobilized."


@quest.on(DEFEATED, rule="Water and Defeat")
def someone_falls(table: Table[State], figure: Model) -> None:
    if figure.id == BOLGORETH:
        table.read_aloud("Bol'Goreth's defeat. He flees into the undergrowth, clutching his side.")
    elif figure.id == LOCK:
        table.tell("The lock breaks: remove its token.", rule="Rescue Action")
    elif figure.role == "villager":
        table.state.freed = max(0, table.state.freed - 1)
        table.tell("Remove the villager's token from the game.", rule="Villagers")


# Victory Conditions

quest.explain(
    "The heroes win when the map holds no monster, by default even before the worms have come. The overlord wins when "
    "all 4 villagers are lost: sunk with the cart or, by default, slain. The sinking alone wins nothing while a freed "
    "villager lives.",
    rule="Victory Conditions",
)

quest.ending(
    OVERLORD_WINS,
    "Every villager is lost.",
    holds=lambda s: s.saved == 0,
    story="the overlord's ending. With nobody left to save, the heroes flee.",
    goal=lambda s: f"{max(0, PRISONERS - s.saved)} of {PRISONERS} villagers lost",
    rule="Victory Conditions",
)
CLEARED = quest.ending(
    HEROES_WIN,
    "No monster is left on the map.",
    # An open group that was never named is not tracked, so then only the table can tell.
    holds=lambda s: not s.monsters and not s.open_groups and not s.must_wait_for_worms,
    story="the heroes' ending. The grateful captives name the troll: Bol'Goreth.",
    goal=lambda s: "no monster on the map",
    rule="Victory Conditions",
)


@quest.action(
    "z",
    "Map is clear",
    rule="Victory Conditions",
    warning=lambda s: "By your ruling, the worms must come first." if s.must_wait_for_worms else None,
)
def map_cleared(table: Table[State]) -> None:
    state = table.state
    if _worm_is_loose(state) and table.ask.yes("worm-escaped", "Did the elite worm leave by the entrance?"):
        state.figures[ELITE_WORM].status = "gone"
    for monster in state.monsters:
        monster.health, monster.status = 0, "defeated"
    state.open_groups = []
    table.propose(CLEARED)


quest.explain(
    "A win gives the heroes the Ring of the Craftsman and opens Source of Sickness, or gives the overlord the Ring of "
    "the Taskmaster and opens Spreading Affliction. Whoever wins, the heroes get 25 gold for each villager not lost, "
    "and unless the elite plague worm was defeated the overlord gets the card Toxic Retribution. Also called Toxic "
    "Reprisal.",
    rule="Rewards",
)


@quest.rewards
def spoils(state: State) -> Iterator[Reward]:
    yield rewards.relic(state, rewards.RINGS)
    yield rewards.advanced_quest(state)
    yield rewards.gold(25 * state.saved, f"25 each for {count(state.saved, 'villager')}")
    if not state.is_defeated(ELITE_WORM):
        yield Reward("overlord", "card", "Toxic Retribution", note="or Toxic Reprisal: the elite worm was not defeated")
