"""The sides and rewards that most adventure games have, as the defaults of the public `Game` and `Reward`."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from gm_assistant.engine.declare import game, rewards
from gm_assistant.engine.declare.rewards import RewardKind

SIDES = {"heroes": "Heroes", "each-hero": "Each hero", "overlord": "Overlord"}
REWARD_KINDS = {
    "gold": RewardKind(counted=True),
    "xp": RewardKind(counted=True),
    "relic": RewardKind("Relic"),
    "card": RewardKind("Card"),
    "item": RewardKind(),
    "quest": RewardKind("Quest"),
    "victory-points": RewardKind(counted=True),
    "luck": RewardKind(counted=True),
    "other": RewardKind(),
}


@dataclass(frozen=True, kw_only=True)
class Game(game.Game):
    """What all the quests of one rulebook share."""

    sides: Mapping[str, str] = field(default_factory=lambda: SIDES)
    reward_kinds: Mapping[str, RewardKind] = field(default_factory=lambda: REWARD_KINDS)
    onward: str | None = "next-quest"


class Reward(rewards.Reward, frozen=True):
    """Something that is won. The screen words it as its game declares; these are the usual words, for a quest's use."""

    @property
    def recipient(self) -> str:
        return SIDES.get(self.to, self.to)

    @property
    def prize(self) -> str:
        return REWARD_KINDS.get(self.kind, RewardKind()).describe(self)
