"""Small tools for words: cleaning what users type, matching it, and counting in prose."""

import difflib
import os
import re
import unicodedata
from collections.abc import Collection, Iterable
from pathlib import Path

# Control characters, lone surrogates, line separators, bidirectional overrides, and the two that XML forbids.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]")


_PLURALS = {
    r"(?<=[lr])f$": "ves",
    r"(?<=[^aeiou])y$": "ies",
    r"(?<!sha)(?<!hu)(?<!talis)man$": "men",
    r"(s|x|ch|sh)$": r"\1es",
}


def clean(text: str) -> str:
    """`text` as one line that cannot steer a terminal or spoil a page."""
    if not text.isprintable():
        text = _UNSAFE.sub(lambda found: " " if found[0].isspace() else "", text)
    return text.strip()


def clean_lines(text: str) -> str:
    """The same for a message of several lines, which may repeat a file's name."""
    return "\n".join(_UNSAFE.sub("", line) for line in text.split("\n"))


def fold(text: str) -> str:
    """`text` without case, accents or apostrophes, for matching."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(each for each in letters if not unicodedata.combining(each) and each not in "'’")


def slug(text: str) -> str:
    """The id for a name: `Bol'Goreth's lair` gives `bolgoreths-lair`."""
    return re.sub(r"[\W_]+", "-", fold(text)).strip("-")


def matches(query: str, text: str) -> bool:
    """Whether every word of `query` is somewhere in `text`."""
    folded = fold(text)
    return all(each in folded for each in fold(query).split())


def nearest(name: str, known: Iterable[str]) -> str | None:
    """The known name that `name` is probably a slip for."""
    return next(iter(difflib.get_close_matches(name[:80], list(known), n=1)), None)


def did_you_mean(name: str, known: Iterable[str]) -> str:
    """A sentence to append to an error, or nothing."""
    close = nearest(name, known)
    return f" Did you mean {close}?" if close else ""


def quoted(text: object) -> str:
    """Someone's input, short and safe enough to repeat in a message."""
    safe = clean(str(text))
    return f'"{safe[:60]}…"' if len(safe) > 60 else f'"{safe}"'


def typed_path(typed: str) -> Path:
    """A path as people type, paste or drag one in: perhaps in quotes or with escapes, perhaps from `~`."""
    bare = typed.strip().strip("'\"")
    if os.sep == "/":
        bare = re.sub(r"\\([^\w\\.])", r"\1", bare)
    return Path(os.path.expanduser(bare))  # noqa: PTH111 - Path's own raises on ~nobody


def plural(one: str) -> str:
    """`zombies`, `giant wolves`, `mummies`."""
    for ending, many in _PLURALS.items():
        if re.search(ending, one):
            return re.sub(ending, many, one)
    return one + "s"


def count(number: int, one: str, many: str = "") -> str:
    """`1 zombie`, `2 zombies`."""
    return f"{number} {one}" if number == 1 else f"{number} {many or plural(one)}"


def series(items: Iterable[str], joiner: str = "and") -> str:
    """`a, b and c`."""
    words = list(items)
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}" if len(words) > 1 else "".join(words)


def word(value: object) -> str:
    """A value as it is typed in a command."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value)


def require_one_of(what: str, given: str, allowed: Collection[str]) -> None:
    """For a declaration, whose author may have no type checker."""
    if given not in allowed:
        raise ValueError(f"{what} must be {series(allowed, 'or')}, not {quoted(given)}")


def id_for(label: str, explicit: str) -> str:
    """The id under which something is saved: the one that its author gave, or else one made from its label."""
    if explicit != slug(explicit):
        raise ValueError(
            f"an id is small letters, digits and hyphens, such as {slug(explicit)}, not {quoted(explicit)}"
        )
    return explicit or slug(label)


def joined(*parts: str | None, between: str = " · ") -> str:
    """The parts that are not empty, in a line."""
    return between.join(filter(None, parts))


def the(name: str) -> str:
    """`name` with its article, unless it has its own."""
    return name if name.lower().startswith("the ") else f"the {name}"


def with_aside(text: str, aside: str) -> str:
    """`text (aside)`, or just the text if there is no aside."""
    return f"{text} ({aside})" if aside else text


def sentence(text: str) -> str:
    """`text` with a capital in front. Unlike `str.capitalize`, this leaves the names inside it alone."""
    return text[:1].upper() + text[1:]


def closeness(query: str, label: str) -> int:
    """How well a label fits what was typed: 0 for the whole of it, then its start, a word's start, and the rest."""
    typed = " ".join(fold(query).split())
    name = fold(label)
    fits = (name == typed, name.startswith(typed), f" {typed}" in name, typed in name)
    return fits.index(True) if any(fits) else len(fits)
