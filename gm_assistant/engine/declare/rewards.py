"""What a quest pays, and to whom. Each game names its own sides and kinds of reward."""

from msgspec import Struct


class Reward(Struct, frozen=True):
    to: str
    """One of the game's `sides`."""
    kind: str
    """One of the game's `reward_kinds`."""
    name: str
    amount: int | None = 1
    """None if it is drawn at random, or goes to only some of a side."""
    note: str = ""


class RewardKind(Struct, frozen=True):
    label: str = ""
    """A word to put in front of a reward's name, if the name would not say what it is."""
    counted: bool = False
    """Whether even one of it is given with its number, as money and points are."""

    def describe(self, reward: Reward) -> str:
        """What is won, in words."""
        if reward.amount is None or (reward.amount == 1 and not self.counted):
            return reward.name
        return f"{reward.amount} {reward.name}"
