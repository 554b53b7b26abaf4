"""A purse for each hero, for a table that does not pool its gold."""

from gm_assistant.api.game import ANY_TIME, Rules, Table, Who
from gm_assistant.api.internal import TRADED

from ..fighter import Fighter
from ..state import HeroQuestState

RULES: Rules[HeroQuestState] = Rules()
RULES.section("Gold", "It is its finder's, who may share it. A ruling (T) says whether the heroes keep a purse each.")


@RULES.when(lambda s: s.purse == "each" and not s.sheets and bool(s.party))
def purses_are_on_the_sheets(table: Table[HeroQuestState]) -> None:
    table.state.take_up_sheets()


@RULES.on(TRADED)
def the_buyer_pays(table: Table[HeroQuestState], hero: Fighter, gold: int) -> None:
    """What the hero lacks comes from the others' purses."""
    state = table.state
    if hero.has_a_purse:
        table.warn_if(
            hero.gold + gold < 0,
            f"{hero.name} has only {hero.gold} gold, so the others would pay the rest.",
            is_public=True,
        )
        state.gold_in_purses += max(gold, -hero.gold)
        hero.gold = max(0, hero.gold + gold)


def _with_gold(state: HeroQuestState) -> list[Fighter]:
    return [each for each in state.party if each.gold and len(state.party) > 1]


@RULES.action(
    "t",
    "Hand gold over",
    who=Who(_with_gold, "Who hands gold over?", acts=False),
    log="{hero} gives {to} {amount} gold",
    during=ANY_TIME,
    minor=True,
)
def hand_over_gold(table: Table[HeroQuestState]) -> None:
    giver = table.ask.who()
    receiver = table.ask.figure("to", "Who gets it?", [each for each in table.state.party if each is not giver])
    amount = table.ask.number("amount", f"How much of the {giver.gold} gold?", range(giver.gold + 1), giver.gold)
    giver.gold -= amount
    receiver.gold += amount
