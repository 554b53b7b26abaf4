"""A hero's sheet: who it is, and the equipment that it can bear."""

from gm_assistant.api.game import (
    ANY_TIME,
    GAINING,
    OFF_DUTY,
    Choice,
    MenuEntry,
    OwnAction,
    OwnTrack,
    Rules,
    Sheets,
    Table,
    Who,
    give,
    life_track,
    slug,
)

from .cards import EQUIPMENT, HERO_SHEETS
from .character import Character
from .gems import stance_is_due
from .packing import STEPS
from .party import LEVELS, why_not
from .state import ConanState

RULES: Rules[ConanState] = Rules()
STARTING_GEAR = {
    "Warrior": ("Sword",),
    "Rogue": ("Dagger", "Throwing Knives"),
    "Sorcerer": ("Dagger", "Set's Halo", "Ymir's Retribution"),
    "Sellsword with a mace": ("Tribal Mace", "Shield"),
    "Sellsword with a spear": ("Ornamental Spear", "Javelin"),
}

RULES.section(
    "Encumbrance",
    "A hero's equipment may weigh no more than the sheet allows, and each Poison token lowers that by 1. We do not "
    "know the weight of a card from another box.",
)


@RULES.on(GAINING)
def too_heavy(table: Table[ConanState], figure: Character, item: str) -> None:
    load = figure.load + sum(each.weight for each in EQUIPMENT.among([item]))
    most = figure.most_load
    table.warn_if(most is not None and load > most, f"{figure.name} can carry only {most}, and this makes {load}.")


def _first_unnamed(state: ConanState) -> Character | None:
    return next((each for each in state.party if not each.is_named), None)


@RULES.action(
    None,
    "Pick a hero sheet",
    who=Who(lambda s: s.party, "Whose hero sheet is picked?", likeliest=_first_unnamed, acts=False),
    log="",
    during=OFF_DUTY,
    on_sheet=True,
)
def choose_character(table: Table[ConanState]) -> None:
    hero = table.ask.who()
    taken = {each.unit for each in table.state.party if each is not hero}
    choices = [Choice(name, each.name, f"{each.gems} gems", why_not(name, taken)) for name, each in HERO_SHEETS.items()]
    was = hero.name
    hero.take_sheet(table.ask.choice("character", f"Who does {was} play?", choices, hero.unit or slug(was)))
    table.log(f"{was} is now {hero.name}")


def _gear_entries(state: ConanState, hero: Character) -> list[MenuEntry]:
    """A scenario with an overlord player gives out equipment of its own."""
    is_due = hero.standing and not hero.belongings and state.ENEMY != "overlord"
    return [MenuEntry("Take starting gear")] if is_due else []


@RULES.action(
    "i",
    "Take starting gear",
    who=Who(lambda s: s.party, "Who takes starting gear?", entries=_gear_entries, acts=False),
    log="",
    during=ANY_TIME,
    on_sheet=True,
    offered=lambda s: s.in_campaign,
    minor=True,
)
def starting_gear(table: Table[ConanState]) -> None:
    hero = table.ask.who()
    choices = [Choice(slug(name), name, ", ".join(cards)) for name, cards in STARTING_GEAR.items()]
    chosen = table.ask.choice("archetype", f"Which archetype is {hero.name}?", choices)
    for card in next(cards for name, cards in STARTING_GEAR.items() if slug(name) == chosen):
        give(table, hero, card)


SHEETS = Sheets(
    items=EQUIPMENT,
    rules=(RULES,),
    own_tracks=(
        life_track("life"),
        OwnTrack(
            "reserve",
            most=lambda hero: hero.life,
            up=OwnAction("recover-gems", when=lambda state, hero: hero.has_zones, given={"amount": "1"}),
            down=OwnAction("spend-gems", when=lambda state, hero: hero.has_zones, given={"amount": "1"}),
        ),
        OwnTrack("poison"),
    ),
    own_actions=(OwnAction("stance", asks=("stance",), when=stance_is_due),),
    packing=STEPS,
    tracking=LEVELS,
)
