"""What can be made of a note that was written for a person: its gold, its treasure and its monsters."""

import re

from gm_assistant.api.game import LONGEST_NAME, plural, slug

from ..board.fixtures import BOARDS, Fixture
from ..data.cards import MONSTERS, UNNAMED

_GOLD = re.compile(r"(?<![0-9,.])([0-9]{1,2}[,.][0-9]{3}|[0-9]{1,4}) ?(?:gold|gc\b|gp\b|coins)", re.I)
_TREASURE = re.compile(r"\b(?:treasure|chests?|search\w*|finds?|potions?|artifact|artefact|contains?|holds?)\b", re.I)
_MONEY = re.compile(r"\b(?:gold|coins?|gems?|jewels?|worth)\b", re.I)
_THIS_MONSTER = re.compile(r"This ([A-Z][a-z]+(?: [A-Z][a-z]+)?) ")
_ROLLS_TO_ATTACK = re.compile(r"\brolls ([1-9]) (?:combat |attack )?dice (?:instead of [1-9] )?when it attacks", re.I)
_NUMBERS = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_NUMBERS |= {str(number): number for number in range(1, 100)}
_LONGEST_MONSTER = 4
"""Words. Anything longer is a sentence, and names no figure."""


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
    for words in phrases:
        number = _NUMBERS.get(words[0], 1)
        rest = [each for each in words if each not in (*_NUMBERS, "of", "the", "x", "")]
        phrase = " ".join(rest)
        if not rest or len(rest) > _LONGEST_MONSTER or len(phrase) > LONGEST_NAME:
            continue
        slugged = f"-{'-'.join(rest)}-"
        name = next((name for form, name in known.items() if f"-{form}-" in slugged), None)
        is_a_name = len(rest) <= 2 and (is_a_list or len(phrases) == 1) and phrase not in ("none", "nothing")
        if name or is_a_name:
            team.append((number, name or phrase.removesuffix("s") or "monster"))
    return team


def stronger_monster_in(text: str) -> tuple[str, int] | None:
    """The kind and the Attack dice of `This Mummy ... rolls 4 dice instead of 3 when it attacks`."""
    kind, rolls = _THIS_MONSTER.match(text), _ROLLS_TO_ATTACK.search(text)
    name = slug(_monster_names().get(slug(kind[1]), "")) if kind else ""
    return (name, int(rolls[1])) if rolls and name in MONSTERS else None
