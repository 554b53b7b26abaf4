"""The small things that every reader of prose needs: sentences, numbers, and the names of monsters."""

import re
from collections.abc import Collection
from functools import cache

from gm_assistant.api.game import LONGEST_NAME, plural, slug

from ...board.fixtures import BOARDS, Fixture
from ...data.cards import CARDS, SORCERER, UNNAMED, kind_of

LONGEST_READ = 10_000
"""Of one text. Facts are looked for no further into it."""
_WORDS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
NUMBERS = {word: number for number, word in enumerate(_WORDS, 1)} | {str(number): number for number in range(100)}
NUMBERS |= {"a": 1, "an": 1, "ein": 1, "eine": 1, "einen": 1, "zwei": 2, "drei": 3, "vier": 4}
NUMBER = rf"(?:[0-9]{{1,2}}|{'|'.join(_WORDS)})"
COUNT = rf"(?:{NUMBER}|an?|eine?n?|zwei|drei|vier)"
_OTHER_NAMES = {
    "abomination": ("Fimirs",),
    "dread-warrior": ("Chaoskrieger",),
    "mummy": ("Mumie", "Mumien"),
    "orc": ("Ork", "Orks"),
    "skeleton": ("Skelett", "Skelette"),
    SORCERER: ("Chaos Sorcerer", "Chaos Warlock", "Chaos Wizard", "Chaos Sorcerers", "Chaos Warlocks"),
}
_SHOOTS = re.compile(r"\b(?:with|armed with) (?:a )?(?:cross|long|short)?bows?\b", re.I)
_LONGEST_MONSTER = 4
"""Words. Anything longer is a sentence, and names no figure."""


def sentences(text: str) -> list[str]:
    return [each for each in re.split(r"(?<=[.!?])[\"”’')]* +", text[:LONGEST_READ]) if each]


def number_in(word: str) -> int:
    return NUMBERS.get(word.lower().lstrip("0") or "0", 0)


@cache
def _kinds() -> dict[str, str]:
    """Every way of writing a monster's name, as a slug, with its kind. The longest come first."""
    drawn = (Fixture(id, (1, 1)) for id in BOARDS.objects)
    names = {each.name: kind_of(each.name) for each in drawn if each.kind == "monster"}
    names |= {name: kind for kind, card in CARDS.items() for name in (card.name, card.also) if name and kind != UNNAMED}
    forms = {slug(form): kind for name, kind in names.items() for form in (name, plural(name.lower()))}
    forms |= {slug(name): kind for kind, others in _OTHER_NAMES.items() for name in others}
    forms |= {form.replace("-", ""): kind for form, kind in forms.items()}
    return dict(sorted(forms.items(), key=lambda each: -len(each[0])))


def kinds_in(text: str) -> list[str]:
    """The kinds of monster that a text names, in the order that it does."""
    rest = f"-{slug(text)}-"
    found = []
    for form, kind in _kinds().items():
        while (at := rest.find(f"-{form}-")) >= 0:
            found.append((at, kind))
            rest = rest.replace(f"-{form}-", f"-{'.' * len(form)}-", 1)
    return list(dict.fromkeys(kind for _, kind in sorted(found)))


def is_a_kind(name: str) -> bool:
    return slug(name) in _kinds()


def monsters_in(text: str, declared: Collection[str] = ()) -> list[tuple[int, str]]:
    """How many of what: `1 Orc and 2 Goblins`. A name that has no card is kept as it is written."""
    phrases = re.split(r",|&|\+|\b(?:and|und)\b", re.split(r"[.(;]|\bor\b", text[:LONGEST_READ])[0])
    spelt = [slug(_SHOOTS.sub("", each)).split("-") for each in phrases]
    is_a_list = all(len(each) <= _LONGEST_MONSTER and each[0] in NUMBERS for each in spelt)
    team = []
    for phrase, words in zip(phrases, spelt, strict=True):
        number = NUMBERS.get(words[0], 1)
        whole = "-".join(words[words[0] in NUMBERS :])
        own = next((each for each in declared if whole in (each, plural(each))), None)
        rest = [each for each in words if each not in (*NUMBERS, "of", "the", "x", "")]
        name = " ".join(rest)
        if own is None and (not rest or len(rest) > _LONGEST_MONSTER or len(name) > LONGEST_NAME):
            continue
        kind = own or next(iter(kinds_in(name)), "")
        kind = f"ranged-{kind}" if _SHOOTS.search(phrase) and f"ranged-{kind}" in CARDS else kind
        is_a_name = len(rest) <= 2 and (is_a_list or len(phrases) == 1) and name not in ("none", "nothing", "keine")
        if kind or is_a_name:
            team.append((number, kind.replace("-", " ") or name.removesuffix("s") or "monster"))
    return team
