"""Quest 3, Glory and Gold: the duel with Gruzbella Hammerhand."""

from collections.abc import Iterator
from dataclasses import dataclass

from gm_assistant.api import ALL, DAMAGED, FALLING, GM, SETUP, Choice, MenuEntry, Reward, Table, Who, series, tags
from gm_assistant.api.heroquest import (
    AIMED,
    CHALLENGERS,
    HEROES_WIN,
    TURN_BEGUN,
    ArenaQuest,
    ArenaState,
    Blow,
    Fighter,
    Profile,
    excess_damage_ruling,
    is_beside,
    named,
)

GRUZBELLA = (
    Profile("Gruzbella the Confident", attack=4, defend=6, move=5, body=5, mind=4, large=True),
    Profile("Gruzbella the Determined", attack=5, defend=5, move=7, body=5, mind=4, large=True),
    Profile("Gruzbella the Reckless", attack=6, defend=1, move=8, body=5, mind=4, large=True),
)
HEAVY_BLOW = 3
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


quest = ArenaQuest("Glory and Gold", State, order=3, about="Quest 3. A duel with the Master of Battle.")
quest.mentor("the heroes have agreed to fight Gruzbella Hammerhand.")

quest.section(
    "Notes",
    "Gruzbella fights alone, in three phases that you keep secret. She may use Break, Resilience and Deflect once "
    "each, with no action. At 0 Body in the last phase she yields, and pays the heroes 1000 gold.",
    visible=GM,
)
for _name, _effect in ABILITIES.items():
    quest.explain(f"Once in the battle, with no action, Gruzbella {_effect}.", rule=_name.capitalize(), visible=GM)


@quest.setup
def set_up(table: Table[State]) -> None:
    gruzbella = table.state.enlist(named("gruzbella", GRUZBELLA[0], "Gruzbella"))
    gruzbella.title = GRUZBELLA[0].name
    gruzbella.yields = True


@quest.reminder(SETUP, rule="Setup", visible=GM)
def defender(state: State) -> Iterator[str]:
    yield f"Put the Ogre Champion's miniature on the Defender tile as Gruzbella. {state.figures['gruzbella'].numbers}."
    yield "Do not tell the players that she has three phases."


@quest.reminder()
def abilities(state: State) -> Iterator[str]:
    if left := [each.capitalize() for each in ABILITIES if each not in state.abilities_used]:
        yield f"Gruzbella may use each of these once, at any time, with no action: {series(left)}."


def _unused(state: State, gruzbella: Fighter) -> list[MenuEntry]:
    left = (each for each in ABILITIES if each not in state.abilities_used)
    return [MenuEntry(f"Use {each.capitalize()}", {"ability": each}, ABILITIES[each]) for each in left]


@quest.action(
    "g",
    "Gruzbella's ability",
    who=Who(lambda s: [s.figures["gruzbella"]], id="user", entries=_unused, acts=False),
    log="Gruzbella uses {ability}",
)
def use_ability(table: Table[State]) -> None:
    state = table.state
    gruzbella = table.state.figures["gruzbella"]
    spent = {name: f"She has used {name.capitalize()} already." for name in state.abilities_used}
    choices = [Choice(name, name.capitalize(), effect, spent.get(name)) for name, effect in ABILITIES.items()]
    ability = table.ask.choice("ability", "Which ability?", choices)
    _use(table, ability)
    if ability == "break" and gruzbella.conditions:
        spells = {each: table.scenario.game.conditions[each] for each in gruzbella.conditions}
        gruzbella.shed(table.ask.choice("spell", "Which spell ends?", spells))
    blow = state.last_blow if ability == "resilience" else 0
    if blow and table.ask.yes("undo-blow", f"Take back the {blow} damage just entered?"):
        _shrug_off(state)


@quest.on(DAMAGED)
def remember_the_blow(table: Table[State], figure: Fighter, dealt: int) -> None:
    table.state.last_blow = dealt if figure.id == "gruzbella" and not table.is_hazard else 0


@quest.on(DAMAGED)
def resilience_before_a_fall(table: Table[State], figure: Fighter, dealt: int) -> None:
    """Once her next phase has begun it would be too late."""
    state = table.state
    able = figure.id == "gruzbella" and state.last_blow and not figure.body and "resilience" not in state.abilities_used
    if able and table.ask.yes(
        "use-resilience", "Use Resilience on this blow, which takes her to 0 Body?", state.is_unattended, visible=GM
    ):
        _use(table, "resilience")
        _shrug_off(state)


@quest.on(FALLING)
def no_blow_outlasts_a_phase(table: Table[State], figure: Fighter, excess: int) -> None:
    table.state.last_blow = 0


@quest.on(TURN_BEGUN)
def the_assistant_breaks_a_spell(table: Table[State], figure: Fighter) -> None:
    spell = next((each for each in ("asleep", "tempest") if each in figure.conditions), None)
    if figure.id == "gruzbella" and spell and "break" not in table.state.abilities_used:
        _use(table, "break")
        figure.shed(spell)


@quest.on(AIMED)
def the_assistant_deflects(table: Table[State], blow: Blow) -> None:
    """It waits for a heavy blow, and turns it on the weakest hero beside her."""
    state = table.state
    near = [each for each in state.living_heroes if is_beside(state, blow.target, each, diagonally=True)]
    is_hers = state.is_unattended and blow.target.id == "gruzbella" and "deflect" not in state.abilities_used
    if is_hers and near and blow.skulls >= HEAVY_BLOW:
        _use(table, "deflect")
        blow.target = min(near, key=lambda each: each.body)


def _use(table: Table[State], ability: str) -> None:
    if ability not in table.state.abilities_used:
        table.state.abilities_used.append(ability)
    table.tell(f"{ability.capitalize()}: Gruzbella {ABILITIES[ability]}.", visible=ALL)


def _shrug_off(state: State) -> None:
    gruzbella = state.figures["gruzbella"]
    gruzbella.body += state.last_blow
    gruzbella.wounds = max(0, gruzbella.wounds - state.last_blow)
    state.last_blow = 0


quest.fights_in_phases("gruzbella", GRUZBELLA)
quest.ending(
    HEROES_WIN,
    "Gruzbella yields.",
    id="gruzbella-yields",
    holds=lambda s: s.winner() == CHALLENGERS,
    story="the last paragraph of the notes. She shakes hands, hands over a purse and promises a rematch.",
    goal=lambda s: "defeat Gruzbella",
    visible=ALL,
)


@quest.rewards
def purse(state: State) -> Iterator[Reward]:
    if state.outcome == HEROES_WIN.id:
        yield Reward("heroes", "gold", "gold", 1000, "the champion's purse, shared")
