"""A rule, read back as a sentence."""

import re
from collections.abc import Mapping

from gm_assistant.api.game import count, joined, plural, sentence, series, square_in, square_name

from ..board.fixtures import Fixture
from .rules import GROUPS, WORDS, Clause, Part, QuestRule, is_a_letter

_CHOICES = {"heroes": "the heroes", "zargon": "Zargon"}
Names = Mapping[str, str]
"""What the quest's own figures are called, by their note's letter or their kind."""


def rule_in_words(rule: QuestRule, names: Names) -> str:
    opening = "Each time that" if rule.repeat else "When"
    only_if = series(clause_in_words("if", each, names) for each in rule.only_if)
    unless = series((clause_in_words("if", each, names) for each in rule.unless), "or")
    head = joined(
        f"{opening} {clause_in_words('when', rule.when, names)}",
        only_if and f"if {only_if}",
        unless and f"unless {unless}",
        between=", ",
    )
    effects = "; ".join(clause_in_words("do", each, names) for each in rule.do) or "do nothing"
    return as_a_sentence(f"{head}: {effects}")


def clause_in_words(part: Part, clause: Clause, names: Names) -> str:
    word = WORDS[part][clause.word]
    kind = word.takes if isinstance(word.takes, str) else "choice"
    is_one = clause.what in (*names, "hero", "heroes") or bool(square_in(clause.what))
    values = {
        "what": _figures(clause.what, names) if kind == "figures" else _value(kind, clause.what),
        "who": _figures(clause.who or "hero", names),
        "whose": _figures(clause.who, names) if clause.what.lower() != "gold" else "",
        "at": _value("place", clause.at),
        "key": clause.key,
        "text": _value("text", clause.text),
        "number": str(clause.number),
        "change": f"{clause.number:+}",
        "dice": count(clause.number, "combat die", "combat dice"),
        "red_dice": count(clause.number, "red die", "red dice"),
        "falls": "falls" if is_one else "have all fallen",
        "has": "has" if is_one else "have all",
    }
    says = re.sub(r"\[([^{]*\{(\w+)\}[^\]]*)\]", lambda found: found[1] if values[found[2]] else "", word.says)
    return joined(clause.on and f"on {clause.on.replace('-', ' to ')}", says.format_map(values), between=", ")


def _value(kind: str, text: str) -> str:
    match kind if text else "":
        case "place":
            return text.upper()
        case "text" | "name":
            return f'"{text}"'
        case "piece":
            piece = Fixture.read(text)
            return f"a {piece.name} at {square_name(piece.at)}"
        case "kind":
            return sentence(text.replace("-", " "))
    return _CHOICES.get(text, text) if kind == "choice" else text


def _figures(text: str, names: Names) -> str:
    def called(name: str) -> str:
        if is_a_letter(name):
            return f"the monsters in the room of {name.upper()}"
        if square_in(name):
            return f"the monster drawn at {name}"
        return GROUPS.get(name) or f"the {plural(name.replace('-', ' '))}"

    return series(names.get(each) or called(each) for each in text.split())


def as_a_sentence(text: str) -> str:
    """With a full stop, so that more can follow it."""
    return text if re.search(r"[.!?][\"”')\]]*$|^$", text) else f"{text}."
