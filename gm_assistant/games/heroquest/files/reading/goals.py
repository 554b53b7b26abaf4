"""The goal and the reward, which a quest's introduction mostly has."""

import re

from gm_assistant.api.game import slug

from ..quest_file import GENERAL, Payment, QuestFile
from . import finds
from .prose import sentences

KILLS = r"(?i:destroy|destruction|kill|slay|slain|defeat|vanquish|dispatch|put an end to|t[oö]te|besieg|vernicht)"
_RESCUES = re.compile(r"\b(?:rescue|free|escort|release|bring (?:him|her|them) back|befrei\w+|rette\w*)\b", re.I)
_FETCHES = re.compile(r"\b(?:find|recover|retriev|bring back|return|seek|obtain|search for|fetch|locat)", re.I)
_CLEARS = re.compile(rf"\b{KILLS} (?:all|every)(?: of)?(?: the)? (?:monster|creature)s?\b", re.I)
_LEAVES = re.compile(r"\b(?:exit|way out|escape|stair\w*|find your way|make your way|wooden door)\b", re.I)
_PAYS = re.compile(r"\b(?:reward\w*|pay|paid|receives?|earns?|offer\w*|bounty|given?|prize|belohnung)\b", re.I)
_TO_SHARE = re.compile(r"\b(?:divided|shared?|split|among|between)\b", re.I)
_FOR_EACH = re.compile(r"\b(?:for (?:each|every)|per) (?!hero|of you|adventurer)(\w+)", re.I)
_EACH = re.compile(r"\b(?:each|apiece|per hero|every hero|jede[mr])\b", re.I)


def reward_in(introduction: str) -> Payment:
    """Several sums are a price list, which is left to the table."""
    offers = [(line, it) for line in sentences(introduction) if _PAYS.search(line) for it in finds.GOLD.findall(line)]
    if len(offers) != 1 or (gold := finds.amount_in(offers[0][1])) > 9999:
        return Payment()
    line = offers[0][0]
    if for_each := _FOR_EACH.search(line):
        return Payment(gold, "kill") if for_each[1].lower() in ("monster", "creature") else Payment()
    return Payment(gold, "hero" if _EACH.search(line) and not _TO_SHARE.search(line) else "party")


def needs_of(quest: QuestFile) -> str:
    speech = quest.speech
    notes = {letter: note for letter, note in quest.notes.items() if letter != GENERAL}
    for letter, own in ((letter, note.monster) for letter, note in notes.items() if note.monster):
        if own.role == "ally" and _RESCUES.search(speech) and _names(speech, own.name):
            return f"escort {letter}"
    for letter, own in ((letter, note.monster) for letter, note in notes.items() if note.monster):
        if own.role == "monster" and any(_dooms(each, own.name) for each in sentences(speech)):
            return f"defeat {letter}"
    for letter, note in notes.items():
        if any(_FETCHES.search(line) and _names(line, it) for it in note.items for line in sentences(speech)):
            return f"find {letter}"
    if _CLEARS.search(speech):
        return "clear"
    return _whom_to_reach(quest) or ("exit" if quest.plan.exits() and _LEAVES.search(speech) else "")


def _dooms(line: str, name: str) -> bool:
    """To destroy somebody's ring is not to destroy him, and a kind in the plural is nobody in particular."""
    is_named = re.search(rf"\b{re.escape(name)}\b(?!['’]s (?!destruction|death|defeat))", line, re.I)
    return bool(is_named and re.search(rf"\b{KILLS}", line, re.I))


def _names(text: str, name: str) -> bool:
    return any(f"-{slug(name)}{ending}-" in f"-{slug(text)}-" for ending in ("", "s"))


def _whom_to_reach(quest: QuestFile) -> str:
    """A captive, or a thing that is sought, which one note alone begins by speaking of."""
    sought = re.findall(r"\b(?:rescue|free|recover|retrieve) (?:the )?(?:[a-z]+ )?([A-Z][a-z]+)", quest.speech)
    for name in sought:
        letters = [at for at, note in quest.notes.items() if _names(" ".join(sentences(note.text)[:1]), name)]
        if len(letters) == 1 and quest.plan.marked(letters[0]):
            return f"reach {letters[0]}"
    return ""
