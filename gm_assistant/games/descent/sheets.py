"""A hero's sheet: fatigue, class, skills, gear and Search cards."""

from collections.abc import Iterator
from typing import Any

from gm_assistant.api.game import (
    ANY_TIME,
    DAMAGING,
    GAINING,
    OFF_DUTY,
    Choice,
    Event,
    MenuEntry,
    OwnAction,
    OwnTrack,
    PackingStep,
    Reward,
    Rules,
    Sheets,
    State,
    Table,
    Who,
    adding,
    count,
    counted_in,
    entries,
    give,
    hurt,
    life_track,
    series,
    slug,
    take,
)
from gm_assistant.api.internal import everyone, the
from gm_assistant.games.descent.state import HEROES

from .data.catalogues import SEARCH_CARDS, Box
from .model import BaseFigure
from .state import AnyState

RULES: Rules[Any] = Rules()
"""In force between quests too."""
IN_PLAY: Rules[AnyState] = Rules()
_POTIONS = ("Health Potion", "Stamina Potion")
LEARNING: Event[Any, int] = Event("learning")
"""A hero is learning a skill, for that much XP, or giving skills up for as much less than 0. A campaign settles it."""
PACKING = (
    PackingStep("tokens", "Tokens", "Which tokens are gone or face up, and which doors are open?"),
    PackingStep(
        "room", "Secret room", "Which Secret Room card is out?", wanted=lambda s: getattr(s, "secret_room_open", False)
    ),
    PackingStep("spaces", "Spaces", "Where exactly does each figure stand?"),
    PackingStep("exhausted", "Cards", "Which cards are exhausted, and whose heroic feat is used?"),
    PackingStep("hand", "Overlord's hand", "Overlord only: which cards are in your hand?", secret=True),
)
OWN_TRACKS = (
    life_track("health", asks=("sheet",)),
    OwnTrack(
        "fatigue",
        most=lambda hero: hero.stamina or None,
        up=OwnAction("fatigue", "target", ("sheet", "health", "stamina"), given={"amount": "1"}),
        change=lambda table, hero, by: _change_fatigue(table, hero, by),
    ),
)
OWN_ACTIONS = (
    OwnAction("rest", when=lambda state, hero: hero.standing),
    OwnAction("use-search-card", asks=("card", "target"), when=lambda state, hero: bool(hero.search_cards)),
)


def sheets_for(box: Box) -> Sheets:
    catalogues = (box.classes, box.skills, box.overlord_cards, SEARCH_CARDS)
    return Sheets(
        items=box.items,
        catalogues=catalogues,
        rules=(RULES,),
        packing=PACKING,
        own_tracks=OWN_TRACKS,
        own_actions=OWN_ACTIONS,
    )


IN_PLAY.section("Hero Sheets")


def _standing(state: AnyState) -> list[BaseFigure]:
    return [each for each in state.figures.values() if each.standing and each.role != "object"]


def _tireless(state: AnyState, figure: BaseFigure) -> list[MenuEntry]:
    """A hero's menu has `change-tracks` for this."""
    return [] if figure.is_hero else [MenuEntry("Fatigue, which it takes as damage")]


@IN_PLAY.action(
    None,
    "Fatigue for a figure that has no Stamina",
    who=Who(_standing, "Who suffers fatigue?", "target", entries=_tireless, acts=False),
    log="",
    on_sheet=True,
)
def fatigue(table: Table[AnyState]) -> None:
    figure = table.ask.who()
    _learn_stamina(table, figure)
    tire(table, figure, table.ask.number("amount", f"How much fatigue does {figure.name} suffer?", range(30), 1))


def _learn_stamina(table: Table[AnyState], figure: BaseFigure) -> None:
    if figure.is_hero and not figure.stamina:
        table.emit(DAMAGING, figure)  # Its rules ask which hero this is.
    if figure.is_hero and not figure.stamina:
        figure.stamina = table.ask.number("stamina", f"What is {figure.name}'s Stamina?", range(1, 10), 4)


def _change_fatigue(table: Table[AnyState], hero: BaseFigure, by: int) -> None:
    _learn_stamina(table, hero)
    if by > 0:
        tire(table, hero, by)
    else:
        table.log(f"{hero.name} recovers {min(-by, hero.fatigue)} fatigue")
        hero.fatigue = max(0, hero.fatigue + by)


def tire(table: Table[AnyState], figure: BaseFigure, amount: int) -> None:
    borne = max(0, min(amount, figure.stamina - figure.fatigue))
    figure.fatigue += borne
    table.log(f"{figure.name} suffers {amount} fatigue")
    if amount > borne:
        table.emit(DAMAGING, figure)
        table.tell(f"Fatigue beyond Stamina is damage: {figure.name} takes {amount - borne}.")
        hurt(table, figure, amount - borne, hazard=True)


def _if_down(state: AnyState, hero: BaseFigure) -> str | None:
    return None if hero.standing else f"{hero.name} is knocked out."


def _a_hero(question: str) -> Who:
    return Who(lambda state: [each for each in state.party if each.present], question, warning=_if_down)


