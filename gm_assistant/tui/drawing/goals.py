"""What each side needs in order to win, with what is done ticked off."""

from collections.abc import Sequence
from itertools import product

from msgspec import Struct
from textual.content import Content
from textual.geometry import Size

from gm_assistant.engine.views.view import Goal

from .text import QUIET, Drawing, fit, flow, fold_line, styled


class Goals(Struct, frozen=True):
    goals: Sequence[Goal]
    before: Sequence[Goal] = ()
    """As they were a step ago."""


def draw_goals(model: Goals, room: Size) -> Drawing:
    """If they do not all fit, each side says only what is left, and then is cut. One that has changed goes last."""
    by_side: dict[str, list[Goal]] = {}
    for goal in model.goals:
        by_side.setdefault(goal.side, []).append(goal)
    blocks = {side: _in_full(side, goals, room.width) for side, goals in by_side.items()}
    last_first = list(by_side)[::-1]
    giving_way = sorted(last_first, key=lambda side: any(each not in model.before for each in by_side[side]))
    for may_cut, side in product((False, True), giving_way):
        too_many = sum(map(len, blocks.values())) - room.height
        if too_many > 0:
            rows = max(1, len(blocks[side]) - too_many * may_cut)
            blocks[side] = _in_brief(side, by_side[side], room.width, rows)
    return Drawing([line for block in blocks.values() for line in block])


def _in_brief(side: str, goals: Sequence[Goal], width: int, rows: int) -> list[Content]:
    """The last line is filled, even with half a word, so that it never holds the side's name alone."""
    whole = _lead(side) + " " + ", or ".join(map(_what_is_left, goals))
    lines = fold_line(whole, width)
    if len(lines) <= rows:
        return lines
    return [*lines[: rows - 1], fit(Content(" ").join(lines[rows - 1 :]), width)]


def _lead(side: str) -> Content:
    return styled(side, "bold $secondary") + ":"


def _what_is_left(goal: Goal) -> str:
    return ", ".join(text for text, done in goal.steps.items() if not done) or goal.text


def _in_full(side: str, goals: Sequence[Goal], width: int) -> list[Content]:
    """Words flow like prose, but a step is kept whole with its box."""
    parts = [_lead(side)]
    for number, goal in enumerate(goals):
        if number:
            parts.append(styled("or", QUIET))
        for text, done in goal.steps.items():
            parts += fold_line(styled(f"✓ {text}", "$success") if done else styled("□ ", QUIET) + text, width)
        if not goal.steps:
            parts += map(Content, goal.text.split())
        if goal.basis != "printed":
            parts.append(styled(f"({goal.basis})", QUIET))
    return flow(parts, width)
