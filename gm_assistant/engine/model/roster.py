"""A team picked from a list, and the text that stands for it: `3 goblin, 1 orc`."""

import re
from collections.abc import Mapping

from msgspec import Struct

from gm_assistant.engine.errors import CommandError
from gm_assistant.engine.words import count, did_you_mean, quoted, slug

MOST_OF_A_KIND = 20


class Recruit(Struct, frozen=True):
    id: str
    label: str
    cost: int


class Roster(Struct, frozen=True):
    recruits: tuple[Recruit, ...]
    budget: int | None = None
    may_be_empty: bool = False
    unnamed: str = ""
    """The recruit that a bare head count stands for."""
    plurals: tuple[tuple[str, str], ...] = ()
    """By id, for recruits whose plural is not the label and an `s`."""

    def cost(self, team: Mapping[str, int]) -> int:
        return sum(each.cost * team.get(each.id, 0) for each in self.recruits)

    def read(self, typed: str) -> dict[str, int]:
        team: dict[str, int] = {}
        for part in filter(None, map(str.strip, re.split(r"[,;+]| and ", typed))):
            number, name = re.findall(r"^([0-9]{0,6})\s*(?:[x×]\s)?(.*)", part)[0]
            kind = self._kind(name)
            team[kind] = team.get(kind, 0) + int(number or 1)
            if team[kind] > MOST_OF_A_KIND:
                raise CommandError(f"A team takes at most {MOST_OF_A_KIND} of a kind, not {quoted(part)}.")
        if not any(team.values()) and not self.may_be_empty:
            raise CommandError(f"The team is empty. Name someone, such as 2 {self.recruits[0].id}.")
        return {kind: number for kind, number in team.items() if number}

    @staticmethod
    def write(team: Mapping[str, int]) -> str:
        return ", ".join(f"{number} {kind}" for kind, number in team.items() if number)

    def in_words(self, team: Mapping[str, int]) -> str:
        """A team as the log shows it: `3 goblins, 1 orc`."""
        labels = {each.id: each.label.lower() for each in self.recruits}
        plurals = dict(self.plurals)
        return ", ".join(count(number, labels[kind], plurals.get(kind, "")) for kind, number in team.items() if number)

    def _kind(self, name: str) -> str:
        ids = [each.id for each in self.recruits]
        wanted = slug(name) or self.unnamed
        for singular in (wanted, wanted.removesuffix("s"), re.sub("ies$", "y", wanted)):
            if singular in ids:
                return singular
        raise CommandError(f"The roster has no {quoted(name)}.{did_you_mean(wanted, ids)}")
