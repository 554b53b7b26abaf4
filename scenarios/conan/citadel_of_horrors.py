"""Scenario 5.5, Citadel of Horrors: loot the citadel and get out within 15 turns."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import ClassVar

from gm_assistant.api import (
    SETUP,
    Place,
    Quest,
    Reward,
    Table,
    TokenKind,
    Who,
    count,
    derived,
    flag,
    hurt,
    never,
    pool,
    ruling,
    tags,
    take,
    turn_over,
)
from gm_assistant.api.conan import (
    CONAN,
    HEROES,
    HEROES_WIN,
    OVERLORD,
    OVERLORD_WINS,
    Chambers,
    Character,
    ConanState,
    any_hero,
    carry_off,
    gather_the_party,
    give_orders,
    manipulate,
    one_die,
    who_does_it,
)
from gm_assistant.api.game import kept_once_used

LAST_TURN = 15
HORROR = "nameless-horror"
HORROR_TURN = 10
HORROR_LIFE = 5
PITS = 3
BUCKETS = 3
BUCKET = "Water bucket"
TRAP_DOORS = 5
TREASURE_TOKENS = {"1": 8, "2": 4}
NUMBER_TOKENS = {"2": 1, "3": 1, "4": 1, "1": 1}
SPAWNS = {"son-of-set": 3, "zamorian-spider": 3, "outer-dark-demon": 2, "winged-one": 2, "scourge-of-set": 2}
"""The monsters in the draw, with their Life."""
ITEMS = {"lockpick": "Lockpick", "mantle": "Mantle of Gullah", "spellbook": "Spellbook"}
CACHE = (
    "Choose 1 Boon from page 32 of the Tome. Cache: Akbitanan Sword, Atlantean Axe, Bossonian Bow, Buckler, Chain "
    "Mail, Cutlass, Dagger, Heavy Spear, Leather Armor, Parrying Dagger, Shield, Sorcerer's Scepter, Spiked Shield, "
    "Sword, Throwing Knives, Tribal Mace. Spells: Bori's Rage, Born by the Wind, Mitra's Healing, Pestilential Swarm, "
    "Set's Halo, Telekinesis, Ymir's Retribution, Yog's Hunger."
)


@dataclass
class State(ConanState):
    SUBSTITUTES: ClassVar = {
        "son-of-set": "giant-snake",
        "zamorian-spider": "giant-spider",
        "deep-one-champion": "demon-of-the-earth",
        HORROR: "manifestation-of-yog",
        "scourge-of-set": "servant-of-ahriman",
    }
    TILES = tuple(SPAWNS)
    BOARD = "conqueror-citadel"
    ENEMY = "everyone"
    CHAMBERS = Chambers(in_sight=False)
    TOKENS: ClassVar = {
        "treasure": TokenKind("Treasure token", "◆ ", "mark", counted_by="treasure_left"),
        "trap-door": TokenKind("face-down Trap Door", "▼?", "door", counted_by="trap_doors_left"),
        "number": TokenKind("number token", "??", counted_by="numbers_left"),
        "chest": TokenKind("chest", "$$", counted_by="chests_left"),
        "door": TokenKind("door", "▐▌", "door"),
        "fire": TokenKind("Fire Trap", "▲▲", "danger", counted_by="fire_traps", arrives=True),
        "pit": TokenKind("Pit Trap", "░░", "danger", counted_by="pit_traps", arrives=True),
        "well": TokenKind("Well", "◎ ", counted_by="well_found", arrives=True),
        "barricade": TokenKind("barricade", "##", "wall"),
    }
    SKILLS: ClassVar = {"Climb": "For 1 extra movement point, this figure enters a pit unhurt. Leaving costs no extra."}

    pit_traps: int = pool("Pits", drawn=lambda s: s.pit_traps > 0)
    fire_traps: int = pool("Fires", drawn=lambda s: s.fire_traps > 0)
    buckets: int = pool("Full buckets", drawn=lambda s: s.buckets > 0)
    loot: list[str] = tags("Loot", ITEMS, pooled=True, drawn=lambda s: bool(s.loot))
    fires_raging: bool = flag("Fires high side up", drawn=never)
    well_found: bool = flag("Well found", drawn=never)
    key_found: bool = flag("Key found", drawn=lambda s: s.well_found)
    time_up: bool = flag("Overrun", drawn=never)
    last_spawn_turn: int = 0
    assistant_draws: bool = kept_once_used(bool)
    tokens_spent: list[str] = field(default_factory=list)
    trap_doors_turned: int = 0
    treasure_turned: list[str] = field(default_factory=list)
    numbers_turned: list[str] = field(default_factory=list)
    treasure_needed: str = ruling(
        "What counts as the treasure",
        {"one-item": "Any one chest's item", "all-items": "All three items", "escape": "Nothing: escaping is enough"},
        about="The objective never says what the treasure is. The Treasure tokens here only mark traps.",
        rule="Objective",
    )
    turn_marker: str = ruling(
        "Where the turn marker starts",
        {"zero": "At 0: 15 turns for the heroes", "one": "At 1: 14 turns for the heroes"},
        about="The marker moves as the overlord's turn starts, and the book does not say where it begins.",
        rule="Overlord Turn Sequence",
    )

    @property
    def marker_starts_on(self) -> int:
        return 1 if self.turn_marker == "one" else 0

    @derived("Turn", inputs="round", limit=LAST_TURN)
    def turn(self) -> int:
        return min(LAST_TURN, self.marker_starts_on + self.round) if self.round else 0

    @derived("Spawn location", inputs="round")
    def spawn_location(self) -> int:
        return 1 if self.turn % 2 else 2

    @property
    def equipment_found(self) -> list[str]:
        return [name for item, name in ITEMS.items() if item in self.loot]

    @property
    def treasure_left(self) -> int:
        return max(0, sum(TREASURE_TOKENS.values()) - len(self.treasure_turned))

    @property
    def trap_doors_left(self) -> int:
        return max(0, TRAP_DOORS - self.trap_doors_turned)

    @property
    def numbers_left(self) -> int:
        return max(0, len(NUMBER_TOKENS) - len(self.numbers_turned))

    @property
    def chests_left(self) -> int:
        return len(ITEMS) - len(self.equipment_found)

    @property
    def items_needed(self) -> int:
        return {"one-item": 1, "all-items": len(ITEMS), "escape": 0}[self.treasure_needed]

    @property
    def escaped(self) -> int:
        return sum(hero.status == "gone" for hero in self.party)

    @property
    def finished(self) -> bool:
        return self.time_up or not self.living_heroes

    @property
    def succeeded(self) -> bool:
        return self.escaped > 0 and len(self.equipment_found) >= self.items_needed

    @property
    def objectives(self) -> dict[str, bool]:
        loot = {f"find {count(self.items_needed, 'item')}": len(self.equipment_found) >= self.items_needed}
        return (loot if self.items_needed else {}) | {"get a hero out": self.escaped > 0}

    @property
    def spawnable(self) -> list[str]:
        return [kind for kind in SPAWNS if not self.is_in_play(kind)]

    @property
    def tokens_to_draw(self) -> list[str]:
        return [each for each in SPAWNS if each not in self.tokens_spent]

    def spend_token(self, kind: str) -> None:
        if kind not in self.tokens_spent:
            self.tokens_spent.append(kind)
        if len(self.tokens_spent) >= len(SPAWNS):
            self.tokens_spent = []

    def raise_monster(self, figure_id: str, kind: str, life: int, place: Place) -> Character:
        """Spawn it, with Four Player Mode's extra Life."""
        return self.spawn(figure_id, kind, life + self.four_players, place)


