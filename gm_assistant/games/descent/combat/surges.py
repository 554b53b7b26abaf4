"""What the surges on a card buy, read from the way that our cards are written: `Pierce 1; surge: +2; surge: Stun`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from gm_assistant.games.descent.data.cards import abilities_in_words

_CONDITIONS = {
    "Disease": "diseased",
    "Immobilize": "immobilized",
    "Poison": "poisoned",
    "Stun": "stunned",
    "Weaken": "weakened",
}


class Surge(NamedTuple):
    """An ability on a card. Whatever is not among its numbers is left to the table."""

    text: str
    cost: int = 1
    hearts: int = 0
    range: int = 0
    pierce: int = 0
    mend: int = 0
    conditions: tuple[str, ...] = ()

    @property
    def label(self) -> str:
        return abilities_in_words(self.text)


def surges_on(card: str) -> Iterator[Surge]:
    for two, text in re.findall(r"(2 )?surges?: ([^;]+)", card):
        yield Surge(
            text,
            cost=2 if two else 1,
            hearts=_number(r"\+(\d)(?! range)", text),
            range=_number(r"\+(\d) range", text),
            pierce=_number(r"Pierce (\d)", text),
            mend=_number(r"(?:Mend|heal) (\d)", text),
            conditions=tuple(condition for word, condition in _CONDITIONS.items() if word in text),
        )


def pierce_on(card: str) -> int:
    """What it has without spending a surge."""
    return _number(r"(?:^|; )Pierce (\d)", card)


def _number(pattern: str, text: str) -> int:
    found = re.search(pattern, text)
    return int(found[1]) if found else 0
