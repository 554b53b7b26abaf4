"""Scenario 3.5, On the Edge: drag the Servant of Ahriman over the cliff."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import ClassVar

from gm_assistant.api import (
    DEFEATED,
    MOVING,
    REVIVED,
    SETUP,
    Quest,
    Reward,
    Table,
    TokenKind,
    count,
    counter,
    fall,
    flag,
    never,
    pool,
    ruling,
)
from gm_assistant.api.conan import (
    CONAN_OVERLORD_FIRST,
    HEROES,
    HEROES_WIN,
    OVERLORD,
    OVERLORD_WINS,
    SERVANT,
    TILE_ACTIVATED,
    Chambers,
    Character,
    ConanState,
    gather_the_party,
    keep_minions,
    one_die,
    reinforce,
    spend_token,
)

GEMS_TO_BREAK = 4
DEEP_ONES = "deep-ones"
HARD_MODE = {"deep-ones": "children-of-gullah", "deep-one-champion": "haunter-of-the-pits"}
CACHE = (
    "Cache: Akbitanan Sword, Bossonian Bow, Buckler, Cutlass, Dagger, Leather Armor, Shield, Spiked Shield, Sword, "
    "Throwing Knives, Tribal Mace. Spells: Bori's Rage, Set's Halo, Telekinesis, Ymir's Retribution."
)


@dataclass
class State(ConanState):
    SUBSTITUTES: ClassVar = {"servant-of-ahriman": "dragon"}
    TILES = ("champion", "deep-ones", "servant", "event")
    BOARD = "pict-village"
    ENEMY = "tokens"
    CHAMBERS = Chambers("hidden-chamber", entered_from="well")
    TOKENS: ClassVar = {
        "corpse": TokenKind("corpse", "††", "danger", counted_by="corpses", arrives=True),
        "chain": TokenKind("Zamorian Chain", "∞ "),
        "anchor": TokenKind("Anchor", "‡ "),
        "barricade": TokenKind("barricade", "##", "wall"),
    }

    chain_gems: int = counter("Chain gems", limit=GEMS_TO_BREAK, drawn=lambda s: not s.servant_free)
    servant_free: bool = flag("The Servant is free", drawn=never)
    constricted: bool = flag("Chain, this turn", drawn=lambda s: s.servant_free)
    anchored: bool = flag("Anchor, this turn", drawn=lambda s: s.servant_free)
    blows: list[str] = field(default_factory=list)
    """Who has used which of the two this turn, for the ruling that one hero must use both."""
    corpses: int = pool("Corpses")
    defeat: str = ruling(
        "When the heroes lose",
        {"all-dead": "When all are dead", "any-dead": "When any one is dead"},
        about="The scenario gives no way to be defeated. The Tome's campaign rules call it a defeat when all are down.",
        rule="Objective",
    )
    anchor_at_zero: str = ruling(
        "The Anchor against a Servant at 0 Life",
        {"counts": "A hit that would wound counts", "literal": "It cannot wound, so cannot win"},
        about="At 0 Life the Servant takes no more wounds, yet the kill needs a wound from the Anchor.",
        rule="Killing the Beast",
    )
    breakout: str = ruling(
        "When the fourth gem frees the Servant",
        {"at-once": "At once", "event": "Only during an Event"},
        about="Gems come from the Event and from its own roll, but only the Event mentions breaking free.",
        rule="Event",
    )
    same_turn: str = ruling(
        "The Chain and the Anchor in the same turn",
        {
            "any-order": "Any heroes, in either order",
            "chain-first": "The Chain must come first",
            "one-hero": "One hero must do both",
        },
        about="The book does not say whose turn, or in what order. We take one Heroes' turn.",
        rule="Killing the Beast",
    )

    def standing_in_for(self, kind: str) -> str:
        return HARD_MODE[kind] if self.hard and kind in HARD_MODE else super().standing_in_for(kind)

    def quarry_of(self, tile: str) -> str:
        return self.named("Strongest Hero", self.strongest_heroes) if tile == "champion" else super().quarry_of(tile)

    @property
    def deep_ones(self) -> list[Character]:
        """Those that are tracked and alive, other than the Champion."""
        return [each for each in self.miniatures(DEEP_ONES) if each.standing]

    @property
    def servant(self) -> Character:
        return self.figures[SERVANT]


quest = Quest(
    CONAN_OVERLORD_FIRST, "On the Edge", State, order=1, about="Scenario 3.5. Chain the thing in the well, and sink it."
)

WELL = quest.place("Well", id="well")
CHAMBER = quest.place("Hidden Chamber", id="hidden-chamber")
HUTS = quest.place("Huts", id="huts")
CLIFF = quest.place("By the cliff", id="by-the-cliff")
CHAINED = quest.marker("chained", id="chained")

quest.section(
    "Objective",
    "The heroes win by sending the Servant of Ahriman over the cliff. The book gives no turn limit and no way to lose; "
    "by default they lose when all are dead.",
)
quest.ending(
    HEROES_WIN,
    "The Servant goes over the edge.",
    id="the-servant-goes-over-the-edge",
    holds=lambda s: (s.constricted and s.anchored) or s.is_defeated(SERVANT),
    goal=lambda s: "Chain and Anchor in one turn, by the cliff",
    steps=lambda s: {"Servant free": s.servant_free, "Chain": s.constricted, "Anchor, same turn": s.anchored},
)
quest.ending(
    OVERLORD_WINS,
    "The heroes have fallen.",
    id="the-heroes-have-fallen",
    holds=lambda s: len(s.living_heroes) < (s.heroes if s.defeat == "any-dead" else 1),
    goal=lambda s: "kill any hero" if s.defeat == "any-dead" else "kill all heroes",
    basis="ruling",
)

quest.section("Setup")


@quest.setup
def set_up(table: Table[State]) -> None:
    state = table.state
    gather_the_party(table, WELL, tired=2)
    state.spawn(SERVANT, "servant-of-ahriman", 15, CHAMBER).markers = [CHAINED]
    state.spawn("champion", "deep-one-champion", 12 if state.four_players else 8, HUTS)


keep_minions(quest, DEEP_ONES, HUTS)


@quest.checklist
def lay_out(state: State) -> Iterator[str]:
    champion = state.figures["champion"]
    yield "Use half the map, with the Hidden Chamber beside it. Heroes: the Well's area, with 2 gems in Fatigue."
    yield f"The diagram's 1: {champion.name} ({champion.full_life} Life). {state.name_of('deep-ones')} as it shows."
    yield f"Hidden Chamber: {state.servant.name} ({state.servant.full_life} Life), chained."
    yield "Use no Asset Deck. Set out the Zamorian Chain, the Anchor and Dagon's Circlet."
    yield "Read aloud the introduction: fish-men herd the heroes to a well. The overlord goes first."


quest.section(
    "Event",
    "Do both steps, in order. Break the Chains: a chained Servant gains 1 red gem; at 4 it is free and moves to the "
    "Well, leaving the Zamorian Chain in the Hidden Chamber. Surrounded: spend 2 reinforcement points, or 4 with four "
    "players.",
)


@quest.action("e", "Event", log="The Event comes up")
def event(table: Table[State]) -> None:
    spend_token(table.state, "event")
    _resolve_the_event(table)


def _resolve_the_event(table: Table[State]) -> None:
    state = table.state
    if not state.servant_free:
        _strain(table)
        state.servant_free = state.chain_gems >= GEMS_TO_BREAK
        table.fire_triggers()
    points = 4 if state.four_players else 2
    deep_ones = state.miniatures(DEEP_ONES)
    if not (deep_ones and all(each.standing for each in deep_ones)):
        table.tell(f"Spend {points} reinforcement points.", rule="Event")
    reinforce(table, DEEP_ONES, points, HUTS)


def _strain(table: Table[State]) -> None:
    table.state.chain_gems += 1
    table.log(f"the chains strain to {table.state.chain_gems} of {GEMS_TO_BREAK}")
    table.tell(f"Put a red gem on the Servant's base: {table.state.chain_gems} of {GEMS_TO_BREAK}.")


@quest.when(lambda s: not s.servant_free and s.chain_gems >= GEMS_TO_BREAK and s.breakout == "at-once")
def chains_snap(table: Table[State]) -> None:
    table.state.servant_free = True


@quest.reversible(lambda s: s.servant_free, done=lambda s: CHAINED not in s.servant.markers)
def servant_breaks_free(table: Table[State]) -> None:
    table.state.servant.markers = []
    table.state.servant.place = WELL.id
    table.record("The Servant breaks free")
    table.tell("The Servant breaks free. Move it to the Well, and put the Zamorian Chain in the Hidden Chamber.")


@servant_breaks_free.taken_back
def servant_is_chained_again(table: Table[State]) -> None:
    table.state.servant.markers = [CHAINED]
    table.state.servant.place = CHAMBER.id


quest.section(
    "Activations",
    "By the Tome's solo rules, each overlord turn draws 1 Activation token for each hero on the board. The Target Hero "
    "has the fewest gems in Reserve, and then the most wounds. The Strongest Hero has the most gems in Reserve, "
    "and then the fewest wounds. The players settle any other tie.",
)


@quest.reminder(OVERLORD)
def enemy_turn(state: State) -> Iterator[str]:
    if not state.tiles_activated:
        yield f"Draw {count(state.activations_left, 'Activation token')}."
    elif state.activations_left:
        yield f"Draw {count(state.activations_left, 'more Activation token')}."


@quest.on(TILE_ACTIVATED)
def token_is_drawn(table: Table[State], tile: str) -> None:
    if tile == "event":
        _resolve_the_event(table)
    elif tile == SERVANT:
        _servant_acts(table)
    elif not table.state.hard and not table.state.tile_is_dead(tile):
        table.tell("Stop an area short if Reach allows.", rule="Reach Skill")


quest.section(
    "Map Notes",
    "Nothing crosses or wrecks a wooden barricade. The centre hut's door is a flap. The Hidden Chamber and the Well's "
    "area see each other.",
)
quest.section("Hidden Chamber", "Moving between it and the Well's area costs 1 extra movement point.")
quest.section(
    "Reach Skill",
    "Deep Ones stop one area short of their target whenever Reach lets them attack from there. Reach works from the "
    "Well's area into the Hidden Chamber.",
)


@quest.reminder(OVERLORD)
def reach(state: State) -> Iterator[str]:
    if not state.hard and not state.activations_tracked:
        yield "Stop Deep Ones an area short if Reach allows."


quest.section(
    "On the Edge",
    "If any die of an attack in the Well's area shows 2 or more symbols, the defender drops into the Hidden Chamber "
    "once the attack is over. We apply that to either side, wounded or not.",
)


@quest.reminder()
def the_well(state: State) -> Iterator[str]:
    yield "At the Well, any attack die showing 2+ drops the defender into the Hidden Chamber."


quest.section(
    "Deep One Champion",
    "It has 8 Life, or 12 with four players, counts as a Deep One, and goes for the Strongest Hero. It leaves the "
    "Anchor where it dies.",
)


@quest.reminder(OVERLORD)
def champion_hunts(state: State) -> Iterator[str]:
    if state.is_in_play("champion") and not state.activations_tracked:
        yield f"Send the {state.figures['champion'].name} after the {state.quarry_of('champion')}."


@quest.on(DEFEATED)
def champion_dies(table: Table[State], figure: Character) -> None:
    if figure.id == "champion":
        table.state.corpses += 1
        table.tell("Put the Anchor in the Champion's area, and a red gem as its corpse.")


@quest.on(REVIVED)
def it_was_not_dead(table: Table[State], figure: Character) -> None:
    if figure.id == "champion" or figure.kind == DEEP_ONES:
        table.state.corpses = max(0, table.state.corpses - 1)


quest.section(
    "Poison Skill",
    "Before each Melee, Ranged or Manipulation action, a hero's Poison tokens become the number of Deep Ones and "
    "corpses in that area. Each lowers that hero's maximum Encumbrance, and every skill's limit, by 1.",
)


@quest.reminder(HEROES)
def stench(state: State) -> Iterator[str]:
    yield "Before an attack or Manipulation, match Poison to the Deep Ones and corpses there."


def _stench_around(state: State, hero: Character) -> int:
    """By the map, if it has the hero in an area."""
    area = state.spot_of(hero)
    if not area.startswith("area-"):
        return hero.poison
    living = [each for each in state.enemies if state.spot_of(each) == area and each.id != SERVANT]
    return len(living) + state.spots_of("corpse").count(area)


@quest.action(
    "i", "Poison", log="The stench around {hero} is {stench}", offered=lambda s: bool(s.living_heroes), minor=True
)
def poison(table: Table[State]) -> None:
    hero = table.ask.figure("hero", "Who is about to act?", table.state.living_heroes)
    question = "How many Deep Ones and corpses are there, counting the Champion?"
    hero.poison = table.ask.number("stench", question, range(10), min(9, _stench_around(table.state, hero)))
    table.tell(f"Give {hero.name} {count(hero.poison, 'Poison token')} in all. Each lowers Encumbrance limits by 1.")


quest.section(
    "Lingering Stench",
    "A slain Deep One leaves a red gem in its area as a corpse, which still counts for Poison. In an area beside the "
    "cliff, a simple Manipulation or Telekinesis removes 1 corpse.",
)


@quest.action("v", "Deep One dies", log="A Deep One dies")
def deep_one_killed(table: Table[State]) -> None:
    if table.state.deep_ones:
        fall(table, table.ask.figure("target", "Which one?", table.state.deep_ones), logged=False)
    else:
        _leave_a_corpse(table)


@quest.on(DEFEATED)
def deep_one_dies(table: Table[State], figure: Character) -> None:
    if figure.kind == DEEP_ONES:
        _leave_a_corpse(table)


def _leave_a_corpse(table: Table[State]) -> None:
    table.state.corpses += 1
    table.tell("Put a red gem in that area as its corpse.")


@quest.action("f", "Remove corpse", log="A corpse goes over the cliff", offered=lambda s: s.corpses > 0, minor=True)
def remove_corpse(table: Table[State]) -> None:
    table.state.corpses -= 1
    table.tell("Remove 1 corpse. It takes a simple Manipulation or Telekinesis, beside the cliff.")


quest.section(
    "Zamorian Chain",
    "A hero who starts a turn in the Hidden Chamber with the Chain leaves it without the extra movement point. Its "
    "bearer ignores Blocking until out of the Chamber.",
)
quest.section(
    "The Servant of Ahriman",
    "While chained it stays put: it rolls 1 red die with no reroll, gains a red gem on 2 or more symbols, and then "
    "attacks the Target Hero if it can. At 4 gems it is free, and moves and attacks like any unit. It has 15 Life and "
    "4 red dice, with 1 die fewer at 5 Life or less and 2 fewer at 0. At 0 it is not dead, but takes no more wounds.",
)


@quest.action("a", "Activate Servant", log="The Servant is activated", shares_key=True)
def servant_activates(table: Table[State]) -> None:
    spend_token(table.state, SERVANT)
    _servant_acts(table)


def _servant_acts(table: Table[State]) -> None:
    state = table.state
    dice = count(4 - state.servant.dice_lost, "red die", "red dice")
    target = state.quarry_of(SERVANT)
    if state.servant_free:
        table.tell(f"Move the Servant, and attack the {target} with {dice} if it can.")
        return
    if table.ask.roll("symbols", "Roll 1 red die against the chains, with no reroll.", one_die("red")) >= 2:
        _strain(table)
        table.fire_triggers()
    table.tell(f"Without moving, attack the {target} with {dice} if it can.")


@quest.on(MOVING)
def chains_hold(table: Table[State], figure: Character) -> None:
    table.warn_if(CHAINED in figure.markers, "The Servant cannot move while it is chained.")


@quest.reminder()
def weakening(state: State) -> Iterator[str]:
    if state.servant.dice_lost == 1:
        yield "The Servant attacks with only 3 red dice."
    elif state.servant.dice_lost == 2:
        yield "The Servant attacks with only 2 red dice. It is not dead, and takes no more wounds."


quest.section(
    "Killing the Beast",
    "Only the cliff kills the Servant. While it is in an area beside the cliff, constrict it with the Zamorian Chain "
    "and wound it at least once with the Anchor, in the same turn. By default any heroes may do so in either order, "
    "and at 0 Life a hit that would wound counts.",
)


@quest.reminder(HEROES)
def the_plan(state: State) -> Iterator[str]:
    if state.servant_free:
        yield "By the cliff, in one turn: constrict it with the Chain, and wound it with the Anchor."
    if state.servant.dice_lost and state.anchor_at_zero == "literal":
        yield "By your ruling, the Anchor cannot finish a Servant at 0 Life."


@quest.reminder(urgent=True)
def one_blow_more(state: State) -> Iterator[str]:
    if state.constricted != state.anchored:
        blow = "A wound from the Anchor" if state.constricted else "Constricting it with the Chain"
        yield f"{blow} wins, if it comes in this turn."


@quest.on(DEFEATED)
def only_the_cliff_kills(table: Table[State], figure: Character) -> None:
    table.warn_if(figure.id == SERVANT, "Only the cliff can kill the Servant.")


@quest.action(
    "z",
    "Chain constricts",
    log="The Chain constricts the Servant",
    warning=lambda s: None if s.servant_free else "The Servant is still chained.",
)
def constrict_servant(table: Table[State]) -> None:
    _strike(table, "chain")


@quest.action("w", "Anchor wounds", log="The Anchor wounds the Servant", footer=lambda s: s.servant_free)
def anchor_wound(table: Table[State]) -> None:
    # A declared warning hides the key, and the winning one must show even if the Champion's death was never entered.
    state = table.state
    unwoundable = state.anchor_at_zero == "literal" and not state.servant.life
    table.warn_if(not state.is_defeated("champion"), "The Champion still has the Anchor.")
    table.warn_if(unwoundable, "By your ruling, a Servant at 0 Life cannot be wounded.")
    table.warn_if(state.same_turn == "chain-first" and not state.constricted, "By your ruling, the Chain comes first.")
    _strike(table, "anchor")


def _strike(table: Table[State], weapon: str) -> None:
    state = table.state
    if not table.ask.yes("by-cliff", "Is the Servant beside the cliff?", True):
        table.tell("That counts only beside the cliff.")
    elif state.same_turn == "one-hero":
        hero = table.ask.figure("hero", "Which hero?", state.living_heroes or state.party).id
        state.blows.append(f"{hero} {weapon}")
        state.constricted = f"{hero} chain" in state.blows
        state.anchored = f"{hero} anchor" in state.blows
    elif weapon == "chain":
        state.constricted = True
    else:
        state.anchored = True


@quest.on(HEROES.end)
@quest.on(OVERLORD.end)
def the_moment_passes(table: Table[State]) -> None:
    table.state.constricted = False
    table.state.anchored = False
    table.state.blows = []


quest.section("Non-Campaign Mode", CACHE)


@quest.reminder(SETUP)
def cache(state: State) -> Iterator[str]:
    if not state.in_campaign:
        yield CACHE


quest.section(
    "Four Player Mode",
    "The Deep One Champion has 12 Life instead of 8, and the Event gives 4 reinforcement points instead of 2.",
)
quest.section("Substitutions", "The Dragon may stand in for the Servant of Ahriman.")
quest.section(
    "Hard Mode",
    "Children of Gullah replace the Deep Ones, and the Haunter of the Pits the Champion. Both have Poison here.",
)


@quest.reminder(OVERLORD)
def stand_ins(state: State) -> Iterator[str]:
    if state.hard:
        yield f"The Children of Gullah{' and the Haunter' if state.is_in_play('champion') else ''} have Poison."


quest.section(
    "Rewards",
    "In the campaign, a win earns the group 1 Victory Point and Dagon's Circlet. A defeat costs 1 Victory Point and "
    "the equipment found here. The Anchor and the Zamorian Chain are never kept.",
)


@quest.rewards
def spoils(state: State) -> Iterator[Reward]:
    return state.spoils("Dagon's Circlet")


@quest.afterword
def discards(state: State) -> Iterator[str]:
    yield "Discard the Anchor and the Zamorian Chain."
