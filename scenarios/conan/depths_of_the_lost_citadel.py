"""Depths of the Lost Citadel: haul out nine points of treasure before six pirates reach the altar."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import ClassVar

from gm_assistant.api import (
    DEFEATED,
    Choice,
    Outcome,
    Quest,
    Table,
    count,
    counter,
    derived,
    flag,
    never,
    option,
    pool,
    ruling,
)
from gm_assistant.api.conan import (
    CONAN,
    HEROES,
    HEROES_WIN,
    OVERLORD,
    OVERLORD_WINS,
    Character,
    ConanState,
    party,
    river,
)

TREASURE_TO_WIN = 9
SACRIFICES_TO_WIN = 6
WINGED_ONE, STRANGLER = "winged-one", "baal-pteor"
TIE = Outcome("tie", "Tie", "It is a tie")


def _why_not_attack(state: "State") -> str | None:
    if state.may_attack_heroes:
        return None
    return (
        f"{count(state.unpoisoned, 'pirate')} unpoisoned"
        if state.pirate_count == "counted"
        else "until all are poisoned"
    )


@dataclass
class State(ConanState):
    SUBSTITUTES: ClassVar[Mapping[str, str]] = {"conan-the-pirate": "conan-the-thief", "belit": "belit-the-queen"}
    TILES = ("deep-ones", "champion", STRANGLER, "event")

    heroes: int = option("Number of heroes", 2, range(2, 3), fixed=True)
    pirates: int = option("Pirates at the start", 8, range(1, 21), fixed=True)
    treasure: int = counter("Treasure", limit=TREASURE_TO_WIN)
    sacrifices: int = counter("Sacrifices", limit=SACRIFICES_TO_WIN)
    unpoisoned: int = pool("Unpoisoned")
    poisoned: int = pool("Poisoned")
    lost_unpoisoned: int = counter("Killed unpoisoned", drawn=never)
    all_poisoned: bool = flag("All are poisoned", drawn=lambda s: s.pirate_count == "manual")
    water: int = pool("Water tokens")
    ones: int = counter("Face-down 1s", start=4, drawn=never)
    twos: int = counter("Face-down 2s", start=4, drawn=never)
    strangled: bool = flag("A hero was strangled", drawn=never)
    delivery: str = ruling(
        "Bringing treasure to the start",
        {"adds-up": "Trips add up", "all-at-once": "All 9 must be there at once"},
        about="The book does not say whether treasure stays scored if it is carried off again.",
        rule="Winning the Game",
    )
    pirate_count: str = ruling(
        "Knowing when all pirates are poisoned",
        {"counted": "Counted from set-up", "manual": "A switch that you set"},
        about="The number of pirates is only in the diagram.",
        rule="Demented Devotion",
    )
    strangling: str = ruling(
        "Constricted and killed",
        {"while-constricted": "Killed while Constricted", "same-attack": "Both by one attack"},
        about="The book does not say that the two must come from the same attack. Either way, it beats a tie.",
        rule="Winning the Game",
    )
    missing_pirates: str = ruling(
        "A pirate who dies unpoisoned",
        {"ignored": "No longer counts", "literal": "Bars attacks on heroes for good"},
        about="The ban lasts until all the pirates have Poison tokens, and a dead one never will.",
        rule="Demented Devotion",
    )
    winged_one_dead: str = ruling(
        "Sacrifices once the Winged One is dead",
        {"needs-poison": "Still need a Poison token", "no-poison": "Need no Poison token"},
        about="One rule then drops the need to poison pirates, while another still asks for a poisoned victim.",
        rule="Temple Strangler",
    )

    @derived("May attack heroes", inputs="unpoisoned and the Winged One", hint=_why_not_attack)
    def may_attack_heroes(self) -> bool:
        barred = self.missing_pirates == "literal" and self.lost_unpoisoned > 0
        ready = self.all_poisoned if self.pirate_count == "manual" else not self.unpoisoned and not barred
        return ready or self.is_defeated(WINGED_ONE)

    @property
    def victims(self) -> int:
        waived = self.is_defeated(WINGED_ONE) and self.winged_one_dead == "no-poison"
        return self.poisoned + self.unpoisoned * waived


quest = Quest(
    CONAN, "Depths of the Lost Citadel", State, order=3, about="Two heroes, a greedy crew and a human overlord."
)

START = quest.place("Start")
TEMPLE = quest.place("Temple", lambda s: [f"{s.ones + s.twos} treasures"] if s.ones + s.twos else [])
ALTAR = quest.place("Altar")
CHAMBERS = quest.place("Hidden Chambers")


# Setup


quest.explain(
    "The Brom Box heroes may stand in: Conan the Thief, with a Short Sword for the Cutlass, and Bêlit the Queen of the "
    "Black Coast. Both then have Leadership.",
    rule="Substitutions",
)


@quest.setup
def set_up(table: Table[State]) -> None:
    state = table.state
    table.ask.value("pirates", "How many pirates does the diagram show?")
    party.ask_about_gems(table)
    state.unpoisoned = state.pirates
    for number, sheet in enumerate(state.SUBSTITUTES, 1):
        party.take_sheet(state.add(Character(id=f"hero-{number}", role="hero", place=START.id)), sheet)
    state.add(Character(id=WINGED_ONE, name="Winged One", role="dark-hero", life=11, full_life=11, place=TEMPLE.id))
    if state.track_gems:
        for figure in state.figures.values():
            party.give_zones(figure, 4)
        river.seat_the_overlord(state, reserve=3, fatigue=3)
    state.spawn(STRANGLER, STRANGLER, 4, TEMPLE)
    state.spawn("champion", "deep-one-champion", 1, TEMPLE)


@quest.checklist
def lay_out(state: State) -> Iterator[str]:
    conan, belit = state.party
    blade = "Short Sword" if conan.unit == "conan-the-thief" else "Cutlass"
    yield f"{conan.name}: {blade}, Net, Stygian Cloak. {belit.name}: Zamorian Chain, Leather Armor, Dagon's Circlet."
    if state.substitutes:
        yield "With the Brom Box heroes, both have Leadership."
    yield "The Winged One, with a Caestus, goes to a fourth player or the overlord."
    yield "Both heroes and the Winged One start with 4 gems in Fatigue."
    yield "Overlord: 3 gems in Reserve, 3 in Fatigue, recovery 3."
    yield f"As in the diagram: {count(state.pirates, 'pirate')} and the enemies."
    yield "Shuffle 8 Treasure tokens, four 1s and four 2s, and place them face down."
    yield "Read aloud the introduction: Bêlit's crew follows a winged thief into a temple of Dagon."


# The overlord's turn

quest.explain(
    "No unit of the overlord's may attack a hero until every pirate has a Poison token, or the Winged One is dead. By "
    "default only the pirates still on the board count.",
    rule="Demented Devotion",
)
quest.explain(
    "The overlord chooses 1 of 3. Lurkers: reinforce 2 Deep Ones or 1 Deep One Champion. Waters Rise: put a Water "
    "token in an area next to one that has water, with no limit on tokens. The Strangler: activate Baal-pteor.",
    rule="Event",
)
quest.explain(
    "By moving 1 gem from Reserve to Wound, the Winged One becomes Evasive for the rest of the Overlord's turn.",
    rule="Alchemy",
)


@quest.reminder(OVERLORD, rule="Demented Devotion")
def devotion(state: State) -> Iterator[str]:
    reason = _why_not_attack(state)
    yield f"May the overlord attack heroes? {f'NO: {reason}' if reason else 'YES'}."
    if state.unpoisoned:
        yield "A pirate killed by a Deep One or the Champion is poisoned instead."


@quest.reminder(OVERLORD, rule="Dark Hero")
def dark_hero(state: State) -> Iterator[str]:
    if not state.track_gems:
        yield "Recover 3 gems, then activate up to 2 tiles."
    if state.is_in_play(WINGED_ONE):
        yield "The Winged One acts like a hero, at any point."


@quest.action("e", "Event", rule="Event", footer=lambda s: not s.track_gems)
def event(table: Table[State]) -> None:
    state = table.state
    choices = [
        Choice("lurkers", "Lurkers"),
        Choice("waters-rise", "Waters Rise", warning=None if state.water else "There is no water to rise from."),
        Choice("strangler", "The Strangler"),
    ]
    match table.ask.choice("choice", "The overlord chooses one.", choices):
        case "lurkers":
            if not state.is_in_play("champion") and table.ask.yes("champion", "The Champion, rather than 2 Deep Ones?"):
                state.spawn("champion", "deep-one-champion", 1, TEMPLE)
                table.tell("Reinforce 1 Deep One Champion.")
            else:
                table.tell("Reinforce 2 Deep Ones.")
        case "waters-rise":
            state.water += 1
            table.tell("Place a Water token beside another. Any stand-in will do if they run out.")
        case _:
            table.tell("Activate Baal-pteor.")


@quest.on(river.TILE_ACTIVATED, rule="Event")
def event_tile(table: Table[State], tile: str) -> None:
    if tile == "event":
        event(table)


@quest.action("z", "Alchemy", rule="Alchemy", offered=lambda s: s.is_in_play(WINGED_ONE), minor=True)
def alchemy(table: Table[State]) -> None:
    winged = table.state.figures[WINGED_ONE]
    if winged.has_zones:
        table.warn_if(not winged.reserve, "The Winged One has no gem in Reserve.")
        paid = min(1, winged.reserve)
        winged.reserve, winged.wounds = winged.reserve - paid, winged.wounds + paid
        winged.life -= paid
    else:
        winged.life -= 1
    table.tell("The Winged One moves 1 gem from Reserve to Wound, and is Evasive until the Overlord's turn ends.")


# Special Rules

quest.explain(
    "A numbered trap door joins its Hidden Chamber like any border, and the yellow one joins them all, with line of "
    "sight. Leaving water costs 2 extra movement points, or 1 with Swimming; the overlord's units ignore it. Only Wall "
    "Wrecker opens the door, though a flying hero can cross it.",
    rule="Map Rules",
)
quest.explain(
    "Picking one up is a simple Manipulation. Its number is both its weight and its value. It can be dropped at any "
    "time, and falls where its carrier dies.",
    rule="Treasure",
)
quest.explain(
    "They never act, move or hinder. Leadership can only make them Guard, and only while unpoisoned.",
    rule="Greedy Pirates",
)
quest.explain(
    "The Winged One has 11 gems and a Caestus, and is played by the overlord or a fourth player at any point in the "
    "Overlord's turn. It is an overlord unit that follows the heroes' rules, with Flying, Blocking, Untouchable, "
    "Circular Strike, Jinx and Alchemy. It attacks no minion of the overlord's, and takes no treasure. Lifting a "
    "poisoned pirate, who weighs 3, is a simple Manipulation.",
    rule="Dark Hero",
)
quest.explain(
    "Flipping a Treasure token that shows 2 puts a Water token in its area. Leaving that area then costs a hero 2 "
    "extra movement points, or 1 with Swimming.",
    rule="Water Traps",
)
quest.explain(
    "A pirate killed by a Deep One or the Champion stays on the map with a Poison token. The Winged One can carry only "
    "poisoned pirates.",
    rule="Poison Skill",
)
quest.explain(
    "Baal-pteor, who has 4 Life, sacrifices a poisoned pirate by attacking him on the altar and triggering "
    "Constriction: any die showing 2 or more. A pirate killed in any other way scores nothing. Once the Winged One is "
    "dead the altar is not needed, but by default the poison still is.",
    rule="Temple Strangler",
)
quest.explain("It is the red X. Baal-pteor has Fascination while he is there.", rule="Altar of Dagon")


@quest.reminder(HEROES, rule="Map Rules")
def wading(state: State) -> Iterator[str]:
    if state.water:
        yield "Leaving water costs 2 extra movement points, or 1 with Swimming."


@quest.action("f", "Flip treasure", rule="Treasure", offered=lambda s: s.ones + s.twos > 0)
def pick_up_treasure(table: Table[State]) -> None:
    state = table.state
    value = table.ask.number("token", "What number is on the token?", range(1, 3), 1 if state.ones else 2)
    table.warn_if(not (state.ones, state.twos)[value - 1], f"All four {value}s are already face up.")
    if value == 1:
        state.ones = max(0, state.ones - 1)
        table.tell("It weighs 1, and scores 1 at the starting area.")
    else:
        state.twos, state.water = max(0, state.twos - 1), state.water + 1
        table.tell("Place a Water token in that area. The treasure weighs 2, and scores 2.", rule="Water Traps")


@quest.action("v", "Deliver", rule="Winning the Game")
def deliver_treasure(table: Table[State]) -> None:
    table.state.treasure += table.ask.number(
        "points", "How many points reach the starting area?", range(1, 13), usual_most=9
    )


@quest.action(
    "w",
    "Carried off",
    rule="Winning the Game",
    basis="ruling",
    offered=lambda s: s.delivery == "all-at-once" and s.treasure > 0,
)
def treasure_leaves_start(table: Table[State]) -> None:
    table.state.treasure -= table.ask.number("points", "How many points leave it?", range(1, table.state.treasure + 1))


@quest.action(
    "p",
    "Poison pirate",
    rule="Poison Skill",
    warning=lambda s: None if s.unpoisoned else "No pirate is left unpoisoned.",
)
def poison_pirate(table: Table[State]) -> None:
    state = table.state
    state.unpoisoned, state.poisoned = max(0, state.unpoisoned - 1), state.poisoned + 1
    table.tell("Leave the pirate on the map, with a Poison token.")
    if state.may_attack_heroes and not state.unpoisoned:
        table.tell("Every pirate is poisoned: the overlord may now attack heroes.", rule="Demented Devotion")


@quest.action("o", "Pirate lost", rule="Temple Strangler", offered=lambda s: s.poisoned + s.unpoisoned > 0, minor=True)
def pirate_killed(table: Table[State]) -> None:
    state = table.state
    if not state.unpoisoned or (state.poisoned and table.ask.yes("poisoned", "Did he have a Poison token?")):
        state.poisoned -= 1
    else:
        state.unpoisoned, state.lost_unpoisoned = state.unpoisoned - 1, state.lost_unpoisoned + 1
    table.tell("Remove the pirate. He is no sacrifice.")


@quest.action(
    "s", "Sacrifice", rule="Temple Strangler", warning=lambda s: None if s.victims else "No pirate has a Poison token."
)
def sacrifice(table: Table[State]) -> None:
    state = table.state
    placed = state.is_defeated(WINGED_ONE) or table.ask.yes(
        "on-altar", "Baal-pteor attacks a pirate. On the altar?", True
    )
    offered = placed and table.ask.yes("constricted", "Did Constricted trigger: any die showing 2 or more?")
    if offered or table.ask.yes("killed", "It is no sacrifice. Was the pirate killed anyway?"):
        either = state.victims > state.poisoned > 0
        if state.poisoned and (not either or table.ask.yes("poisoned", "Did he have a Poison token?", True)):
            state.poisoned -= 1
        else:
            state.unpoisoned = max(0, state.unpoisoned - 1)
        state.sacrifices += offered
        table.tell(f"Remove the pirate. That makes {count(state.sacrifices, 'sacrifice')}.")


@quest.reminder(OVERLORD, rule="Winning the Game", basis="ruling")
def too_few_pirates(state: State) -> Iterator[str]:
    if state.sacrifices + state.poisoned + state.unpoisoned < SACRIFICES_TO_WIN:
        yield f"Too few pirates remain for {SACRIFICES_TO_WIN} sacrifices. Only strangling a hero can win now."


@quest.on(DEFEATED, rule="Winning the Game")
def someone_dies(table: Table[State], figure: Character) -> None:
    state = table.state
    if figure.id == WINGED_ONE:
        table.tell(
            "The overlord may now attack heroes, and Baal-pteor may sacrifice away from the altar.",
            rule="Demented Devotion",
        )
    elif figure.role == "hero":
        how = "while Constricted" if state.strangling == "while-constricted" else "with the attack that Constricted"
        state.strangled |= table.ask.yes("strangled", f"Did Baal-pteor kill {figure.name} {how}?")


# Winning the Game

quest.explain(
    "The heroes win by bringing 9 points of treasure to their starting area, or by killing Baal-pteor. The overlord "
    "wins with 6 sacrifices, or when Baal-pteor kills a hero he has Constricted. If both heroes die and neither side "
    "has won, it is a tie.",
    rule="Winning the Game",
)
quest.explain(
    "The book gives this scenario none: it is not part of the campaign.",
    rule="Rewards",
)

WINNING = "Winning the Game"
quest.ending(
    HEROES_WIN,
    "The treasure is out.",
    holds=lambda s: s.treasure >= TREASURE_TO_WIN,
    goal=lambda s: f"{TREASURE_TO_WIN} treasure",
    rule=WINNING,
)
quest.ending(
    HEROES_WIN,
    "Baal-pteor is dead.",
    holds=lambda s: s.is_defeated(STRANGLER),
    goal=lambda s: "kill Baal-pteor",
    rule=WINNING,
)
quest.ending(
    OVERLORD_WINS,
    "Dagon has his sacrifices.",
    holds=lambda s: s.sacrifices >= SACRIFICES_TO_WIN,
    goal=lambda s: f"{SACRIFICES_TO_WIN} sacrifices",
    rule=WINNING,
)
quest.ending(
    OVERLORD_WINS,
    "A hero has been strangled.",
    holds=lambda s: s.strangled,
    goal=lambda s: "strangle a hero",
    rule=WINNING,
)
quest.ending(TIE, "Both heroes are dead.", holds=lambda s: not s.living_heroes and not s.strangled, rule=WINNING)