quest = Quest(CONAN, "Citadel of Horrors", State, order=2, about="Scenario 5.5. Loot a buried citadel in 15 turns.")

START = quest.place("Start and exit", id="start-and-exit")
HALLS = quest.place("Citadel", lambda s: ["well"] if s.well_found else [], id="citadel")
CHAMBERS = quest.place("Hidden Chambers", id="hidden-chambers")
LOCATIONS = {1: quest.place("Location 1", id="location-1"), 2: quest.place("Location 2", id="location-2")}

quest.section(
    "Objective",
    "Get the treasure out before turn 15 ends. The loot is kept only if at least 1 hero leaves by the exit in the "
    "starting area. The book never says what the treasure is; by default any 1 item from a chest will do.",
    basis="ruling",
)
quest.ending(
    HEROES_WIN,
    "The heroes have got away.",
    id="the-heroes-have-got-away",
    holds=lambda s: s.finished and s.succeeded,
    goal=lambda s: f"find {count(s.items_needed, 'item')}, and get a hero out" if s.items_needed else "get a hero out",
    steps=lambda s: s.objectives,
    basis="ruling",
)
quest.ending(
    OVERLORD_WINS,
    "The citadel keeps its treasure.",
    id="the-citadel-keeps-its-treasure",
    holds=lambda s: s.finished and not s.succeeded,
    goal=lambda s: f"hold until turn {LAST_TURN} ends",
)


