"""Quest 3, Glory and Gold: the duel with Gruzbella Hammerhand."""

from collections.abc import Iterator
from dataclasses import dataclass

from gm_assistant.api import ALL, DAMAGED, FALLING, GM, SETUP, Choice, Quest, Reward, Table, series, tags
from gm_assistant.api.heroquest import (
    CHALLENGERS,
    HEROES_WIN,
    TOURNAMENT_QUEST,
    ArenaState,
    Fighter,
    Profile,
    excess_damage_ruling,
    fights_in_phases,
    named,
    numbers,
)

GRUZBELLA = (
    Profile("Gruzbella the Confident", attack=4, defend=6, move=5, body=5, mind=4, large=True),
    Profile("Gruzbella the Determined", attack=5, defend=5, move=7, body=5, mind=4, large=True),
    Profile("Gruzbella the Reckless", attack=6, defend=1, move=8, body=5, mind=4, large=True),
)
ABILITIES = {
    "break": "ends one spell on her",
    "resilience": "ignores all the damage of one attack",
    "deflect": "turns an attack on to a hero in the 10 squares around her",
}


@dataclass
class State(ArenaState):
    abilities_used: list[str] = tags("Abilities used", {each: each.capitalize() for each in ABILITIES}, visible=GM)
    last_blow: int = 0
    excess_damage: str = excess_damage_ruling()


quest = Quest(TOURNAMENT_QUEST, "Glory and Gold", State, order=3, about="Quest 3. A duel with the Master of Battle.")


quest.explain(
    "Gruzbella fights alone, in three phases that you keep secret. She may use Break, Resilience and Deflect once "
    "each, with no action. At 0 Body in the last phase she yields, and pays the heroes 1000 gold.",
    rule="Notes",
    visible=GM,
)
for _name, _effect in ABILITIES.items():
    quest.explain(f"Once in the battle, with no action, Gruzbella {_effect}.", rule=_name.capitalize(), visible=GM)


@quest.setup
def set_up(table: Table[State]) -> None:
    table.state.enlist(named("gruzbella", GRUZBELLA[0], "Gruzbella")).title = GRUZBELLA[0].name


@quest.checklist
def introduction(state: State) -> Iterator[str]:
    yield "Read aloud Mentor's message: the heroes have agreed to fight Gruzbella Hammerhand."


@quest.reminder(SETUP, rule="Setup", visible=GM)
def defender(state: State) -> Iterator[str]:
    yield f"Defender tile: Gruzbella alone, as the Ogre Champion's miniature. {numbers(state.figures['gruzbella'])}."
    yield "She has three phases. Do not let on."


@quest.reminder(rule="Notes", visible=GM)
def abilities(state: State) -> Iterator[str]:
    if left := [each.capitalize() for each in ABILITIES if each not in state.abilities_used]:
        yield f"Once each, even on a hero's turn: {series(left)}."


@quest.action("g", "Ability", rule="Notes", visible=GM)
def use_ability(table: Table[State]) -> None:
    state = table.state
    choices = [
        Choice(
            name,
            name.capitalize(),
            effect,
            f"She has used {name.capitalize()} already." if name in state.abilities_used else None,
        )
        for name, effect in ABILITIES.items()
    ]
    ability = table.ask.choice("ability", "Which ability? It takes no action.", choices)
    state.abilities_used = list(dict.fromkeys([*state.abilities_used, ability]))
    table.tell(f"{ability.capitalize()}: Gruzbella {ABILITIES[ability]}.", visible=ALL)
    gruzbella = state.figures["gruzbella"]
    if (
        ability == "resilience"
        and state.last_blow
        and table.ask.yes("undo-blow", f"Take back the {state.last_blow} damage just entered?")
    ):
        _shrug_off(state)
    if ability == "break" and gruzbella.conditions:
        spells = {each: table.scenario.game.conditions[each] for each in gruzbella.conditions}
        gruzbella.conditions.remove(table.ask.choice("spell", "Which spell ends?", spells))


@quest.on(DAMAGED, rule="Notes", visible=GM)
def remember_the_blow(table: Table[State], figure: Fighter, dealt: int) -> None:
    table.state.last_blow = dealt if figure.id == "gruzbella" else 0


@quest.on(FALLING, rule="Notes", visible=GM)
def resilience_before_a_fall(table: Table[State], figure: Fighter, excess: int) -> None:
    """Afterwards it would be too late, so this is declared before her phases."""
    state = table.state
    able = figure.id == "gruzbella" and state.last_blow and not figure.body and "resilience" not in state.abilities_used
    if able and table.ask.yes("use-resilience", "That brings her to 0 Body. Use Resilience to ignore it?"):
        state.abilities_used.append("resilience")
        table.tell(f"Resilience: Gruzbella {ABILITIES['resilience']}.", visible=ALL)
        _shrug_off(state)
    state.last_blow = 0


def _shrug_off(state: State) -> None:
    gruzbella = state.figures["gruzbella"]
    gruzbella.body, gruzbella.wounds = gruzbella.body + state.last_blow, max(0, gruzbella.wounds - state.last_blow)
    state.last_blow = 0


fights_in_phases(quest, "gruzbella", GRUZBELLA)
quest.ending(
    HEROES_WIN,
    "Gruzbella yields.",
    holds=lambda s: s.winner() == CHALLENGERS,
    story="the last paragraph of the notes. She shakes hands, hands over a purse and promises a rematch.",
    goal=lambda s: "defeat Gruzbella",
    rule="Notes",
)


@quest.rewards
def purse(state: State) -> Iterator[Reward]:
    if state.outcome == HEROES_WIN.id:
        yield Reward("heroes", "gold", "gold", 1000, "the champion's purse, shared")
