"""Sorts the paragraphs of a quest file that was written for a person into notes, and finds the start in them."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from string import ascii_lowercase

from msgspec import structs

from gm_assistant.api.game import DataError, Point, joined, series, slug, square_name

from ...board.fixtures import Fixture
from ...board.floor import steps_apart
from ..quest_file import GENERAL, QuestFile, WrittenNote, tidy
from . import finds

MOST_PARAGRAPHS = 2000
GENERAL_HEADING = "General notes: "
_LETTERED = re.compile(r"\s*([A-Z])(?:\s*[:.)]\s*|\s+[-–]\s+|\s\s+|\t)(.*)", re.S)
_RUN_ON = re.compile(r"\s*([A-Z]) (\S.*)", re.S)
"""A letter with only a space after it, which counts if that letter is on the map: "A Goblin..." may be a sentence."""
_WANDERING = re.compile(
    r"(?:wandering monsters?(?:\(s\))?(?: (?:in|for)(?: \w+){1,3})?"
    r"|(?:streunende|wandernde)s? monster[^:]{0,40}) ?: ?(.*)",
    re.I,
)
_HEADING = re.compile(
    r"([A-Z][\w'’]*(?: (?:[A-Z][\w'’]*|of|the|a|to|and|in|for)){0,7}) ?:|[0-9]+ ?[&)]|[A-Z][A-Z'’ -]{2,40}$"
)
_PART_OF_A_NOTE = {"note", "movement", "move", "attack", "defend", "defence", "defense", "body", "mind", "spells"}
_GOES_ON = re.compile(rf"(?:If (?:he|she|it|they)|He|She|It|They|His|Her|Their|{'|'.join(_PART_OF_A_NOTE)})\b", re.I)
_LOST_LETTER = re.compile(r"[.:)] ")
_STARTS = re.compile(
    r"\b(?:hero|heroes|party|players?|adventurers|you|helden)\b[^.]{0,30}\b(?:start|begin|starten|beginnen)s?"
    r"(?: (?:\w+ ){1,2}?(?:quest|adventure|game))?(?: (?:on|in|at|here|from|hier)\b|[.!]|$)"
    r"|\bstart(?:ing)? (?:point|square|room|position|place|location)\b|\bhier (?:starten|beginnen)\b|\bstartfeld\b",
    re.I,
)


@dataclass
class _Paragraph:
    letter: str
    text: str
    runs_on: bool = False
    """Whether it has that letter only because the one before it has."""


def sort_notes(quest: QuestFile, texts: Sequence[str]) -> list[str]:
    """Give each paragraph to its letter. Returns the general notes, in parts that are each about one thing."""
    if len(texts) > MOST_PARAGRAPHS:
        raise DataError(f"Its notes have more than {MOST_PARAGRAPHS} paragraphs.")
    paragraphs = _lettered(quest, texts)
    _restore_lost_letters(quest, paragraphs)
    parts: list[str] = []
    is_under_a_heading = False
    for each in paragraphs:
        add_text(quest, each.letter, each.text)
        is_under_a_heading = each.letter == GENERAL and (
            _has_a_heading(each.text) or (is_under_a_heading and each.runs_on)
        )
        if each.letter == GENERAL and parts and each.runs_on and (is_under_a_heading or _GOES_ON.match(each.text)):
            parts[-1] += f" {each.text}"
        elif each.letter == GENERAL:
            parts.append(each.text)
    return parts


def _lettered(quest: QuestFile, texts: Sequence[str]) -> list[_Paragraph]:
    """One with no letter or heading runs on from the one before."""
    on_map = {each.letter for each in quest.plan.letters}
    paragraphs: list[_Paragraph] = []
    letter, last_wandering = GENERAL, ""
    for text in filter(tidy, texts):
        if wandering := _WANDERING.match(tidy(text)):
            # A quest has one, so any before the last is kept as a note.
            paragraphs += [_Paragraph(GENERAL, last_wandering)] if last_wandering else []
            letter, last_wandering = GENERAL, tidy(text)
            quest.wandering = wandering[1].rstrip(".")
            continue
        run_on = _RUN_ON.match(text)
        is_a_word = run_on and run_on[1] in "AI" and not run_on[2][0].isupper()
        is_expected = run_on and run_on[1].lower() in on_map and not is_a_word
        if lettered := _LETTERED.match(text) or (run_on if is_expected else None):
            letter = lettered[1].lower()
            on_map.discard(letter)
            paragraphs.append(_Paragraph(letter, tidy(lettered[2])))
            continue
        is_new = text.startswith(GENERAL_HEADING) or _has_a_heading(tidy(text))
        letter = GENERAL if is_new else letter
        paragraphs.append(_Paragraph(letter, tidy(text.removeprefix(GENERAL_HEADING)), runs_on=not is_new))
    return paragraphs


def _has_a_heading(text: str) -> bool:
    heading = _HEADING.match(text)
    return heading is not None and _PART_OF_A_NOTE.isdisjoint(slug(heading[0]).split("-"))


def _restore_lost_letters(quest: QuestFile, paragraphs: list[_Paragraph]) -> None:
    """Where the map's next letters have no note, the paragraphs that run on are theirs if they are just as many.

    If they are not, and one has a treasure, nobody can say whose it is, and they go to the general notes.
    """
    written = {each.letter for each in paragraphs} | {*quest.notes, *quest.ruled_letters}
    lost = {each.letter for each in quest.plan.letters} - written - {"x"}
    if "a" in lost and (first := next((each for each in paragraphs if _LOST_LETTER.match(each.text)), None)):
        first.letter, first.text, first.runs_on = "a", first.text[2:], False
    for letter in sorted({each.letter for each in paragraphs} - {GENERAL}):
        following = ascii_lowercase[ascii_lowercase.index(letter) + 1 :]
        missing = following[: next((at for at, each in enumerate(following) if each not in lost), len(following))]
        run = [each for each in paragraphs if each.letter == letter and each.runs_on]
        openings = [each for each in run if not _GOES_ON.match(each.text)]
        has_a_find = any(finds.read(each.text).has_a_find for each in openings)
        if not (missing and (has_a_find or len(openings) == len(missing) > 1)):
            continue
        owners = iter(missing if len(openings) == len(missing) else [GENERAL] * len(openings))
        owner = letter
        for each in run:
            owner = next(owners) if any(each is it for it in openings) else owner
            each.letter = owner
        if len(openings) == len(missing):
            names = series(missing.upper())
            quest.guesses.append(f"The file has no note marked {names}, so we took the text after {letter.upper()}.")


def add_text(quest: QuestFile, letter: str, text: str) -> None:
    if more := tidy(text):
        note = quest.notes.get(letter, WrittenNote())
        quest.notes[letter] = structs.replace(note, text=joined(note.text, more, between=" "))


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
            start = square_name(quest.plan.start()[0])
            quest.guesses.append(f"Going by note {letter.upper()}, the heroes start at {start}.")
            return
    if len(stairs) > 1 and (squares := plan.start()) and squares[0] in stairs[0].squares:
        quest.guesses.append(
            f"Of its {len(stairs)} stairways, the heroes are put on the one at {square_name(squares[0])}."
        )


def start_on(quest: QuestFile, squares: Iterable[Point]) -> None:
    quest.draw([*map(Fixture.read, quest.lines), *(Fixture("Start", at) for at in squares)])
