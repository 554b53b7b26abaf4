"""Source of Sickness: stop Bol'Goreth shipping the plague out of his fortress."""

from collections.abc import Iterator
from dataclasses import dataclass

from gm_assistant.api import (
    DEFEATED,
    Choice,
    Quest,
    Reward,
    Table,
    choice,
    count,
    counter,
    derived,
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
    ActTwoState,
    Model,
    is_full,
    lineup,
    muster,
    place_bolgoreth,
    rewards,
    spawn,
)

TARGET = 10
WORM = "plague-worm"
POINTS = {"barrel": 1, "villager": 2, "talisman": 3}
TALISMAN = {
    "hidden": "not found",
    "hero": "with a hero",
    "bolgoreth": "with Bol'Goreth",
    "dropped": "on the ground",
    "delivered": "delivered",
}


@dataclass
class State(ActTwoState):
    score: int = counter("Delivered", limit=TARGET)
    talisman: str = choice("Talisman", TALISMAN, start="hidden")
    barrels: int = pool("Plague barrels", start=5)
    villagers: int = pool("Infected villagers", start=5)
    worm_points: str = ruling(
        "Points for turning a villager into a worm",
        {"none": "None", "two": "2, as for a delivery"},
        about="The book uses one verb for this and for delivering. If it scored, the overlord would win in five "
        "turns without playing. The Community Rules Reference Guide says that it does not.",
        rule="Reinforcements",
    )
    hopeless: str = ruling(
        "When the overlord can no longer win",
        {"counted": "When his best case is under 10", "declared": "When the table says so"},
        about="The book gives no method. The best case adds to the score every barrel, villager and worm still on "
        "the map, and the talisman.",
        rule="Victory Conditions",
    )
    held_talisman: str = ruling(
        "A hero's talisman in the best case",
        {"counts": "Counts for the overlord", "safe": "Does not count"},
        about="A hero who is knocked out drops it, so the overlord could still deliver it.",
        rule="Victory Conditions",
    )

    @derived("Best case", inputs="score, barrels, villagers, talisman and the plague worms")
    def best_case(self) -> int:
        safe = self.talisman == "delivered" or (self.talisman == "hero" and self.held_talisman == "safe")
        # If making a worm scores, a villager is worth those points and then the worm's.
        villager = POINTS["villager"] + (self.worm_points == "two")
        on_the_map = self.barrels * POINTS["barrel"] + self.villagers * villager + len(self.members(WORM))
        return self.score + on_the_map + (0 if safe else POINTS["talisman"])

    def left(self, cargo: str) -> int:
        return self.barrels if cargo == "barrel" else self.villagers

    def loose(self, cargo: str) -> int:
        """How many barrels or villagers are on the map and not being carried."""
        return max(0, self.left(cargo) - sum(cargo in each.markers for each in self.figures.values()))

    def remove(self, cargo: str) -> None:
        if cargo == "barrel":
            self.barrels = max(0, self.barrels - 1)
        else:
            self.villagers = max(0, self.villagers - 1)


quest = Quest(
    DESCENT,
    "Source of Sickness",
    State,
    order=4,
    about="Act II. Cure and smash faster than the troll can ship.",
)

CARGO = (quest.marker("barrel"), quest.marker("villager"))
BEARING = quest.marker("talisman")
WATERFALL = quest.place("Waterfall")
LAVA_PIT = quest.place("Lava pit")
CAVE = quest.place("Cave")
LAKE = quest.place("Underground lake")
PASSAGE = quest.place("Secret Passage", lambda s: ["drop spaces"])
HALLS = quest.place(
    "Elsewhere",
    lambda s: (
        [count(s.loose(cargo), cargo) for cargo in CARGO if s.loose(cargo)] + ["talisman"] * (s.talisman == "dropped")
    ),
)


# Setup


@quest.setup
def set_up(table: Table[State]) -> None:
    place_bolgoreth(table.state, WATERFALL).knocked_out_only = True
    muster(table.state, WORM, LAVA_PIT.id)
    table.state.open_groups = [CAVE.id, LAKE.id]


