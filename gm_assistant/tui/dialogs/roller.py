"""The dice roller, with the odds of whatever is about to be rolled."""

from collections.abc import Callable
from itertools import zip_longest

from textual import events
from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from gm_assistant.engine.dice.chart import bars, summary
from gm_assistant.engine.dice.inputs import Input, NumberInput, PoolInput
from gm_assistant.engine.dice.odds import Odds, Role
from gm_assistant.engine.views.matchup import Matchup, matchups
from gm_assistant.engine.views.viewer import Viewer
from gm_assistant.library.dispatch import Reply
from gm_assistant.tui.drawing.text import CURSOR, QUIET, clickable, fit, flow, hint, styled
from gm_assistant.tui.keys import is_digit

from .base import Dialog, dialog_box

ROWS = 13
LABEL_CELLS = 13
FORM_CELLS = 42
FIGURE_CELLS = 20
"""What a row of the chart needs beside its bar."""
_STEPS = {"left": -1, "right": 1, "minus": -1, "plus": 1}


class Roller(Dialog[None]):
    """A form on the left and its odds on the right. Digits build a pool, and enter rolls it."""

    def __init__(self, viewer: Viewer, roll: Callable[[list[str]], Reply], chosen: str | None = None) -> None:
        """`chosen` is the id of the selected figure, which becomes the target."""
        super().__init__()
        self._matchups = matchups(viewer, chosen)
        self._roll = roll
        self._kind = self._cursor = 0
        self._typing = False
        """Whether the last key was a digit, so that another adds to it and does not start afresh."""
        self._results: list[Content] = []

    def compose(self) -> ComposeResult:
        with dialog_box("Dice and odds", ("↑↓", "row"), ("←→", "change"), ("tab", "next roll"), ("enter", "roll")):
            yield Static()

    def on_mount(self) -> None:
        self._draw()

    def on_resize(self) -> None:
        self.call_after_refresh(self._draw)

    @property
    def _matchup(self) -> Matchup:
        return self._matchups[self._kind]

    @property
    def _rows(self) -> list[Role | Input | None]:
        """None is the row that picks the kind of roll."""
        return [None, *self._matchup.kind.roles, *self._matchup.kind.inputs]

    @property
    def _entry(self) -> PoolInput | NumberInput | None:
        """Where digits go: the row under the cursor, or else the first that takes them."""
        rows = (self._rows[self._cursor], *self._rows)
        return next((each for each in rows if isinstance(each, PoolInput | NumberInput)), None)

    def on_key(self, event: events.Key) -> None:
        if event.key != "escape" and self._matchups:
            event.stop()
            event.prevent_default()
            self._press(event.key)
            self._draw()

    def on_click(self, event: events.Click) -> None:
        """A click on a row goes to it, and one on either of its arrows changes it."""
        meta = event.style.meta
        if meta.get("action") == "row":
            row, by = map(int, meta["argument"].split())
            self._cursor = row
            self._typing = False
            if by:
                self._step(self._rows[row], by)
            self._draw()

    def _press(self, key: str) -> None:
        if key in ("enter", "space", "r"):
            self._throw()
        elif key in ("up", "down"):
            self._cursor = (self._cursor + (1 if key == "down" else -1)) % len(self._rows)
        elif key in ("tab", "shift+tab"):
            self._cursor = 0
            self._step(None, 1 if key == "tab" else -1)
        elif key in _STEPS:
            self._step(self._rows[self._cursor], _STEPS[key])
        elif key == "backspace" and self._entry:
            self._step(self._entry, -1)
        elif is_digit(key) and self._entry:
            self._type(self._entry, int(key))
        self._typing = is_digit(key)

    def _step(self, row: Role | Input | None, by: int) -> None:
        if row is None:
            self._kind = (self._kind + by) % len(self._matchups)
        elif isinstance(row, Role):
            self._matchup.step(row, by)
        else:
            self._matchup.inputs[row.id] = row.step(self._matchup.inputs[row.id], by)
        self._results = []

    def _type(self, field: PoolInput | NumberInput, digit: int) -> None:
        """A digit after a roll starts a new pool."""
        inputs = self._matchup.inputs
        if isinstance(field, NumberInput):
            longer = inputs[field.id] * 10 + digit
            inputs[field.id] = longer if self._typing and longer <= field.most else min(digit, field.most)
        elif not digit:
            inputs[field.id] = ()
        elif digit <= len(field.kinds):
            pool = () if self._results else inputs[field.id]
            if len(pool) == field.most:
                self._results = []
                self.app.clear_notifications()
                self.notify(f"{field.label} takes at most {field.most}.", markup=False)
                return
            inputs[field.id] = (*pool, field.kinds[digit - 1])
        self._results = []

    def _throw(self) -> None:
        self._results = []
        sides = {side: dice for side, dice in self._matchup.odds().dice.items() if dice}
        for side, dice in sides.items():
            reply = self._roll([each.id for each in dice])
            total, *faces = (reply.error or reply.notice or " ").splitlines()
            said = f"{side.capitalize()}: {total.removeprefix('Rolled ')}" if side else total
            self._results += [styled(said, "bold $accent"), styled(" · ".join(faces), QUIET)]

    def _draw(self) -> None:
        sheet = self.query_one(Static)
        width = sheet.size.width or 72
        if not self._matchups:
            sheet.update(styled("This game has no dice.", QUIET))
            return
        chart = self._chart(self._matchup.odds(), width - FORM_CELLS)
        lines = [
            fit(left, FORM_CELLS - 1) + " " + right
            for left, right, _ in zip_longest(self._form(), chart, range(ROWS), fillvalue=Content())
        ]
        legend = [*self._legend(width), Content(), Content()][:2]
        results = [*self._results, *[Content()] * 4][:4]
        sheet.update(Content("\n").join(fit(each, width) for each in (*lines, *legend, *results)))

    def _form(self) -> list[Content]:
        matchup = self._matchup
        lines = []
        for at, row in enumerate(self._rows):
            if row is None:
                label = "Roll"
                value = f"{matchup.kind.label} ({self._kind + 1}/{len(self._matchups)})"
            elif isinstance(row, Role):
                label = row.label
                value = figure.name if (figure := matchup.cast[row]) else "anyone"
            else:
                label = row.label
                value = row.show(matchup.inputs[row.id])
            shown = styled(f"▸{value}", CURSOR) if at == self._cursor else Content(f" {value}")
            line = clickable(
                fit(styled(label, QUIET), LABEL_CELLS) + fit(shown, FORM_CELLS - LABEL_CELLS - 5), "row", f"{at} 0"
            )
            lines.append(
                line
                + clickable(styled(" ‹", "$frame"), "row", f"{at} -1")
                + clickable(styled(" ›", "$frame"), "row", f"{at} 1")
            )
        return lines

    def _legend(self, width: int) -> list[Content]:
        field = self._entry
        if not isinstance(field, PoolInput):
            return [hint("0-9", f"set {field.label}")] if field else []
        kinds = [hint(key, kind, "press", key) for key, kind in zip("123456789", field.kinds, strict=False)]
        return flow([styled(f"{field.label}:", QUIET), *kinds, hint("0", "empty", "press", "0")], width, "  ")

    def _chart(self, odds: Odds, width: int) -> list[Content]:
        if not any(odds.dice.values()):
            return [styled("The pool is empty.", QUIET)]
        facts = flow((styled(each, "bold") for each in summary(odds)), width, " · ")
        cells = max(1, width - FIGURE_CELLS)
        heading = styled(f"{odds.measure.capitalize():{cells + 4}} {'chance':>7} {'or more':>7}", QUIET)
        rows = [
            Content.assemble(f"{b.label:>3} ", (b.drawn, "$primary"), f" {b.chance:>7} ", (f"{b.or_more:>7}", QUIET))
            for b in bars(odds, cells, ROWS - 1 - len(facts))
        ]
        return [*facts, heading, *rows]
