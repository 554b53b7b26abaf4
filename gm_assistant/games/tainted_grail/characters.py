"""Advanced Skills, Ancient Items, Ruins and death."""

from collections.abc import Iterator

from gm_assistant.engine import DAMAGED, DEFEATED, Choice, Rules, Table

from .state import Character, RedDeathState

RULES: Rules[RedDeathState] = Rules()


def _anyone(state: RedDeathState) -> bool:
    return bool(state.party)


@RULES.action("b", "Advanced Skill", rule="Advanced Skills", offered=_anyone, minor=True)
def buy_advanced_skill(table: Table[RedDeathState]) -> None:
    hero = table.ask.figure("hero", "Who buys one?", table.state.party)
    if table.state.coffin_items and hero.advanced_skills:
        shared = table.ask.yes("same-attribute", "Does it require an Attribute that another of theirs does?")
        table.warn_if(shared, "Coffin Dance allows one Advanced Skill to an Attribute.")
    table.tell(f"{hero.name} pays {hero.next_skill_cost} Exp, and must already have the Attributes on the card.")
    hero.advanced_skills += 1


@RULES.action("p", "Item", rule="Ancient Items", offered=_anyone, footer=lambda s: s.coffin_items, minor=True)
def take_item(table: Table[RedDeathState]) -> None:
    state = table.state
    hero = table.ask.figure("hero", "Who takes an Item?", state.party)
    table.warn_if(state.coffin_items and hero.items >= 5, "Coffin Dance allows 5 Items, Ancient ones included.")
    third = "Coffin Dance allows 2 equipped Ancient Items." if state.coffin_items and hero.ancient_items >= 2 else None
    kinds = [Choice("carried", "Any Item, carried"), Choice("ancient", "An Ancient Item, equipped", warning=third)]
    hero.ancient_items += table.ask.choice("kind", "What kind?", kinds) == "ancient"
    hero.items += 1
    table.tell("An Ancient Item counts towards every Item limit, and can be discarded like any other.")


@RULES.action("s", "Ruins", rule="Ruins", minor=True)
def toggle_ruins(table: Table[RedDeathState]) -> None:
    table.state.in_ruins = not table.state.in_ruins


@RULES.reminder(rule="Ruins")
def ruins(state: RedDeathState) -> Iterator[str]:
    if state.in_ruins:
        yield "In Ruins, neither Settlement nor out-of-Settlement rules work."


@RULES.on(DAMAGED, rule="Health")
def dying(table: Table[RedDeathState], hero: Character, dealt: int) -> None:
    if dealt and not hero.health:
        table.tell(f"{hero.name} is at 0 Health, and takes You Are Dying.")


@RULES.on(DEFEATED, rule="Character Death")
def death(table: Table[RedDeathState], hero: Character) -> None:
    table.tell(f"{hero.name} cannot be replaced. Go to Verse 500 of the Book of Secrets.")
