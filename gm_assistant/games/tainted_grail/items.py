"""Items, which are on a Character's sheet like any game's, and the Coffin Dance limits on them."""

from gm_assistant.api.game import GAINING, Catalogue, Entry, Rules, Table, Who, give, never

from .state import ANCIENT_ITEM, UNNAMED_ITEM, Character, RedDeathState, is_ancient

RULES: Rules[RedDeathState] = Rules()
MOST_ITEMS = 5
MOST_ANCIENT = 2
ITEMS = Catalogue(
    "Item",
    [
        Entry(name=UNNAMED_ITEM, given_id="item", about="(with no name)"),
        Entry(name=ANCIENT_ITEM, given_id="ancient-item", about="(equipped, with no name)"),
    ],
)
"""We do not have the cards, so a table that wants their names types them."""

RULES.section(
    "Ancient Items",
    "They count towards every Item limit, and effects that discard Items can discard them. An Item with Ancient in "
    "its name counts as equipped. If it is not, lower Ancient Items equipped on that Character's sheet.",
)


@RULES.action(None, "Take an Item", who=Who(lambda s: s.party, "Who takes an Item?"), log="", listed=never)
def take_item(table: Table[RedDeathState]) -> None:
    """The screen has `give-item` for this."""
    hero = table.ask.who()
    kinds = {"carried": UNNAMED_ITEM, "ancient": ANCIENT_ITEM}
    give(table, hero, kinds[table.ask.choice("kind", "What kind of Item is it?", kinds)])


@RULES.on(GAINING, rule="Coffin Dance")
def item_limits(table: Table[RedDeathState], hero: Character, item: str) -> None:
    if table.state.coffin_items:
        table.warn_if(
            len(hero.belongings) >= MOST_ITEMS, f"Coffin Dance allows {MOST_ITEMS} Items, Ancient ones included."
        )
        is_one_too_many = is_ancient(item) and hero.ancient_items >= MOST_ANCIENT
        table.warn_if(is_one_too_many, f"Coffin Dance allows {MOST_ANCIENT} equipped Ancient Items.")
