"""The items that are used up for an effect of their own, other than potions."""

from collections.abc import Callable

from gm_assistant.api.game import MOVED, REVIVED, MenuEntry, Rules, Table, Who, hurt, series, slug, take

from ..board.standing import free_squares, out_of_sight, stand
from ..board.state import MappedState
from ..data.catalogues import ITEMS
from ..fighter import DEFENDERS, Fighter
from ..state import HeroQuestState, if_helpless
from .turns import take_the_action

RULES: Rules[HeroQuestState] = Rules()
RULES.section("Armoury")


def _ask_for_a_monster(table: Table[HeroQuestState], question: str, warnings: dict[str, str]) -> Fighter | None:
    monsters = [each for each in table.state.revealed if each.team == DEFENDERS]
    return table.ask.figure("target", question, monsters, warnings) if monsters else None


def _holy_water(table: Table[HeroQuestState], hero: Fighter) -> None:
    take_the_action(table, hero, "attack")
    living = {each.id: f"{each.name} is not undead." for each in table.state.revealed if not each.is_undead}
    if monster := _ask_for_a_monster(table, "Which skeleton, zombie or mummy does it kill?", living):
        hurt(table, monster, monster.body, hazard=True)


def _smoke_bomb(table: Table[HeroQuestState], hero: Fighter) -> None:
    unseen = out_of_sight(table.state, hero, table.state.revealed)
    if monster := _ask_for_a_monster(table, "Which monster may the heroes pass through?", unseen):
        monster.bear("in-smoke")


def _elixir_of_life(table: Table[HeroQuestState], hero: Fighter) -> None:
    state = table.state
    dead = [each for each in state.party if each.status == "defeated"]
    table.warn_if(not dead, "No hero is dead.", is_public=True)
    if not dead:
        return
    risen = table.ask.figure("target", "Who comes back to life?", dead)
    if risen.covers and state.figure_at(risen.covers[0]):
        stand(state, risen, next(free_squares(state, risen.covers[0]), risen.covers[0]))
    risen.status = "in-play"
    risen.body, risen.mind = risen.full_life, risen.full_mind
    table.emit(REVIVED, risen)
    table.record(f"{risen.name} lives again")


def _ring_of_return(table: Table[HeroQuestState], hero: Fighter) -> None:
    state = table.state
    start = state.plan.start() if isinstance(state, MappedState) and state.plan_lines else []
    if not (start and hero.covers):
        table.tell(f"Put {hero.name}, and each hero in sight, back at the quest's start.")
        return
    party = [each for each in state.living_heroes if any(state.floor.sees(hero.covers[0], at) for at in each.covers)]
    for each in party:
        stand(state, each, next(free_squares(state, start[0]), start[0]))
        each.shed("in-a-pit")
        table.emit(MOVED, each)
    line = f"Put {series(each.name for each in party)} back at the quest's start."
    table.tell(line)
    state.light(line, (each.covers[0] for each in party))


_USES: dict[str, Callable[[Table[HeroQuestState], Fighter], None]] = {
    "Holy Water": _holy_water,
    "Smoke Bomb": _smoke_bomb,
    "Elixir of Life": _elixir_of_life,
    "Ring of Return": _ring_of_return,
}


def _usable(hero: Fighter) -> dict[str, str]:
    return {slug(each): each for each in _USES if hero.has(each)}


def _entries(state: HeroQuestState, hero: Fighter) -> list[MenuEntry]:
    return [MenuEntry(f"Use the {name}", {"item": at}, ITEMS.describe(at)) for at, name in _usable(hero).items()]


def _holders(state: HeroQuestState) -> list[Fighter]:
    return [each for each in state.living_heroes if _usable(each)]


@RULES.action(
    "i",
    "Use an item",
    who=Who(_holders, "Who uses an item?", warning=if_helpless, entries=_entries),
    log="{hero} uses the {item}",
    minor=True,
)
def use_item(table: Table[HeroQuestState]) -> None:
    hero = table.ask.who()
    name = _usable(hero)[table.ask.choice("item", f"What does {hero.name} use?", _usable(hero))]
    take(hero, name)
    _USES[name](table, hero)
