"""Two characters for each kind of thing on the board, different from every other kind's."""

from functools import cache
from string import ascii_letters

from .fixtures import BOARDS, Fixture

_CHOSEN = {
    "treasure chest": "$$",
    "supply crate": "$+",
    "stairway": "≡≡",
    "falling block square": "->",
    "blocked square": "▓▓",
    "double blocked square": "▓▓",
    "table": "▒t",
    "throne": "▒h",
    "tomb": "▒m",
    "bookcase": "▒b",
    "cupboard": "▒c",
    "fireplace": "▒f",
    "rack": "▒r",
    "weapons rack": "▒w",
    "alchemist's bench": "▒a",
    "sorcerer's table": "▒s",
    "pit trap": "^p",
    "spear trap": "^s",
    "falling block trap": "^f",
    "pit of darkness": "^d",
    "swinging blade trigger": "^B",
    "swinging blade square": "^b",
    "ogre commander": "om",
    "arrow": "=>",
    "abyss": "~~",
    "Pit of Dread": "~!",
    "starting square": "@@",
}
_LEADS = {"furniture": "▒", "trap": "^"}


def initials(name: str) -> str:
    words = ["".join(filter(lambda each: each.isascii() and each.isalnum(), word)) for word in name.split()]
    words = [each for each in words if each and not each.isdigit()] or ["??"]
    return (words[0][0] + words[1][0] if len(words) > 1 else words[0][:2]).ljust(2)


@cache
def glyphs() -> dict[str, str]:
    """By name. The rarer things each take the first letter of their own that is still free."""
    found = dict(_CHOSEN)
    for fixture in (Fixture(each, (1, 1)) for each in BOARDS.objects):
        if fixture.name not in found and fixture.kind in (*_LEADS, "monster"):
            lead = _LEADS.get(fixture.kind, fixture.name[0])
            own = initials(fixture.name)[1] if fixture.kind == "monster" else ""
            letters = own + fixture.name.replace(" ", "") + fixture.name.upper().replace(" ", "") + ascii_letters
            found[fixture.name] = next(
                lead + each for each in letters if each.isalpha() and lead + each not in found.values()
            )
    return found
