"""A hero's sheet: who may use what, and what its player may do from a phone."""

from gm_assistant.api.game import GAINING, OwnAction, OwnTrack, Rules, Sheets, Table, life_track

from ..data.catalogues import ITEMS
from ..fighter import CASTERS, Fighter
from ..packing import PACKING
from ..state import HeroQuestState
from .potions import within_reach

RULES: Rules[HeroQuestState] = Rules()

RULES.section(
    "Armoury",
    "A hero attacks with the best weapon owned, and adds a helmet, a shield and one suit of armour to Defend. A staff "
    "or a battle axe rules the shield out. The Wizard uses no armour but bracers, and no weapon but a dagger or a "
    "staff. The Druid wears no metal. The armoury buys back at half price.",
)


@RULES.on(GAINING)
def who_may_use_it(table: Table[HeroQuestState], figure: Fighter, name: str) -> None:
    if item := ITEMS.find(name):
        table.warn_if(not item.is_usable_by(figure.kind), f"A {figure.kind} may carry the {name}, but not use it.")


SHEETS = Sheets(
    items=ITEMS,
    rules=(RULES,),
    own_tracks=(life_track("body"), OwnTrack("mind", most=lambda hero: hero.full_mind)),
    own_actions=(
        OwnAction("drink", asks=("potion", "roll"), when=lambda state, hero: bool(within_reach(state, hero))),
        OwnAction("cast", "caster", ("spell", "target"), when=lambda state, hero: hero.kind in CASTERS),
    ),
    packing=PACKING,
)
