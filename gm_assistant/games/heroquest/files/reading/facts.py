"""Fills a quest in with all that its words can be read to say."""

import re
from collections.abc import Sequence
from string import ascii_lowercase

from msgspec import structs

from gm_assistant.api.game import Point, joined, slug, square_name

from ...board.fixtures import Fixture
from ...board.floor import CORRIDOR, steps_apart
from ...data.cards import kind_of
from ..checks import steps_from_the_start
from ..quest_file import GENERAL, MOST_KINDS, Named, QuestFile, WrittenNote
from ..rules import Clause, QuestRule
from . import finds, foes, goals
from .prose import kinds_in

_A_QUARRY = re.compile(rf"\b{goals.KILLS} ([A-Z][a-z]{{2,30}}), (?:an?|the) ([^.,]{{3,60}})")
_THE_ONE_OF_ITS_KIND = re.compile(rf"\b{goals.KILLS} the ([A-Z][a-z]{{2,20}}(?: [A-Z][a-z]{{2,20}})?)")


def fill_in(quest: QuestFile, general_parts: Sequence[str]) -> None:
    """`general_parts` are the general notes, each part of which is about one thing."""
    whole = joined(quest.speech, *(each.text for each in quest.notes.values()), between=" ")
    ruled = quest.ruled_letters
    for letter, note in list(quest.notes.items()):
        if letter in ruled and not note.when:  # Its rules say it all again, and would pay out twice.
            quest.notes[letter] = structs.replace(note, when="never")
        elif letter != GENERAL and quest.plan.marked(letter) and not note.when:
            found = finds.read(note.text, finds.chests_at(quest.plan, letter))
            quest.notes[letter] = structs.replace(found, text=note.text, monster=note.monster)
            if not note.monster and (foe := foes.read(note.text, whole, _kinds_at(quest, letter))):
                _take_at(quest, letter, foe)
    for part in general_parts[: len(ascii_lowercase)]:
        if foe := foes.read(part, whole):
            _take_from_the_general_notes(quest, foe)
    _take_from_the_introduction(quest)
    quest.reward = goals.reward_in(quest.speech)
    quest.needs = quest.needs or goals.needs_of(quest)


def _pieces(quest: QuestFile, kind: str = "") -> list[Fixture]:
    return [each for each in quest.plan.fixtures if each.kind == "monster" and kind in ("", kind_of(each.name))]


def _kinds_at(quest: QuestFile, letter: str) -> set[str]:
    room = {at for square in quest.plan.marked(letter) for at in quest.plan.floor().area(square)}
    return {kind_of(each.name) for each in _pieces(quest) if each.at in room}


def _give(quest: QuestFile, letter: str, figure: Named) -> None:
    quest.notes[letter] = structs.replace(quest.notes.get(letter, WrittenNote()), monster=figure)


def _take_at(quest: QuestFile, letter: str, foe: foes.Foe) -> None:
    figure, marked = foe.figure, quest.plan.marked(letter)[0]
    if foe.extent != "one":
        _declare(quest, foe, letter)
        return
    room = quest.plan.floor().area(marked)
    here = sorted((each for each in _pieces(quest) if each.at in room), key=lambda each: steps_apart(each.at, marked))
    is_complete = None not in figure.numbers.values()
    if not figure.miniature and here and (here[0].at == marked or (len(here) == 1 and not is_complete)):
        figure = structs.replace(figure, miniature=kind_of(here[0].name))
    _give(quest, letter, figure)


def _declare(quest: QuestFile, foe: foes.Foe, letter: str) -> None:
    """A whole kind with other numbers, or those of it that are drawn at a letter."""
    figure = foe.figure
    if not figure.miniature or len(quest.monsters) >= MOST_KINDS:
        return
    if foe.extent == "all":
        quest.monsters[figure.miniature] = structs.replace(figure, name=figure.miniature.replace("-", " ").title())
    elif letter:
        name = figure.name.removesuffix("s") if foe.has_a_name else figure.name
        kind = slug(name if foe.has_a_name else f"{name} of {letter}")
        quest.monsters[kind] = structs.replace(figure, name=name)
        quest.rules.append(QuestRule(Clause("start"), (Clause("become", kind, who=letter),)))


def _take_from_the_general_notes(quest: QuestFile, foe: foes.Foe) -> None:
    if foe.extent != "one":
        _declare(quest, foe, "")
    elif foe.has_a_name and not any(it.monster and it.monster.name == foe.figure.name for it in quest.notes.values()):
        _find_a_place(quest, foe.figure)


def _take_from_the_introduction(quest: QuestFile) -> None:
    """A foe that only the introduction names has its kind's card."""
    for name, what in _A_QUARRY.findall(quest.speech)[:1]:
        kind = next(iter(kinds_in(what)), "")
        is_known = any(each.monster and each.monster.name == name for each in quest.notes.values())
        if kind and _pieces(quest, kind) and not is_known:
            _find_a_place(quest, Named(name, kind))
    for name in _THE_ONE_OF_ITS_KIND.findall(quest.speech)[:1]:
        kind = kind_of(name)
        is_known = any(each.monster and each.monster.miniature == kind for each in quest.notes.values())
        if len(_pieces(quest, kind)) == 1 and not is_known and not name.endswith("s"):
            _find_a_place(quest, Named(name, kind))


def _find_a_place(quest: QuestFile, figure: Named) -> None:
    """At a note that names it, on an X that marks a captive, or on its miniature. Anything else is a guess."""
    plan = quest.plan
    free = [at for at, note in quest.notes.items() if at != GENERAL and not note.monster and plan.marked(at)]
    naming = [at for at in free if re.search(rf"\b{re.escape(figure.name)}\b(?!['’]s)", quest.notes[at].text)]
    pieces = [each.at for each in _pieces(quest, figure.miniature)] if figure.miniature else []
    if len(naming) == 1 and len(pieces) != 1:
        _give(quest, naming[0], figure)
    elif figure.role == "ally" and plan.marked("x") and not quest.notes.get("x", WrittenNote()).monster:
        _give(quest, "x", figure)
    elif (letter := free_letter(quest)) and (square := _furthest(quest, pieces or _squares_in_rooms(quest))):
        quest.draw([*map(Fixture.read, quest.lines), Fixture(f"Letter{letter.upper()}", square)])
        _give(quest, letter, figure)
        if len(pieces) != 1:
            quest.guesses.append(
                f"The file does not say where {figure.name} stands, so letter {letter.upper()} is our guess: "
                f"{square_name(square)}, far from the start."
            )


def free_letter(quest: QuestFile) -> str:
    used = {"x", *quest.notes, *(each.letter for each in quest.plan.fixtures)}
    return next((each for each in ascii_lowercase if each not in used), "")


def _squares_in_rooms(quest: QuestFile) -> list[Point]:
    """The free ones, of rooms that have something in them."""
    plan = quest.plan
    in_use = {plan.regions[at] for at in plan.things if at in plan.regions} - {CORRIDOR}
    return [at for at, room in plan.regions.items() if room in in_use and not plan.at(at)]


def _furthest(quest: QuestFile, squares: list[Point]) -> Point | None:
    steps = steps_from_the_start(quest.plan)
    return max(squares, key=lambda each: steps.get(each, -1), default=None)
