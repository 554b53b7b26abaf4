"""Potions: a hero's own, and the healing ones that are on nobody's sheet."""

from gm_assistant.api.game import FALLING, Choice, MenuEntry, Rules, Table, Who, entries, sentence, take

from ..combat import AIMED, Blow, ask_in_one_key
from ..data.cards import red_dice
from ..data.catalogues import ITEMS, Item
from ..effects import EFFECTS
from ..fighter import Fighter
from ..state import HeroQuestState

RULES: Rules[HeroQuestState] = Rules()
HEALING = "healing"
POTIONS = {each.potion: each for each in ITEMS if each.potion}
SPELLS_BACK = 3

RULES.section(
    "Potions",
    "A hero may drink one at any time, and one that heals even at 0 Body. A potion is its finder's, who may hand it "
    "over. Until sheets are in use, Potions of Healing go into a pool from which any hero may drink.",
)


def healing_potion(body: int) -> Item:
    """The one that restores so much, or else the one that restores 1 red die."""
    return POTIONS.get(f"{HEALING}-{body}", POTIONS[HEALING])


def _healing_potions(number: int, strengths: list[int]) -> list[Item]:
    return [healing_potion(each) for each in [*strengths, *[0] * number][:number]]


def _found(state: HeroQuestState) -> list[Item]:
    return _healing_potions(state.potions_found, state.found_potion_strengths)


def _pool(state: HeroQuestState) -> list[Item]:
    """The healing potions on nobody's sheet: those found in this quest, and those that a campaign has carried over."""
    carried = int(getattr(state.campaign, "potions", 0))
    return [*_found(state), *_healing_potions(carried, state.carried_potion_strengths)]


def within_reach(state: HeroQuestState, hero: Fighter) -> list[str]:
    return list(dict.fromkeys(each.potion for each in (*_pool(state), *ITEMS.among(hero.belongings)) if each.potion))


def _potions_to_drink(state: HeroQuestState, hero: Fighter) -> list[MenuEntry]:
    potions = (POTIONS[each] for each in within_reach(state, hero))
    return [MenuEntry(f"Drink a {each.name}", {"potion": each.potion}, _about(state, hero, each)) for each in potions]


def _about(state: HeroQuestState, hero: Fighter, potion: Item) -> str:
    return (
        potion.summary() if hero.has(potion.name) else f"{potion.summary()}; the party has {_pool(state).count(potion)}"
    )


def _most_hurt(state: HeroQuestState) -> Fighter | None:
    holders = [each for each in state.living_heroes if within_reach(state, each)]
    return max(holders or state.living_heroes, key=lambda each: each.full_life - each.body, default=None)


@RULES.action(
    "i",
    "Drink a potion",
    who=Who(lambda s: s.living_heroes, "Who drinks?", likeliest=_most_hurt, entries=_potions_to_drink, acts=False),
    log="",
    on_sheet=True,
)
def drink(table: Table[HeroQuestState]) -> None:
    hero = table.ask.who()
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
        heals = ask_in_one_key(table, "roll", f"{hero.name} regains 1 red die of Body. What does it show?", red_dice(1))
    elif potion.potion == "magic":
        hero.spent_spells = ", ".join(entries(hero.spent_spells)[:-SPELLS_BACK])
        table.tell(f"{hero.name} regains the last {SPELLS_BACK} spells cast. To pick others, change the sheet.")
    elif potion.condition:
        condition = _ask_what_it_is_for(table, potion)
        table.warn_if(condition in hero.conditions, f"{hero.name} has that effect already.", is_public=True)
        hero.bear(condition)
        table.tell(f"{potion.name}: {EFFECTS[condition].about}.")
    hero.regain(heals)
    if heals:
        table.tell(f"{hero.name} now has {hero.body} of {hero.full_life} Body.")
    hero.mind = max(hero.mind, min(hero.full_mind, hero.mind + potion.restores_mind))


def _ask_what_it_is_for(table: Table[HeroQuestState], potion: Item) -> str:
    uses = [potion.condition, "sure-jump"] if potion.potion == "dexterity" else [potion.condition]
    return table.ask.choice("use", "What is it drunk for?", {each: sentence(EFFECTS[each].about) for each in uses})


def _use_up(state: HeroQuestState, hero: Fighter, potion: Item) -> None:
    if hero.has(potion.name):
        take(hero, potion.name)
    elif potion in _found(state):
        state.potions_found -= 1
        if potion.heals:
            state.found_potion_strengths.remove(potion.heals)
    elif potion in _pool(state):
        state.campaign.potions -= 1
        if potion.heals:
            state.carried_potion_strengths.remove(potion.heals)


@RULES.on(FALLING)
def a_potion_at_the_last(table: Table[HeroQuestState], figure: Fighter, excess: int) -> None:
    """The tournament's potion tile comes first, under the same question."""
    if not (table.state.sheets and figure.is_hero and not figure.body):
        return
    healing = [each for each in within_reach(table.state, figure) if each == HEALING or POTIONS[each].heals]
    if healing and table.ask.yes("use-potion", f"{figure.name} is at 0 Body. Drink a potion?", True):
        names = {each: POTIONS[each].name for each in healing}
        _drink(table, figure, POTIONS[table.ask.choice("potion", "Which potion?", names)])


@RULES.on(AIMED)
def a_potion_against_a_hard_blow(table: Table[HeroQuestState], blow: Blow) -> None:
    """While the assistant's attack is open, the hero has no other way to reach for it."""
    hero, potion = blow.target, POTIONS["defense"]
    may = table.state.is_unattended and hero.has(potion.name) and potion.condition not in hero.conditions
    question = f"{hero.name} faces {blow.skulls} skulls. Drink the {potion.name} first?"
    if may and blow.skulls > 1 and hero.can_act and table.ask.yes("drink-first", question, label=potion.name):
        _drink(table, hero, potion)
