"""The moments that an ability can hook on to, besides the engine's own events."""

from typing import Any

from msgspec import Struct

from gm_assistant.api.game import Event


class Stage(Struct, frozen=True, eq=False):
    """A step of an attack. Its hooks change nothing, since the odds run them too."""

    is_the_targets: bool


ATTACKING = Stage(is_the_targets=False)
"""Before the attack dice are rolled."""
DEFENDING = Stage(is_the_targets=True)
"""Before a target's defence dice are rolled."""
ATTACK_ROLLED = Stage(is_the_targets=False)
"""After both rolls, for the attacker. The abilities that a surge buys are run at this stage too."""
DEFENCE_ROLLED = Stage(is_the_targets=True)
"""After both rolls, for a target."""

ATTACK_OVER: Event[Any] = Event("attack over")
"""It is given the attack. Its own hooks run for the attacker's cards, and for any card that was used in it."""
USED: Event[()] = Event("used")
"""It has been picked from a menu, and paid for."""

# Each of these is given a figure first.
TURN_BEGINS: Event[Any] = Event("turn begins")
TURN_ENDS: Event[Any] = Event("turn ends")
RESTING: Event[Any] = Event("resting")
RESTED: Event[Any, int] = Event("rested")
"""A rest has recovered so much fatigue."""
STOOD_UP: Event[Any] = Event("stood up")
SEARCHED: Event[Any] = Event("searched")
TIRING: Event[Any, "Strain"] = Event("tiring")
TESTING: Event[Any, "AttributeTest"] = Event("testing")
TEST_FAILED: Event[Any, "AttributeTest"] = Event("test failed")


class Strain(Struct):
    """The fatigue that a figure is about to suffer. A hook may lower it."""

    amount: int


class AttributeTest(Struct):
    """A hook may change what is needed, or have a failed test rolled again."""

    attribute: str
    bonus: int = 0
    is_rolled_again: bool = False