def _heroes_turn(state: State) -> bool:
    return state.phase == HEROES.id


@quest.action(
    "l", "Leave by the exit", who=Who(lambda s: s.living_heroes, "Who leaves by the exit?"), log="", footer=_heroes_turn
)
def hero_escapes(table: Table[State]) -> None:
    hero = table.ask.who()
    hero.status = "gone"
    table.record(f"{hero.name} escapes")


@quest.reminder(HEROES, urgent=True)
def countdown(state: State) -> Iterator[str]:
    if (left := LAST_TURN - state.turn + 1) <= 3:
        out = f"{count(state.escaped, 'hero', 'heroes')} out" if state.escaped else "nobody out yet"
        yield f"{count(left, 'turn')} left, and {out}."


@quest.on(OVERLORD.end)
def time_runs_out(table: Table[State]) -> None:
    table.state.time_up = table.state.turn >= LAST_TURN


quest.section("Setup")


@quest.setup
def set_up(table: Table[State]) -> None:
    gather_the_party(table, START, tired=4, tired_with_four=5)


@quest.checklist
def lay_out(state: State) -> Iterator[str]:
    yield f"The heroes start on the red X, each with {5 if state.four_players else 4} gems in Fatigue."
    yield f"Put the turn marker on {state.marker_starts_on}."
    yield "Shuffle and place face down: 5 Trap Doors, 12 Treasure tokens (eight 1s, four 2s), number tokens 1 to 4."
    yield "Set aside 8 shuffled Fire Traps, 1 side up; 3 Pit Traps; 3 Water tokens; the Well and the Key."
    yield "Asset Deck: Lockpick, Mantle of Gullah, Spellbook (Summon Demon: Outer Dark Demon)."
    yield f"Activation tokens: {', '.join(map(state.name_of, SPAWNS))}."
    yield "Read aloud the introduction: an earthquake has opened a lost city."


quest.section(
    "Overlord Turn Sequence",
    "Advance the turn marker. Activate every revealed enemy, in the order that the players choose. Then spawn 1 random "
    "monster: at location 1 on odd turns, and at location 2 on even ones.",
)


@quest.reminder(OVERLORD)
def enemy_turn(state: State) -> Iterator[str]:
    yield f"Move the turn marker to {state.turn} of {LAST_TURN}. Activate every revealed enemy, in any order."


@quest.reminder(OVERLORD, rule="Monster Spawns")
def spawn_is_due(state: State) -> Iterator[str]:
    if state.turn in (HORROR_TURN, state.last_spawn_turn):
        return
    if state.spawnable:
        yield f"Then draw a monster and place it at location {state.spawn_location}. It acts from next turn."
    else:
        yield "Every monster is on the board, so nothing spawns."


quest.section(
    "Trap Door",
    "Flipping one costs 1 movement point, and an X is a dead end. A number puts the hero in that Hidden Chamber with a "
    "random monster, which acts at once. Stepping between a room and its Hidden Chamber also costs 1, with no line of "
    "sight.",
)


