"""Scenario 3.5, On the Edge: drag the Servant of Ahriman over the cliff."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import ClassVar

from gm_assistant.api import DEFEATED, MOVING, Quest, Reward, Table, count, counter, flag, never, pool, ruling
from gm_assistant.api.conan import (
    CONAN_OVERLORD_FIRST,
    HEROES,
    HEROES_WIN,
    OVERLORD,
    OVERLORD_WINS,
    SERVANT,
    Character,
    ConanState,
    one_die,
    party,
)

GEMS_TO_BREAK = 4
HARD_MODE = {"deep-ones": "children-of-gullah", "deep-one-champion": "haunter-of-the-pits"}


@dataclass
class State(ConanState):
    SUBSTITUTES: ClassVar[Mapping[str, str]] = {"servant-of-ahriman": "dragon"}
    TILES = ("champion", "deep-ones", "servant", "event")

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
        about="The book gives a penalty for defeat, but no way to be defeated and no turn limit.",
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

    @property
    def servant(self) -> Character:
        return self.figures[SERVANT]


quest = Quest(
    CONAN_OVERLORD_FIRST, "On the Edge", State, order=1, about="Scenario 3.5. Chain the thing in the well, and sink it."
)

WELL = quest.place("Well")
CHAMBER = quest.place("Hidden Chamber")
HUTS = quest.place("Huts")
CLIFF = quest.place("By the cliff")
CHAINED = quest.marker("chained")


# Setup


quest.explain(
    "The Deep One Champion has 12 Life instead of 8, and the Event gives 4 reinforcement points instead of 2.",
    rule="Four Player Mode",
)
quest.explain(
    "Children of Gullah replace the Deep Ones, and the Haunter of the Pits replaces the Champion. Both have Poison "
    "here.",
    rule="Hard Mode",
)
quest.explain(
    "The Dragon may stand in for the Servant of Ahriman.",
    rule="Substitutions",
)


@quest.setup
def set_up(table: Table[State]) -> None:
    state = table.state
    party.gather_the_party(table, WELL, tired=2, tired_with_four=2)
    state.spawn(SERVANT, "servant-of-ahriman", 15, CHAMBER).markers = [CHAINED]
    state.spawn("champion", "deep-one-champion", 12 if state.four_players else 8, HUTS)


@quest.checklist
def lay_out(state: State) -> Iterator[str]:
    champion = state.figures["champion"]
    yield "Use half the map, with the Hidden Chamber beside it. Heroes: the Well's area, with 2 gems in Fatigue."
    yield f"Area 1: {champion.name} ({champion.full_life} Life). {state.name_of('deep-ones')} as in the diagram."
    yield f"Hidden Chamber: {state.servant.name} ({state.servant.full_life} Life), chained."
    yield "No Asset Deck. Set out the Zamorian Chain, the Anchor and Dagon's Circlet."
    if state.hard:
        yield "Hard Mode: both stand-ins have the Poison skill."
    if not state.in_campaign:
        yield (
            "Cache: Akbitanan Sword, Bossonian Bow, Buckler, Cutlass, Dagger, Leather Armor, Shield, Spiked Shield, "
            "Sword, Throwing Knives, Tribal Mace."
        )
        yield "Spells: Bori's Rage, Set's Halo, Telekinesis, Ymir's Retribution."
    yield "Read aloud the introduction: fish-men herd the heroes to a well. The Overlord goes first."


# Event

quest.explain(
    "Do both steps, in order. Break the Chains: a chained Servant gains 1 red gem; at 4 it is free and moves to the "
    "Well, leaving the Zamorian Chain in the Hidden Chamber. Surrounded: spend 2 reinforcement points, or 4 with four "
    "players.",
    rule="Event",
)


@quest.action("e", "Event", rule="Event")
def event(table: Table[State]) -> None:
    state = table.state
    if not state.servant_free:
        _strain(table)
        state.servant_free = state.chain_gems >= GEMS_TO_BREAK
        table.fire_triggers()
    table.tell(f"Surrounded! Spend {4 if state.four_players else 2} reinforcement points.")


def _strain(table: Table[State]) -> None:
    table.state.chain_gems += 1
    table.tell(f"Put a red gem on the Servant's base: {table.state.chain_gems} of {GEMS_TO_BREAK}.")


@quest.when(lambda s: not s.servant_free and s.chain_gems >= GEMS_TO_BREAK and s.breakout == "at-once", rule="Event")
def chains_snap(table: Table[State]) -> None:
    table.state.servant_free = True


@quest.when(lambda s: s.servant_free == (CHAINED in s.servant.markers), rule="Event")
def servant_breaks_free(table: Table[State]) -> None:
    state = table.state
    state.servant.markers = [] if state.servant_free else [CHAINED]
    state.servant.place = WELL.id if state.servant_free else CHAMBER.id
    if state.servant_free:
        table.record("The Servant breaks free")
        table.tell("The Servant breaks free: move it to the Well, and put the Zamorian Chain in the Hidden Chamber.")


# Special Rules

quest.explain(
    "Each Overlord turn, draw 1 activation for each living hero. Deep Ones stop one area short of their target "
    "whenever Reach lets them attack from there. The Champion goes for the Strongest Hero.",
    rule="Special Rules",
)
quest.explain(
    "Nothing crosses or wrecks a wooden barricade. The centre hut's door is a flap. The Hidden Chamber and the Well's "
    "area see each other, and moving between them costs 1 extra point. Reach works from the Well into the Chamber.",
    rule="Map Notes",
)
quest.explain(
    "A hero who starts a turn in the Hidden Chamber with the Chain leaves it without the extra point, and cannot be "
    "blocked until he is out.",
    rule="Zamorian Chain",
)
quest.explain(
    "Before each Melee, Ranged or Manipulation action, a hero's Poison tokens become the number of Deep Ones and "
    "corpses in that area. Each lowers his maximum Encumbrance, and every skill's limit, by 1.",
    rule="Poison Skill",
)
quest.explain(
    "If any die of an attack in the Well's area shows 2 or more symbols, the defender drops into the Hidden Chamber "
    "once the attack is over. We apply that to either side, wounded or not.",
    rule="On the Edge",
)
quest.explain(
    "A slain Deep One leaves a red gem in its area as a corpse, which still counts for Poison. In an area beside the "
    "cliff, a simple Manipulation or Telekinesis removes 1 corpse.",
    rule="Lingering Stench",
)
quest.explain(
    "It has 8 Life, or 12 with four players, counts as a Deep One, and goes for the Strongest Hero. It leaves the "
    "Anchor where it dies.",
    rule="Deep One Champion",
)
quest.explain(
    "While chained it stays put: it rolls 1 red die with no reroll, gains a red gem on 2 or more symbols, and then "
    "attacks the Target Hero if it can. At 4 gems it is free, and moves and attacks like any unit. It has 15 Life and "
    "4 red dice, with 1 die fewer at 5 Life or less and 2 fewer at 0. At 0 it is not dead, but takes no more wounds.",
    rule="The Servant of Ahriman",
)


@quest.reminder(OVERLORD, rule="Special Rules")
def enemy_turn(state: State) -> Iterator[str]:
    hunter = " The Champion hunts the Strongest Hero." * state.is_in_play("champion")
    minions = "The stand-ins have Poison." if state.hard else "Deep Ones stop an area short if Reach allows."
    yield f"Draw {count(len(state.living_heroes), 'activation')}. {minions}{hunter}"


@quest.reminder(rule="On the Edge")
def the_well(state: State) -> Iterator[str]:
    yield "An attack at the Well with any die showing 2+ drops the defender into the Hidden Chamber."


@quest.reminder(HEROES, rule="Poison Skill")
def stench(state: State) -> Iterator[str]:
    yield "Before attacking or manipulating: Poison = Deep Ones + corpses there."


@quest.action("o", "Deep One dies", rule="Lingering Stench")
def deep_one_killed(table: Table[State]) -> None:
    table.state.corpses += 1
    table.tell("Put a red gem in that area as its corpse.")


@quest.action("r", "Corpse removed", rule="Lingering Stench", offered=lambda s: s.corpses > 0, minor=True)
def remove_corpse(table: Table[State]) -> None:
    table.state.corpses -= 1
    table.tell("Remove 1 corpse gem. It takes a simple Manipulation or Telekinesis, in an area by the cliff.")


@quest.action("p", "Poison", rule="Poison Skill", offered=lambda s: bool(s.living_heroes), minor=True)
def poison(table: Table[State]) -> None:
    hero = table.ask.figure("hero", "Who is about to act?", table.state.living_heroes)
    hero.poison = table.ask.number(
        "stench", "Deep Ones and corpses in that area, the Champion included?", range(10), min(9, hero.poison)
    )
    table.tell(f"{hero.name} has {count(hero.poison, 'Poison token')}: every Encumbrance limit is {hero.poison} lower.")


@quest.on(DEFEATED, rule="Deep One Champion")
def champion_dies(table: Table[State], figure: Character) -> None:
    table.warn_if(figure.id == SERVANT, "Only the cliff can kill the Servant.")
    if figure.id == "champion":
        table.state.corpses += 1
        table.tell("Put the Anchor in the Champion's area, and a red gem as its corpse.")


@quest.action("s", "Servant acts", rule="The Servant of Ahriman")
def servant_activates(table: Table[State]) -> None:
    state = table.state
    chained = not state.servant_free
    if (
        chained
        and table.ask.roll("symbols", "It strains: roll 1 red die, with no reroll. Symbols?", one_die("red")) >= 2
    ):
        _strain(table)
        table.fire_triggers()
    dice = count(4 - state.servant.dice_lost, "red die", "red dice")
    table.tell(
        f"It {'does not move, and' if chained else 'moves, and'} attacks the Target Hero if it can, with {dice}."
    )


@quest.on(MOVING, rule="The Servant of Ahriman")
def chains_hold(table: Table[State], figure: Character) -> None:
    table.warn_if(CHAINED in figure.markers, "The Servant cannot move while it is chained.")


@quest.reminder(rule="The Servant of Ahriman")
def weakening(state: State) -> Iterator[str]:
    if lost := state.servant.dice_lost:
        spent = " It is not dead, and takes no more wounds." * (lost == 2)
        yield f"The Servant rolls {count(lost, 'die', 'dice')} fewer.{spent}"
    if lost and state.anchor_at_zero == "literal":
        yield "By your ruling, the Anchor cannot finish a Servant at 0 Life."


# Killing the Beast

quest.explain(
    "Only the cliff kills the Servant. While it is in an area beside the cliff, constrict it with the Zamorian Chain "
    "and wound it at least once with the Anchor, in the same turn. By default any heroes may do so in either order, "
    "and at 0 Life a hit that would wound counts.",
    rule="Killing the Beast",
)
quest.explain(
    "The heroes win by sending the Servant of Ahriman over the cliff. The book gives no turn limit and no way to lose; "
    "by default they lose when all are dead.",
    rule="Objective",
)


@quest.reminder(HEROES, rule="Killing the Beast")
def the_plan(state: State) -> Iterator[str]:
    if state.servant_free:
        yield "By the cliff, in one turn: constrict it with the Chain, and wound it with the Anchor."


def _lands(table: Table[State], weapon: str) -> None:
    state = table.state
    if not table.ask.yes("by-cliff", "Is the Servant in an area beside the cliff?", True):
        table.tell("That counts only beside the cliff.")
        return
    used = {weapon, *["chain"] * state.constricted, *["anchor"] * state.anchored}
    if state.same_turn == "one-hero":
        hero = table.ask.figure("hero", "Which hero?", state.party).id
        state.blows.append(f"{hero} {weapon}")
        used = {each for each in ("chain", "anchor") if f"{hero} {each}" in state.blows}
    state.constricted, state.anchored = "chain" in used, "anchor" in used


@quest.action(
    "v",
    "Chain constricts",
    rule="Killing the Beast",
    warning=lambda s: None if s.servant_free else "The Chain is still holding the Servant to the wall.",
)
def constrict_servant(table: Table[State]) -> None:
    _lands(table, "chain")


def _no_anchor_because(state: State) -> str | None:
    if not state.is_defeated("champion"):
        return "The Champion still has the Anchor."
    if state.anchor_at_zero == "literal" and not state.servant.life:
        return "By your ruling, a Servant at 0 Life cannot be wounded."
    return (
        "By your ruling, the Chain comes first." if state.same_turn == "chain-first" and not state.constricted else None
    )


@quest.action(
    "w", "Anchor wounds", rule="Killing the Beast", warning=lambda s: None if s.servant_free else _no_anchor_because(s)
)
def anchor_wound(table: Table[State]) -> None:
    # A declared warning hides the key, and the winning one must show even if the Champion's death was never entered.
    if table.state.servant_free and (reason := _no_anchor_because(table.state)):
        table.warn_if(True, reason)
    _lands(table, "anchor")
    table.tell("If you are tracking its Life, enter the damage next.")


@quest.on(HEROES.end, rule="Killing the Beast")
@quest.on(OVERLORD.end, rule="Killing the Beast")
def the_moment_passes(table: Table[State]) -> None:
    table.state.constricted, table.state.anchored, table.state.blows = False, False, []


quest.ending(
    HEROES_WIN,
    "The Servant goes over the edge.",
    holds=lambda s: (s.constricted and s.anchored) or s.is_defeated(SERVANT),
    goal=lambda s: "Chain and Anchor in one turn, by the cliff",
    rule="Objective",
)
quest.ending(
    OVERLORD_WINS,
    "The heroes have fallen.",
    holds=lambda s: len(s.living_heroes) < (s.heroes if s.defeat == "any-dead" else 1),
    goal=lambda s: "kill any hero" if s.defeat == "any-dead" else "kill all heroes",
    rule="Objective",
    basis="ruling",
)


quest.explain(
    "In the campaign, a win earns the group 1 Victory Point and Dagon's Circlet. A defeat costs 1 Victory Point and "
    "the equipment found here. The Anchor and the Zamorian Chain are never kept.",
    rule="Rewards",
)


@quest.rewards
def spoils(state: State) -> Iterator[Reward]:
    yield from party.spoils(state, ["Dagon's Circlet"])


@quest.afterword
def discards(state: State) -> Iterator[str]:
    yield "Discard the Anchor and the Zamorian Chain: neither carries over."
