"""Writing the quest: its notes, its introduction, its wandering monster and its goal."""

from collections.abc import Iterator

from msgspec import structs

from gm_assistant.api.game import LONGEST_NAME, Choice, Point, Rules, Table, entries, quoted, slug

from ..board.fixtures import Fixture
from ..board.floor import steps_apart
from ..data.cards import MONSTERS, lineup
from ..files import checks, prose
from ..files.quest_file import GENERAL, LONGEST_NOTE, MOST_NAMES, Moment, Named, WrittenNote, tidy
from ..magic.dread_spells import SPELLS
from ..monsters import roster
from .pieces import LETTER, next_letter, put_down
from .state import EditorState

RULES: Rules[EditorState] = Rules()
RULES.section("Editor")
MOMENTS: dict[Moment, str] = {
    "seen": "When its letter is revealed",
    "search": "On a search for treasure",
    "step": "When a hero steps on its letter",
    "open": "When the door beside it opens",
}


def _has_own_words(state: EditorState) -> bool:
    return not state.map_only


@RULES.action(None, "Note", log="", grid_key="w", offered=_has_own_words)
def write_note(table: Table[EditorState]) -> None:
    """For the letter under the cursor. A square that has none gets the next."""
    state = table.state
    square = table.ask.square("square", "On which square?")
    letter = next((each.letter for each in state.plan.at(square) if each.letter), "")
    if not letter:
        letter = next_letter(state)
        put_down(table, Fixture(LETTER + letter.upper(), square))
    note = state.written_note(letter)
    note = structs.replace(note, text=_ask_text(table, "text", f"Note {letter.upper()}, for Zargon's eyes:", note.text))
    while (part := table.ask.choice("add", f"Anything more in note {letter.upper()}?", _parts(note))) != "done":
        note = _ask_part(table, note, part, square)
    state.write_note(letter, note)
    table.log(f"note {letter.upper()} is written")


def _ask_text(table: Table[EditorState], name: str, question: str, old: str, longest: int = LONGEST_NOTE) -> str:
    """Offer a text to be changed. An imported one that is past the limit is kept whole, unless it is replaced."""
    if len(old) > longest:
        question += f" Enter keeps the old text, which has too many characters to change here: over {longest}."
        return _ask_text(table, name, question, "", longest) or old
    return tidy(table.ask.text(name, question, old, longest=longest))


def _parts(note: WrittenNote) -> list[Choice]:
    return [
        Choice("done", "That is all"),
        Choice("gold", "Gold", str(note.gold or "")),
        Choice("potions", "Potions of Healing", str(note.potions or "")),
        Choice("items", "Items", ", ".join(note.items)),
        Choice("trap", "A trap", f"{note.trap} Body" if note.trap else ""),
        Choice("monster", "A named monster", note.monster.name if note.monster else ""),
        Choice("when", "When it is shown", MOMENTS[note.when].lower()),
    ]


def _ask_part(table: Table[EditorState], note: WrittenNote, part: str, square: Point) -> WrittenNote:
    ask = table.ask
    match part:
        case "gold":
            gold = ask.number("gold", "How much gold?", range(10_000), note.gold or prose.gold_in(note.text))
            return structs.replace(note, gold=gold)
        case "potions":
            potions = ask.number("potions", "How many potions?", range(max(9, note.potions) + 1), note.potions)
            return structs.replace(note, potions=potions)
        case "items":
            return structs.replace(note, items=_ask_items(table, note.items))
        case "trap":
            question = "How much Body does it cost a searcher? 0 is no trap."
            return structs.replace(
                note, trap=ask.number("trap", question, range(max(9, note.trap) + 1), note.trap or 1)
            )
        case "monster":
            return structs.replace(note, monster=_ask_monster(table, note.monster, square))
    return structs.replace(
        note, when=ask.choice("when", "When is it shown?", [Choice(*each) for each in MOMENTS.items()], note.when)
    )


def _ask_items(table: Table[EditorState], old: tuple[str, ...]) -> tuple[str, ...]:
    typed = table.ask.text("items", "Which items, with commas between them?", ", ".join(old))
    items = tuple(map(tidy, entries(typed)))
    if len(items) > MOST_NAMES:
        table.refuse(f"A note may have at most {MOST_NAMES} items, not {len(items)}.")
    if too_long := next((each for each in items if len(each) > LONGEST_NAME), None):
        table.refuse(f"An item's name may have at most {LONGEST_NAME} characters, and {quoted(too_long)} has more.")
    return items