@quest.action(
    "e",
    "Explore trap door",
    who=any_hero(lambda s: s.trap_doors_left > 0),
    footer=_heroes_turn,
    log="A trap door is explored",
    warning=lambda s: f"All {TRAP_DOORS} Trap Doors are face up." if s.trap_doors_turned >= TRAP_DOORS else None,
)
def open_trap_door(table: Table[State]) -> None:
    table.state.trap_doors_turned += 1
    if not table.ask.yes("numbered", "Does the Trap Door show a number?"):
        table.tell("It is a dead end.")
    elif table.state.spawnable:
        monster = _draw_monster(table, CHAMBERS)
        table.tell(
            f"Put the hero in that Hidden Chamber with the {_named(monster)}. It acts now; then the heroes go on."
        )
        give_orders(table, monster)
    else:
        table.tell("Put the hero in that Hidden Chamber. Every monster is on the board, so nothing spawns.")


quest.section(
    "Monster Spawns",
    "Draw an Activation token and place that monster. If it is already on the board, draw again; if all are, nothing "
    "spawns. When the tokens run out, shuffle them all back. The Son of Set and the Zamorian Spider have 3 Life, "
    "and the Outer Dark Demon, the Winged One and the Scourge of Set 2; add 1 with four players.",
)


@quest.action(
    "p",
    "Spawn a monster",
    listed=lambda s: s.round > 0,
    log="An Activation token is drawn",
    offered=lambda s: bool(s.spawnable),
    footer=lambda s: s.phase == OVERLORD.id,
)
def spawn_monster(table: Table[State]) -> None:
    state = table.state
    due = state.phase == OVERLORD.id and state.last_spawn_turn != state.turn
    table.warn_if(state.turn == HORROR_TURN, f"In this turn the {state.name_of(HORROR)} comes, and no token is drawn.")
    table.warn_if(not due, "Only 1 monster spawns each turn, at the end of the overlord's turn.")
    state.last_spawn_turn = state.turn
    monster = _draw_monster(table, LOCATIONS[state.spawn_location])
    monster.activated = True
    table.tell(f"Place the {_named(monster)} at location {state.spawn_location}.")


@quest.on(OVERLORD.end)
def a_spawn_is_missed(table: Table[State]) -> None:
    """Only for a table that has begun to enter them, or that leaves the draw to the assistant."""
    state = table.state
    is_expected = state.last_spawn_turn > 0 or state.assistant_draws
    if is_expected and state.last_spawn_turn < state.turn != HORROR_TURN and state.spawnable:
        table.tell(f"No spawn was entered for turn {state.turn}. To enter it, press u to go back, and then p.")


def _named(monster: Character) -> str:
    return f"{monster.name} ({monster.life} Life)"


def _draw_monster(table: Table[State], place: Place) -> Character:
    state = table.state
    options = {"draw": "Draw for me"} | {kind: state.name_of(kind) for kind in state.spawnable}
    kind = table.ask.choice("monster", "Which monster's token was drawn?", options)
    if kind == "draw":
        state.assistant_draws = True
    else:
        state.spend_token(kind)
    while kind not in state.spawnable:
        kind = table.ask.draw("token", state.tokens_to_draw)
        state.spend_token(kind)
    table.log(f"the {state.name_of(kind)} appears")
    return state.raise_monster(kind, kind, SPAWNS[kind], place)


quest.section("Doors", "A door takes a complex Manipulation of 3, or Wall Wrecker.")


@quest.action("o", "Open door", who=any_hero(), log="", listed=lambda s: s.hard, footer=_heroes_turn)
def open_door(table: Table[State]) -> None:
    if not _is_wrecked(table) and not manipulate(table, 3):
        return
    table.log("the door is opened")
    table.tell("Remove the door.")
    if table.state.hard:
        _loose_ghouls(table)


def _is_wrecked(table: Table[State]) -> bool:
    """That costs movement, and no Manipulation."""
    wreckers = [each for each in table.state.living_heroes if each.has_zones and "Wall Wrecker" in each.skills]
    could_be = table.picked in wreckers if table.picked else bool(wreckers) and table.ask.in_the_app
    return could_be and table.ask.yes("wrecked", "Is the door opened with Wall Wrecker?", True)


