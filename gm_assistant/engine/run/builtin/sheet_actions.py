"""What any game's sheets can do: hold items, and count something of the table's own."""

from typing import Any

from gm_assistant.engine.declare.rules import Rules
from gm_assistant.engine.model.events import ANY_TIME, GAINING
from gm_assistant.engine.model.figure import Figure
from gm_assistant.engine.model.questions import LONGEST_NAME, Choice
from gm_assistant.engine.model.state import OwnCounter, State
from gm_assistant.engine.model.visibility import ALL, never
from gm_assistant.engine.run.table import Table
from gm_assistant.engine.words import slug, the

RULES: Rules[State[Any]] = Rules()
MOST_ITEMS = 30
MOST_COUNTERS = 12
NOBODY = "nobody"


def give(table: Table[Any], figure: Figure, item: str) -> None:
    """Put an item on a sheet, with all that follows."""
    if len(figure.belongings) >= MOST_ITEMS:
        table.refuse(f"A sheet holds at most {MOST_ITEMS} items.")
    table.emit(GAINING, figure, item)
    figure.belongings.append(item)
    figure.refit()
    table.log(f"{figure.name} now has {the(item)}", visible=ALL)


def take(figure: Figure, item: str) -> None:
    """Take one such item off a sheet."""
    figure.belongings.remove(next(each for each in figure.belongings if slug(each) == slug(item)))
    figure.refit()


def share_out(table: Table[Any], *items: str, finder: str = "") -> None:
    """If sheets are in use, ask who takes each thing that has been found. `finder` is the default's id."""
    state = table.state
    holders = [each for each in state.sheet_holders() if state.sheets and (each.present or state.over)]
    choices = [*(Choice(each.id, each.name, is_figure=True) for each in holders), Choice(NOBODY, "Nobody yet")]
    for item in items if holders else ():
        taker = table.ask.choice(
            "taker", f"Who takes {the(item)}?", choices, finder or NOBODY, visible=ALL, logged=False
        )
        if taker != NOBODY:
            give(table, table.state.figures[taker], item)


def owners(state: State[Any]) -> list[Figure]:
    return [each for each in state.sheet_holders() if each.belongings]


def ask_for_an_item(table: Table[Any], who: str, which: str) -> tuple[Figure, str]:
    """A hero who owns something, and one of those things."""
    owner = table.ask.figure("hero", who, owners(table.state))
    held = {slug(table.scenario.game.sheets.id_of(each)): each for each in owner.belongings}
    choices = [Choice(at, name, table.scenario.game.sheets.describe(name)) for at, name in held.items()]
    return owner, held[table.ask.choice("item", which, choices)]


RULES.section(
    "Sheets",
    "They are optional, and switch on when you first use one. From then on the rules use what is on them, and ask who "
    "takes whatever is found. Any list also takes something from another box, by its name.",
    basis="house",
)


@RULES.action(",", "Give an item", log="", during=ANY_TIME, on_sheet=True, minor=True, shares_key=True)
def give_item(table: Table[Any]) -> None:
    hero = table.ask.hero("Who gets an item?")
    give(table, hero, table.ask.entry("item", f"What does {hero.name} get?", table.scenario.game.sheets.items))


@RULES.action(
    None,
    "Hand an item over",
    log="",
    during=ANY_TIME,
    on_sheet=True,
    minor=True,
    offered=lambda s: bool(owners(s)) and len(s.sheet_holders()) > 1,
)
def hand_over_item(table: Table[Any]) -> None:
    giver, item = ask_for_an_item(table, "Who hands something over?", "Which item?")
    receiver = table.ask.figure("to", "To whom?", [each for each in table.state.sheet_holders() if each is not giver])
    take(giver, item)
    give(table, receiver, item)


@RULES.action(
    None,
    "Discard an item",
    log="",
    during=ANY_TIME,
    on_sheet=True,
    minor=True,
    offered=lambda s: bool(owners(s)),
)
def discard_item(table: Table[Any]) -> None:
    owner, item = ask_for_an_item(table, "Who discards something?", "Which item?")
    take(owner, item)
    table.log(f"{owner.name} discards {the(item)}")


@RULES.action(None, "Add a counter of your own", log="A counter for {name} is added", footer=never, minor=True)
def add_counter(table: Table[Any]) -> None:
    label = table.ask.text("name", "What does it count?", f"Counter {len(table.state.extra) + 1}")
    if not slug(label) or len(label) > LONGEST_NAME:
        table.refuse(f"Give it a name of at most {LONGEST_NAME} characters, with a letter or a digit in it.")
    table.warn_if(len(table.state.extra) >= MOST_COUNTERS, f"More than {MOST_COUNTERS} will not fit on the screen.")
    table.state.extra.setdefault(slug(label), OwnCounter(label))


@RULES.action(
    None,
    "Remove a counter of your own",
    log="The counter for {counter} is removed",
    footer=never,
    minor=True,
    offered=lambda s: bool(s.extra),
)
def remove_counter(table: Table[Any]) -> None:
    extra = table.state.extra
    del extra[table.ask.choice("counter", "Which counter?", {name: each.label for name, each in extra.items()})]
