"""The heroes and their allies, what they find, and another try after a lost quest."""

from collections import Counter
from collections.abc import Iterator

from gm_assistant.engine import AFTERWARDS, SETUP, Choice, Reward, Rules, Table, never, series, slug

from .cards import ALLIES, HEROES
from .state import CHALLENGERS, Fighter, HeroQuestState

RULES: Rules[HeroQuestState] = Rules()
MERCENARY = "mercenary"
MERCENARY_FEE = 150


@RULES.setup
def gather_the_party(table: Table[HeroQuestState]) -> None:
    state = table.state
    table.ask.value("heroes", "How many heroes?")
    usual = series(each.name for each in list(HEROES.values())[: state.heroes])
    typed = table.ask.text("names", f"The party is {usual}. Enter keeps it, or type another: Mira druid, elf.")
    names = [each.strip() for each in typed.split(",")] + [""] * state.heroes
    if spare := list(filter(None, names[state.heroes :])):
        table.tell(f"The party has room for {state.heroes}, which leaves out {series(spare)}.")
    named = [next((word for word in slug(name).split("-") if word in HEROES), "") for name in names[: state.heroes]]
    unclaimed = (kind for kind in HEROES if kind not in named)
    for number, (name, kind) in enumerate(zip(names, named, strict=False), 1):
        hero = Fighter(id=f"hero-{number}", role="hero", team=CHALLENGERS)
        _become(hero, kind or next(unclaimed))
        hero.name = " ".join(word for word in name.split() if slug(word) not in (kind, "the")) or hero.name
        state.enlist(hero)


def _become(hero: Fighter, kind: str) -> None:
    if hero.name in ("", hero.kind.capitalize()):
        hero.name = HEROES[kind].name
    hero.kind = kind
    hero.adopt(HEROES[kind])


@RULES.action("e", "Change a hero", rule="Playing the Quests", during=SETUP)
def change_hero(table: Table[HeroQuestState]) -> None:
    hero = table.ask.figure("hero", "Which hero?", table.state.party)
    _become(
        hero, table.ask.choice("class", "Who instead?", {kind: each.name for kind, each in HEROES.items()}, hero.kind)
    )


def add_ally(state: HeroQuestState, figure_id: str, kind: str) -> Fighter:
    ally = Fighter(id=figure_id, name=ALLIES[kind].name, kind=kind, role="ally", team=CHALLENGERS)
    return state.enlist(ally.adopt(ALLIES[kind]))


@RULES.action("i", "Mercenary", rule="Ogre Mercenaries", during=SETUP, offered=lambda s: MERCENARY not in s.figures)
def hire_mercenary(table: Table[HeroQuestState]) -> None:
    add_ally(table.state, MERCENARY, MERCENARY)
    table.tell(f"A hero pays {MERCENARY_FEE} gold, or half that to keep him on from the last quest.")


@RULES.action(
    "q",
    "Animal ally",
    rule="Animal Allies",
    during=SETUP,
    warning=lambda s: "Animal allies are for parties of fewer than four." if s.heroes >= 4 else None,
)
def recruit_wolf(table: Table[HeroQuestState]) -> None:
    state = table.state
    choices = [
        Choice(hero.id, hero.name, warning=f"{hero.name} has one already." if _wolf_of(hero) in state.figures else None)
        for hero in state.party
    ]
    hero = state.figures[table.ask.choice("hero", "Whose wolf is it?", choices)]
    add_ally(state, _wolf_of(hero), "wolf").name = f"{hero.name}'s wolf"


def _wolf_of(hero: Fighter) -> str:
    return hero.id.replace("hero", "wolf")


def _hired(state: HeroQuestState) -> bool:
    return state.is_in_play(MERCENARY)


@RULES.action(None, "Dismiss the mercenary", rule="Ogre Mercenaries", offered=_hired, footer=never, minor=True)
def dismiss_mercenary(table: Table[HeroQuestState]) -> None:
    table.state.figures[MERCENARY].status = "gone"


def won(state: HeroQuestState) -> bool:
    return state.outcome in ("heroes", CHALLENGERS)


@RULES.rewards
def loot(state: HeroQuestState) -> Iterator[Reward]:
    if won(state):
        yield Reward("heroes", "gold", "gold", state.gold_found, "found on the way")
        yield Reward("heroes", "item", "Potion of Healing", state.potions_found, "less any that were drunk")
        yield from (Reward("heroes", "item", name, number) for name, number in Counter(state.items).items())


@RULES.afterword
def recovery(state: HeroQuestState) -> Iterator[str]:
    if won(state):
        yield "The heroes restore all their Body and Mind before the next quest."
    else:
        yield "It may be played again. If it is a quest, Zargon should change it first."


@RULES.action("r", "Replay", rule="Incomplete Quests", during=AFTERWARDS, offered=lambda s: not won(s))
def replay(table: Table[HeroQuestState]) -> None:
    table.restart()