quest.section("Barricade", "Nothing crosses or breaks it.")
quest.section(
    "Traps",
    "Flip a Treasure token when a hero first enters its area; a 1 is discarded. On a 2 roll 1 yellow die, with no "
    "reroll: a blank places a Pit Trap, 3 at most, and anything else a random Fire Trap. The hero suffers it at once, "
    "but keeps any free movement left.",
)


@quest.reminder(HEROES)
def traps(state: State) -> Iterator[str]:
    if state.treasure_left:
        yield "Flip a Treasure token the first time a hero enters its area."


@quest.action("f", "Flip treasure", who=any_hero(), log="A Treasure token shows {token}", footer=_heroes_turn)
def check_trap(table: Table[State]) -> None:
    state = table.state
    token = turn_over(table, "token", "What number is on the Treasure token?", TREASURE_TOKENS, state.treasure_turned)
    if token == "1":
        table.tell("Discard it. Nothing happens.")
        return
    question = "Roll 1 yellow die, with no reroll."
    with table.ask.form("It is a trap") as form:
        is_a_fire = table.ask.roll("symbols", question, one_die("yellow")) > 0
        form.show("It is a Fire Trap." if is_a_fire else "It is a Pit Trap.")
    if is_a_fire:
        _spring_a_fire(table)
    elif state.pit_traps < PITS:
        _spring_a_pit(table)
    else:
        table.tell(f"All {PITS} pits are on the board, so place nothing.", basis="ruling")


def _victim(table: Table[State]) -> Character | None:
    """The hero who sprang a trap, if the table tracks the heroes' Life."""
    state = table.state
    is_tracked = state.sheets or state.track_gems or any(each.life < each.full_life for each in state.living_heroes)
    if not (is_tracked and any(each.full_life for each in state.living_heroes)):
        return None
    hero = who_does_it(table, "Who set the trap off?")
    return hero if hero.full_life else None


def _spring_a_fire(table: Table[State]) -> None:
    state = table.state
    state.fire_traps += 1
    table.log("it is a fire")
    table.tell(f"Place a random Fire Trap in that area, {'higher' if state.fires_raging else '1'} side up.")
    if hero := _victim(table):
        _burn(table, hero)
    else:
        table.tell(
            f"The hero takes {'the damage that it shows' if state.fires_raging else '1 damage'}, and may move on."
        )


def _spring_a_pit(table: Table[State]) -> None:
    table.state.pit_traps += 1
    table.log("it is a pit")
    table.tell(f"Place pit {table.state.pit_traps} of {PITS} in that area.")
    if hero := _victim(table):
        _fall_in(table, hero)
    else:
        table.tell("Roll 1 orange die, with no reroll. The hero takes that much damage, and may move on.")


def _burn(table: Table[State], hero: Character) -> None:
    faces = {"2": "2", "3": "3"} if table.state.fires_raging else {"1": "1"}
    _suffer(table, hero, int(table.ask.choice("fire", "What number does the Fire Trap show?", faces)))


def _fall_in(table: Table[State], hero: Character) -> None:
    question = "Roll 1 orange die for the damage, with no reroll."
    with table.ask.form(f"{hero.name} falls in") as form:
        damage = table.ask.roll("damage", question, one_die("orange"))
        form.show(f"{hero.name} is left with {max(0, hero.life - damage)} of {hero.full_life} Life.")
    _suffer(table, hero, damage)


def _suffer(table: Table[State], hero: Character, damage: int) -> None:
    hurt(table, hero, damage, hazard=True)
    if hero.standing:
        table.tell(f"{hero.name} takes {damage or 'no'} damage, and may move on.")


quest.section(
    "Pit Trap",
    "Entering one costs 1 orange die of unblockable damage, with no reroll. Without Climb, leaving costs 1 extra "
    "movement point; with it, paying 1 extra on the way in avoids the damage. Flying heroes and all enemies ignore it.",
)
quest.section(
    "Fire Trap",
    "A hero who enters its area, or starts a turn there, takes the number showing as unblockable damage. That is 1 "
    "until the Nameless Horror comes, and 2 or 3 afterwards. Enemies ignore it.",
)


@quest.reminder(HEROES)
def fires(state: State) -> Iterator[str]:
    if state.fire_traps:
        yield "A hero who starts in a fire, or enters one, takes the damage that it shows. Nothing blocks it."


