"""What a quest's goal, notes and rules name, and the quest lacks. A draft may, so none of it is refused."""

from collections.abc import Iterator

from gm_assistant.api.game import did_you_mean, quoted, series, slug, square_in

from ..board.fixtures import Fixture
from ..board.plan import Plan
from ..data.cards import HEROES, SORCERER, kind_of
from ..data.catalogues import ITEMS
from .quest_file import Named, QuestFile, WrittenNote
from .reading.prose import is_a_kind, monsters_in
from .rules import GROUPS, Clause, QuestRule, is_a_letter

_MOST_LISTED = 8
_NEED_A_PIECE = dict.fromkeys(("try", "open", "open-door", "lock", "unlock"), "a door") | {
    "spring": "a trap",
    "remove": "a block, furniture or a trap",
}


def mistakes(quest: QuestFile) -> list[str]:
    """Whatever a note, a rule or the goal names, and the quest lacks. Only the first few are listed."""
    found = [f"The goal {each}" for each in _in_the_goal(quest)]
    for letter, note in quest.notes.items():
        found += [f"Note {letter.upper()} {each}" for each in _in_a_note(quest, note)]
    for own in quest.monsters.values():
        found += [f"The {own.name} {each}" for each in _in_a_figure(quest, own)]
    raised = {each.what for each in quest.effects("flag")}
    for number, rule in enumerate(quest.rules, 1):
        found += [f"Rule {number} {each}" for each in _in_a_rule(quest, rule, raised)]
    return list(dict.fromkeys(found))[:_MOST_LISTED]


def _in_the_goal(quest: QuestFile) -> Iterator[str]:
    verb, _, what = quest.needs.partition(" ")
    note = quest.notes.get(what)
    is_marked = bool(quest.plan.marked(what))
    if verb == "flag" and what not in (raised := {each.what for each in quest.effects("flag")}):
        yield f"waits for the flag {quoted(what)}, which no rule raises.{did_you_mean(what, raised)}"
    elif verb == "exit" and not quest.plan.exits():
        yield "is an exit, and the map has none."
    elif is_a_letter(what) and not (note or (is_marked and verb in ("defeat", "reach"))):
        yield f"is to {verb} {what.upper()}, and there is no note {what.upper()}."
    elif not (note and note.monster) and (verb == "escort" or (verb == "defeat" and not has_monsters_at(quest, what))):
        yield f"is to {verb} {what.upper()}, and note {what.upper()} has no figure."


def _in_a_note(quest: QuestFile, note: WrittenNote) -> Iterator[str]:
    for square in filter(None, (note.at, *note.opens, *note.removes, note.monster.square if note.monster else "")):
        if square_in(square) not in quest.plan.regions:
            yield f"names the square {square}, which is off the board."
    if note.monster:
        yield from _in_a_figure(quest, note.monster)


def _in_a_figure(quest: QuestFile, own: Named) -> Iterator[str]:
    cards = quest.cards
    kind = kind_of(own.miniature or own.name)
    missing = [name for name, each in own.numbers.items() if each is None]
    has_a_card = kind in cards and (bool(own.miniature) or kind not in quest.monsters or is_a_kind(kind))
    if missing and own.role == "monster" and not has_a_card:
        cause = f"has the miniature {quoted(own.miniature)}, which has no card" if own.miniature else "has no miniature"
        hint = did_you_mean(kind, cards) if own.miniature and kind != SORCERER else ""
        yield f"{cause}, so {own.name}'s {series(missing)} will be made up.{hint}"


def _in_a_rule(quest: QuestFile, rule: QuestRule, raised: set[str]) -> Iterator[str]:
    for kind, text in rule.values():
        if kind == "place" or (kind == "figures" and (is_a_letter(text) or square_in(text))):
            yield from _in_a_place(quest, text, is_of_figures=kind == "figures")
        elif kind in ("monsters", "kind", "figures"):
            names = [kind_of(name) for _, name in monsters_in(text, quest.monsters)] if kind == "monsters" else []
            yield from _in_kinds(quest, names or [text])
    tests = (rule.when, *rule.only_if, *rule.unless)
    for flag in (each.what for each in tests if each.word == "flag" and each.what not in raised):
        yield f"waits for the flag {quoted(flag)}, which no rule raises.{did_you_mean(flag, raised)}"
    yield from _in_items(
        quest, [each.what if each.word in ("has", "take") else each.key for each in (*tests, *rule.do)]
    )
    for clause in (rule.when, *rule.do):
        yield from _lacks_its_piece(quest, clause, is_a_trigger=clause is rule.when)


def _in_a_place(quest: QuestFile, place: str, *, is_of_figures: bool) -> Iterator[str]:
    plan = quest.plan
    squares = plan.squares_of(place)
    own = (at for at, note in quest.notes.items() if note.monster and place in (at, note.monster.square))
    if is_of_figures and any(own):
        return
    if not (squares or _is_at_a_door(plan, place)):
        yield f"names {place.upper()}, which is not on the map."
    elif is_of_figures and not has_monsters_at(quest, place):
        yield f"names the monster at {place.upper()}, where none is drawn."


def has_monsters_at(quest: QuestFile, place: str) -> bool:
    """Whether any is drawn on that square, or in that letter's room."""
    plan = quest.plan
    squares = plan.squares_of(place)
    near = {at for square in squares for at in plan.floor().area(square)} if is_a_letter(place) else set(squares)
    return any(each.kind == "monster" for each in plan.within(near))


def _in_kinds(quest: QuestFile, names: list[str]) -> Iterator[str]:
    known = (*quest.cards, *GROUPS, *HEROES)
    for name in (each for each in names if each not in known and not is_a_kind(each)):
        yield f"names {quoted(name)}, which is no kind of monster or hero.{did_you_mean(name, known)}"


def _in_items(quest: QuestFile, wanted: list[str]) -> Iterator[str]:
    """One that the quest does not give may still come from the armoury, or from an earlier quest."""
    given = [each for note in quest.notes.values() for each in note.items] + [it.what for it in quest.effects("item")]
    known = {*map(slug, given), "", "gold", "gear"}
    for item in (each for each in wanted if slug(each) not in known and not ITEMS.find(each)):
        yield f"names the item {quoted(item)}, which this quest does not give.{did_you_mean(item, given)}"


def _lacks_its_piece(quest: QuestFile, clause: Clause, *, is_a_trigger: bool) -> Iterator[str]:
    plan = quest.plan
    squares = plan.squares_of(clause.what) if clause.word in _NEED_A_PIECE else []
    if not squares or (clause.word == "open" and not is_a_trigger):
        return
    added = (Fixture.read(each.what) for each in quest.effects("add"))
    here = [each for each in (*plan.fixtures, *added) if not set(squares).isdisjoint(each.squares)]
    if clause.word == "spring":
        is_there = any(each.trapped for each in here)
    elif clause.word == "remove":
        is_there = any(each.kind in ("blocked", "furniture", "trap") for each in here)
    else:
        is_there = any(map(plan.door_at, squares)) or any(each.doorway for each in here)
    if not is_there:
        yield f"names {_NEED_A_PIECE[clause.word]} at {clause.what.upper()}, where there is none."


def _is_at_a_door(plan: Plan, place: str) -> bool:
    """Half of a door may be off the board."""
    return any(square_in(place) in each.squares for each in plan.doors.values())
