"""The tables of a quest file as people type them: keys in any letter case, and errors that name the key."""

import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

import msgspec

from gm_assistant.api.game import DataError, clean, did_you_mean, quoted, slug

T = TypeVar("T", bound=msgspec.Struct)
_TYPES = {
    "int": "a whole number",
    "str": "text in quotes",
    "bool": "true or false",
    "array": "a list in square brackets",
    "object": "a table",
    "float": "a fraction",
}


@contextmanager
def within(part: str) -> Iterator[None]:
    """Say which note or rule a mistake is in."""
    try:
        yield
    except DataError as problem:
        raise DataError(f"{part}: {problem}") from None


def by_key(raw: object, known: Collection[str] | None = None) -> dict[str, Any]:
    """A table, with its keys as we spell them. With no `known` keys, any is allowed."""
    if not isinstance(raw, dict):
        raise DataError(f"{quoted(raw)} should be a table, with a key and an = before each value.")
    table: dict[str, Any] = {}
    for typed, value in raw.items():
        key = slug(typed)
        if known is not None and key not in known:
            raise DataError(f"There is no key {quoted(typed)}.{did_you_mean(key, known)}")
        if key in table:
            raise DataError(f"{quoted(typed)} is given twice.")
        table[key] = value
    return table


def keys_of(card: type[msgspec.Struct]) -> list[str]:
    return [each.encode_name for each in msgspec.structs.fields(card)]


def converted(table: dict[str, Any], card: type[T]) -> T:
    try:
        return msgspec.convert(table, card, strict=False)
    except msgspec.ValidationError as problem:
        raise DataError(_plainly(clean(str(problem)))) from None


def _plainly(problem: str) -> str:
    cause, _, path = problem.partition(" - at `$.")
    if missing := re.fullmatch(r"Object missing required field `(.*)`", cause):
        return f"It needs a {missing[1]}."
    key = re.split(r"[`\[]", path)[0]
    if "matching regex" in cause:
        return f'{key} takes a square, such as "7,3".'
    cause = re.sub(r"`(\w+)[^`]*`", lambda found: _TYPES.get(found[1], found[1]), cause)
    for theirs, ours in (("Expected", "takes"), (", got", ", not"), ("<=", "up to"), (">=", "from")):
        cause = cause.replace(theirs, ours)
    return f"{key} {cause[:200]}."


def one_of(table: dict[str, Any], key: str, among: Collection[str]) -> None:
    """Put a word from a short list as we spell it."""
    if key in table:
        word = slug(str(table[key]))
        if word not in among:
            words = ", ".join(filter(None, among))
            raise DataError(f"{key} takes one of {words}, not {quoted(table[key])}.{did_you_mean(word, among)}")
        table[key] = word


def squeezed(name: str) -> str:
    """For comparing names whatever their case and spacing."""
    return slug(name).replace("-", "")