@quest.action(
    "j",
    "Fire or pit hurts",
    who=Who(lambda s: [each for each in s.living_heroes if each.full_life], "Who is in the fire or the pit?"),
    log="",
    offered=lambda s: s.fire_traps + s.pit_traps > 0,
    footer=_heroes_turn,
)
def suffer_trap(table: Table[State]) -> None:
    state = table.state
    hero = table.ask.who()
    traps = ({"fire": "A fire"} if state.fire_traps else {}) | ({"pit": "A pit"} if state.pit_traps else {})
    if table.ask.choice("trap", "Which is it?", traps) == "fire":
        _burn(table, hero)
    else:
        _fall_in(table, hero)


quest.section(
    "Wells",
    "A simple Manipulation flips one of the 4 number tokens, and the 1 is the well. The Deep One Champion spawns in "
    "that room with 4 Life, or 5 with four players, and acts at once. The well holds the Key, and water for buckets.",
)


@quest.action(
    "s",
    "Search for well",
    who=any_hero(),
    log="A number token shows {token}",
    offered=lambda s: not s.well_found,
    footer=_heroes_turn,
)
def search_for_well(table: Table[State]) -> None:
    manipulate(table)
    if turn_over(table, "token", "What number is on the token?", NUMBER_TOKENS, table.state.numbers_turned) != "1":
        table.tell("There is nothing here.", basis="ruling")
        return
    table.state.well_found = True
    champion = table.state.raise_monster("champion", "deep-one-champion", 4, HALLS)
    table.record("The well is found")
    table.tell(f"Place the Well and the {_named(champion)} in that room. It acts now.")
    give_orders(table, champion)


def _no_well(state: State) -> str | None:
    return None if state.well_found else "The well has not been found."


quest.section("Sunken Key", "In the well's area, a complex Manipulation of 4 fetches the Key, which opens the chests.")


@quest.action(
    "g",
    "Get the Key",
    who=any_hero(lambda s: s.well_found),
    log="",
    offered=lambda s: not s.key_found,
    warning=_no_well,
    footer=_heroes_turn,
)
def retrieve_key(table: Table[State]) -> None:
    if not manipulate(table, 4):
        return
    table.state.key_found = True
    table.log("the Key is fetched from the well")
    table.tell("The Key, which takes a complex Manipulation of 4, opens the chests.")
    carry_off(table, "Key")


quest.section(
    "Asset Deck",
    "A chest takes the Key and a simple Manipulation. It weighs 2, and cannot leave the citadel. The deck holds a "
    "Lockpick, the Mantle of Gullah and a Spellbook (Summon Demon: Outer Dark Demon).",
)


@quest.action(
    "o",
    "Open chest",
    who=any_hero(lambda s: s.key_found),
    listed=lambda s: s.well_found or not s.hard,
    footer=_heroes_turn,
    log="A chest gives up the {item}",
    offered=lambda s: len(s.equipment_found) < len(ITEMS),
    warning=lambda s: None if s.key_found else "A chest needs the Key.",
    shares_key=True,
)
def open_chest(table: Table[State]) -> None:
    manipulate(table)
    bearer = next((each for each in table.state.party if each.has("Key")), None)
    if bearer and table.picked:
        table.warn_if(bearer is not table.picked, f"{bearer.name} has the Key.")
    left = {item: name for item, name in ITEMS.items() if item not in table.state.loot}
    table.state.loot.append(table.ask.choice("item", "What is in the chest?", left))
    carry_off(table, ITEMS[table.state.loot[-1]])


quest.section(
    "Water Buckets",
    "In the well's area, a complex Manipulation of 2 fills a bucket: take 1 of the 3 Water tokens. It weighs 2.",
)


@quest.action(
    "w",
    "Fill bucket",
    who=any_hero(lambda s: s.well_found),
    log="",
    warning=_no_well,
    footer=_heroes_turn,
)
def fill_bucket(table: Table[State]) -> None:
    table.warn_if(table.state.buckets >= BUCKETS, f"All {BUCKETS} buckets are full.")
    if not manipulate(table, 2):
        return
    table.state.buckets += 1
    table.log("a bucket is filled")
    table.tell("A complex Manipulation of 2 fills a bucket. Take a Water token, which weighs 2.")
    carry_off(table, BUCKET)