@quest.checklist
def lay_out(state: State) -> Iterator[str]:
    yield f"Waterfall: Bol'Goreth ({state.figures[BOLGORETH].full_life} health). Lava pit: {lineup(state, WORM)}."
    yield "Cave and underground lake: 1 open group each."
    yield "As on the map: 5 task tokens as plague barrels, and 5 person tokens as infected villagers."
    yield "Shuffle the special search token in among the others, unseen. It is the Talisman of Health."
    yield "Read aloud Scene 1: a ruined fortress, green barrels and dying villagers."


# Special Rules

quest.explain(
    "The special search token is the talisman; a hero who finds it keeps it and still draws a Search card. Bol'Goreth "
    "may spend an action to turn an adjacent search token over for all to see: an ordinary one goes back, and he takes "
    "the talisman even with his hands full. A defeated carrier drops it, and lifting it is an action. Defeat only "
    "knocks Bol'Goreth down: an action in his next activation stands him up, with 2 red dice of health.",
    rule="Special Rules",
)


@quest.action("f", "Talisman taken", rule="Special Rules", footer=lambda s: s.talisman in ("hidden", "dropped"))
def find_talisman(table: Table[State]) -> None:
    state = table.state
    table.warn_if(state.talisman not in ("hidden", "dropped"), f"The talisman is already {TALISMAN[state.talisman]}.")
    down = "Bol'Goreth is knocked down." if state.is_defeated(BOLGORETH) else None
    finders = [Choice("hero", "A hero"), Choice(BOLGORETH, "Bol'Goreth", warning=down)]
    was, state.talisman = state.talisman, table.ask.choice("by", "Who takes the talisman?", finders)
    _unmark(state)
    if (was, state.talisman) == ("hidden", "hero"):
        table.tell("The hero keeps the token, and draws a Search card as usual.")


def _marker_is_misplaced(state: State) -> bool:
    bearers = ["hero" if each.role == "hero" else each.id for each in state.figures.values() if BEARING in each.markers]
    return bearers != ([state.talisman] if state.talisman in ("hero", BOLGORETH) else [])


@quest.when(_marker_is_misplaced, rule="Special Rules")
def talisman_changes_hands(table: Table[State]) -> None:
    state = table.state
    _unmark(state)
    if state.talisman == "hero":
        table.ask.figure("hero", "Which hero has the talisman?", state.party).markers.append(BEARING)
    elif state.talisman == BOLGORETH:
        state.figures[BOLGORETH].markers.append(BEARING)


def _unmark(state: State) -> None:
    for figure in state.figures.values():
        figure.markers = [each for each in figure.markers if each != BEARING]


@quest.on(DEFEATED, rule="Special Rules")
def the_fallen_drop_their_load(table: Table[State], figure: Model) -> None:
    if figure.id == BOLGORETH:
        table.tell("Bol'Goreth is only knocked down: mark him with a fatigue token, which is not a point.")
    if BEARING in figure.markers:
        table.state.talisman = "dropped"
        table.tell(f"Put the talisman on {figure.name}'s space.")
    if figure.elite or figure.id == BOLGORETH:
        table.tell(
            f"A barrel or villager that {figure.name} carried stays there, and scores nothing.",
            rule="Infection",
        )
    figure.markers = []


@quest.reminder(OVERLORD, rule="Special Rules")
def the_troll(state: State) -> Iterator[str]:
    if state.is_defeated(BOLGORETH):
        yield "Action: Bol'Goreth may stand up, with 2 red dice of health."
    elif state.talisman == "hidden":
        yield "Action: Bol'Goreth may check an adjacent search token."


# Containment

quest.explain(
    "Destroying an adjacent barrel is a hero's action. Curing an adjacent villager is an action for the talisman's "
    "carrier alone. Neither works on what a monster is carrying. Villagers never act, cannot be attacked, and block "
    "neither sight nor movement. Barrels are also called plague casks, and the villagers infested.",
    rule="Containment",
)


