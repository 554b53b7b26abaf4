"""The result, and who gets what."""

from collections.abc import Sequence
from itertools import groupby

from textual.content import Content

from gm_assistant.engine.declare.rule_kinds import Outcome
from gm_assistant.engine.views.view import Award
from gm_assistant.tui.drawing import QUIET, fit, hang, styled, wrap

from .frame import Frame
from .panel import Panel

Result = tuple[Outcome, Sequence[Award]]
TRIUMPHAL = Frame("╔╗╚╝═║", "$primary", margin=2)


class RewardsPanel(Panel[Result]):
    def draw(self, model: Result, width: int, height: int) -> Sequence[Content]:
        outcome, rewards = model
        headline = styled(f"★  {outcome.headline.upper()}  ★".center(width), "bold $primary")
        roomy = [Content(), headline, Content(), *_table(rewards, width, wrapped=True)]
        return roomy if len(roomy) <= height else [headline, *_table(rewards, width, wrapped=False)]


def _table(rewards: Sequence[Award], width: int, *, wrapped: bool) -> list[Content]:
    lines: list[Content] = []
    column = max((len(each.recipient) + 2 for each in rewards), default=0)
    for recipient, won in groupby(rewards, key=lambda r: r.recipient):
        body = [line for reward in won for line in _reward(reward, width - column, wrapped=wrapped)]
        lines += hang(fit(styled(recipient, "bold $secondary"), column), body)
    return lines or [styled("No rewards.".center(width), QUIET)]


def _reward(reward: Award, width: int, *, wrapped: bool) -> list[Content]:
    prize = Content(f"{reward.kind_label}: " if reward.kind_label else "") + styled(reward.prize, "bold")
    if not wrapped or prize.cell_length + len(reward.note) + 2 <= width:
        return [fit(prize + styled(f"  {reward.note}", QUIET), width)]
    return [fit(prize, width), *(Content("  ") + line for line in wrap(reward.note, width - 2, QUIET))]