@IN_PLAY.action("r", "Rest", who=_a_hero("Who rests?"), log="{hero} rests", on_sheet=True)
def rest(table: Table[AnyState]) -> None:
    """The book clears fatigue as the turn ends. It is cleared now too, for a table that passes no turns."""
    hero = table.ask.who()
    hero.fatigue = 0
    hero.is_resting = table.state.phase == HEROES.id
    hero.conditions = [each for each in hero.conditions if each != "weakened"]


IN_PLAY.section(
    "Search cards",
    "A search draws one. Each is cashed in for its gold when the quest ends, whether or not it was used.",
)


def _drawn(state: AnyState) -> list[str]:
    return [card for hero in state.party for card in entries(f"{hero.search_cards},{hero.used_search_cards}")]


@IN_PLAY.action("s", "Search", who=_a_hero("Who searches?"), log="", on_sheet=True)
def draw_search_card(table: Table[AnyState]) -> None:
    hero = table.ask.who()
    drawn = _drawn(table.state)
    gone = {
        each.id: f"The deck has only {count(each.copies, 'such card')}."
        for each in SEARCH_CARDS
        if drawn.count(each.name) >= each.copies
    }
    card = table.ask.entry("card", "Which Search card is drawn?", SEARCH_CARDS, warnings=gone)
    table.log(f"{hero.name} finds a {card}")
    if card in ("Treasure Chest", "Secret Passage"):
        hero.used_search_cards = adding(hero.used_search_cards, card)
    else:
        hero.search_cards = adding(hero.search_cards, card)
    if card == "Treasure Chest":
        stock = [each for each in hero.BOX.items if each.act == table.state.act]
        if item := table.ask.entry("item", "Which shop item is drawn for it?", hero.BOX.items, stock, optional=True):
            give(table, hero, item)
    elif card == "Secret Passage":
        table.tell(f"Put the secret room's entrance on {hero.name}'s space.")


def _holders(state: AnyState) -> list[BaseFigure]:
    return [each for each in state.party if each.search_cards]


def _cards_to_use(state: AnyState, hero: BaseFigure) -> Iterator[MenuEntry]:
    for card in dict.fromkeys(entries(hero.search_cards)):
        yield MenuEntry(f"{'Drink' if card in _POTIONS else 'Use'} {the(card)}", {"card": slug(card)})


@IN_PLAY.action(
    "i",
    "Use a Search card",
    who=Who(_holders, "Who uses a Search card?", entries=_cards_to_use),
    log="{hero} uses a {card}",
    on_sheet=True,
)
def use_search_card(table: Table[AnyState]) -> None:
    state = table.state
    hero = table.ask.who()
    held = {slug(table.scenario.game.sheets.id_of(each)): each for each in entries(hero.search_cards)}
    card = held[table.ask.choice("card", "Which card?", held)]
    hero.search_cards = counted_in(hero.search_cards, card, -1)
    hero.used_search_cards = adding(hero.used_search_cards, card)
    if card not in _POTIONS:
        table.tell(f"{card}: {SEARCH_CARDS.describe(card) or 'follow its text'}.")
        return
    heroes = [Choice(each.id, each.name) for each in state.party]
    drinker = state.figures[table.ask.choice("target", "Who drinks it?", heroes, hero.id)]
    if card == "Stamina Potion":
        drinker.fatigue = 0
    else:
        drinker.health = drinker.full_life


@IN_PLAY.rewards
def search_cards_are_cashed_in(state: AnyState) -> Iterator[Reward]:
    cards = SEARCH_CARDS.among(_drawn(state))
    yield Reward("heroes", "gold", "gold", sum(each.gold for each in cards), f"for {count(len(cards), 'Search card')}")


RULES.section("Sheets")


def _seats(question: str) -> Who:
    return Who(lambda state: state.sheet_holders(), question, likeliest=_first_unnamed, acts=False)


def _first_unnamed(state: State[Any]) -> BaseFigure | None:
    return next((each for each in state.sheet_holders() if not each.is_named), None)


def hero_choices(state: State[Any], hero: BaseFigure) -> list[Choice]:
    taken = {each.kind for each in everyone(state) if each is not hero}
    return [
        Choice(name, each.name, each.archetype, f"{each.name} is in the party." if name in taken else None)
        for name, each in hero.HERO_SHEETS.items()
    ]


@RULES.action(None, "Pick a hero", who=_seats("For which seat?"), log="", during=OFF_DUTY, on_sheet=True)
def change_hero(table: Table[Any]) -> None:
    hero = table.ask.who()
    choices = hero_choices(table.state, hero)
    become(table, hero, table.ask.choice("to", f"Who is {hero.name}?", choices, hero.kind or hero.sheet_in_its_name))


def become(table: Table[Any], hero: BaseFigure, sheet: str) -> None:
    """Give a hero that sheet, and ask for a class if it has none."""
    was = hero.name
    if not hero.is_named or (hero.sheet_in_its_name == hero.kind != sheet):
        hero.name = sheet.capitalize()
    hero.take_sheet(sheet)
    table.log(f"{was} is now {hero.HERO_SHEETS[sheet].name}")
    if not hero.hero_class:
        _ask_for_a_class(table, hero, optional=True)