@quest.reminder(HEROES, rule="Containment")
def containment(state: State) -> Iterator[str]:
    deeds = ["destroy an adjacent barrel"] * bool(state.barrels)
    deeds += ["cure a villager with the talisman"] * bool(state.villagers and state.talisman != "delivered")
    if deeds:
        yield f"Action: {', or '.join(deeds)}."
    elif state.talisman == "hero":
        yield "Nothing is left: the talisman's carrier may leave by the entrance."


def _out_of_reach(state: State, cargo: str) -> str | None:
    if state.loose(cargo):
        return None
    return f"Every {cargo} left is being carried." if state.left(cargo) else f"No {cargo} is left."


@quest.action("b", "Destroy barrel", rule="Containment", warning=lambda s: _out_of_reach(s, "barrel"))
def destroy_barrel(table: Table[State]) -> None:
    table.state.remove("barrel")


@quest.action(
    "v",
    "Cure villager",
    rule="Containment",
    warning=lambda s: _out_of_reach(s, "villager") if s.talisman == "hero" else "No hero has the talisman.",
)
def cure_villager(table: Table[State]) -> None:
    table.state.remove("villager")
    table.tell("Remove the villager.")
    table.read_aloud("the cure. The talisman glows, and the sleeper wakes and runs.")


# Infection

quest.explain(
    "Bol'Goreth and elite monsters lift an adjacent barrel or villager as an action, one at a time. Beside a special "
    "space of the Secret Passage, an action delivers it: 1 point for a barrel, 2 for a villager, and 3 for the "
    "talisman, from Bol'Goreth alone. There a plague worm may leave as an action for 1 point; its load stays behind. "
    "Also called Infestation.",
    rule="Infection",
)


@quest.reminder(OVERLORD, rule="Infection")
def shipping(state: State) -> Iterator[str]:
    yield "At the Secret Passage: barrel 1, villager 2, talisman 3, worm leaving 1."


def _porters(state: State) -> list[Model]:
    return [f for f in state.monsters if (f.elite or f.id == BOLGORETH) and not set(f.markers) & set(CARGO)]


@quest.action(
    "q",
    "Monster lifts",
    rule="Infection",
    offered=lambda s: bool(_porters(s)) and any(map(s.loose, CARGO)),
    footer=never,
)
def pick_up(table: Table[State]) -> None:
    state = table.state
    porter = table.ask.figure("target", "Who picks something up?", _porters(state))
    loose = {cargo: f"A {cargo}" for cargo in CARGO if state.loose(cargo)}
    porter.markers.append(table.ask.choice("what", "What?", loose))


@quest.action("o", "Deliver", rule="Infection")
def deliver(table: Table[State]) -> None:
    state = table.state
    choices = [
        Choice(cargo, f"A {cargo}", f"+{POINTS[cargo]}", None if state.left(cargo) else f"No {cargo} is left.")
        for cargo in CARGO
    ]
    missing = None if state.talisman == BOLGORETH else "Bol'Goreth does not have the talisman."
    what = table.ask.choice(
        "what",
        "What is dropped in the Secret Passage?",
        [*choices, Choice("talisman", "The talisman", "+3", missing)],
    )
    if what == "talisman":
        state.talisman = "delivered"
    else:
        state.remove(what)
        if porters := [each for each in state.monsters if what in each.markers]:
            table.ask.figure("target", "Who delivers it?", porters).markers.remove(what)
    _score(table, POINTS[what])


@quest.action(
    "w",
    "Worm leaves",
    rule="Infection",
    warning=lambda s: None if s.members(WORM) else "No plague worm is on the map.",
)
def worm_leaves(table: Table[State]) -> None:
    if worms := table.state.members(WORM):
        worm = table.ask.figure("target", "Which worm leaves?", worms)
        worm.status, worm.markers = "gone", []
    _score(table, 1)


def _score(table: Table[State], points: int) -> None:
    table.state.score += points
    table.tell(f"The overlord takes {count(points, 'fatigue token')}, making {table.state.score}.")


# Reinforcements

