"""The result, and who gets what."""

from collections.abc import Sequence
from itertools import groupby

from textual.content import Content

from gm_assistant.engine.rules import Outcome, Reward
from gm_assistant.tui.drawing import QUIET, fit, hang, styled, wrap

from .panel import Panel

Result = tuple[Outcome, Sequence[Reward]]
_ORDER = ("heroes", "each-hero", "overlord")
_KINDS = {"relic": "Relic: ", "card": "Card: ", "quest": "Quest: "}


class RewardsPanel(Panel[Result]):
    def draw(self, model: Result, width: int) -> Sequence[Content]:
        outcome, rewards = model
        lines = [styled(f"★  {outcome.headline.upper()}  ★".center(width), "bold $primary"), Content()]
        for recipient, won in groupby(sorted(rewards, key=lambda r: _ORDER.index(r.to)), key=lambda r: r.recipient):
            body = [line for reward in won for line in _reward(reward, width - 11)]
            lines += hang(fit(styled(recipient, "bold $secondary"), 11), body)
        return lines


def _reward(reward: Reward, width: int) -> list[Content]:
    prize = Content(_KINDS.get(reward.kind, "")) + styled(reward.prize, "bold")
    if prize.cell_length + len(reward.note) + 2 <= width:
        return [prize + styled(f"  {reward.note}", QUIET)]
    return [fit(prize, width), *(Content("  ") + line for line in wrap(reward.note, width - 2, QUIET))]