quest.section(
    "Dousing the Fire",
    "A simple Manipulation and a Water token, which is discarded, remove 1 Fire Trap from the hero's area or from an "
    "adjacent one in sight.",
)


def _bucket_carriers(state: State) -> list[Character]:
    """Any hero may have one, if no sheet says who does."""
    carriers = [each for each in state.living_heroes if each.has(BUCKET)]
    return carriers or (state.living_heroes if state.buckets else [])


@quest.action(
    "v",
    "Put out fire",
    who=Who(_bucket_carriers),
    footer=_heroes_turn,
    log="A fire is put out",
    offered=lambda s: s.fire_traps > 0,
    warning=lambda s: None if s.buckets else "Nobody has a full bucket.",
)
def douse_fire(table: Table[State]) -> None:
    table.state.fire_traps -= 1
    table.state.buckets = max(0, table.state.buckets - 1)
    if any(each.has(BUCKET) for each in table.state.living_heroes):
        take(who_does_it(table, "Whose bucket is used?"), BUCKET)
    manipulate(table)
    table.tell("Discard the Water token and that Fire Trap.")


quest.section(
    "Nameless Horror",
    "As the overlord's turn 10 ends it spawns at location 2, instead of a random monster, with 5 Life, or 6 with four "
    "players. Every Fire Trap is flipped to its higher side, and later ones are placed that way up.",
)


@quest.reminder(OVERLORD)
def horror_is_due(state: State) -> Iterator[str]:
    if state.turn == HORROR_TURN:
        horror = f"{state.name_of(HORROR)} ({HORROR_LIFE + state.four_players} Life)"
        yield f"Then place the {horror} at location 2, and draw no monster. Flip every fire to its higher side."


@quest.on(OVERLORD.end)
def horror_arrives(table: Table[State]) -> None:
    state = table.state
    if state.turn >= HORROR_TURN and HORROR not in state.figures:
        state.fires_raging = True
        horror = state.raise_monster(HORROR, HORROR, HORROR_LIFE, LOCATIONS[2])
        table.record(f"The {horror.name} comes")
        table.tell(f"The {_named(horror)} is at location 2, and every fire shows its higher side.")


quest.section("Non-Campaign Mode", CACHE)


@quest.reminder(SETUP)
def cache(state: State) -> Iterator[str]:
    if not state.in_campaign:
        yield CACHE


quest.section(
    "Four Player Mode", "Each hero starts with 5 gems in Fatigue instead of 4, and every monster has 1 more Life."
)


@quest.reminder(SETUP)
def tougher_monsters(state: State) -> Iterator[str]:
    if state.four_players:
        yield "Give every monster 1 more Life."


quest.section(
    "Substitutions",
    "The Giant Snake may stand in for the Son of Set, the Giant Spider for the Zamorian Spider, the Demon of the Earth "
    "for the Deep One Champion, the Manifestation of Yog for the Nameless Horror, and the Servant of Ahriman for the "
    "Scourge of Set.",
)
quest.section(
    "Hard Mode", "Opening a door spawns 2 Ghouls in that room. They act at once, and then the heroes' turn goes on."
)


def _loose_ghouls(table: Table[State]) -> None:
    for _ in range(2):
        ghoul = table.state.add_minion("ghouls", HALLS, 1 + table.state.four_players)
    table.tell(
        f"Place 2 Ghouls ({ghoul.life} Life) in that room. They act now; then the heroes go on.", rule="Hard Mode"
    )
    give_orders(table, ghoul)


quest.section(
    "Rewards",
    "In the campaign, a win earns the group 1 Victory Point and the items taken from chests. A defeat costs 1 Victory "
    "Point and the equipment found here. The Key is never kept.",
)


@quest.rewards
def spoils(state: State) -> Iterator[Reward]:
    return state.spoils(*state.equipment_found)


@quest.afterword
def discards(state: State) -> Iterator[str]:
    yield "Discard the Key."
