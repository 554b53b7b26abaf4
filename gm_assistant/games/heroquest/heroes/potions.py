"""Potions: a hero's own, and the healing ones that the party shares."""

from gm_assistant.api.game import FALLING, Choice, Rules, Table, entries, take

from ..data.cards import red_dice
from ..data.catalogues import ITEMS, Item
from ..fighter import Fighter
from ..state import HeroQuestState

RULES: Rules[HeroQuestState] = Rules()
HEALING = "healing"
POTIONS = {each.potion: each for each in ITEMS if each.potion}
SPELLS_BACK = 3

RULES.section(
    "Potions",
    "A hero may drink one at any time, and one that heals even at 0 Body. Potions of Healing that are found go into "
    "the party's pool, and any hero may drink from it.",
)


def _shared(state: HeroQuestState) -> int:
    """The healing potions found in this quest, and those that a campaign has carried over."""
    return state.potions_found + int(getattr(state.campaign, "potions", 0))


def within_reach(state: HeroQuestState, hero: Fighter) -> list[str]:
    own = [each.potion for each in ITEMS.among(hero.belongings) if each.potion]
    return list(dict.fromkeys([HEALING, *own] if _shared(state) else own))


@RULES.action("!", "Drink", log="", on_sheet=True, minor=True, offered=lambda s: bool(s.living_heroes))
def drink(table: Table[HeroQuestState]) -> None:
    heroes = table.state.living_heroes
    hero = table.ask.figure("hero", "Who drinks?", heroes, default=max(heroes, key=lambda it: it.full_life - it.body))
    held = within_reach(table.state, hero)
    choices = [
        Choice(name, each.name, each.summary(), None if held else f"{hero.name} has no potion.")
        for name, each in POTIONS.items()
        if name in held or not held
    ]
    _drink(table, hero, POTIONS[table.ask.choice("potion", "Which potion?", choices)])


def _drink(table: Table[HeroQuestState], hero: Fighter, potion: Item) -> None:
    _use_up(table.state, hero, potion)
    table.log(f"{hero.name} drinks a {potion.name}")
    heals = potion.heals
    if potion.potion == HEALING:
        heals = table.ask.roll("roll", "What does 1 red die show?", red_dice(1))
    elif potion.potion == "magic":
        hero.spent_spells = ", ".join(entries(hero.spent_spells)[:-SPELLS_BACK])
        table.tell(f"The last {SPELLS_BACK} spells that were cast come back. Change that on the sheet to pick others.")
    elif not heals:
        table.tell(f"{potion.name}: {potion.about}.")
    hero.body = max(hero.body, min(hero.full_life, hero.body + heals))
    hero.mind = max(hero.mind, min(hero.full_mind, hero.mind + potion.restores_mind))


def _use_up(state: HeroQuestState, hero: Fighter, potion: Item) -> None:
    if hero.has(potion.name):
        take(hero, potion.name)
    elif potion.potion == HEALING and state.potions_found:
        state.potions_found -= 1
    elif potion.potion == HEALING and _shared(state):
        state.campaign.potions -= 1


@RULES.on(FALLING)
def a_potion_at_the_last(table: Table[HeroQuestState], figure: Fighter, excess: int) -> None:
    """The tournament's potion tile comes first, under the same question."""
    if not (table.state.sheets and figure.is_hero and not figure.body):
        return
    healing = [each for each in within_reach(table.state, figure) if each == HEALING or POTIONS[each].heals]
    if healing and table.ask.yes("use-potion", f"Does {figure.name}, at 0 Body, drink a potion?", True):
        names = {each: POTIONS[each].name for each in healing}
        _drink(table, figure, POTIONS[table.ask.choice("potion", "Which potion?", names)])
