"""The fire spells of both sides, against which the target rolls red dice."""

from gm_assistant.api.game import ALL, GM, Die, Roll, Table, count, hurt, with_aside
from gm_assistant.api.internal import as_secret_as_its_life, left_after

from ..combat import assistants_roll
from ..fighter import Fighter
from ..state import HeroQuestState

_RED_DIE = Die("red", [{}] * 4 + [{"5 or 6": 1}] * 2)


def burn(table: Table[HeroQuestState], target: Fighter, damage: int, dice: int) -> None:
    """Deal some damage, less 1 for each 5 or 6 that the target rolls on so many dice."""
    roll = Roll([_RED_DIE] * dice, "5 or 6")
    on_dice = f"on {count(dice, 'red die', 'red dice')}"
    question = f"How many 5s and 6s does {target.name} roll {on_dice}? Each prevents 1 damage."
    with table.ask.form(f"The fire deals {damage} damage to {target.name}") as form:
        own = assistants_roll(table, "soaked", target, roll)
        prevented = table.ask.roll(
            "soaked",
            question,
            roll,
            own,
            label=with_aside(f"5s and 6s {on_dice}", "" if own is None else "rolled for it"),
        )
        dealt = damage - prevented
        result = f"{damage} − {prevented} = {dealt}. {left_after(target, dealt)}"
        form.show(result, visible=as_secret_as_its_life(table, target))
    wound(table, target, dealt)


def wound(table: Table[HeroQuestState], target: Fighter, damage: int) -> None:
    table.tell(f"{target.loss(damage)}.", visible=GM if target.secret else ALL)
    hurt(table, target, damage, hazard=True)
