"""Serve the Scroglin King: impress him, swear fealty, and run one or two errands."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from gm_assistant.api import Quest, Reward, Table, after, choice, count, counter, flag, never, pool, ruling, tags
from gm_assistant.api.degenerates import (
    D6,
    DEGENERATES,
    ESTABLISH_A_BASE,
    MAP_ACTION,
    VICTORY,
    MissionState,
    board,
    encounter_later,
    service,
)

REBELS, HUNTER, OFFERINGS, ESCORT = "crush-the-rebels", "hunter-hunted", "offerings", "escort-the-young"
PURPLE = {"none": "None", REBELS: "Crush the Rebels", HUNTER: "Hunter Hunted"}
GREEN = {"none": "None", OFFERINGS: "Offerings", ESCORT: "Escort the Young"}
DEEDS = {
    "fishoid-warlock": "Fishoid Warlock",
    "bullscrog-patriarch": "Bullscrog Patriarch",
    "spiker": "Scrog Spiker",
    "idol": "Hideous Idol",
    "albino-scrog": "Albino Scrog",
    "swarm": "Scrogling Swarm",
}
PURPLE_DEEDS, GREEN_DEEDS = list(DEEDS)[:3], list(DEEDS)[3:]
SPIKER_HAUNTS = ("dusk-falls", "fishmonger-camp", "ghostgate")
SHRINES = {"idol": "black-tree", "albino-scrog": "catacombs"}


@dataclass
class State(MissionState):
    purple_errand: str = choice("Purple", PURPLE, start="none")
    green_errand: str = choice("Green", GREEN, start="none")
    fighting_pit: bool = flag("Fought in the pit", drawn=never)
    has_crown: bool = False
    clues: int = pool("Face-down clues", drawn=lambda s: s.purple_errand == HUNTER)
    explored: list[str] = field(default_factory=list)
    spiker_found: bool = flag("Spiker found", drawn=never)
    swarm_hp: int = counter("Swarm's full HP", drawn=never)
    swarm_wounds: int = pool("Swarm Wounds", limit=lambda s: s.swarm_hp, drawn=lambda s: s.green_errand == ESCORT)
    deeds: list[str] = tags("Done", DEEDS, pooled=True, drawn=lambda s: bool(s.deeds))
    refusal: str = ruling(
        "An adventurer who will not perform",
        {"pit": "Means the pit", "one-failure": "Counts as one failure"},
        about="With three passes and one refusal, the book calls for both the pit and the King's favour.",
        rule="Serve the Scroglin King",
    )
    lost_spiker: str = ruling(
        "The Spiker killed without the net, or gone",
        {"returns": "He returns while clues remain", "fails": "The errand fails at once"},
        about="The book covers only destroying him with the net in hand.",
        rule="Hunter Hunted",
    )
    no_errand_left: str = ruling(
        "When the errands cannot be done",
        {"leave": "Offer Establish a Base", "reroll": "Roll new ones"},
        about="Both errands can become impossible, and the book does not say what then.",
        rule="Objective",
    )

    def did(self, *deeds: str) -> bool:
        return any(each in self.deeds for each in deeds)

    @property
    def hunting(self) -> bool:
        return self.purple_errand == HUNTER and not self.did("spiker") and (self.clues > 0 or self.spiker_found)

    @property
    def escorting(self) -> bool:
        return self.green_errand == ESCORT and not self.did("swarm") and self.swarm_wounds < self.swarm_hp

    @property
    def hopeless(self) -> bool:
        both = (self.purple_errand, self.green_errand) == (HUNTER, ESCORT)
        return both and not (self.deeds or self.hunting or self.escorting)

    def tokens(self, space: str) -> list[str]:
        clues = {
            "Clue 1": self.purple_errand == REBELS and space == "fishmonger-camp" and not self.did("fishoid-warlock"),
            "face-down clue": self.hunting and space in SPIKER_HAUNTS and space not in self.explored,
            "Clue 5": self.green_errand == OFFERINGS and space == SHRINES["idol"] and not self.did("idol"),
            "Clue 6": (
                self.green_errand == OFFERINGS and space == SHRINES["albino-scrog"] and not self.did("albino-scrog")
            )
            or (self.escorting and space == "sunken-village"),
        }
        return [clue for clue, here in clues.items() if here]


quest = Quest(
    DEGENERATES,
    "Serve the Scroglin King",
    State,
    order=1,
    about="Sold as slaves, the party must earn a master's trust.",
)


# The audience

quest.explain(
    "Each adventurer may Test AGI, MAG or STR, and a Performer picks 2 of 3 dice. If half or more fail, or anyone "
    "refuses, the party fights 1 Wetlands Monster for each adventurer, with no escape. Then swear fealty, or fight "
    "the King with a Crab Soldier, a Scroglin Sentry and a Scroglin Soldier.",
    rule="Serve the Scroglin King",
)

USURPED = quest.ending(ESTABLISH_A_BASE, "The King is overthrown.", rule="Serve the Scroglin King")


@quest.setup
def audience(table: Table[State]) -> None:
    state = table.state
    question = "Read the opening aloud. Each may Test AGI, MAG or STR; a Performer picks 2 of 3 dice. How many pass?"
    passed = table.ask.number("passed", question, range(state.heroes + 1), state.heroes)
    failed = table.ask.number("failed", "How many fail?", range(state.heroes - passed + 1))
    rest = state.heroes - passed - failed
    refused = table.ask.number("refused", "How many refuse to try?", range(rest + 1), rest)
    state.fighting_pit = 2 * passed <= state.heroes or (refused > 0 and state.refusal == "pit")
    pit = (
        f"To the pit: fight {count(state.heroes, 'Wetlands Monster')}, with no escape. If you win, do"
        if state.fighting_pit
        else "He is impressed. Do"
    )
    if table.ask.yes("swear-fealty", f"{pit} you swear fealty?", True):
        _roll_errands(table)
    elif table.ask.yes(
        "king-defeated", "Fight the King, a Crab Soldier, a Scroglin Sentry and a Scroglin Soldier. Do you win?"
    ):
        state.has_crown = True
        table.propose(USURPED)
    else:
        table.tell(
            "The book does not cover losing that fight. Follow the base rules, and end the mission with x.",
            basis="ruling",
        )


def _roll_errands(table: Table[State]) -> None:
    state = table.state
    state.purple_errand = (
        REBELS if table.ask.roll("purple-die", "Roll the purple die for an errand.", D6) <= 3 else HUNTER
    )
    state.green_errand = (
        OFFERINGS if table.ask.roll("green-die", "Roll the green die for another.", D6) <= 3 else ESCORT
    )
    state.clues, state.explored = len(SPIKER_HAUNTS) * (state.purple_errand == HUNTER), []
    if state.green_errand == ESCORT:
        question = "What HP is on the Scrogling Swarm's card?"
        state.swarm_hp, state.swarm_wounds = table.ask.number("swarm-hp", question, range(1, 40), 8, usual_most=19), 0


@quest.checklist
def errands(state: State) -> Iterator[str]:
    if state.purple_errand == REBELS:
        yield "Crush the Rebels: Clue 1 at Fishmonger Camp, and the Fishoid Warlock in the Mission deck."
        yield f"Shuffle the Bullscrog Patriarch into the top {4 if state.heroes == 1 else 8} Wetlands Monster cards."
    elif state.purple_errand == HUNTER:
        yield "Hunter Hunted: shuffle Clues 1 to 3 face down on to Dusk Falls, Fishmonger Camp and Ghostgate."
        yield "Mission deck: the Scrog Spiker and the Hunting Net."
    if state.green_errand == OFFERINGS:
        yield "Offerings for the Swamp Spirits: Clue 5 at the Black Tree, and Clue 6 at the Catacombs."
        yield "Mission deck: the Albino Scrog, and Lost in the Fog/Hideous Idol."
    elif state.green_errand == ESCORT:
        yield "Escort the Young: Clue 6 at the Sunken Village. The highest MAG takes the Scrogling Swarm as an Ally."
        yield "Predator deck: Bog Skrag, Harpy, Naga and Oozing Skull."


# Crush the Rebels

quest.explain(
    "Destroy the Fishoid Warlock, the Bullscrog Patriarch or both. A Bold Rest at Fishmonger Camp adds the Warlock to "
    "that turn's fight. The Patriarch is among the top 8 Wetlands Monster cards, or the top 4 in a solo game.",
    rule="Crush the Rebels",
    visible=after(lambda s: s.purple_errand == REBELS),
)


def _rebels(state: State) -> dict[str, str]:
    return {each: DEEDS[each] for each in PURPLE_DEEDS[:2] if state.purple_errand == REBELS and not state.did(each)}


@quest.reminder(MAP_ACTION, rule="Crush the Rebels")
def rebels(state: State) -> Iterator[str]:
    if "fishoid-warlock" in _rebels(state):
        yield "A Bold Rest at Fishmonger Camp adds the Fishoid Warlock to the fight. Kill it or the Patriarch."


@quest.action("v", "Rebel destroyed", rule="Crush the Rebels", offered=lambda s: bool(_rebels(s)))
def destroy_rebel(table: Table[State]) -> None:
    table.state.deeds.append(table.ask.choice("which", "Which one?", _rebels(table.state)))


# Hunter Hunted

quest.explain(
    "Pass an Explore Test at a face-down clue and flip it: if your highest die is at least its value, the Scrog "
    "Spiker is this turn's Encounter. The clue goes either way. Destroy him while the party has the Hunting Net, and "
    "bring both to Tower Island. The net is sold when you Trade, or on a Bold Rest at Fishmonger Camp.",
    rule="Hunter Hunted",
    visible=after(lambda s: s.purple_errand == HUNTER),
)


@quest.reminder(MAP_ACTION, rule="Hunter Hunted")
def hunter(state: State) -> Iterator[str]:
    if state.hunting:
        yield (
            "Explore at a clue, and kill the Spiker while holding the net. "
            "Buy that by Trading, or on a Bold Rest at Fishmonger Camp."
        )


def _haunts(state: State) -> dict[str, str]:
    return {each: board.SPACES[each] for each in SPIKER_HAUNTS if state.hunting and each not in state.explored}


@quest.action("e", "Explored a clue", rule="Hunter Hunted", offered=lambda s: s.clues > 0 and bool(_haunts(s)))
def explore_clue(table: Table[State]) -> None:
    state = table.state
    state.explored.append(table.ask.choice("place", "Where was the Explore Test passed?", _haunts(state)))
    clue = table.ask.number("clue", "Flip the clue. What is its value?", range(1, 4))
    highest = table.ask.number("highest-die", "What was the highest single die?", range(1, 7))
    state.clues -= 1
    table.tell("Remove the clue." if highest >= clue else "The Spiker is not here. Remove the clue anyway.")
    if highest >= clue:
        state.spiker_found = True
        encounter_later(table, "resolve the Scrog Spiker, instead of a random Encounter.")


@quest.action(
    "v",
    "Spiker destroyed",
    rule="Hunter Hunted",
    offered=lambda s: s.purple_errand == HUNTER and not s.did("spiker"),
    warning=lambda s: None if s.spiker_found else "The Spiker has not been found.",
    shares_key=True,
)
def spiker_destroyed(table: Table[State]) -> None:
    table.state.encounters_due = []
    if table.ask.yes("has-net", "Does the party have the Hunting Net?"):
        table.state.deeds.append("spiker")
        table.tell("He is captured. Bring him and the net to Tower Island, and discard both there.")
    else:
        spiker_escapes(table)


@quest.action(
    "w", "Spiker gets away", rule="Hunter Hunted", basis="ruling", offered=lambda s: s.hunting and s.spiker_found
)
def spiker_escapes(table: Table[State]) -> None:
    state = table.state
    state.encounters_due = []
    state.spiker_found, state.clues = False, state.clues * (state.lost_spiker == "returns")
    fate = "Put him back in the Mission deck, and try another clue." if state.clues else "This errand has failed."
    table.tell(f"The Spiker is not captured. {fate}", basis="ruling")


# Offerings for the Swamp Spirits

quest.explain(
    "A passed Explore Test brings out the Hideous Idol at the Black Tree, or the Albino Scrog at the Catacombs, as "
    "the turn's Encounter. Give the Idol a Food, Herb or Relic, or Approach the Scrog and give it a Food. Either "
    "completes the errand, and no Warlock or Wild is needed.",
    rule="Offerings for the Swamp Spirits",
    visible=after(lambda s: s.green_errand == OFFERINGS),
)


def _spirits(state: State) -> dict[str, str]:
    return {each: DEEDS[each] for each in SHRINES if state.green_errand == OFFERINGS and not state.did(each)}


@quest.reminder(MAP_ACTION, rule="Offerings for the Swamp Spirits")
def spirits(state: State) -> Iterator[str]:
    if _spirits(state):
        yield (
            "A passed Explore sets the turn's Encounter. Clue 5: the Idol, for a Food, Herb or Relic. "
            "Clue 6: the Albino Scrog, for a Food."
        )


@quest.action("o", "Offering", rule="Offerings for the Swamp Spirits", offered=lambda s: bool(_spirits(s)))
def offering(table: Table[State]) -> None:
    spirit = table.ask.choice("to", "To whom?", _spirits(table.state))
    table.state.deeds.append(spirit)
    gift = "a Food, Herb or Relic" if spirit == "idol" else "a Food, after an Approach"
    table.tell(f"Discard {gift}. No Warlock or Wild is needed.")


# Escort the Young

quest.explain(
    "Take the Scrogling Swarm to the Sunken Village and Rest; the errand fails if it is destroyed. When you are "
    "attacked in the Wetlands, the first monster comes from the Predator deck. It never attacks an adventurer: "
    "at the end of the first combat round it deals its current ATT in Wounds to the Swarm, and escapes. Killed or "
    "not, it is shuffled back into that deck.",
    rule="Escort the Young",
    visible=after(lambda s: s.green_errand == ESCORT),
)


@quest.reminder(rule="Escort the Young")
def predators(state: State) -> Iterator[str]:
    if state.escorting:
        yield (
            "Rest at the Sunken Village to deliver them. In a Wetlands attack the first monster is a Predator: if "
            "alive after round 1 it bites them and leaves."
        )


@quest.action("p", "Predator bites", rule="Escort the Young", offered=lambda s: s.escorting)
def predator_bites(table: Table[State]) -> None:
    state = table.state
    state.swarm_wounds += table.ask.number("amount", "What is its current ATT?", range(100), 1, usual_most=9)
    table.tell(
        "Shuffle the predator back into its deck."
        if state.escorting
        else "The Swarm is destroyed, and this errand has failed."
    )


@quest.action(
    "o",
    "Swarm delivered",
    rule="Escort the Young",
    offered=lambda s: s.green_errand == ESCORT and not s.did("swarm"),
    warning=lambda s: None if s.escorting else "The Swarm has been destroyed.",
    shares_key=True,
)
def deliver_swarm(table: Table[State]) -> None:
    table.state.deeds.append("swarm")
    table.tell("After a Rest at the Sunken Village, set the Swarm aside and discard the Predator deck.")


# Objective

quest.explain(
    "A purple die and a green die each give one errand. Complete either or both, in any order, then Rest in the "
    "King's space. Each adventurer gains 1 Luck, and each deed has its own prize.",
    rule="Objective",
)

service.report_back(
    quest, "either errand, then Rest with the King", lambda s: None if s.deeds else "No errand is complete."
)
service.allow_betrayal(quest)
quest.ending(
    ESTABLISH_A_BASE,
    "Neither errand can be done now.",
    holds=lambda s: s.hopeless and s.no_errand_left == "leave",
    rule="Objective",
    basis="ruling",
)


@quest.when(lambda s: s.hopeless and s.no_errand_left == "reroll", rule="Objective", basis="ruling")
def new_errands(table: Table[State]) -> None:
    _roll_errands(table)
    for line in errands(table.state):
        table.tell(line)


# Reward

PRIZES = {
    "fishoid-warlock": (("Elixir of Life",), "MAG", "D3+2"),
    "bullscrog-patriarch": (("Spiked Gauntlet", "Warpaint"), "STR", "D3+2"),
    "spiker": (("Hunting Net", "Ratspike"), "AGI + PER", "D3+1"),
    "albino-scrog": (("Marsh Moss", "Wizard Pipe"), "MAG", ""),
    "idol": (("Mysterious Map",), "MAG + PER", ""),
}
"""For each deed: the Items, who takes them, and the GP for everyone else."""


@quest.rewards
def rewards(state: State) -> Iterator[Reward]:
    if state.has_crown:
        yield Reward(
            "heroes", "item", "Crown of Cruelty", None, "for whoever destroyed him, in place of other Epic Loot"
        )
    if state.outcome != VICTORY.id:
        return
    yield service.luck()
    for deed, (items, best, others) in PRIZES.items():
        if state.did(deed):
            yield from (Reward("heroes", "item", item, None, f"highest {best}") for item in items)
            yield from [Reward("heroes", "gold", f"{others} GP", None, "each of the others rolls")] * bool(others)
    yield from _favours(state)
    if state.did(*PURPLE_DEEDS):
        yield Reward("heroes", "quest", "Blow Them to Bits", note="for a purple errand")
    if state.did(*GREEN_DEEDS):
        yield Reward("heroes", "quest", "A Gift for the Queen", note="for a green errand")


def _favours(state: State) -> Iterator[Reward]:
    if state.did("albino-scrog"):
        yield Reward("heroes", "other", "Lower the Danger at Tomb Lake")
    if state.did("idol"):
        yield Reward("heroes", "other", "Blessed", None, "each Warlock or Wild")
        yield Reward("heroes", "other", "Lower the Danger in the Rotting Swamp")
    if state.did("swarm"):
        yield Reward("each-hero", "gold", "GP", max(0, state.swarm_hp - state.swarm_wounds), "the Swarm's remaining HP")
    if state.did("swarm") and not state.swarm_wounds:
        yield Reward("heroes", "item", "Spiked Shield", None, "highest CON + MRL")


@quest.afterword
def duplicates(state: State) -> Iterator[str]:
    if state.outcome == VICTORY.id:
        yield "Roll off ties. Anyone who already has an Item takes half its cost in GP instead."
        yield from ["With errands of both colours done, choose either mission."] * (
            state.did(*PURPLE_DEEDS) and state.did(*GREEN_DEEDS)
        )
    elif state.has_crown:
        yield "Do not roll for Looting. The new base must be in the Badlands or the Highlands."
