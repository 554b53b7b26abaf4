"""The result, and who gets what."""

from collections.abc import Sequence
from itertools import groupby

from msgspec import Struct
from textual.content import Content
from textual.geometry import Size

from gm_assistant.engine.declare.rule_kinds import Outcome
from gm_assistant.engine.views.view import Award

from .text import QUIET, Drawing, fit, fold_line, hang, styled

_HEADLINES = {"victory": ("★  {}  ★", "bold $primary"), "defeat": ("{}", "bold $error"), "neutral": ("{}", "bold")}


class Result(Struct, frozen=True):
    outcome: Outcome
    rewards: Sequence[Award]


def draw_rewards(model: Result, room: Size) -> Drawing:
    form, style = _HEADLINES[model.outcome.tone]
    lines = [styled(form.format(model.outcome.headline.upper()).center(room.width), style)]
    column = max((len(each.recipient) + 2 for each in model.rewards), default=0)
    if model.rewards:
        lines.append(Content())
    for recipient, won in groupby(model.rewards, key=lambda each: each.recipient):
        body = [line for reward in won for line in _reward(reward, room.width - column)]
        lines += hang(fit(styled(recipient, "bold $secondary"), column), body)
    return Drawing(lines)


def _reward(reward: Award, width: int) -> list[Content]:
    is_loss = reward.amount is not None and reward.amount < 0
    prize = styled(reward.prize, "bold $error" if is_loss else "bold")
    if reward.kind_label:
        prize = Content(f"{reward.kind_label}: ") + prize
    return fold_line(prize + styled(f"  {reward.note}", QUIET), width)