quest.explain(
    "As each of his turns starts, the overlord may discard 1 infected villager that nobody carries, and put 1 normal "
    "plague worm on an empty space beside it. By default that scores nothing. The group limit holds with 4 heroes, but "
    "not with 2 or 3.",
    rule="Reinforcements",
    basis="ruling",
)


def _no_worm_because(state: State) -> str | None:
    # With fewer heroes the limit would allow almost none, so the Community Rules Reference Guide lifts it.
    if state.heroes == 4 and is_full(state, WORM):
        return "With 4 heroes the worms keep to their group limit, and it is reached."
    return _out_of_reach(state, "villager")


@quest.on(OVERLORD.start, rule="Reinforcements")
def offer_a_worm(table: Table[State]) -> None:
    cost = "It scores 2." if table.state.worm_points == "two" else "It scores nothing."
    question = f"Discard a villager that nobody carries, for a normal plague worm? {cost}"
    if not _no_worm_because(table.state) and table.ask.yes("villager-to-worm", question):
        villager_to_worm(table)


@quest.action(None, "Turn a villager into a worm", rule="Reinforcements", warning=_no_worm_because, footer=never)
def villager_to_worm(table: Table[State]) -> None:
    table.state.remove("villager")
    spawn(table.state, WORM, HALLS.id)
    table.tell("Remove the villager, and place 1 normal plague worm on an empty space beside it.")
    if table.state.worm_points == "two":
        _score(table, POINTS["villager"])


@quest.on(REINFORCING, rule="Reinforcements")
def check_reinforcement(table: Table[State], monster: Model) -> None:
    table.warn_if(True, "The only reinforcement here is a worm made from a villager.")


# Victory Conditions

quest.explain(
    "The overlord wins at 10 fatigue tokens. The heroes win when the talisman's carrier leaves by the entrance, which "
    "needs all 5 barrels and 5 villagers gone, or when the overlord can no longer reach 10. By default his best case "
    "is his score, plus 1 for each barrel and worm left, 2 for each villager, and 3 for an undelivered talisman.",
    rule="Victory Conditions",
)

_HEROES_STORY = "the heroes' ending. The last barrel breaks, and the troll roars at his loss."
ESCAPED = quest.ending(
    HEROES_WIN,
    "A hero has left with the talisman.",
    story=_HEROES_STORY,
    goal=lambda s: "clear up and leave with the talisman",
    rule="Victory Conditions",
)
quest.ending(
    HEROES_WIN,
    f"The overlord can no longer reach {TARGET}.",
    holds=lambda s: s.hopeless == "counted" and s.best_case < TARGET,
    story=_HEROES_STORY,
    goal=lambda s: f"best case under {TARGET}",
    rule="Victory Conditions",
    basis="ruling",
)
quest.ending(
    OVERLORD_WINS,
    f"The overlord has {TARGET} fatigue tokens.",
    holds=lambda s: s.score >= TARGET,
    story="the overlord's ending. Bol'Goreth escapes down a tunnel with a full cart.",
    goal=lambda s: f"{s.score} of {TARGET} points",
    rule="Victory Conditions",
)


def _cannot_leave_because(state: State) -> str | None:
    if state.talisman != "hero":
        return "No hero has the talisman."
    return "Barrels or villagers are still on the map." if state.barrels or state.villagers else None


@quest.action("l", "Leave with talisman", rule="Victory Conditions", warning=_cannot_leave_because)
def leave(table: Table[State]) -> None:
    table.propose(ESCAPED)


quest.explain(
    "Winning heroes get the Talisman of Health and Panacea: once, as a hero's turn starts, they all shed every "
    "condition and infection token. A winning overlord gets the Omen of Rot and Incurable: plague worms may always be "
    "an open group.",
    rule="Rewards",
)


@quest.rewards
def spoils(state: State) -> Iterator[Reward]:
    yield rewards.relic(state, rewards.TALISMANS)
    back = "back of the Source of Sickness card"
    if rewards.heroes_won(state):
        yield Reward("heroes", "card", "Panacea", note=f"{back}: once, all heroes shed conditions and infection")
    else:
        yield Reward("overlord", "card", "Incurable", note=f"{back}: plague worms may always be an open group")
