"""The figures that a quest's words describe: their numbers, names, miniatures and spells."""

import re
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

from gm_assistant.api.game import LONGEST_NAME, slug

from ...data.cards import HEROES
from ..quest_file import MOST_NAMES, Named
from ..spells import SPELLINGS
from .prose import LONGEST_READ, NUMBER, is_a_kind, kinds_in, number_in, sentences

_LABELS = {
    "move": "move(?:ment)?|bewegung|tempo",
    "attack": "attack|angriff",
    "defend": "defen(?:d|[cs]e)|verteidigung",
    "body": r"body|k[oö]rper\w*",
    "mind": "mind|intelligenz",
}
_LABEL = rf"\b(?:{'|'.join(_LABELS.values())})(?: (?:points|dice|squares))?"
_LABELLED = re.compile(rf"({_LABEL}) ?[:=-]? ?([0-9]{{1,2}})\b", re.I)
_A_TABLE = re.compile(rf"((?:{_LABEL}[ |:/-]+){{3,5}})((?:[0-9]{{1,2}}\b[ |/]*){{3,5}})", re.I)
_DICE = r"(?:combat |attack |defend |defen[cs]e )?di(?:c)?e"
_IN_A_SENTENCE = tuple(
    (names.split(), re.compile(pattern, re.I))
    for names, pattern in (
        ("attack defend", rf"\battacks? and defends? with ({NUMBER}) {_DICE}"),
        ("attack defend", rf"\brolls? ({NUMBER}) {_DICE} (?:in|for|to) (?:both )?attack and (?:in |to )?defen"),
        ("attack", rf"\battacks? with ({NUMBER}) {_DICE}"),
        (
            "attack",
            rf"\b(?:rolls?|has|have) ({NUMBER}) (?:attack di|{_DICE} (?:instead of \w+ )?(?:when \w+|to|in) attack)",
        ),
        ("defend", rf"\bdefends? with ({NUMBER}) {_DICE}"),
        (
            "defend",
            rf"\b(?:rolls?|has|have) ({NUMBER}) (?:defen\w+ di|{_DICE} (?:instead of \w+ )?(?:when \w+|to|in) defen)",
        ),
        ("body", rf"\b(?:has|have|dice and) (?:only )?({NUMBER}) body points?\b"),
        ("mind", rf"\b(?:has|have|and) ({NUMBER}) mind points?\b"),
    )
)
_OF_SOMETHING_ELSE = re.compile(rf"\b(?:hero(?:es)?|players?|traps?|potions?|weapon|blade|{'|'.join(HEROES)})\b", re.I)
_NAME = r"[A-Z][a-z’'-]+(?: [A-Z][a-z’'-]+){0,2}"
_NAMINGS = tuple(
    re.compile(each)
    for each in (
        r"^([A-Z][A-Z’'-]{2,}(?: [A-Z][A-Z’'-]+){0,2})\b(?::| [A-Z][a-z])",
        rf"\b(?:to represent|represents|(?:figure|model|miniature) for) (?:the )?({_NAME})",
        rf"\b({_NAME}) (?:has the following|stats|statistics|characteristics|values|knows|can use|can cast)\b",
        rf"\b(?:chamber|lair|room|tomb|quarters|throne) of (?:the )?({_NAME})",
        rf"\b(?:is|are|called|named) (?:the )?({_NAME})(?=[.,;]| who\b| and\b)",
        rf"(?:^|[.!] )(?:The )?({_NAME}) (?:stands|sits|waits|lurks|is|has|guards|appears)\b",
    )
)
_NO_NAME = re.compile(
    "he|she|it|they|this|these|that|there|the|his|her|its|their|all|each|one|body|mind|move|movement|attack|defend"
    f"|hero|heroes|zargon|morcar|mentor|note|quest|chaos|dread|evil|finding|use|treasure|emperor|{'|'.join(HEROES)}",
    re.I,
)
_MINIATURE = re.compile(r"\b(?:figure|model|miniature)\b", re.I)
_ARMED_WITH_A_BOW = re.compile(r"\b(?:armed with|ha(?:s|ve)|carr(?:y|ies)) (?:a )?(?:cross|short|long)?bows?\b")
_DIAGONAL = re.compile(r"\b(?:are|is) armed with [^.]{0,60}\b(?:may|can) attack diagonally")
_MOVED_BY_A_HERO = re.compile(r"\b(?:moved|controlled) by (?:the|a|one of the) (?:hero|player)|\bbe moved back\b", re.I)
_ROLLS_TO_MOVE = re.compile(rf"\brolls? (?:only )?({NUMBER}) (?:red )?di(?:c)?e (?:to move|for movement)", re.I)


@dataclass(frozen=True)
class Foe:
    figure: Named
    has_a_name: bool
    extent: str = "one"
    """`one` figure, `some` of its kind, or `all` of them in the quest."""


