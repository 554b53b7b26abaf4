"""What the odds of a roll depend on: pools of dice, numbers and switches, and how each is typed."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct

from gm_assistant.engine.errors import CommandError
from gm_assistant.engine.words import did_you_mean, quoted, series

LARGEST_POOL = 20

Inputs = Mapping[str, Any]
"""The value of each input, by its id."""


class PoolInput(Struct, frozen=True):
    """Several things of a few kinds, typed as `red,red,blue` or `2xred,blue`."""

    id: str
    label: str
    kinds: Sequence[str]
    most: int = LARGEST_POOL
    default: tuple[str, ...] = ()

    def read(self, typed: str) -> tuple[str, ...]:
        found: list[str] = []
        for part in typed.replace(",", " ").split():
            if part in ("none", "0", "-"):
                continue
            several = re.fullmatch("([0-9]+)x(.+)", part)
            number, kind = (_whole(several[1]), several[2]) if several else (1, part)
            kind = kind.replace("gray", "grey")
            if kind not in self.kinds:
                hint = did_you_mean(kind, self.kinds) or f" It takes {series(self.kinds, 'or')}."
                raise CommandError(f"{self.label} cannot hold {quoted(kind)}.{hint}")
            if len(found) + number > self.most:
                raise CommandError(f"That pool is too large: {self.label} takes at most {self.most}.")
            found += [kind] * number
        return tuple(found)

    def show(self, value: Sequence[str]) -> str:
        return " ".join(f"{n}x{kind}" if n > 1 else kind for kind, n in Counter(value).items()) or "none"

    def step(self, value: tuple[str, ...], by: int) -> tuple[str, ...]:
        """One fewer, or one more like the last."""
        return value[:-1] if by < 0 else (*value, *(value[-1:] or self.kinds[:1]))[: self.most]


class NumberInput(Struct, frozen=True):
    id: str
    label: str
    default: int = 0
    most: int = LARGEST_POOL
    zero: str = "0"
    """What 0 means."""
    qualifier: str = ""
    """The id of an input that may be typed in front of this one, with a colon between."""

    def read(self, typed: str) -> int:
        if not re.fullmatch("[0-9]+", typed) or _whole(typed) > self.most:
            raise CommandError(f"{self.label} must be a number from 0 to {self.most}, not {quoted(typed)}.")
        return _whole(typed)

    def show(self, value: int) -> str:
        return str(value or self.zero)

    def step(self, value: int, by: int) -> int:
        return max(0, min(self.most, value + by))


class SwitchInput(Struct, frozen=True):
    """One of a few words. The first is the default."""

    id: str
    label: str
    options: Sequence[str] = ("no", "yes")

    @property
    def default(self) -> str:
        return self.options[0]

    def read(self, typed: str) -> str:
        if typed not in self.options:
            raise CommandError(f"{self.label} must be {series(self.options, 'or')}, not {quoted(typed)}.")
        return typed

    def show(self, value: str) -> str:
        return value

    def step(self, value: str, by: int) -> str:
        return self.options[(self.options.index(value) + by) % len(self.options)]


Input = PoolInput | NumberInput | SwitchInput


def _whole(digits: str) -> int:
    """Python refuses to read thousands of digits, and nine are already past every limit."""
    return int(digits.lstrip("0")[:9] or 0)
