"""The result, and who gets what."""

from collections.abc import Sequence
from itertools import groupby
from typing import get_args

from textual.content import Content

from gm_assistant.engine.rules import Outcome, Recipient, Reward
from gm_assistant.tui.drawing import QUIET, fit, hang, styled, wrap

from .frame import Frame
from .panel import Panel

Result = tuple[Outcome, Sequence[Reward]]
TRIUMPHAL = Frame("╔╗╚╝═║", "$primary", margin=2)
_ORDER = get_args(Recipient)
_KINDS = {"relic": "Relic: ", "card": "Card: ", "quest": "Quest: "}


class RewardsPanel(Panel[Result]):
    def draw(self, model: Result, width: int, height: int) -> Sequence[Content]:
        outcome, rewards = model
        headline = styled(f"★  {outcome.headline.upper()}  ★".center(width), "bold $primary")
        roomy = [Content(), headline, Content(), *_table(rewards, width, wrapped=True)]
        return roomy if len(roomy) <= height else [headline, *_table(rewards, width, wrapped=False)]


def _table(rewards: Sequence[Reward], width: int, *, wrapped: bool) -> list[Content]:
    lines: list[Content] = []
    for recipient, won in groupby(sorted(rewards, key=lambda r: _ORDER.index(r.to)), key=lambda r: r.recipient):
        body = [line for reward in won for line in _reward(reward, width - 11, wrapped=wrapped)]
        lines += hang(fit(styled(recipient, "bold $secondary"), 11), body)
    return lines or [styled("No rewards.".center(width), QUIET)]


def _reward(reward: Reward, width: int, *, wrapped: bool) -> list[Content]:
    prize = Content(_KINDS.get(reward.kind, "")) + styled(reward.prize, "bold")
    if not wrapped or prize.cell_length + len(reward.note) + 2 <= width:
        return [fit(prize + styled(f"  {reward.note}", QUIET), width)]
    return [fit(prize, width), *(Content("  ") + line for line in wrap(reward.note, width - 2, QUIET))]
