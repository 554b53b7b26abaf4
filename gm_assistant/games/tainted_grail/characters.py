"""The party: Advanced Skills, Ancient Items, Ruins and death."""

from collections.abc import Iterator

from gm_assistant.api.game import DAMAGED, DEFEATED, Choice, Place, Rules, Table, adding, count, entries, seat_the_party

from .state import UNNAMED_ITEM, Character, RedDeathState

RULES: Rules[RedDeathState] = Rules()
PARTY = Place("Party", lambda s: ["in Ruins"] if s.in_ruins else [], id="party")


@RULES.setup
def gather_the_party(table: Table[RedDeathState]) -> None:
    table.ask.value("heroes", "How many Characters?")
    seat_the_party(table, [Character(place=PARTY.id) for _ in range(table.state.heroes)])


def _anyone(state: RedDeathState) -> bool:
    return bool(state.party)


RULES.section(
    "Advanced Skills",
    "They are bought during Character Advancement: 10 Exp for a Character's first, 15 for the second and 20 after "
    "that. The Attributes on the card are requirements, not gains. It lies beside the tray, apart from other Skills.",
)


@RULES.action("b", "Buy Skill", log="{hero} buys an Advanced Skill", offered=_anyone, minor=True)
def buy_advanced_skill(table: Table[RedDeathState]) -> None:
    hero = table.ask.figure("hero", "Who buys an Advanced Skill?", table.state.party)
    if table.state.coffin_items and hero.advanced_skills:
        shared = table.ask.yes("same-attribute", "Does it share an Attribute with one they have?")
        table.warn_if(shared, "Coffin Dance allows one Advanced Skill to an Attribute.")
    if table.state.sheets or hero.exp:
        table.warn_if(
            hero.exp < hero.next_skill_cost, f"It costs {hero.next_skill_cost} Exp, and {hero.name} has {hero.exp}."
        )
        hero.exp = max(0, hero.exp - hero.next_skill_cost)
    table.tell(f"{hero.name} pays {hero.next_skill_cost} Exp, and must already have the Attributes on the card.")
    hero.advanced_skills += 1
    if table.state.sheets:
        hero.skills = adding(hero.skills, *entries(table.ask.text("skill", "Which Skill (optional)?")))


RULES.section("Ancient Items", "They count towards every Item limit, and effects that discard Items can discard them.")


@RULES.action(
    "i",
    "Take Item",
    log="{hero} takes an Item",
    offered=_anyone,
    footer=lambda s: s.coffin_items,
    minor=True,
    shares_key=True,
)
def take_item(table: Table[RedDeathState]) -> None:
    state = table.state
    hero = table.ask.figure("hero", "Who takes an Item?", state.party)
    table.warn_if(
        state.coffin_items and len(hero.belongings) >= 5, "Coffin Dance allows 5 Items, Ancient ones included."
    )
    third = (
        "Coffin Dance allows 2 equipped Ancient Items."
        if state.coffin_items and hero.ancient_items_equipped >= 2
        else None
    )
    kinds = [Choice("carried", "Any Item, carried"), Choice("ancient", "An Ancient Item, equipped", warning=third)]
    if table.ask.choice("kind", "What kind?", kinds) == "ancient":
        hero.ancient_items += 1
    hero.belongings.append(UNNAMED_ITEM)
    table.tell(f"{hero.name} has {count(len(hero.belongings), 'Item')}. Count Ancient ones towards every Item limit.")


RULES.section(
    "Ruins", "A Location with this seal is neither a Settlement nor out of one. Some cards have rules for it."
)


@RULES.action("z", "Ruins", log="", minor=True, shares_key=True)
def toggle_ruins(table: Table[RedDeathState]) -> None:
    table.state.in_ruins = not table.state.in_ruins
    table.log("The party enters Ruins" if table.state.in_ruins else "The party leaves the Ruins")


@RULES.reminder()
def ruins(state: RedDeathState) -> Iterator[str]:
    if state.in_ruins:
        yield "In Ruins, ignore both Settlement and out-of-Settlement rules."


RULES.section(
    "Health", "At 0 Health a Character takes You Are Dying. Terror above the Health marker means Panic in Encounters."
)


@RULES.on(DAMAGED)
def dying(table: Table[RedDeathState], hero: Character, dealt: int) -> None:
    if dealt and not hero.health:
        table.tell(f"{hero.name} is at 0 Health, and takes You Are Dying.")


RULES.section("Character Death", "A dead Character cannot be replaced. Go to Verse 500 of the Book of Secrets.")


@RULES.on(DEFEATED)
def death(table: Table[RedDeathState], hero: Character) -> None:
    table.tell(f"{hero.name} cannot be replaced. Go to Verse 500 of the Book of Secrets.")
