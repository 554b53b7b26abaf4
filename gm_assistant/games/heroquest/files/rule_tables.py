"""Rules as a quest file has them: small tables, each of which is named by its word."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from gm_assistant.api.game import LONGEST_NAME, DataError, did_you_mean, quoted, series, slug

from ..data.cards import kind_of
from ..data.catalogues import ITEMS
from .keys import by_key, squeezed, within
from .quest_file import LONGEST_NOTE, tidy
from .rules import GROUPS, KEYS, MOST_CLAUSES, MOST_RULES, NUMBERS, ROLLS, WORDS, Clause, Part, QuestRule, is_a_letter
from .spells import SPELLS, as_we_spell

_SQUARE = r"([0-9]{1,3}) ?[, ] ?([0-9]{1,3})"
_RESULTS = re.compile(r"yes|no|[0-9]{1,2}(?:-[0-9]{1,2})?")
_PARTS = {"when": "trigger", "if": "condition", "do": "effect"}
PieceReader = Callable[[str], str]
"""Turns a piece as it is typed into a line of the map."""


def read_rules(raw: object, piece: PieceReader) -> list[QuestRule]:
    tables = raw if isinstance(raw, list) else [raw]
    if len(tables) > MOST_RULES:
        raise DataError(f"It has more than {MOST_RULES} rules.")
    rules = []
    for number, table in enumerate(tables, 1):
        with within(f"Rule {number}"):
            rules.append(_rule(table, piece))
    return rules


def _rule(raw: object, piece: PieceReader) -> QuestRule:
    table = by_key(raw, ("when", "if", "unless", "do", "repeat"))
    triggers = _clauses("when", table.get("when", ()), piece)
    if len(triggers) != 1:
        raise DataError('It needs one trigger, such as when = { step = "A" }.')
    only_if, unless = (_clauses("if", table.get(key, ()), piece) for key in ("if", "unless"))
    effects = _clauses("do", table.get("do", ()), piece)
    _require_a_roll_before_each_on(effects)
    return QuestRule(triggers[0], effects, only_if, unless, _yes("repeat", table.get("repeat", False)))


def _clauses(part: Part, raw: object, piece: PieceReader) -> tuple[Clause, ...]:
    """One table may stand for a list of one, and a bare word for a table that has no value."""
    tables = raw if isinstance(raw, list | tuple) else [raw]
    if len(tables) > MOST_CLAUSES:
        raise DataError(f"It has more than {MOST_CLAUSES} {_PARTS[part]}s.")
    tables = [{each: True} if isinstance(each, str) else each for each in tables]
    return tuple(clause for each in tables for clause in _in_one_table(part, each, piece))


def _in_one_table(part: Part, raw: object, piece: PieceReader) -> Iterator[Clause]:
    words = WORDS[part]
    table = by_key(raw, (*words, *KEYS, *(["on"] if part == "do" else [])))
    named = [key for key in table if key in words]
    if not named:
        raise DataError(f"{quoted(', '.join(table))} is no {_PARTS[part]}. The words are {', '.join(words)}.")
    if stray := table.keys() - {*named, "on", *(key for name in named for key in words[name].keys)}:
        raise DataError(f"{series(sorted(stray))} does not go with {series(named, 'or')}.")
    for name in named:
        word = words[name]
        if missing := [key for key in word.needs if key not in table]:
            raise DataError(f"{name} needs {series(missing)} beside it.")
        values: dict[str, Any] = {key: _value(key, KEYS[key], table[key], piece) for key in word.keys if key in table}
        values["number" if word.takes in NUMBERS else "what"] = _value(name, word.takes, table[name], piece)
        yield Clause(name, on=_results(table["on"]) if "on" in table else "", **values)


def _value(key: str, kind: str | tuple[str, ...], raw: object, piece: PieceReader) -> str | int:
    if kind == "nothing":
        if not _yes(key, raw):
            raise DataError(f"{key} takes only true.")
        return ""
    if isinstance(raw, list) and kind in ("figures", "place") and all(type(each) in (str, int) for each in raw):
        raw = ", ".join(map(str, raw))
    text = tidy(str(raw)) if type(raw) in (str, int) else ""
    if not text:
        raise DataError(f"{key} needs a value, and has {quoted(raw)}.")
    if len(text) > (longest := LONGEST_NOTE if kind in ("text", "figures", "monsters") else LONGEST_NAME):
        raise DataError(f"{key} takes at most {longest} characters.")
    if isinstance(kind, tuple):
        if slug(text) not in kind:
            raise DataError(f"{key} takes {series(kind, 'or')}, not {quoted(text)}.{did_you_mean(slug(text), kind)}")
        return slug(text)
    if kind in NUMBERS:
        return _number(key, text, NUMBERS[kind])
    return piece(text) if kind == "piece" else _words(key, kind, text)


def _words(key: str, kind: str, text: str) -> str:
    match kind:
        case "place":
            return _place(key, text)
        case "figures":
            return _figures(key, text)
        case "name" | "kind":
            if not slug(text):
                raise DataError(f"{key} takes a name, not {quoted(text)}.")
            return kind_of(text) if kind == "kind" else slug(text)
        case "spell":
            if as_we_spell(text) not in SPELLS:
                raise DataError(f"{quoted(text)} is no Dread spell.{did_you_mean(text.title(), SPELLS)}")
            return as_we_spell(text)
        case "item":
            return next((each.name for each in ITEMS if squeezed(each.name) == squeezed(text)), text)
    return text


def _place(key: str, text: str) -> str:
    if square := re.fullmatch(_SQUARE, text):
        return f"{int(square[1])},{int(square[2])}"
    if not is_a_letter(letter := text.lower().removeprefix("letter").strip()):
        raise DataError(f'{key} takes a letter or a square, such as "A" or "7,3", not {quoted(text)}.')
    return letter


def _figures(key: str, text: str) -> str:
    found = [f"{int(x)},{int(y)}" for x, y in re.findall(_SQUARE, text)]
    for name in filter(None, map(slug, re.split(r",|\band\b", re.sub(_SQUARE, ",", text.lower())))):
        letters = name.split("-")
        found += letters if all(map(is_a_letter, letters)) else [name if name in GROUPS else kind_of(name)]
    if not found:
        raise DataError(f"{key} takes a letter, a square or a kind of monster, not {quoted(text)}.")
    return " ".join(dict.fromkeys(found))


def _number(key: str, text: str, among: range) -> int:
    if not re.fullmatch(r"[+-]?[0-9]{1,6}", text) or int(text) not in among:
        raise DataError(f"{key} takes a whole number from {among[0]} to {among[-1]}, not {quoted(text)}.")
    return int(text)


def _yes(key: str, raw: object) -> bool:
    answers = {"true": True, "yes": True, "false": False, "no": False}
    if slug(str(raw)) not in answers:
        raise DataError(f"{key} takes true or false, not {quoted(raw)}.")
    return answers[slug(str(raw))]


def _results(raw: object) -> str:
    text = {"true": "yes", "false": "no"}.get(slug(str(raw)), slug(str(raw)).replace("-to-", "-"))
    least, _, most = text.partition("-")
    if not _RESULTS.fullmatch(text) or (most and int(least) > int(most)):
        raise DataError(f'on takes results such as "6", "1-3", "yes" or "no", not {quoted(raw)}.')
    return text


def _require_a_roll_before_each_on(effects: tuple[Clause, ...]) -> None:
    last = ""
    for effect in effects:
        wanted = ("roll", "skulls") if effect.on[:1].isdigit() else ("ask",)
        if effect.on and last not in wanted:
            raise DataError(f"{effect.word} is done on {quoted(effect.on)}, so {series(wanted, 'or')} must come first.")
        last = effect.word if effect.word in ROLLS else last


def as_a_table(rule: QuestRule) -> dict[str, object]:
    parts: Mapping[str, object] = {
        "when": _table("when", rule.when),
        "if": [_table("if", each) for each in rule.only_if],
        "unless": [_table("if", each) for each in rule.unless],
        "do": [_table("do", each) for each in rule.do],
        "repeat": rule.repeat,
    }
    return {key: each for key, each in parts.items() if each}


def _table(part: Part, clause: Clause) -> dict[str, object]:
    word = WORDS[part][clause.word]
    own = clause.number if word.takes in NUMBERS else _as_typed(word.takes, clause.what) or True
    beside = {key: _as_typed(KEYS[key], getattr(clause, key)) for key in word.keys} | {"on": clause.on}
    return {clause.word: own} | {key: each for key, each in beside.items() if each != ""}


def _as_typed(kind: object, value: str) -> str:
    if kind not in ("place", "figures"):
        return value
    return " and ".join(each.upper() if is_a_letter(each) else each for each in value.split())
