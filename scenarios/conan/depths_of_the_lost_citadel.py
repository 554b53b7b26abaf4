"""Depths of the Lost Citadel: haul out nine points of treasure before six pirates reach the altar."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from gm_assistant.api import (
    ANY_TIME,
    DAMAGING,
    DEFEATED,
    FALLING,
    MOVED,
    REVIVED,
    Choice,
    MenuEntry,
    Outcome,
    Quest,
    Table,
    TokenKind,
    Who,
    count,
    counter,
    derived,
    flag,
    give,
    hurt,
    never,
    option,
    pool,
    ruling,
    take,
)
from gm_assistant.api.conan import (
    ATTACK_ROLLED,
    CONAN,
    CONSTRICTED,
    HEROES,
    HEROES_WIN,
    OVERLORD,
    OVERLORD_WINS,
    TILE_ACTIVATED,
    Attack,
    Character,
    any_hero,
    ask_about_gems,
    carry_off,
    give_orders,
    keep_minions,
    manipulate,
    reinforce,
    take_a_stance,
)
from gm_assistant.api.game import kept_once_used, word
from gm_assistant.api.internal import BEGIN_TURN

from ._crew import CARRIED, PIRATES, POISONED, CrewState, ask_which, keep_the_crew

TREASURE_TO_WIN = 9
ALL_TREASURE = 12
SACRIFICES_TO_WIN = 6
WINGED_ONE = "winged-one"
MOST_CARRIED = 4
"""Its load is 12, and a pirate weighs 3."""
STRANGLER = "baal-pteor"
TIE = Outcome("tie", "Tie", "It is a tie")


@dataclass
class State(CrewState):
    SUBSTITUTES: ClassVar = {"conan-the-pirate": "conan-the-thief", "belit": "belit-the-queen"}
    TILES = ("deep-ones", "champion", STRANGLER, "event")
    RECOVERY = 3
    BOARD = "conqueror-temple"
    TOKENS: ClassVar = {
        "treasure": TokenKind("Treasure token", "◆ ", "mark", counted_by="face_down"),
        "water": TokenKind("Water token", "~~", counted_by="water", arrives=True),
        "yellow-trap-door": TokenKind("yellow trap door", "▼▼", "door"),
        "door": TokenKind("door", "▐▌", "door"),
    }
    SKILLS: ClassVar = {
        "Poison": "A pirate that it kills stays on the map, with a Poison token.",
        "Alchemy": "By moving 1 gem from Reserve to Wound, this figure is Evasive until the overlord's turn ends.",
    }

    heroes: int = option("Number of heroes", 2, range(2, 3), fixed=True)
    pirates: int = option("Pirates at the start", 8, range(1, 21), fixed=True)
    treasure: int = counter("Treasure", limit=TREASURE_TO_WIN)
    sacrifices: int = counter("Sacrifices", limit=SACRIFICES_TO_WIN)
    lost_unpoisoned: int = counter("Killed unpoisoned", drawn=never)
    all_poisoned: bool = flag("All are poisoned", drawn=lambda s: s.pirate_count == "manual")
    water: int = pool("Water tokens")
    ones: int = counter("Face-down 1s", start=4, drawn=never)
    twos: int = counter("Face-down 2s", start=4, drawn=never)
    strangled: bool = flag("A hero was strangled", drawn=never)
    fell_constricted: str = kept_once_used(str)
    """The id of a hero who is falling, whose conditions the fall will clear."""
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

    @derived("May attack heroes", inputs="unpoisoned and the Winged One", hint=lambda s: s.attack_ban)
    def may_attack_heroes(self) -> bool:
        return self.attack_ban is None

    @property
    def attack_ban(self) -> str | None:
        """Why the overlord may not attack a hero yet."""
        if self.is_defeated(WINGED_ONE):
            return None
        if self.pirate_count == "manual":
            return None if self.all_poisoned else "not all pirates are poisoned"
        if self.missing_pirates == "literal" and self.lost_unpoisoned:
            return f"{count(self.lost_unpoisoned, 'pirate')} died unpoisoned"
        return f"{count(self.unpoisoned, 'pirate')} unpoisoned" if self.unpoisoned else None

    def likeliest_target(self, attacker: Character) -> Character | None:
        pirates = self.crew(poisoned=attacker.id == STRANGLER) if attacker.is_the_overlords else []
        return next(iter(pirates), None) or super().likeliest_target(attacker)

    @property
    def face_down(self) -> int:
        return self.ones + self.twos

    @property
    def victims(self) -> int:
        """The pirates who could be sacrificed."""
        waived = self.is_defeated(WINGED_ONE) and self.winged_one_dead == "no-poison"
        return self.pirates_left if waived else self.poisoned


quest = Quest(
    CONAN, "Depths of the Lost Citadel", State, order=3, about="Two heroes, a greedy crew and a human overlord."
)

START = quest.place("Start", id="start")
TEMPLE = quest.place("Temple", lambda s: [count(s.face_down, "treasure")] if s.face_down else [], id="temple")
quest.place("Altar", id="altar")
quest.place("Hidden Chambers", id="hidden-chambers")

quest.section(
    "Winning the Game",
    "The heroes win by bringing 9 points of treasure to their starting area, or by killing Baal-pteor. The overlord "
    "wins with 6 sacrifices, or when Baal-pteor kills a hero he has Constricted. If both heroes die and neither side "
    "has won, it is a tie.",
)
quest.ending(
    HEROES_WIN,
    "The treasure is out.",
    id="the-treasure-is-out",
    holds=lambda s: s.treasure >= TREASURE_TO_WIN,
    goal=lambda s: f"bring back {TREASURE_TO_WIN} treasure",
)
quest.ending(
    HEROES_WIN,
    "Baal-pteor is dead.",
    id="baal-pteor-is-dead",
    holds=lambda s: s.is_defeated(STRANGLER),
    goal=lambda s: "kill Baal-pteor",
)
quest.ending(
    OVERLORD_WINS,
    "Dagon has his sacrifices.",
    id="dagon-has-his-sacrifices",
    holds=lambda s: s.sacrifices >= SACRIFICES_TO_WIN,
    goal=lambda s: f"sacrifice {SACRIFICES_TO_WIN} pirates",
)
quest.ending(
    OVERLORD_WINS,
    "A hero has been strangled.",
    id="a-hero-has-been-strangled",
    holds=lambda s: s.strangled,
    goal=lambda s: "strangle a hero",
)
quest.ending(
    TIE, "Both heroes are dead.", id="both-heroes-are-dead", holds=lambda s: not s.living_heroes and not s.strangled
)


@quest.reminder(urgent=True)
def nearly_over(state: State) -> Iterator[str]:
    if 0 < TREASURE_TO_WIN - state.treasure <= 2:
        yield f"The heroes need only {TREASURE_TO_WIN - state.treasure} more treasure."
    if state.sacrifices == SACRIFICES_TO_WIN - 1 and state.pirates_left:
        yield "One more sacrifice wins for the overlord."


def _heroes_turn(state: State) -> bool:
    return state.phase == HEROES.id


def _overlords_turn(state: State) -> bool:
    return state.phase == OVERLORD.id


def _loot(hero: Character) -> list[int]:
    """What each treasure on its sheet is worth, from the highest."""
    return [worth for worth in (2, 1) for each in hero.belongings if each == f"Treasure {worth}"]


def _bearers(state: State) -> list[Character]:
    """Any hero may have some, if no sheet says who does."""
    return [each for each in state.living_heroes if _loot(each)] or state.living_heroes


@quest.action(
    "g", "Bring treasure back", who=Who(_bearers), log="Treasure worth {points} reaches the start", footer=_heroes_turn
)
def deliver_treasure(table: Table[State]) -> None:
    state = table.state
    bearer = table.ask.who("Who brings treasure back?") if any(map(_loot, state.living_heroes)) else None
    carried = _loot(bearer) if bearer else []
    question = "How many points of treasure reach the starting area?"
    with table.ask.form(question, dice=False) as form:
        points = table.ask.number("points", question, range(1, ALL_TREASURE + 1), min(ALL_TREASURE, sum(carried) or 1))
        form.show(f"That makes {state.treasure + points} of the {TREASURE_TO_WIN} that the heroes need.")
    table.warn_if(state.treasure + points > ALL_TREASURE, f"The tokens are worth only {ALL_TREASURE} in all.")
    state.treasure += points
    for worth in carried:
        if bearer and worth <= points:
            take(bearer, f"Treasure {worth}")
            points -= worth


@quest.action(
    None,
    "Carry treasure away from the start",
    log="Treasure worth {points} leaves the start",
    offered=lambda s: s.delivery == "all-at-once" and s.treasure > 0,
    basis="ruling",
)
def treasure_leaves_start(table: Table[State]) -> None:
    state = table.state
    state.treasure -= table.ask.number("points", "How many points leave the start?", range(1, state.treasure + 1))


@quest.on(FALLING)
def note_the_grip(table: Table[State], figure: Character, excess: int) -> None:
    table.state.fell_constricted = figure.id if CONSTRICTED in figure.conditions else ""


@quest.on(MOVED)
def strangler_lets_go(table: Table[State], figure: Character) -> None:
    for hero in table.state.party if figure.id == STRANGLER else ():
        if table.state.spot_of(hero) != table.state.spot_of(figure):
            hero.conditions = [each for each in hero.conditions if each != CONSTRICTED]


@quest.reminder(urgent=True)
def in_his_grip(state: State) -> Iterator[str]:
    for hero in state.living_heroes:
        if CONSTRICTED in hero.conditions and state.is_in_play(STRANGLER) and state.strangling == "while-constricted":
            yield f"The overlord wins if Baal-pteor kills {hero.name} now."


@quest.on(ATTACK_ROLLED)
def a_killing_blow(table: Table[State], attack: Attack) -> None:
    """The attack settles what a death would otherwise ask."""
    is_the_strangler = attack.attacker.id == STRANGLER
    if attack.kills and attack.target.is_hero:
        is_held = table.state.strangling == "while-constricted" and CONSTRICTED in attack.target.conditions
        attack.answers["strangled"] = word(is_the_strangler and (is_held or attack.has_a_high_die()))
    elif attack.kills and attack.target in table.state.crew(poisoned=False):
        attack.answers["by-deep-one"] = word("Poison" in attack.attacker.skills)
        attack.verdict = f"{attack.target.name} is poisoned." if "Poison" in attack.attacker.skills else ""


@quest.on(DEFEATED)
def hero_is_strangled(table: Table[State], figure: Character) -> None:
    if figure.role == "hero" and table.state.is_in_play(STRANGLER):
        how = (
            "while Constricted" if table.state.strangling == "while-constricted" else "with the attack that Constricted"
        )
        was_held = table.state.fell_constricted == figure.id
        table.state.strangled |= table.ask.yes("strangled", f"Did Baal-pteor kill {figure.name} {how}?", was_held)


@quest.reminder(OVERLORD, basis="ruling")
def too_few_pirates(state: State) -> Iterator[str]:
    if state.sacrifices + state.pirates_left < SACRIFICES_TO_WIN:
        yield f"Too few pirates remain for {SACRIFICES_TO_WIN} sacrifices. The overlord must strangle a hero."


quest.section("Setup")


@quest.setup
def set_up(table: Table[State]) -> None:
    state = table.state
    table.ask.value("pirates", "How many pirates does the diagram show?")
    ask_about_gems(table)
    state.unpoisoned = state.pirates
    state.add_hero(START, tired=4, sheet="conan-the-pirate")
    state.add_hero(START, tired=4, sheet="belit")
    state.add_dark_hero("Winged One", 11, TEMPLE, tired=4, id=WINGED_ONE)
    state.seat_overlord(reserve=3, fatigue=3)
    state.spawn(STRANGLER, STRANGLER, 4, TEMPLE)
    state.spawn("champion", "deep-one-champion", 1, TEMPLE)


keep_the_crew(quest, TEMPLE)
keep_minions(quest, "deep-ones", TEMPLE)


def _equipment(hero: Character) -> tuple[str, ...]:
    if hero.id == "hero-2":
        return "Zamorian Chain", "Leather Armor", "Dagon's Circlet"
    return "Short Sword" if hero.unit == "conan-the-thief" else "Cutlass", "Net", "Stygian Cloak"


@quest.checklist
def lay_out(state: State) -> Iterator[str]:
    yield " ".join(f"{hero.name}: {', '.join(_equipment(hero))}." for hero in state.party)
    if (state.sheets or state.track_gems) and not any(each.belongings for each in state.party):
        yield "Press i to put that equipment on the heroes' sheets."
    if state.substitutes:
        yield "With the Brom Box heroes, both have Leadership."
    yield "Give the Winged One, with a Caestus, to a fourth player or the overlord."
    yield "Both heroes and the Winged One start with 4 gems in Fatigue."
    yield f"The overlord has 3 gems in Reserve and 3 in Fatigue, and recovers {state.RECOVERY} each turn."
    yield f"Place the heroes, {count(state.pirates, 'pirate')} and the enemies as in the diagram."
    yield "Shuffle 8 Treasure tokens, four 1s and four 2s, and place them face down."
    yield "Read aloud the introduction: Bêlit's crew follows a winged thief into a temple of Dagon."


@quest.action(
    "i",
    "Take the suggested equipment",
    listed=lambda s: s.round <= 1,
    footer=lambda s: not s.round,
    log="",
    during=ANY_TIME,
    on_sheet=True,
    offered=lambda s: not any(each.belongings for each in s.party),
)
def suggested_equipment(table: Table[State]) -> None:
    for hero in table.state.party:
        for card in _equipment(hero):
            give(table, hero, card)
    table.state.figures[WINGED_ONE].belongings = ["Caestus"]


@quest.reminder(OVERLORD, rule="The River")
def overlords_turn(state: State) -> Iterator[str]:
    if not state.track_gems:
        yield f"Recover {state.RECOVERY} gems, then activate up to 2 tiles."
    elif not state.tiles_activated:
        yield "Activate up to 2 tiles: a unit's number and enter, or e."


quest.section(
    "Substitutions",
    "The Brom Box heroes may stand in: Conan the Thief, with a Short Sword for the Cutlass, and Bêlit the Queen of the "
    "Black Coast. Both then have Leadership.",
)
quest.section(
    "Event",
    "The overlord chooses 1 of 3. Lurkers: reinforce 2 Deep Ones or 1 Deep One Champion. Waters Rise: put a Water "
    "token in an area next to one that has water, with no limit on tokens. The Strangler: activate Baal-pteor.",
)


def _strangler_is_dead(state: State) -> str | None:
    return None if state.is_in_play(STRANGLER) else "Baal-pteor is dead."


@quest.action("e", "Event", log="The Event comes up", listed=lambda s: not s.track_gems, footer=_overlords_turn)
def event(table: Table[State]) -> None:
    state = table.state
    choices = [
        Choice("lurkers", "Lurkers", "reinforce"),
        Choice("waters-rise", "Waters Rise", "add water", None if state.water else "There is no water on the map yet."),
        Choice("strangler", "The Strangler", "activate Baal-pteor", _strangler_is_dead(state)),
    ]
    chosen = table.ask.choice("choice", "Which Event does the overlord choose?", choices)
    if chosen == "strangler":
        table.tell("Activate Baal-pteor.")
        give_orders(table, state.figures[STRANGLER])
    elif chosen == "waters-rise":
        state.water += 1
        table.tell("Place a Water token in an area next to water. If the tokens run out, use something else.")
    elif not state.is_in_play("champion") and table.ask.yes("champion", "Bring the Champion instead of 2 Deep Ones?"):
        table.warn_if("champion" not in state.river, "The Champion's tile has been dredged.")
        state.spawn("champion", "deep-one-champion", 1, TEMPLE)
        table.tell("Reinforce 1 Deep One Champion.")
    else:
        table.warn_if("deep-ones" not in state.river, "The Deep Ones' tile has been dredged.")
        table.tell("Reinforce 2 Deep Ones.")
        reinforce(table, "deep-ones", 2, TEMPLE)


@quest.on(TILE_ACTIVATED)
def event_tile(table: Table[State], tile: str) -> None:
    if tile == "event":
        event(table)


quest.explain("Here it is a Dark Hero, and not the monster of that name. See Dark Hero.", rule="Winged One")
quest.section(
    "Dark Hero",
    "The Winged One has 11 gems and a Caestus, and is played by the overlord or a fourth player at any point in the "
    "overlord's turn. It is an overlord unit that follows the heroes' rules, with Flying, Blocking, Untouchable, "
    "Circular Strike, Jinx and Alchemy. It attacks no minion of the overlord's, and takes no treasure.",
)


@quest.reminder(OVERLORD)
def dark_hero(state: State) -> Iterator[str]:
    if not state.is_in_play(WINGED_ONE) or state.figures[WINGED_ONE].activated:
        return
    if state.figures[WINGED_ONE].stance == "none":
        yield "Play the Winged One like a hero, at any point. First it takes a stance and recovers gems."
    else:
        yield "Play the Winged One like a hero, at any point."


def _the_winged_one(state: State) -> list[Character]:
    return [state.figures[WINGED_ONE]] if state.is_in_play(WINGED_ONE) else []


@quest.action(
    BEGIN_TURN,
    "Begin the Winged One's turn",
    who=Who(_the_winged_one, id="by"),
    listed=lambda s: not s.track_gems,
    log="The Winged One takes its turn",
    during=OVERLORD,
    offered=lambda s: s.is_in_play(WINGED_ONE),
    warning=lambda s: "The Winged One has had its turn." if s.figures[WINGED_ONE].activated else None,
)
def winged_ones_turn(table: Table[State]) -> None:
    state = table.state
    winged = state.figures[WINGED_ONE]
    winged.activated = True
    if winged.has_zones and winged.stance == "none":
        take_a_stance(table, winged)
    table.tell(f"{winged.name}: {winged.card(state)}")
    table.tell("It may carry poisoned pirates, who weigh 3 each, but no treasure.", rule="Sacrifice of Dagon")


quest.section(
    "Treasure",
    "Picking one up is a simple Manipulation. Its number is both its weight and its value. It can be dropped at any "
    "time, and falls where its carrier dies.",
)


@quest.reminder(HEROES)
def treasure_is_face_down(state: State) -> Iterator[str]:
    if state.face_down:
        yield "Flip a Treasure token when a hero picks it up."


@quest.action(
    "f",
    "Flip treasure",
    who=any_hero(),
    log="A treasure worth {token} is picked up",
    offered=lambda s: s.face_down > 0,
    footer=_heroes_turn,
)
def pick_up_treasure(table: Table[State]) -> None:
    state = table.state
    manipulate(table)
    faces = [
        Choice(face, face, warning=None if left else f"All four {face}s are already face up.")
        for face, left in (("1", state.ones), ("2", state.twos))
    ]
    worth = table.ask.choice("token", "What number is on the token?", faces)
    if worth == "1":
        state.ones = max(0, state.ones - 1)
    else:
        state.twos = max(0, state.twos - 1)
        state.water += 1
        table.tell("Place a Water token in that area.", rule="Water Traps")
    table.tell(f"The treasure weighs {worth}, and scores {worth} at the starting area.")
    carry_off(table, f"Treasure {worth}")


quest.section(
    "Map Rules",
    "A numbered trap door joins its Hidden Chamber like any border, and the yellow one joins them all, with line of "
    "sight. Leaving water costs 2 extra movement points, or 1 with Swimming; the overlord's units ignore it.",
)


@quest.reminder(HEROES)
def wading(state: State) -> Iterator[str]:
    if state.water:
        yield "Leaving water costs 2 extra movement points, or 1 with Swimming."


quest.section(
    "Alchemy", "By moving 1 gem from Reserve to Wound, the Winged One is Evasive for the rest of the overlord's turn."
)


@quest.action(
    "z",
    "Alchemy",
    who=Who(_the_winged_one, id="by"),
    log="The Winged One uses Alchemy",
    offered=lambda s: s.is_in_play(WINGED_ONE),
    footer=never,
    minor=True,
)
def alchemy(table: Table[State]) -> None:
    winged = table.state.figures[WINGED_ONE]
    table.warn_if(winged.has_zones and not winged.reserve, "The Winged One has no gem in Reserve.")
    if winged.reserve:  # Left alone, the wound would come out of Fatigue.
        winged.reserve -= 1
        winged.wounds += 1
    hurt(table, winged, 1, hazard=True)
    table.tell("Move 1 of the Winged One's gems from Reserve to Wound. It is Evasive until the overlord's turn ends.")


quest.section("Door", "Only Wall Wrecker opens it. A hero with Flying can cross it, and leaves it shut.")
quest.section("Water Traps", "Flipping a Treasure token that shows 2 puts a Water token in its area.")
quest.section(
    "Greedy Pirates", "They never act, move or hinder. Leadership can only make them Guard, and only while unpoisoned."
)
quest.section(
    "Poison Skill",
    "A pirate killed by a Deep One or the Champion stays on the map with a Poison token. The Winged One can carry only "
    "poisoned pirates.",
)


@quest.reminder(OVERLORD)
def poison(state: State) -> Iterator[str]:
    if state.unpoisoned:
        killers = "a Deep One or the Champion" if state.is_in_play("champion") else "a Deep One"
        yield f"A pirate killed by {killers} is poisoned instead."


@quest.action(
    "v",
    "Poison pirate",
    who=Who(lambda s: s.crew(poisoned=False), id="target", acts=False),
    footer=_overlords_turn,
    log="A pirate is poisoned",
    warning=lambda s: None if s.unpoisoned else "No pirate is left unpoisoned.",
)
def poison_pirate(table: Table[State]) -> None:
    _poison(table, ask_which(table, poisoned=False))


@quest.on(FALLING)
def poisoned_instead(table: Table[State], figure: Character, excess: int) -> None:
    is_well = figure.kind == PIRATES and POISONED not in figure.markers
    if is_well and table.ask.yes("by-deep-one", "Did a Deep One or the Champion kill him?", True):
        figure.life = figure.full_life
        _poison(table, figure)


@quest.on(DEFEATED)
def pirate_dies(table: Table[State], figure: Character) -> None:
    if figure.kind == PIRATES and POISONED not in figure.markers:
        table.state.lost_unpoisoned += 1


@quest.on(REVIVED)
def pirate_was_not_dead(table: Table[State], figure: Character) -> None:
    if figure.kind == PIRATES and POISONED not in figure.markers:
        table.state.lost_unpoisoned = max(0, table.state.lost_unpoisoned - 1)


def _poison(table: Table[State], pirate: Character | None) -> None:
    state = table.state
    banned = table.state.attack_ban
    if pirate:
        pirate.markers.append(POISONED)
    state.unpoisoned = max(0, state.unpoisoned - 1)
    state.poisoned += 1
    table.tell("Leave the pirate on the map, with a Poison token.")
    if banned and state.may_attack_heroes:
        table.tell("Every pirate is poisoned: the overlord may now attack heroes.", rule="Demented Devotion")


quest.section(
    "Demented Devotion",
    "No unit of the overlord's may attack a hero until every pirate has a Poison token, or the Winged One is dead. By "
    "default only the pirates still on the board count.",
)


@quest.reminder(OVERLORD)
def devotion(state: State) -> Iterator[str]:
    ban = state.attack_ban
    yield f"The overlord may not attack heroes yet: {ban}." if ban else "The overlord may attack heroes."


@quest.on(DAMAGING)
def heroes_are_spared(table: Table[State], figure: Character) -> None:
    # In the heroes' own turn, damage is no attack of the overlord's.
    ban = table.state.attack_ban
    if ban and figure.role == "hero":
        table.warn_if(table.state.phase == OVERLORD.id, f"The overlord may not attack a hero yet: {ban}.")


@quest.on(DEFEATED)
def winged_one_dies(table: Table[State], figure: Character) -> None:
    if figure.id == WINGED_ONE:
        table.tell("The overlord may now attack heroes, and Baal-pteor may sacrifice away from the altar.")


quest.section(
    "Sacrifice of Dagon",
    "The Winged One carries poisoned pirates to Baal-pteor. Lifting one is a simple Manipulation, and he weighs 3.",
)


def _carry_entries(state: State, pirate: Character) -> list[MenuEntry]:
    return [MenuEntry(f"The Winged One {'puts him down' if CARRIED in pirate.markers else 'lifts him'}")]


@quest.action(
    "j",
    "Lift or drop pirate",
    who=Who(
        lambda s: s.crew(poisoned=True),
        "Which pirate does the Winged One lift, or put down?",
        "target",
        entries=_carry_entries,
        acts=False,
    ),
    log="",
    offered=lambda s: s.is_in_play(WINGED_ONE),
    footer=_overlords_turn,
)
def carry_pirate(table: Table[State]) -> None:
    pirate = table.ask.who()
    pirate.markers = [POISONED] if CARRIED in pirate.markers else [POISONED, CARRIED]
    table.warn_if(len(_carried(table.state)) > MOST_CARRIED, f"The Winged One can carry only {MOST_CARRIED} pirates.")
    if CARRIED in pirate.markers:
        manipulate(table, by=table.state.figures[WINGED_ONE])
    table.log(f"the Winged One {'lifts' if CARRIED in pirate.markers else 'puts down'} {pirate.name}")
    pirate.place = table.state.figures[WINGED_ONE].place


def _carried(state: State) -> list[Character]:
    return [each for each in state.crew(poisoned=True) if CARRIED in each.markers]


@quest.on(MOVED)
@quest.on(DEFEATED)
def the_load_goes_with_it(table: Table[State], figure: Character) -> None:
    for pirate in _carried(table.state) if figure.id == WINGED_ONE else ():
        pirate.place = figure.place
        pirate.markers = [POISONED, CARRIED] if figure.standing else [POISONED]


quest.section("Altar of Dagon", "It is the red X. Baal-pteor has Fascination while he is there.")
quest.section(
    "Temple Strangler",
    "Baal-pteor, who has 4 Life, sacrifices a poisoned pirate by attacking him on the altar and triggering "
    "Constriction: any die showing 2 or more. A pirate killed in any other way scores nothing. Once the Winged One is "
    "dead the altar is not needed, but by default the poison still is.",
)


@quest.action(
    "w",
    "Sacrifice",
    who=Who(lambda s: [s.figures[STRANGLER]] if s.victims else [], id="by"),
    footer=_overlords_turn,
    log="Baal-pteor attacks a pirate",
    warning=lambda s: _strangler_is_dead(s) or (None if s.victims else "No pirate has a Poison token."),
)
def sacrifice(table: Table[State]) -> None:
    state = table.state
    if _is_on_the_altar(table) and table.ask.yes("constricted", "Does any of Baal-pteor's dice show 2 or more?"):
        state.sacrifices += 1
        table.log(f"that is sacrifice {state.sacrifices} of {SACRIFICES_TO_WIN}")
        outcome = f"That makes {count(state.sacrifices, 'sacrifice')}."
    elif table.ask.yes("killed", "Does the pirate die anyway?"):
        outcome = "He does not count as a sacrifice."
    else:
        return
    either = state.victims > state.poisoned
    had_poison = state.poisoned > 0 and (not either or table.ask.yes("poisoned", "Did he have a Poison token?", True))
    _remove_a_pirate(table, poisoned=had_poison)
    table.tell(f"Remove the pirate. {outcome}")


@quest.on(ATTACK_ROLLED)
def an_attack_sacrifices(table: Table[State], attack: Attack) -> None:
    state, pirate = table.state, attack.target
    is_a_victim = pirate.kind == PIRATES and (POISONED in pirate.markers or state.victims > state.poisoned)
    if attack.attacker.id == STRANGLER and is_a_victim and attack.has_a_high_die() and _is_on_the_altar(table):
        attack.damage = 0
        attack.verdict = f"That is sacrifice {state.sacrifices + 1} of {SACRIFICES_TO_WIN}."
        attack.then("Remove the pirate.", lambda: _offer_up(table, pirate))


def _is_on_the_altar(table: Table[State]) -> bool:
    question = "Is the pirate on the altar?"
    return table.state.is_defeated(WINGED_ONE) or table.ask.yes("on-altar", question, True, label="on the altar")


def _offer_up(table: Table[State], pirate: Character) -> None:
    pirate.status = "gone"
    table.state.sacrifices += 1
    table.log(f"that is sacrifice {table.state.sacrifices} of {SACRIFICES_TO_WIN}")


def _remove_a_pirate(table: Table[State], *, poisoned: bool) -> None:
    if pirate := ask_which(table, poisoned=poisoned):
        pirate.status = "gone"
    if poisoned:
        table.state.poisoned -= 1
    else:
        table.state.unpoisoned = max(0, table.state.unpoisoned - 1)


@quest.action(None, "Pirate dies", log="A pirate dies", offered=lambda s: s.pirates_left > 0, listed=never)
def pirate_killed(table: Table[State]) -> None:
    state = table.state
    if not state.unpoisoned or (state.poisoned and table.ask.yes("poisoned", "Did he have a Poison token?")):
        _remove_a_pirate(table, poisoned=True)
    else:
        _remove_a_pirate(table, poisoned=False)
        state.lost_unpoisoned += 1
    table.tell("Remove the pirate. He does not count as a sacrifice.")
