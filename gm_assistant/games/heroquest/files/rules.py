"""A quest file's rules, and the words that they are made of."""

import re
from typing import Literal, NamedTuple

from msgspec import field

from gm_assistant.api.game import Card, load_data

Part = Literal["when", "if", "do"]
MOST_RULES = 500
MOST_CLAUSES = 60
"""Of one rule's conditions, or of its effects."""
NUMBERS = {"number": range(10_000), "dice": range(1, 10), "change": range(-9, 10)}
"""The kinds of value that are numbers."""
KEYS = {"at": "place", "who": "figures", "key": "item", "text": "text", "number": "number"}
"""The keys that may go beside a word, each with the kind of its value."""
GROUPS = {"hero": "the hero", "heroes": "every hero", "room": "the heroes in the room", "monsters": "the monsters"}
"""The words for figures that are neither a place nor a kind of monster."""
ROLLS = ("roll", "skulls", "ask")
"""The effects whose result a later effect's `on` goes by."""
READ_OUT = "read-out"
"""The effect that shows a note whose `when` is a step or a door. A file has no word for it."""


class Word(Card, frozen=True):
    takes: str | tuple[str, ...]
    label: str
    says: str
    needs: tuple[str, ...] = ()
    with_: tuple[str, ...] = field(default=(), name="with")

    @property
    def keys(self) -> tuple[str, ...]:
        return *self.needs, *self.with_


WORDS = load_data(__file__, "../data/rule_words.toml", dict[Part, dict[str, Word]])


class Clause(Card, frozen=True, omit_defaults=True):
    """A trigger, a condition or an effect. Its word's own value is `what`, or `number` if it is one.

    A place is a letter in lower case or a square such as `7,3`. Figures are places, kinds and groups, with spaces
    between them.
    """

    word: str
    what: str = ""
    number: int = 0
    at: str = ""
    who: str = ""
    key: str = ""
    text: str = ""
    on: str = ""
    """The results of the roll or the question before it that it is done on: `1-3`, `6`, `yes` or `no`."""

    def is_done_on(self, result: int | str) -> bool:
        if not self.on or isinstance(result, str) or not self.on[0].isdigit():
            return self.on in ("", result)
        least, _, most = self.on.partition("-")
        return int(least) <= result <= int(most or least)


class QuestRule(Card, frozen=True, omit_defaults=True):
    when: Clause
    do: tuple[Clause, ...] = ()
    only_if: tuple[Clause, ...] = ()
    unless: tuple[Clause, ...] = ()
    repeat: bool = False

    def values(self) -> list["Value"]:
        """Every place, figure, kind and so on that it names."""
        parts: dict[Part, tuple[Clause, ...]] = {"when": (self.when,), "if": self.only_if + self.unless, "do": self.do}
        found = []
        for part, clause in ((part, each) for part, clauses in parts.items() for each in clauses):
            word = WORDS[part][clause.word]
            found += [Value(word.takes, clause.what)] if isinstance(word.takes, str) else []
            found += [Value(KEYS[key], str(getattr(clause, key))) for key in word.keys]
        split = (Value(kind, each) for kind, text in found for each in (text.split() if kind == "figures" else [text]))
        return [each for each in split if each.text]

    def letters(self) -> set[str]:
        return {text for kind, text in self.values() if kind in ("place", "figures") and is_a_letter(text)}


class Value(NamedTuple):
    kind: str
    text: str


def is_a_letter(place: str) -> bool:
    return bool(re.fullmatch("[a-z]", place))
