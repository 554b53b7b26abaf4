"""What can be made of notes that were written for a person: their letters, the start, gold and monsters."""

import re
from collections.abc import Iterable, Sequence

from msgspec import structs

from gm_assistant.api.game import DataError, Point, plural, slug, square_name

from ..board.fixtures import BOARDS, Fixture
from ..board.floor import steps_apart
from ..cards import MONSTERS, UNNAMED
from .quest_file import GENERAL, QuestFile, WrittenNote, tidy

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
_GOLD = re.compile(r"(?<![0-9,.])([0-9]{1,2}[,.][0-9]{3}|[0-9]{1,4}) ?(?:gold|gc\b|gp\b|coins)", re.I)
_TREASURE = re.compile(r"\b(?:treasure|chests?|search\w*|finds?|potions?|artifact|artefact|contains?|holds?)\b", re.I)
_MONEY = re.compile(r"\b(?:gold|coins?|gems?|jewels?|worth)\b", re.I)
_NUMBERS = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_NUMBERS |= {str(number): number for number in range(1, 10)}
_LONGEST_MONSTER = 4
"""Words. Anything longer is a sentence, and names no figure."""


def sort_notes(quest: QuestFile, paragraphs: Sequence[str]) -> None:
    """Give each paragraph to its letter. One with no letter or heading runs on from the one before."""
    if len(paragraphs) > MOST_PARAGRAPHS:
        raise DataError(f"Its notes have more than {MOST_PARAGRAPHS} paragraphs.")
    on_map = {each.label for each in quest.plan.fixtures}
    letter = GENERAL
    for text in paragraphs:
        if wandering := _WANDERING.match(tidy(text)):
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
    if tidy(text):
        note = quest.notes.get(letter, WrittenNote())
        quest.notes[letter] = structs.replace(note, text=tidy(f"{note.text} {text}"))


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


def gold_in(text: str) -> int:
    """The first sum that a note names, or 0."""
    found = _GOLD.search(text)
    return min(9999, int(re.sub("[,.]", "", found[1]))) if found else 0


def speaks_of_money(text: str) -> bool:
    return bool(_MONEY.search(text) or gold_in(text))


def speaks_of_treasure(text: str) -> bool:
    return bool(_TREASURE.search(text)) or speaks_of_money(text)


def _monster_names() -> dict[str, str]:
    """Every way of writing one, as a slug, with the name that we use. The longest come first."""
    names = {each.name: each.name for each in (Fixture(id, (1, 1)) for id in BOARDS.objects) if each.kind == "monster"}
    for kind, card in MONSTERS.items():
        names |= dict.fromkeys((card.name, card.also or card.name), card.name.lower()) if kind != UNNAMED else {}
    written = {slug(form): name for each, name in names.items() for form in (each, plural(each))}
    return dict(sorted(written.items(), key=lambda each: -len(each[0])))


def monsters_in(text: str) -> list[tuple[int, str]]:
    """How many of what: `1 Orc and 2 Goblins`. A name that has no card is kept as it is written."""
    known = _monster_names()
    phrases = [slug(each).split("-") for each in re.split(r",|&|\+|\band\b", re.split(r"[.(;]|\bor\b", text)[0])]
    team = []
    is_a_list = all(len(each) <= _LONGEST_MONSTER for each in phrases) and all(each[0] in _NUMBERS for each in phrases)
    for words in phrases[:6]:
        number = _NUMBERS.get(words[0], 1)
        rest = [each for each in words if each not in (*_NUMBERS, "of", "the", "x", "")]
        name = next((name for form, name in known.items() if f"-{form}-" in f"-{'-'.join(rest)}-"), None)
        is_a_name = len(rest) <= 2 and (is_a_list or len(phrases) == 1) and rest not in (["none"], ["nothing"])
        if rest and len(rest) <= _LONGEST_MONSTER and (name or is_a_name):
            team.append((number, name or " ".join(rest).removesuffix("s")[:40] or "monster"))
    return team
