"""Scenario 5.5, Citadel of Horrors: loot the citadel and get out within 15 turns."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import ClassVar

from gm_assistant.api import (
    Choice,
    Place,
    Quest,
    Reward,
    Table,
    count,
    derived,
    flag,
    never,
    pool,
    ruling,
    tags,
)
from gm_assistant.api.conan import CONAN, HEROES, HEROES_WIN, OVERLORD, OVERLORD_WINS, ConanState, one_die, party

LAST_TURN = 15
HORROR_TURN = 10
SPAWNS = {"son-of-set": 3, "zamorian-spider": 3, "outer-dark-demon": 2, "winged-one": 2, "scourge-of-set": 2}
"""The monsters in the draw, with their Life."""
ITEMS = {"lockpick": "Lockpick", "mantle": "Mantle of Gullah", "spellbook": "Spellbook"}


@dataclass
class State(ConanState):
    SUBSTITUTES: ClassVar[Mapping[str, str]] = {
        "son-of-set": "giant-snake",
        "zamorian-spider": "giant-spider",
        "deep-one-champion": "demon-of-the-earth",
        "nameless-horror": "manifestation-of-yog",
        "scourge-of-set": "servant-of-ahriman",
    }
    TILES = tuple(SPAWNS)

    pit_traps: int = pool("Pits", drawn=lambda s: s.pit_traps > 0)
    fire_traps: int = pool("Fires", drawn=lambda s: s.fire_traps > 0)
    buckets: int = pool("Full buckets", drawn=lambda s: s.buckets > 0)
    loot: list[str] = tags("Loot", ITEMS, pooled=True, drawn=lambda s: bool(s.loot))
    fires_raging: bool = flag("Fires high side up", drawn=never)
    well_found: bool = flag("Well found", drawn=never)
    key_found: bool = flag("Key found", drawn=lambda s: s.well_found)
    time_up: bool = flag("Overrun", drawn=never)
    last_spawn_turn: int = 0
    tokens_spent: list[str] = field(default_factory=list)
    treasure_needed: str = ruling(
        "What counts as the treasure",
        {"one-item": "Any one chest's item", "all-items": "All three items", "escape": "Nothing: escaping is enough"},
        about="The objective never says what the treasure is. The Treasure tokens here only mark traps.",
        rule="Objective",
    )
    turn_marker: str = ruling(
        "Where the turn marker starts",
        {"zero": "At 0: 15 turns for the heroes", "one": "At 1: 14 turns for the heroes"},
        about="The marker moves as the Overlord's turn starts, and the book does not say where it begins.",
        rule="Overlord Turn Sequence",
    )

    @derived("Turn", inputs="round", limit=LAST_TURN)
    def turn(self) -> int:
        return min(LAST_TURN, self.round + (self.turn_marker == "one")) if self.round else 0

    @derived("Spawn location", inputs="round")
    def spawn_location(self) -> int:
        return 2 - self.turn % 2

    @property
    def escaped(self) -> int:
        return sum(hero.status == "gone" for hero in self.party)

    @property
    def finished(self) -> bool:
        return self.time_up or not self.living_heroes

    @property
    def succeeded(self) -> bool:
        needed = {"one-item": 1, "all-items": len(ITEMS), "escape": 0}[self.treasure_needed]
        return self.escaped > 0 and len(set(self.loot)) >= needed

    @property
    def spawnable(self) -> list[str]:
        return [kind for kind in SPAWNS if not self.is_in_play(kind)]

    def raise_monster(self, figure_id: str, kind: str, life: int, place: Place) -> str:
        """Spawn it, and say what it is."""
        monster = self.spawn(figure_id, kind, life + self.four_players, place)
        return f"{monster.name} ({monster.life} Life)"


quest = Quest(CONAN, "Citadel of Horrors", State, order=2, about="Scenario 5.5. Loot a buried citadel in 15 turns.")

START = quest.place("Start and exit")
HALLS = quest.place("Citadel", lambda s: ["well"] * s.well_found)
CHAMBERS = quest.place("Hidden Chambers")
LOCATIONS = {1: quest.place("Location 1"), 2: quest.place("Location 2")}


# Setup


quest.explain(
    "Each hero starts with 5 gems in Fatigue instead of 4, and every monster has 1 more Life.",
    rule="Four Player Mode",
)
quest.explain(
    "Opening a door spawns 2 Ghouls in that room. They act at once, and then the heroes' turn goes on.",
    rule="Hard Mode",
)
quest.explain(
    "The Giant Snake may stand in for the Son of Set, the Giant Spider for the Zamorian Spider, the Demon of the Earth "
    "for the Deep One Champion, the Manifestation of Yog for the Nameless Horror, and the Servant of Ahriman for the "
    "Scourge of Set.",
    rule="Substitutions",
)


@quest.setup
def set_up(table: Table[State]) -> None:
    party.gather_the_party(table, START, tired=4, tired_with_four=5)


@quest.checklist
def lay_out(state: State) -> Iterator[str]:
    extra = " Every monster has +1 Life." * state.four_players
    yield f"Heroes: the red X, with {5 if state.four_players else 4} gems in Fatigue.{extra}"
    yield f"Put the turn marker on {int(state.turn_marker == 'one')}."
    yield "Shuffle and place face down: 5 Trap Doors, 12 Treasure tokens (eight 1s, four 2s), number tokens 1 to 4."
    yield "Set aside 8 shuffled Fire Traps, 1 side up; 3 Pit Traps; 3 Water tokens; the Well and the Key."
    yield "Asset Deck: Lockpick, Mantle of Gullah, Spellbook (Summon Demon: Outer Dark Demon)."
    yield f"Activation tokens pick the spawns: {', '.join(map(state.name_of, SPAWNS))}."
    if not state.in_campaign:
        yield (
            "One Boon (the Tome, page 32). Cache: Akbitanan Sword, Atlantean Axe, Bossonian Bow, Buckler, Chain Mail, "
            "Cutlass, Dagger, Heavy Spear, Leather Armor, Parrying Dagger, Shield, Sorcerer's Scepter, Spiked Shield, "
            "Sword, Throwing Knives, Tribal Mace."
        )
        yield (
            "Spells: Bori's Rage, Born by the Wind, Mitra's Healing, Pestilential Swarm, Set's Halo, Telekinesis, "
            "Ymir's Retribution, Yog's Hunger."
        )
    yield "Read aloud the introduction: an earthquake has opened a lost city."


# Overlord Turn Sequence

quest.explain(
    "Advance the turn marker. Activate every revealed enemy, in the order that the players choose. Then spawn 1 random "
    "monster: at location 1 on odd turns, and at location 2 on even ones.",
    rule="Overlord Turn Sequence",
)
quest.explain(
    "As the Overlord's turn 10 ends it spawns at location 2, instead of a random monster, with 5 Life, or 6 with four "
    "players. Every Fire Trap is flipped to its higher side, and later ones are placed that way up.",
    rule="Nameless Horror",
)


@quest.reminder(OVERLORD, rule="Overlord Turn Sequence")
def enemy_turn(state: State) -> Iterator[str]:
    yield f"Move the marker to {state.turn} of {LAST_TURN}. Activate every revealed enemy, in any order."
    if state.turn == HORROR_TURN:
        horror = f"{state.name_of('nameless-horror')} ({5 + state.four_players} Life)"
        yield f"Then spawn the {horror} at location 2, instead of a draw. Flip every fire to its higher side."
    elif state.last_spawn_turn == state.turn:
        return
    elif state.spawnable:
        yield f"Then draw a monster and spawn it at location {state.spawn_location}. It acts from next turn."
    else:
        yield "Every monster is on the board, so nothing spawns."


@quest.on(OVERLORD.end, rule="Nameless Horror")
def horror_arrives(table: Table[State]) -> None:
    state = table.state
    if state.turn >= HORROR_TURN and "nameless-horror" not in state.figures:
        state.fires_raging = True
        horror = state.raise_monster("nameless-horror", "nameless-horror", 5, LOCATIONS[2])
        table.record("The Nameless Horror comes")
        table.tell(f"The {horror} is at location 2, and every fire shows its higher side.")
    state.time_up = state.turn >= LAST_TURN


quest.explain(
    "Draw an Activation token and place that monster. If it is already on the board, draw again; if all are, nothing "
    "spawns. When the tokens run out, shuffle them all back. The Son of Set and the Zamorian Spider have 3 Life, "
    "and the Outer Dark Demon, the Winged One and the Scourge of Set 2; add 1 with four players.",
    rule="Monster Spawns",
)


@quest.action(
    "s", "Spawn", rule="Monster Spawns", offered=lambda s: bool(s.spawnable), footer=lambda s: s.phase == OVERLORD.id
)
def spawn_monster(table: Table[State]) -> None:
    table.warn_if(table.state.turn == HORROR_TURN, "This turn the Nameless Horror comes instead of a draw.")
    due = table.state.phase == OVERLORD.id and table.state.last_spawn_turn != table.state.turn
    table.warn_if(not due, "One monster spawns, at the end of the Overlord's turn.")
    location, table.state.last_spawn_turn = table.state.spawn_location, table.state.turn
    table.tell(f"Place the {_spawn(table, LOCATIONS[location])} at location {location}.")


def _spawn(table: Table[State], place: Place) -> str:
    state = table.state
    options = {"draw": "Draw for me"} | {kind: state.name_of(kind) for kind in state.spawnable}
    kind = table.ask.choice("monster", "Which monster's token was drawn?", options)
    if kind != "draw":
        _spend_token(state, kind)
    while kind not in state.spawnable:
        kind = table.ask.draw("token", [each for each in SPAWNS if each not in state.tokens_spent])
        _spend_token(state, kind)
    return state.raise_monster(kind, kind, SPAWNS[kind], place)


def _spend_token(state: State, kind: str) -> None:
    spent = [*dict.fromkeys([*state.tokens_spent, kind])]
    state.tokens_spent = spent if len(spent) < len(SPAWNS) else []


# Special Rules

quest.explain(
    "Flipping one costs 1 movement point, and an X is a dead end. A number puts the hero in that Hidden Chamber with a "
    "random monster, which acts at once. Stepping between a room and its Hidden Chamber also costs 1, with no line of "
    "sight.",
    rule="Trap Door",
)
quest.explain(
    "Flip a Treasure token when a hero first enters its area; a 1 is discarded. On a 2 roll 1 yellow die, with no "
    "reroll: a blank places a Pit Trap, 3 at most, and anything else a random Fire Trap. The hero suffers it at once, "
    "but keeps any free movement left.",
    rule="Traps",
)
quest.explain(
    "A hero who enters its area, or starts a turn there, takes the number showing as unblockable damage. That is 1 "
    "until the Nameless Horror comes, and 2 or 3 afterwards. Enemies ignore it.",
    rule="Fire Trap",
)
quest.explain(
    "A door takes a complex Manipulation of 3, or Wall Wrecker. Nothing crosses or breaks the barricade.",
    rule="Doors",
)
quest.explain(
    "Entering one costs 1 orange die of unblockable damage, with no reroll. Without Climb, leaving costs 1 extra "
    "movement point; with it, paying 1 extra on the way in avoids the damage. Flying heroes and all enemies ignore it.",
    rule="Pit Trap",
)
quest.explain(
    "A simple Manipulation flips one of the 4 number tokens, and the 1 is the well. The Deep One Champion spawns in "
    "that room with 4 Life, or 5 with four players, and acts at once. The well holds the Key, and water for buckets.",
    rule="Wells",
)
quest.explain(
    "In the well's area, a complex Manipulation of 4 fetches the Key, which opens the chests.",
    rule="Sunken Key",
)
quest.explain(
    "In the well's area, a complex Manipulation of 2 fills a bucket: take 1 of the 3 Water tokens. It weighs 2.",
    rule="Water Buckets",
)
quest.explain(
    "A simple Manipulation and a Water token, which is discarded, remove 1 Fire Trap from the hero's area or from an "
    "adjacent one in sight.",
    rule="Dousing the Fire",
)
quest.explain(
    "A chest takes the Key and a simple Manipulation. It weighs 2, and cannot leave the citadel. The deck holds a "
    "Lockpick, the Mantle of Gullah and a Spellbook (Summon Demon: Outer Dark Demon).",
    rule="Asset Deck",
)


@quest.action("f", "Trap door", rule="Trap Door")
def open_trap_door(table: Table[State]) -> None:
    if not table.ask.yes("numbered", "Does the Trap Door show a number?"):
        table.tell("An X: it is a dead end.")
    elif table.state.spawnable:
        monster = _spawn(table, CHAMBERS)
        table.tell(f"Put the hero in that Hidden Chamber with the {monster}. It acts now; then the heroes go on.")
    else:
        table.tell("Put the hero in that Hidden Chamber. Every monster is on the board, so nothing spawns.")


@quest.action("o", "Door", rule="Doors", footer=lambda s: s.hard)
def open_door(table: Table[State]) -> None:
    state = table.state
    if not state.hard:
        table.tell("Remove the door.")
        return
    for _ in range(2):
        ghoul = state.raise_monster(f"ghoul-{state.next_number('ghoul')}", "ghouls", 1, HALLS)
    table.tell(f"Spawn 2 {ghoul} in that room. They act now; then the heroes go on.", rule="Hard Mode")


@quest.action("r", "Trap token", rule="Traps")
def check_trap(table: Table[State]) -> None:
    state = table.state
    if table.ask.number("token", "What number is on the Treasure token?", range(1, 3)) == 1:
        table.tell("Discard it. Nothing happens.")
    elif table.ask.roll("symbols", "A trap! Roll 1 yellow die, with no reroll. Symbols?", one_die("yellow")):
        state.fire_traps += 1
        side = "higher" if state.fires_raging else "1"
        table.tell(f"Place a random Fire Trap, {side} side up. The hero takes that much damage now, and keeps moving.")
    elif state.pit_traps < 3:
        state.pit_traps += 1
        table.tell(
            f"Place a Pit Trap, {state.pit_traps} of 3. The hero takes 1 orange die of damage now, and keeps moving."
        )
    else:
        table.tell("All 3 pits are out, so nothing is placed.", basis="ruling")


@quest.reminder(HEROES, rule="Traps")
def traps(state: State) -> Iterator[str]:
    yield "Flip a Treasure token the first time a hero enters its area."


@quest.reminder(HEROES, rule="Fire Trap")
def fires(state: State) -> Iterator[str]:
    if state.fire_traps:
        yield "A hero who starts in a fire, or enters one, takes its value as unblockable damage."


@quest.action("w", "Number token", rule="Wells", offered=lambda s: not s.well_found)
def search_for_well(table: Table[State]) -> None:
    state = table.state
    if table.ask.number("token", "What number is on the token?", range(1, 5), 2) != 1:
        table.tell("There is nothing here.", basis="ruling")
        return
    state.well_found = True
    champion = state.raise_monster("champion", "deep-one-champion", 4, HALLS)
    table.record("The well is found")
    table.tell(f"Place the Well, and spawn the {champion} in that room. It acts now.")


def _no_well(state: State) -> str | None:
    return None if state.well_found else "The well has not been found."


@quest.action("w", "Key", rule="Sunken Key", offered=lambda s: not s.key_found, warning=_no_well, shares_key=True)
def retrieve_key(table: Table[State]) -> None:
    table.state.key_found = True
    table.tell("With a complex Manipulation of 4, the hero takes the Key.")


@quest.action(
    "v",
    "Fill bucket",
    rule="Water Buckets",
    warning=lambda s: _no_well(s) or ("All 3 buckets are full." if s.buckets >= 3 else None),
)
def fill_bucket(table: Table[State]) -> None:
    table.state.buckets += 1
    table.tell("With a complex Manipulation of 2, the hero takes a Water token. It weighs 2.")


@quest.action(
    "z",
    "Douse fire",
    rule="Dousing the Fire",
    offered=lambda s: s.fire_traps > 0,
    warning=lambda s: None if s.buckets else "Nobody has a full bucket.",
)
def douse_fire(table: Table[State]) -> None:
    table.state.fire_traps -= 1
    table.state.buckets = max(0, table.state.buckets - 1)
    table.tell("Discard the Water token and that Fire Trap.")


@quest.action(
    "e",
    "Chest",
    rule="Asset Deck",
    offered=lambda s: not set(s.loot) >= set(ITEMS),
    warning=lambda s: None if s.key_found else "A chest needs the Key.",
)
def open_chest(table: Table[State]) -> None:
    left = [Choice(item, name) for item, name in ITEMS.items() if item not in table.state.loot]
    table.state.loot.append(table.ask.choice("item", "What is in it?", left))


# Objective

quest.explain(
    "Get the treasure out before turn 15 ends. The loot is kept only if at least 1 hero leaves by the exit in the "
    "starting area. The book never says what the treasure is; by default any 1 item from a chest will do.",
    rule="Objective",
    basis="ruling",
)


@quest.action("l", "Hero out", rule="Objective", offered=lambda s: bool(s.living_heroes))
def hero_escapes(table: Table[State]) -> None:
    hero = table.ask.figure("hero", "Who leaves by the exit?", table.state.living_heroes)
    hero.status = "gone"
    table.record(f"{hero.name} escapes")


@quest.reminder(HEROES, rule="Objective")
def countdown(state: State) -> Iterator[str]:
    if 0 < (left := LAST_TURN - state.turn + 1) <= 3:
        out = f"{count(state.escaped, 'hero', 'heroes')} out" if state.escaped else "nobody out yet"
        yield f"{count(left, 'turn')} left, and {out}."


_GOALS = {"one-item": "an item, and a hero out", "all-items": "3 items, and a hero out", "escape": "get a hero out"}
quest.ending(
    HEROES_WIN,
    "The heroes have got away.",
    holds=lambda s: s.finished and s.succeeded,
    goal=lambda s: _GOALS[s.treasure_needed],
    rule="Objective",
    basis="ruling",
)
quest.ending(
    OVERLORD_WINS,
    "The citadel keeps its treasure.",
    holds=lambda s: s.finished and not s.succeeded,
    goal=lambda s: f"hold until turn {LAST_TURN} ends",
    rule="Objective",
)


quest.explain(
    "In the campaign, a win earns the group 1 Victory Point and the items taken from chests. A defeat costs 1 Victory "
    "Point and the equipment found here. The Key is never kept.",
    rule="Rewards",
)


@quest.rewards
def spoils(state: State) -> Iterator[Reward]:
    yield from party.spoils(state, [ITEMS[each] for each in dict.fromkeys(state.loot)])


@quest.afterword
def discards(state: State) -> Iterator[str]:
    yield "Discard the Key: it does not carry over."
