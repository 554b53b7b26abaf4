"""Picking a team: how many of each kind."""

from msgspec import field

from gm_assistant.engine.model.roster import Roster
from gm_assistant.tui.keys import is_digit

from .base import ARROWS, Answering


class TeamPicker(Answering):
    """Arrows or the start of a name move; a digit, `+` or `-` says how many."""

    kinds: tuple[str, ...] = ()
    team: dict[str, int] = field(default_factory=dict)
    marked: int = 0
    touched: bool = False
    """Whether the team is no longer the suggested one."""
    typed: str = ""
    """As much of the marked kind's name as has just been typed."""

    @property
    def is_half_made(self) -> bool:
        return self.touched and any(self.team.values())

    @property
    def picked(self) -> dict[str, int]:
        """A kind that has only been named takes the place of the suggested team."""
        kind = self.kinds[self.marked]
        return {kind: 1} if self.typed and not self.touched and kind not in self.team else self.team

    def takes(self, key: str) -> bool:
        is_initial = len(key) == 1 and any(each.startswith(key) for each in self.kinds)
        is_a_name = is_initial or self._spelled_on(key) is not None
        return is_a_name or is_digit(key) or key in (*ARROWS, "enter", "backspace", "+", "-")

    def press(self, key: str) -> str | None:
        kind = self.kinds[self.marked]
        if key == "enter":
            return Roster.write(self.picked)
        if longer := self._spelled_on(key):
            self.typed = longer
            self.marked = next(at for at, each in enumerate(self.kinds) if each.startswith(longer))
            return None
        self.typed = ""
        if key in ARROWS:
            self.marked = (self.marked + ARROWS[key]) % len(self.kinds)
        elif key == "backspace":
            self.team = {}
        elif key in ("+", "-"):
            self._count(kind, max(0, self.team.get(kind, 0) + (1 if key == "+" else -1)), own=kind not in self.team)
        elif is_digit(key):
            self._count(kind, int(key), own=True)
        else:
            onward = [*range(self.marked + 1, len(self.kinds)), *range(self.marked + 1)]
            self.marked = next(at for at in onward if self.kinds[at].startswith(key))
            self.typed = key
        return None

    def _spelled_on(self, key: str) -> str | None:
        """What has been typed, with this key after it, if that still begins a name."""
        if not self.typed or not (key == "space" or (len(key) == 1 and key.isalpha())):
            return None
        longer = self.typed + ("-" if key == "space" else key)
        return longer if any(each.startswith(longer) for each in self.kinds) else None

    def _count(self, kind: str, number: int, *, own: bool) -> None:
        """A first pick of one's own replaces the suggested team. Adjusting one of its kinds keeps the rest."""
        kept = {} if own and number and not self.touched else self.team
        self.team = kept | {kind: number}
        self.touched = True
