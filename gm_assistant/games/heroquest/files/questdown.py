"""QuestDown, the triggers that hQuestMaster reads in a quest's notes: `{[[(A), ON_SHOW]] text [[OPEN(G11)]]}`.

One that we have the like of becomes part of its note. Any other is put into words for Zargon.
"""

import re

from msgspec import structs

from gm_assistant.api.game import LONGEST_NAME, DataError, Point, joined, sentence, series, slug, square_in, square_name

from ..board.plan import COLUMNS
from . import checks, paragraphs
from .quest_file import GENERAL, Moment, Named, QuestFile, WrittenNote, tidy

MOST_TRIGGERS = 500
_BLOCK = re.compile(r"\{\s*\[\[\s*\(([^(){}]{1,20})\)\s*,(?>([^{}]*?)\]\])([^{}]*)\}")
"""The group that ends at the first `]]` is atomic, so that a block which is never closed is scanned only once."""
_CALL = re.compile(r"([A-Z_]{2,40})(?::REPEAT)?(?:\(([^()]*)\))?")
_ACTION = re.compile(r"\[\[([^\[\]]*)\]\]")
_SQUARE = re.compile(r"\b([A-S])([0-9]{1,2})\b")
_MOMENTS: dict[str, Moment] = {
    "ON_SHOW": "seen", "ON_ENTER_ROOM": "seen", "START": "seen", "ON_STEP": "step", "ON_OPEN": "open",
    "ON_SEARCH_TREASURE": "search", "ON_SEARCH_TREASURES": "search", "ON_TRAP_TRIGGER": "search",
}  # fmt: skip
_WORDS = {
    "ELSE": "Otherwise:", "END": "", "ENDIF": "", "QUEST_OBJECTIVE_COMPLETED": "",
    "QUEST_COMPLETE": "(The heroes win.)", "QUEST_FAILED": "(The quest is lost.)",
}  # fmt: skip
_NUMBERS = ("ATK", "DEF", "MOV", "BODY", "MIND")
_CONDITIONS = ("ASK", "IF")


def square_of(name: str) -> Point | None:
    """`J4` is row J, column 4."""
    found = _SQUARE.fullmatch(name.strip().upper())
    return (int(found[2]), ord(found[1]) - ord("A") + 1) if found and 0 < int(found[2]) <= COLUMNS else None


def _squares_in(text: str) -> list[str]:
    return [square_name(at) for each in _SQUARE.finditer(text) if (at := square_of(each[0]))]


def read(quest: QuestFile, notes: str, arrows: list[Point]) -> str:
    """Take the triggers into `quest`. Returns the rest of the notes."""
    blocks = _BLOCK.findall(notes)
    if len(blocks) > MOST_TRIGGERS:
        raise DataError(f"It has more than {MOST_TRIGGERS} triggers.")
    by_hand = []
    for marker, events, body in blocks:
        letter = marker.strip().lower() if re.fullmatch(r"\s*[A-Za-z]\s*", marker) else GENERAL
        event, arguments = next(iter(_CALL.findall(events)), ("", ""))
        if event == "START" and not any(each.kind == "start" for each in quest.plan.fixtures):
            paragraphs.start_on(quest, (arrows if letter == GENERAL else quest.plan.marked(letter))[:1])
        if not _take(quest, letter, event, arguments, body):
            by_hand.append(marker.strip())
    if by_hand:
        quest.warnings.append(f"Part of these triggers is left to you, and told in the note: {checks.listed(by_hand)}.")
    return _BLOCK.sub("\n", notes)


