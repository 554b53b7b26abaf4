"""Scenario 3.5, On the Edge: drag the Servant of Ahriman over the cliff."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import ClassVar

from gm_assistant.api import (
    DEFEATED,
    MOVING,
    REVIVED,
    SETUP,
    Place,
    Quest,
    Reward,
    Table,
    TokenKind,
    Who,
    count,
    counter,
    fall,
    flag,
    never,
    pool,
    ruling,
)
from gm_assistant.api.conan import (
    ATTACK_ROLLED,
    CONAN_OVERLORD_FIRST,
    HEROES,
    HEROES_WIN,
    OVERLORD,
    OVERLORD_WINS,
    SERVANT,
    TILE_ACTIVATED,
    Attack,
    Chambers,
    Character,
    ConanState,
    any_hero,
    gather_the_party,
    give_orders,
    keep_minions,
    manipulate,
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
    SKILLS: ClassVar = {
        "Poison": "A hero who acts in its area takes a Poison token.",
        "Reach": "It stops in the next area, if it can attack from there.",
    }

    chain_gems: int = counter("Chain gems", limit=GEMS_TO_BREAK, drawn=lambda s: not s.servant_free)
    servant_free: bool = flag("The Servant is free", drawn=never)
    constricted: bool = flag("Chain has hit", drawn=lambda s: s.servant_free)
    anchored: bool = flag("Anchor has hit", drawn=lambda s: s.servant_free)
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

    def likeliest_target(self, attacker: Character) -> Character | None:
        if attacker.id == "champion":
            return next(iter(self.strongest_heroes), None)
        return super().likeliest_target(attacker)

    @property
    def deep_ones(self) -> list[Character]:
        """Those that are tracked and alive, other than the Champion."""
        return [each for each in self.miniatures(DEEP_ONES) if each.standing]

    @property
    def servant(self) -> Character:
        return self.figures[SERVANT]

    @property
    def beast(self) -> str:
        """What to call the Servant, or the Dragon that stands in for it."""
        return self.tile_name(SERVANT)

    @property
    def equipment_left_out(self) -> dict[str, str]:
        chain = {"Zamorian Chain": "in the Hidden Chamber"} if self.servant_free else {}
        return chain | (
            {"Anchor": f"where the {self.tile_name('champion')} died"} if self.is_defeated("champion") else {}
        )


quest = Quest(
    CONAN_OVERLORD_FIRST, "On the Edge", State, order=1, about="Scenario 3.5. Chain the thing in the well, and sink it."
)

WELL = quest.place("Well", id="well")
CHAMBER = quest.place("Hidden Chamber", id="hidden-chamber")
HUTS = quest.place("Huts", id="huts")
CLIFF = quest.place("By the cliff", id="by-the-cliff")
ELSEWHERE = quest.place("Elsewhere in the village", id="elsewhere")
CHAINED = quest.marker("chained", id="chained")

quest.section(
    "Objective",
    "The heroes win by sending the Servant of Ahriman over the cliff. The book gives no turn limit and no way to lose; "
    "by default they lose when all are dead.",
)
quest.ending(
    HEROES_WIN,
    "The beast goes over the edge.",
    id="the-servant-goes-over-the-edge",
    holds=lambda s: (s.constricted and s.anchored) or s.is_defeated(SERVANT),
    goal=lambda s: f"once the {s.beast} is free, chain it and hit it with the Anchor in one turn, by the cliff",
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
    yield "Use half the map, with the Hidden Chamber beside it."
    yield "The heroes start at the Well, each with 2 gems in Fatigue."
    yield f"Put the {champion.name} ({champion.full_life} Life) on the area marked 1 in the book's diagram."
    yield f"Place the {state.name_of(DEEP_ONES)} as the diagram shows."
    yield f"The {state.servant.name} ({state.servant.full_life} Life) starts chained in the Hidden Chamber."
    yield "Use no Asset Deck. Set out the Zamorian Chain, the Anchor and Dagon's Circlet."
    yield "Read aloud the introduction: fish-men herd the heroes to a well. The overlord goes first."


quest.section(
    "Event",
    "Do both steps, in order. Break the Chains: a chained Servant gains 1 red gem; at 4 it is free and moves to the "
    "Well, leaving the Zamorian Chain in the Hidden Chamber. Surrounded: spend 2 reinforcement points, or 4 with four "
    "players.",
)


@quest.reminder(OVERLORD)
def event_token(state: State) -> Iterator[str]:
    if not state.activations_tracked:
        yield "The Event token brings reinforcements" + ("." if state.servant_free else ", and a chain gem.")


@quest.action("e", "Event", log="The Event comes up", footer=lambda s: s.phase == OVERLORD.id)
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
    spend = f"Spend {points} reinforcement points to bring back killed {state.name_of(DEEP_ONES)}."
    if not deep_ones:
        table.tell(f"{spend} To track each one here, press p.", rule="Event")
    elif not all(each.standing for each in deep_ones):
        table.tell(spend, rule="Event")
    reinforce(table, DEEP_ONES, points, HUTS)


def _strain(table: Table[State]) -> None:
    table.state.chain_gems += 1
    table.log(f"that is chain gem {table.state.chain_gems} of {GEMS_TO_BREAK}")
    table.tell(
        f"Put a red gem on the {table.state.beast}'s base. That makes {table.state.chain_gems} of {GEMS_TO_BREAK}."
    )


@quest.when(lambda s: not s.servant_free and s.chain_gems >= GEMS_TO_BREAK and s.breakout == "at-once")
def chains_snap(table: Table[State]) -> None:
    table.state.servant_free = True


@quest.reversible(lambda s: s.servant_free, done=lambda s: CHAINED not in s.servant.markers)
def servant_breaks_free(table: Table[State]) -> None:
    table.state.servant.markers = []
    table.state.servant.place = WELL.id
    news = f"The {table.state.beast} breaks free"
    table.record(news)
    table.tell(f"{news}. Move it to the Well, and put the Zamorian Chain in the Hidden Chamber.")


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
        how = ". Press o to enter each." if state.activations_tracked else ", one at a time."
        yield f"Draw {count(state.activations_left, 'Activation token')}{how}"
    elif state.activations_left:
        yield f"Draw {count(state.activations_left, 'more Activation token')}."


@quest.on(TILE_ACTIVATED)
def token_is_drawn(table: Table[State], tile: str) -> None:
    if tile == "event":
        _resolve_the_event(table)
    elif tile == SERVANT:
        _servant_acts(table)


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
        yield "Deep Ones attack from the next area if they can."


quest.section(
    "On the Edge",
    "If any die of an attack in the Well's area shows 2 or more symbols, the defender drops into the Hidden Chamber "
    "once the attack is over. We apply that to either side, wounded or not.",
)


@quest.reminder()
def the_well(state: State) -> Iterator[str]:
    yield "A defender at the Well falls into the Hidden Chamber if any attack die shows 2 or more."


@quest.on(ATTACK_ROLLED)
def over_the_edge(table: Table[State], attack: Attack) -> None:
    defender = attack.target
    can_fall = attack.symbols >= 2 and not attack.kills and CHAINED not in defender.markers
    if can_fall and _is_at_the_well(table, defender) and attack.has_a_high_die():
        attack.then(f"{defender.name} falls into the Hidden Chamber.", lambda: _put(defender, CHAMBER))


def _is_at_the_well(table: Table[State], figure: Character) -> bool:
    """By the map, if the table has marked the Well and moved the figure. Otherwise it is asked, and the answer kept."""
    well = table.state.place_spots().get(WELL.id)
    if well and figure.place.startswith("area-"):
        return figure.place == well
    was_there = figure.place == WELL.id
    is_there = table.ask.yes("at-the-well", f"Is {figure.name} in the Well's area?", was_there, label="at the Well")
    if is_there != was_there:
        _put(figure, WELL if is_there else ELSEWHERE)
    return is_there


def _put(figure: Character, place: Place) -> None:
    if figure.role != "crowd":
        figure.place = place.id


quest.section(
    "Deep One Champion",
    "It has 8 Life, or 12 with four players, counts as a Deep One, and goes for the Strongest Hero. It leaves the "
    "Anchor where it dies.",
)


@quest.reminder(OVERLORD)
def champion_hunts(state: State) -> Iterator[str]:
    if state.is_in_play("champion") and not state.activations_tracked:
        strongest = state.named("the hero with the most gems in Reserve", state.strongest_heroes)
        yield f"The {state.tile_name('champion')} attacks {strongest}."


@quest.on(DEFEATED)
def champion_dies(table: Table[State], figure: Character) -> None:
    if figure.id == "champion":
        table.state.corpses += 1
        table.tell(f"Put the Anchor where the {figure.name} died, with a red gem for its corpse.")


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
    minion = "Child of Gullah" if state.hard else "Deep One"
    yield f"Before an attack or a Manipulation, set your Poison to 1 for each {minion} or corpse in your area."


def _stench_around(state: State, hero: Character) -> int:
    """By the map, if it has the hero in an area."""
    area = state.spot_of(hero)
    if not area.startswith("area-"):
        return hero.poison
    living = [each for each in state.enemies if state.spot_of(each) == area and each.id != SERVANT]
    return len(living) + state.spots_of("corpse").count(area)


@quest.on(ATTACK_ROLLED)
def the_stench_comes_first(table: Table[State], attack: Attack) -> None:
    hero = attack.attacker
    if hero.is_hero and attack.weapon.reach and (stench := _stench_around(table.state, hero)) != hero.poison:
        hero.poison = stench
        attack.then(f"{hero.name} now has {count(stench, 'Poison token')}.")


@quest.action(
    "g",
    "Poison",
    who=Who(lambda s: s.living_heroes, "Whose Poison is counted?"),
    log="{hero}'s Poison is now {stench}",
    footer=lambda s: s.phase == HEROES.id,
    minor=True,
)
def poison(table: Table[State]) -> None:
    state = table.state
    hero = table.ask.who()
    question = (
        f"How many {state.name_of(DEEP_ONES)} and corpses are in {hero.name}'s area? "
        f"The {state.tile_name('champion')} counts too."
    )
    hero.poison = table.ask.number("stench", question, range(10), min(9, _stench_around(state, hero)))
    table.tell(f"{hero.name} now has {count(hero.poison, 'Poison token')}. Each lowers Encumbrance limits by 1.")


quest.section(
    "Lingering Stench",
    "A slain Deep One leaves a red gem in its area as a corpse, which still counts for Poison. In an area beside the "
    "cliff, a simple Manipulation or Telekinesis removes 1 corpse.",
)


@quest.action(None, "Deep One dies", log="A Deep One dies", listed=never)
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
    table.tell("Put a red gem in that area, for its corpse.")


@quest.action(
    "f",
    "Remove corpse",
    who=any_hero(),
    log="A corpse goes over the cliff",
    offered=lambda s: s.corpses > 0,
    footer=lambda s: s.phase == HEROES.id,
    minor=True,
)
def remove_corpse(table: Table[State]) -> None:
    manipulate(table)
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


@quest.reminder(OVERLORD)
def servants_token(state: State) -> Iterator[str]:
    if not state.activations_tracked and not state.servant_free:
        yield f"On its token, the {state.beast} rolls to break free."


def _is_the_dragon(state: State) -> bool:
    return state.servant.unit == "dragon"


@quest.action(
    "v", "Servant acts", log="", listed=lambda s: not _is_the_dragon(s), footer=lambda s: s.phase == OVERLORD.id
)
def servant_activates(table: Table[State]) -> None:
    state = table.state
    is_spent = state.activations_tracked and SERVANT not in state.tokens_to_draw
    table.warn_if(is_spent and table.ask.in_the_app, "By our count, that token has already been drawn.")
    table.log(f"the {state.beast} is activated")
    spend_token(state, SERVANT)
    give_orders(table, state.servant)
    _servant_acts(table)


@quest.action(
    "v", "Dragon acts", log="", offered=_is_the_dragon, footer=lambda s: s.phase == OVERLORD.id, shares_key=True
)
def dragon_activates(table: Table[State]) -> None:
    servant_activates(table)


def _servant_acts(table: Table[State]) -> None:
    state = table.state
    dice = count(4 - state.servant.dice_lost, "red die", "red dice")
    target = state.quarry_of(SERVANT)
    if state.servant_free:
        table.tell(f"The {state.beast} moves, and attacks the {target} with {dice} if it can.")
        return
    question = f"The {state.beast} pulls at its chains. Roll 1 red die, with no reroll."
    with table.ask.form(question) as form:
        symbols = table.ask.roll("symbols", question, one_die("red"))
        form.show(
            f"It gains chain gem {state.chain_gems + 1} of {GEMS_TO_BREAK}." if symbols >= 2 else "The chains hold."
        )
    if symbols >= 2:
        _strain(table)
        table.fire_triggers()
    table.tell(f"The {state.beast} does not move. It attacks the {target} with {dice} if it can.")


@quest.on(MOVING)
def chains_hold(table: Table[State], figure: Character) -> None:
    table.warn_if(CHAINED in figure.markers, f"The {figure.name} cannot move while it is chained.")


@quest.reminder()
def weakening(state: State) -> Iterator[str]:
    if state.servant.dice_lost == 1:
        yield f"The {state.beast} attacks with only 3 red dice."
    elif state.servant.dice_lost == 2:
        yield f"The {state.beast} attacks with only 2 red dice. It is not dead, and takes no more wounds."


quest.section(
    "Killing the Beast",
    "Only the cliff kills the Servant. While it is in an area beside the cliff, constrict it with the Zamorian Chain "
    "and wound it at least once with the Anchor, in the same turn. By default any heroes may do so in either order, "
    "and at 0 Life a hit that would wound counts.",
)


@quest.reminder(HEROES)
def the_plan(state: State) -> Iterator[str]:
    if state.servant_free:
        yield (
            f"Get the {state.beast} beside the cliff. "
            "Then, in one turn, constrict it with the Chain and wound it with the Anchor."
        )
    if state.servant.dice_lost and state.anchor_at_zero == "literal":
        yield f"By your ruling, the Anchor cannot finish the {state.beast} at 0 Life."


@quest.reminder(urgent=True)
def one_blow_more(state: State) -> Iterator[str]:
    if state.constricted != state.anchored:
        blow = "A wound from the Anchor" if state.constricted else "Constricting it with the Chain"
        yield f"{blow} wins, if it comes in this turn."


@quest.on(DEFEATED)
def only_the_cliff_kills(table: Table[State], figure: Character) -> None:
    table.warn_if(figure.id == SERVANT, f"Only the cliff can kill the {table.state.beast}.")


@quest.action(
    "z",
    "Chain constricts",
    who=any_hero(lambda s: s.servant_free),
    log="",
    warning=lambda s: None if s.servant_free else f"The {s.beast} is still chained to the wall.",
    footer=lambda s: s.phase == HEROES.id,
)
def constrict_servant(table: Table[State]) -> None:
    table.log(f"the Chain constricts the {table.state.beast}")
    _strike(table, "chain")


@quest.action(
    "w",
    "Anchor wounds",
    who=any_hero(lambda s: s.servant_free),
    log="",
    footer=lambda s: s.servant_free and s.phase == HEROES.id,
)
def anchor_wound(table: Table[State]) -> None:
    # A declared warning hides the key, and the winning one must show even if the Champion's death was never entered.
    state = table.state
    unwoundable = state.anchor_at_zero == "literal" and not state.servant.life
    table.warn_if(not state.is_defeated("champion"), f"The {state.tile_name('champion')} still has the Anchor.")
    table.warn_if(unwoundable, f"By your ruling, the {state.beast} cannot be wounded at 0 Life.")
    table.warn_if(state.same_turn == "chain-first" and not state.constricted, "By your ruling, the Chain comes first.")
    table.log(f"the Anchor wounds the {state.beast}")
    _strike(table, "anchor")


@quest.on(ATTACK_ROLLED)
def a_blow_at_the_cliff(table: Table[State], attack: Attack) -> None:
    state = table.state
    if attack.target.id != SERVANT or not state.servant_free:
        return
    can_be_wounded = state.servant.life > 0 or state.anchor_at_zero == "counts"
    is_likely = state.servant.place not in (WELL.id, CHAMBER.id)
    is_in_order = state.constricted or state.same_turn != "chain-first"
    if attack.uses("Zamorian Chain") and attack.has_a_high_die() and _is_by_the_cliff(table, is_likely):
        attack.then("The Chain holds it by the cliff.", lambda: _count_the_blow(state, attack.attacker, "chain"))
    elif (
        attack.uses("Anchor")
        and attack.damage
        and can_be_wounded
        and is_in_order
        and _is_by_the_cliff(table, is_likely)
    ):
        attack.then("The Anchor wounds it by the cliff.", lambda: _count_the_blow(state, attack.attacker, "anchor"))


def _is_by_the_cliff(table: Table[State], default: bool = True) -> bool:
    return table.ask.yes("by-cliff", f"Is the {table.state.beast} beside the cliff?", default, label="by the cliff")


def _strike(table: Table[State], weapon: str) -> None:
    state = table.state
    if not _is_by_the_cliff(table):
        table.tell("That counts only beside the cliff.")
    elif state.same_turn == "one-hero":
        _count_the_blow(state, table.ask.figure("hero", "Which hero?", state.living_heroes or state.party), weapon)
    else:
        _count_the_blow(state, None, weapon)


def _count_the_blow(state: State, hero: Character | None, weapon: str) -> None:
    if hero and state.same_turn == "one-hero":
        state.blows.append(f"{hero.id} {weapon}")
        state.constricted = f"{hero.id} chain" in state.blows
        state.anchored = f"{hero.id} anchor" in state.blows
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