RULES.section(
    "Classes and skills",
    "A hero takes a class of the same archetype, and no two heroes the same one. It comes with its starting gear and "
    "one free skill. Its other skills cost 1, 2 or 3 XP.",
)


@RULES.action(None, "Choose a class", who=_seats("Whose class?"), log="", during=ANY_TIME, on_sheet=True)
def choose_class(table: Table[Any]) -> None:
    _ask_for_a_class(table, table.ask.who())


def _ask_for_a_class(table: Table[Any], hero: BaseFigure, *, optional: bool = False) -> None:
    classes = hero.BOX.classes
    sheet = hero.HERO_SHEETS.get(hero.kind)
    warnings = {
        each.id: f"{hero.name} is a {sheet.archetype}."
        for each in classes
        if sheet and sheet.archetype not in ("", each.archetype)
    }
    warnings |= {
        slug(each.hero_class): f"{each.name} has that class."
        for each in table.state.sheet_holders()
        if each is not hero
    }
    question = f"Which class is {hero.name}?"
    own = [each for each in classes if each.id not in warnings] or classes
    name = table.ask.entry(
        "class", question, classes, own, warnings=warnings, optional=optional, default=hero.hero_class
    )
    if name and name != hero.hero_class:
        _take_class(table, hero, name)
    if name:
        table.log(f"{hero.name} is a {name}")


def _take_class(table: Table[Any], hero: BaseFigure, name: str) -> None:
    """What was bought for another class is lost, with a warning, and its XP is given back."""
    skills = hero.BOX.skills
    known = {each: skills.find(each) for each in entries(hero.skills)}
    prices = {each: (card.price or 0) if card else hero.xp_paid.get(each, 0) for each, card in known.items()}
    kept = [each for each, card in known.items() if (card.hero_class == name if card else not hero.hero_class)]
    lost = [each for each, card in known.items() if each not in kept and (prices[each] or not card)]
    xp = sum(prices[each] for each in lost)
    refund = f", and gets {xp} XP back" if xp and table.state.campaign else ""
    table.warn_if(bool(lost), f"As a {name}, {hero.name} loses {series(lost)}{refund}.")
    if xp:
        table.emit(LEARNING, hero, -xp)
    if old := hero.BOX.classes.find(hero.hero_class):
        for item in filter(hero.has, old.gear):
            take(hero, item)
    hero.hero_class = name
    hero.skills = adding("", *kept)
    hero.xp_paid = {each: paid for each, paid in hero.xp_paid.items() if each in kept}
    _give_starting_cards(hero)


def _give_starting_cards(hero: BaseFigure) -> None:
    known = hero.BOX.classes.find(hero.hero_class)
    name = known.name if known else hero.hero_class
    free = [each.name for each in hero.BOX.skills if each.hero_class == name and not each.price]
    hero.skills = adding("", *dict.fromkeys([*free, *entries(hero.skills)]))
    # In front, so that anything that was bought stays the weapon in hand.
    hero.belongings[:0] = known.gear if known else ()


def _typed_a_class(state: State[Any]) -> list[BaseFigure]:
    bare = (each for each in state.sheet_holders() if not (each.skills or each.belongings))
    return [each for each in bare if each.BOX.classes.find(each.hero_class)]


@RULES.when(lambda s: bool(_typed_a_class(s)))
def a_typed_class_brings_its_gear(table: Table[Any]) -> None:
    for hero in _typed_a_class(table.state):
        _give_starting_cards(hero)


@RULES.action(None, "Learn a skill", who=_seats("Who learns a skill?"), log="", during=ANY_TIME, on_sheet=True)
def learn(table: Table[Any]) -> None:
    hero = table.ask.who()
    skills = hero.BOX.skills
    own = [
        each for each in skills if hero.hero_class in ("", each.hero_class) and each.name not in entries(hero.skills)
    ]
    warnings = {each.id: f"{hero.name} has it, or is of another class." for each in skills if each not in own}
    name = table.ask.entry("skill", f"Which skill does {hero.name} learn?", skills, own, warnings=warnings)
    known = skills.find(name)
    xp = known.price if known else table.ask.number("xp", "How much XP does it cost?", range(4), 1)
    table.emit(LEARNING, hero, xp)
    hero.skills = adding(hero.skills, name)
    if not known:
        hero.xp_paid[name] = xp or 0
    table.log(f"{hero.name} learns {name}")


@RULES.on(GAINING)
def one_card_of_each(table: Table[Any], figure: BaseFigure, item: str) -> None:
    known = figure.BOX.items.find(item)
    copies = 2 if item in ("Iron Shield", "Leather Armor", "Wooden Shield", "Lucky Charm") else 1
    owners = [each.name for each in everyone(table.state) for held in each.belongings if held == item]
    table.warn_if(known is not None and len(owners) >= copies, f"The box's {item} is with {' and '.join(owners)}.")