def _take(quest: QuestFile, letter: str, event: str, arguments: str, body: str) -> bool:
    """Returns whether all of it is carried out for Zargon."""
    note = quest.notes.get(letter, WrittenNote())
    actions = [(_verb(each), each) for each in _ACTION.findall(body)]
    if event == "MONSTER_ON" and letter != GENERAL and not note.monster:
        _name_a_monster(quest, letter, arguments)
        unread = [
            f"{key} is {value.lower()}" for key, value in _settings(arguments).items() if key not in ("NAME", *_NUMBERS)
        ]
        paragraphs.add_text(
            quest,
            letter,
            joined(_in_words(body), f"(For Zargon: its {_plainly(series(unread))}.)" if unread else "", between=" "),
        )
        return not unread
    # A note has one moment, so a second trigger on its letter is only told.
    is_timed = event in _MOMENTS and (event == "START" or (letter != GENERAL and not note.text))
    if is_timed and letter != GENERAL:
        at = next(iter(_squares_in(arguments)), "") if event in ("ON_OPEN", "ON_STEP") else ""
        note = structs.replace(note, when=_MOMENTS[event], at=at, locked=any(verb == "LOCKED" for verb, _ in actions))
        quest.notes[letter] = note if any(verb in _CONDITIONS for verb, _ in actions) else _acting(note, actions)
    opening = "" if is_timed else f"({sentence(_plainly(f'{event} {arguments}'))}:)"
    paragraphs.add_text(quest, letter, f"{opening} {_in_words(body)}")
    return is_timed and all(
        verb in ("OPEN", "REMOVE", "LOCKED", "QUEST_COMPLETE", "QUEST_OBJECTIVE_COMPLETED") for verb, _ in actions
    )


def _verb(action: str) -> str:
    return re.split(r"[^A-Z_]", action.strip())[0]


def _acting(note: WrittenNote, actions: list[tuple[str, str]]) -> WrittenNote:
    def squares(wanted: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(at for verb, action in actions if verb == wanted for at in _squares_in(action)))

    wins = any(verb == "QUEST_COMPLETE" for verb, _ in actions)
    return structs.replace(note, opens=squares("OPEN"), removes=squares("REMOVE"), wins=wins)


def _settings(arguments: str) -> dict[str, str]:
    return {key: value.strip() for key, value in re.findall(r"(?<![A-Z])([A-Z]+)=([^,]*)", arguments)}


def _name_a_monster(quest: QuestFile, letter: str, arguments: str) -> None:
    given = _settings(arguments)
    square = next(iter(_squares_in(arguments.partition(",")[0])), "")
    pieces = [each for each in quest.plan.at(square_in(square) or (0, 0)) if each.kind == "monster"]
    attack, defend, move, body, mind = (
        int(given[key]) if re.fullmatch("[0-9]{1,2}", given.get(key, "")) else None for key in _NUMBERS
    )
    name = tidy(given.get("NAME", "")) or "Named monster"
    miniature = slug(pieces[0].name) if pieces else ""
    monster = Named(name[:LONGEST_NAME].strip(), miniature, attack, defend, move, body, mind, square=square)
    quest.notes[letter] = structs.replace(quest.notes.get(letter, WrittenNote()), monster=monster)
    if monster.name != name:
        paragraphs.add_text(quest, letter, f"(Its full name is {name}.)")
        quest.warnings.append(
            f"A monster's name has at most {LONGEST_NAME} characters, so note {letter.upper()} gives the whole of one."
        )


def _in_words(body: str) -> str:
    """One action may hold another."""
    return _ACTION.sub(_action_in_words, _ACTION.sub(_action_in_words, body))


def _action_in_words(found: re.Match[str]) -> str:
    verb = _verb(found[1])
    said = found[1].partition(":")[2].strip()
    match verb:
        case "ASK":
            return f"Ask: {said} If so:"
        case "LOCKED":
            return said or "The door is locked."
        case "REMOVE":
            return f"(What is at {series(_squares_in(found[1]))} is taken away.)"
        case "OPEN":
            return f"(The door at {series(_squares_in(found[1]))} opens.)"
    return _WORDS.get(verb, f"(For Zargon: {_plainly(found[1])}.)")


def _plainly(code: str) -> str:
    """With our names for squares, and without the shouting."""
    words = re.sub(r"\b[A-Z_]{2,}\b", lambda found: found[0].lower().replace("_", " "), code.replace(",", ", "))
    return tidy(_SQUARE.sub(lambda found: "".join(_squares_in(found[0])) or found[0], words))