def _ask_monster(table: Table[EditorState], old: Named | None, square: Point) -> Named | None:
    """It starts from the card of the nearest miniature in the room."""
    name = _ask_text(
        table,
        "name",
        "What is the monster called? Leave this empty to remove it.",
        old.name if old else "",
        LONGEST_NAME,
    )
    if not name:
        return None
    state = table.state
    nearest = min(
        state.sleeping_in(state.floor.area(square)), key=lambda each: steps_apart(each.at, square), default=None
    )
    start = old or Named(name, slug(nearest.name) if nearest else "dread-sorcerer")
    card = start.figure("a")
    usual = {
        "attack": card.attack_dice,
        "defend": card.defend_dice,
        "move": card.move,
        "body": card.body,
        "mind": card.mind,
    }
    with table.ask.form(f"{name}'s numbers"):
        attack, defend, move, body, mind = [
            table.ask.number(
                each,
                f"What is {name}'s {each.capitalize()}?",
                range(int(each == "body"), 100),
                number,
                label=each.capitalize(),
            )
            for each, number in usual.items()
        ]
    spells = _ask_spells(table, name, list(start.spells))
    return Named(name, start.miniature, attack, defend, move, body, mind, spells, start.square)


def _ask_spells(table: Table[EditorState], name: str, held: list[str]) -> tuple[str, ...]:
    names = {slug(each): each for each in SPELLS}
    while True:
        choices = [Choice(id, each, "take away" if each in held else "") for id, each in names.items()]
        chosen = table.ask.choice("spell", f"Any Dread spell for {name}?", [Choice("done", "That is all"), *choices])
        if chosen == "done":
            return tuple(held)
        held = [each for each in held if each != names[chosen]] if names[chosen] in held else [*held, names[chosen]]
        if len(held) > MOST_NAMES:
            table.refuse(f"A monster may have at most {MOST_NAMES} spells.")


@RULES.action("i", "Title, goal", log="The title and the goal are written", offered=_has_own_words)
def describe_quest(table: Table[EditorState]) -> None:
    state = table.state
    state.quest_name = _ask_text(table, "title", "What is it called?", state.quest_name) or state.quest_name
    state.speech = _ask_text(table, "introduction", "The introduction, to read aloud:", state.speech)
    _ask_wanderers(table)
    state.goal = _ask_text(table, "goal", "The heroes' goal, in a few words:", state.goal)
    steps = _possible_needs(state)
    chosen = table.ask.choice("needs", "What must they do before they leave?", steps, slug(state.needs))
    state.needs = "" if chosen == "nothing" else chosen.replace("-", " ")
    general = state.written_note(GENERAL)
    text = _ask_text(table, "notes", "Any notes for Zargon that have no letter:", general.text)
    state.write_note(GENERAL, structs.replace(general, text=text))


def _ask_wanderers(table: Table[EditorState]) -> None:
    """Imported words that are more than a list of monsters are kept, unless the list is changed."""
    state = table.state
    team = {slug(name): number for number, name in prose.monsters_in(state.wandering) if slug(name) in MONSTERS}
    suggested = lineup(team).replace(" and ", ", ") if state.wandering else "1 orc"
    chosen = table.ask.team("wandering", "Which wandering monsters?", roster(may_be_empty=True), suggested)
    if chosen != team:
        state.wandering = lineup(chosen)


def _possible_needs(state: EditorState) -> dict[str, str]:
    notes = {letter: state.written_note(letter) for letter in sorted(state.notes) if letter != GENERAL}
    foes = {f"defeat-{letter}": f"Defeat {each.monster.name}" for letter, each in notes.items() if each.monster}
    finds = {
        f"find-{letter}": f"Find note {letter.upper()}'s treasure"
        for letter, each in notes.items()
        if each.gold or each.potions or each.items or prose.speaks_of_treasure(each.text)
    }
    return {"nothing": "Nothing: Zargon judges", "clear": "Defeat every monster", **foes, **finds}


@RULES.action("c", "Check", log="The quest is checked")
def check_quest(table: Table[EditorState]) -> None:
    for finding in list(checks.findings(table.state.as_file())) or ["Nothing is wrong with it."]:
        table.tell(finding)


@RULES.reminder(urgent=True)
def the_gravest_finding(state: EditorState) -> Iterator[str]:
    if not state.told:
        yield next(checks.findings(state.as_file()), "It is ready to play.")
