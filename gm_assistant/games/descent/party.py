"""The heroes: who is playing, their health if the table wants it tracked, and knock-outs."""

from collections.abc import Iterator

from gm_assistant.engine import AFFLICTING, DAMAGING, DEFEATED, HEALING, Roll, Rules, Table, series, slug

from .cards import DICE, HERO_SHEETS
from .model import Model
from .state import ENTRANCE, HEROES, DescentState

RULES: Rules[DescentState] = Rules()
RECOVERY = Roll([DICE["red"], DICE["red"]], "heart")
PARTY_QUESTIONS = ("heroes", "names", "class-tokens", "prophet", "stalker", "infector")
"""The set-up questions whose answers hold for a whole campaign."""


@RULES.setup
def gather_the_party(table: Table[DescentState]) -> None:
    state = table.state
    table.ask.value("heroes", "How many heroes?")
    table.ask.value("play", "How is this quest being played?")
    table.ask.value("class-tokens", "Track Prophet, Stalker or Infector tokens?")
    if state.class_tokens:
        table.ask.value("prophet", "Is a Prophet playing?")
        table.ask.value("stalker", "Is a Stalker playing?")
        table.ask.value("infector", "Does the overlord have Infector cards?")
    typed = table.ask.text("names", "Hero names, with commas between (optional)?")
    names = [each.strip() for each in typed.split(",")]
    if spare := list(filter(None, names[state.heroes :])):
        table.tell(f"The party has {state.heroes} heroes, which leaves out {series(spare)}.")
    for number in range(1, state.heroes + 1):
        name = names[number - 1] if number <= len(names) else ""
        hero = Model(id=f"hero-{number}", name=name or f"Hero {number}", role="hero", place=ENTRANCE.id)
        hero.knocked_out_only = True
        state.add(hero)
        if sheet := next((each for each in slug(name).split("-") if each in HERO_SHEETS), None):
            _take_sheet(hero, sheet)


RULES.section(
    "Hero Sheets",
    "A sheet gives the hero's speed, health, stamina and four attributes. Every hero here defends with 1 grey die. "
    "Fatigue forced on a hero beyond stamina becomes damage.",
)


def _take_sheet(hero: Model, sheet: str) -> None:
    hero.kind = sheet
    hero.learn_health(HERO_SHEETS[sheet].health)


@RULES.on(DAMAGING)
@RULES.on(HEALING)
def learn_hero_health(table: Table[DescentState], figure: Model) -> None:
    if figure.role != "hero" or figure.full_life:
        return
    taken = {each.kind for each in table.state.party}
    sheets = {name: sheet.name for name, sheet in HERO_SHEETS.items() if name not in taken} | {"other": "Someone else"}
    sheet = table.ask.choice("sheet", f"Which hero sheet is {figure.name}'s?", sheets, "other")
    if sheet == "other":
        figure.learn_health(table.ask.number("health", "How much health is on the sheet?", range(1, 31), 10))
    else:
        figure.name = sheet.capitalize() if figure.plural else figure.name
        _take_sheet(figure, sheet)


RULES.section(
    "Knocked out",
    "The hero takes full fatigue, loses all conditions, and can be neither attacked nor given new ones. The overlord "
    "may draw 1 card. Standing up takes the hero's whole turn, and reviving takes a neighbour 1 action. Either "
    "restores 2 red dice: hearts as health and surges as fatigue.",
)


@RULES.on(DEFEATED)
def knock_out(table: Table[DescentState], figure: Model) -> None:
    if figure.role == "hero":
        table.tell(
            f"{figure.name} is knocked out: fill up fatigue, drop all conditions and swap the figure for a token. "
            "The overlord may draw 1 card."
        )


@RULES.on(DAMAGING)
def spare_the_fallen(table: Table[DescentState], figure: Model) -> None:
    table.warn_if(not figure.standing, f"{figure.name} is down, and cannot be attacked.")


@RULES.on(AFFLICTING)
def the_fallen_are_immune(table: Table[DescentState], figure: Model) -> None:
    table.warn_if(not figure.standing, f"{figure.name} is down, and cannot gain conditions.")


@RULES.reminder(HEROES)
def fallen_heroes(state: DescentState) -> Iterator[str]:
    if names := [hero.name for hero in state.party if not hero.standing]:
        yield f"Down: {series(names)}. Standing up takes the whole turn; reviving takes a neighbour 1 action."


def _fallen(state: DescentState) -> list[Model]:
    return [each for each in state.figures.values() if each.present and not each.standing]


@RULES.action("a", "Stand up", offered=lambda s: bool(_fallen(s)))
def stand_up(table: Table[DescentState]) -> None:
    figure = table.ask.figure("target", "Who stands up, or is revived?", _fallen(table.state))
    if figure.full_life:
        hearts = table.ask.roll("hearts", f"How many hearts does {figure.name} roll on 2 red dice?", RECOVERY)
        figure.health = min(hearts, figure.full_life)
        fatigue = " Recover 1 fatigue for each surge." if figure.role == "hero" else ""
        table.tell(f"{figure.name} is back with {figure.health} health.{fatigue}")
    else:
        table.tell(f"Roll 2 red dice for {figure.name}: hearts restore health, and surges fatigue.")
    figure.status = "in-play"