def numbers_in(text: str) -> dict[str, int]:
    """A label alone counts only with a capital, since "may move 2 squares" is no monster's card."""
    text = re.sub(r"[-_]{3,} ?", "", text[:LONGEST_READ])
    if table := _A_TABLE.search(text):
        labels, values = re.findall(_LABEL, table[1], re.I), re.findall("[0-9]+", table[2])
        if len(labels) == len(values):
            return {_stat(label): int(value) for label, value in zip(labels, values, strict=True)}
    labelled = [(label, int(value)) for label, value in _LABELLED.findall(text) if label[0].isupper()]
    numbers = {_stat(label): value for label, value in reversed(labelled)}
    for line in (each for each in sentences(text) if not _OF_SOMETHING_ELSE.search(each)):
        for names, pattern in _IN_A_SENTENCE:
            if found := pattern.search(line):
                numbers = dict.fromkeys(names, number_in(found[1])) | numbers
    return numbers


def _stat(label: str) -> str:
    return next(name for name, pattern in _LABELS.items() if re.match(pattern, label, re.I))


def is_a_line_of_numbers(line: str) -> bool:
    return bool(numbers_in(line)) or bool(re.search(r"\b(?:stats|statistics|values|characteristics)\b", line))


def read(text: str, whole_quest: str, drawn: Collection[str] = ()) -> Foe | None:
    """The figure that a note, or a part of the general notes, describes. `drawn` are the kinds at its letter."""
    numbers = numbers_in(text)
    spells = _spells_in(text)
    name = _name_in(text[:LONGEST_READ], whole_quest)
    kind = _miniature_for(name, text, whole_quest, drawn)
    shoots, is_diagonal = bool(_ARMED_WITH_A_BOW.search(text)), bool(_DIAGONAL.search(text))
    is_an_ally = bool(_MOVED_BY_A_HERO.search(text))
    if not (((numbers or shoots or is_diagonal) and (name or kind)) or (spells and name)) or (is_an_ally and not name):
        return None
    if is_an_ally and re.search(r"\b(?:may not|cannot|can ?not) attack\b", text):
        numbers["attack"] = 0
    moves = _ROLLS_TO_MOVE.search(text) if is_an_ally else None
    figure = Named(
        name or kind.replace("-", " ").title(),
        kind,
        attack=numbers.get("attack"),
        defend=numbers.get("defend"),
        move=numbers.get("move"),
        body=numbers.get("body"),
        mind=numbers.get("mind"),
        spells=spells,
        ranged=shoots,
        diagonal=is_diagonal,
        role="ally" if is_an_ally else "monster",
        move_dice=min(4, number_in(moves[1])) if moves else 0,
    )
    return Foe(figure, bool(name), _extent(text))


def _extent(text: str) -> str:
    about = next((each for each in sentences(text) if kinds_in(each)), "")
    several = re.match(
        r"(?:Note: )?((?:All|Both) (?:of )?(?:the |these )?|The |These )((?:\w+ ){1,4}?)(?:in|are|have|here)\b", about
    )
    if not (several and kinds_in(several[2]) and re.search(r"\b(?:are|have|they|their)\b", about, re.I)):
        return "one"
    is_everywhere = re.search(r"\bin this (?:quest|adventure|dungeon)\b", about, re.I)
    return "all" if is_everywhere else "some"


def _name_in(text: str, whole_quest: str) -> str:
    """The likeliest of the capitalised words that stand where a name would."""
    votes: Counter[str] = Counter()
    for weight, pattern in enumerate(reversed(_NAMINGS), 1):
        for found in pattern.findall(text):
            words = re.sub(r"['’]s$", "", found).title().split()
            while words and _NO_NAME.fullmatch(words[0]):
                words.pop(0)
            name = " ".join(words)
            is_a_word = re.search(rf"\b{re.escape(name.lower())}\b", whole_quest) and " " not in name
            is_no_name = is_a_kind(name) or is_a_kind(found) or is_a_word or re.search(_LABEL, name, re.I)
            if name and len(name) <= LONGEST_NAME and not is_no_name:
                votes[name] += weight
    return next((name for name, _ in votes.most_common()), "")


def _miniature_for(name: str, text: str, whole_quest: str, drawn: Collection[str]) -> str:
    """The kind that is said to stand for a figure. Failing that, the first that is named with it, or in its note."""
    with_it = [each for each in sentences(whole_quest) if name and name.lower() in each.lower()]
    own = sentences(text)
    about_it = [each for each in own if each in with_it or re.match(r"(?:He|She|It|This|The|All|These|Both) ", each)]
    stand_ins = [each for each in (*with_it, *own) if _MINIATURE.search(each)]
    kinds = [kind for line in (*stand_ins, *about_it) for kind in kinds_in(line)]
    return next((each for each in kinds if each in drawn and not stand_ins), next(iter(kinds), ""))


def _spells_in(text: str) -> tuple[str, ...]:
    """Those that are listed by name in a sentence about spells. A number of tokens is so many cards."""
    spells: list[str] = []
    tokens = re.search(rf"\b({NUMBER}) tokens for (?:it|each)\b", text)
    for line in sentences(text):
        if re.search(r"\b(?:knows|(?:can|may|able to) (?:cast|use)|has)\b.*\bspells?\b|\bspells:", line, re.I):
            named = [name for form, name in SPELLINGS.items() if f"-{form}-" in f"-{slug(line)}-"]
            if not re.search(r"\b(?:scrolls?|immune|affected|harm)\b", line):
                spells += named * (number_in(tokens[1]) if tokens else 1)
    return tuple(spells[:MOST_NAMES])
