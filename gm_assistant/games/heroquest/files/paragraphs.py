"""Sorts the paragraphs of a quest file that was written for a person into notes, and finds the start in them."""

import re
from collections.abc import Iterable, Sequence

from msgspec import structs

from gm_assistant.api.game import DataError, Point, joined, slug, square_name

from ..board.fixtures import Fixture
from ..board.floor import steps_apart
from ..data.cards import MONSTERS
from .prose import stronger_monster_in
from .quest_file import GENERAL, Named, QuestFile, WrittenNote, tidy

MOST_PARAGRAPHS = 2000
GENERAL_HEADING = "General notes: "
_LETTERED = re.compile(r"\s*([A-Z])(?:\s*[:.)]\s*|\s+[-–]\s+|\s\s+|\t)(.*)", re.S)
_RUN_ON = re.compile(r"\s*([A-Z]) ([A-Z][a-z].*)", re.S)
"""A letter with only a space after it, which counts if that letter is on the map: "A Goblin..." may be a sentence."""
_WANDERING = re.compile(r"wandering monsters?(?:\(s\))?(?: (?:in|for)(?: \w+){1,3})? ?: ?(.*)", re.I)
_HEADING = re.compile(r"([A-Z][\w'’]*(?: (?:[A-Z][\w'’]*|of|the|a|to|and|in|for)){0,7}) ?:|[0-9]+ ?[&)]")
_PART_OF_A_NOTE = {"note", "movement", "move", "attack", "defend", "defence", "defense", "body", "mind", "spells"}
_STARTS = re.compile(
    r"\b(?:hero|heroes|party|players?|adventurers|you)\b[^.]{0,30}"
    r"\b(?:start|begin)s?(?: \w+ quest)? (?:on|in|at|here|from)\b"
    r"|\bstart(?:ing)? (?:point|square|room|position)\b",
    re.I,
)


def sort_notes(quest: QuestFile, paragraphs: Sequence[str]) -> None:
    """Give each paragraph to its letter. One with no letter or heading runs on from the one before."""
    if len(paragraphs) > MOST_PARAGRAPHS:
        raise DataError(f"Its notes have more than {MOST_PARAGRAPHS} paragraphs.")
    on_map = {each.label for each in quest.plan.fixtures}
    letter = GENERAL
    last_wandering = ""
    for text in paragraphs:
        if wandering := _WANDERING.match(tidy(text)):
            add_text(quest, GENERAL, last_wandering)  # A quest has one, so any before the last is kept as a note.
            last_wandering = text
            quest.wandering = wandering[1].rstrip(".")
            letter = GENERAL
            continue
        run_on = _RUN_ON.match(text)
        expected = run_on and run_on[1] in on_map and run_on[1].lower() not in quest.notes
        if lettered := _LETTERED.match(text) or (run_on if expected else None):
            letter = lettered[1].lower()
        elif text.startswith(GENERAL_HEADING) or _has_a_heading(tidy(text)):
            letter = GENERAL
        add_text(quest, letter, lettered[2] if lettered else text.removeprefix(GENERAL_HEADING))


def _has_a_heading(text: str) -> bool:
    heading = _HEADING.match(text)
    return heading is not None and _PART_OF_A_NOTE.isdisjoint(slug(heading[0]).split("-"))


def add_text(quest: QuestFile, letter: str, text: str) -> None:
    if more := tidy(text):
        note = quest.notes.get(letter, WrittenNote())
        quest.notes[letter] = structs.replace(note, text=joined(note.text, more, between=" "))


def read_the_monsters(quest: QuestFile) -> None:
    """A note that gives one monster other Attack dice has those rolled."""
    for letter, note in quest.notes.items():
        if not note.monster and quest.plan.marked(letter) and (found := stronger_monster_in(note.text)):
            kind, attack = found
            quest.notes[letter] = structs.replace(note, monster=Named(MONSTERS[kind].name, kind, attack))


def guess_the_start(quest: QuestFile) -> None:
    """A note may say where the heroes begin. Otherwise the first way in is taken."""
    plan = quest.plan
    if any(each.kind in ("start", "hero") for each in plan.fixtures):
        return
    stairs = [each for each in plan.fixtures if each.id == "Stairway"]
    for letter, note in quest.notes.items():
        if _STARTS.search(note.text) and (marked := plan.marked(letter)):
            near = [each for each in stairs if not plan.floor().area(marked[0]).isdisjoint(each.squares)]
            stairway = min(near, key=lambda each: steps_apart(each.at, marked[0]), default=None)
            start_on(quest, stairway.squares if stairway else marked[:1])
            quest.warnings.append(
                f"Going by note {letter.upper()}, the heroes start at {square_name(quest.plan.start()[0])}."
            )
            return
    if len(stairs) > 1 and (start := plan.start()) and start[0] in stairs[0].squares:
        quest.warnings.append(
            f"Of its {len(stairs)} stairways, the heroes are put on the one at {square_name(start[0])}."
        )


def start_on(quest: QuestFile, squares: Iterable[Point]) -> None:
    quest.draw([*map(Fixture.read, quest.lines), *(Fixture("Start", at) for at in squares)])
