"""The moments a rule can hook on to. They are objects, so a misspelt one fails when the plugin loads."""

from typing import Any, Generic, TypeVarTuple

from msgspec import Struct, field

Ts = TypeVarTuple("Ts")


class Event(Generic[*Ts]):
    """A handler is given the table, then the event's arguments."""

    def __init__(self, name: str) -> None:
        self.name = name


class Window(Event[()]):
    """The start or the end of a phase."""


class Phase(Struct, frozen=True, eq=False):
    """A stretch of play with a window at each end. Two phases are the same only if they are one object."""

    id: str
    label: str
    start: Event[()] = field(default_factory=lambda: Window("start"))
    end: Event[()] = field(default_factory=lambda: Window("end"))
    turn: str = ""
    """What the log calls it, such as "The guards' turn", if not its label and "phase"."""


SETUP = Phase("setup", "Set-up")
"""Its start asks the set-up questions and places the figures; then the checklist shows."""

AFTERWARDS = Phase("afterwards", "Afterwards")
"""When a reminder is due once the quest has an outcome. Play never enters it."""

ANY_TIME = Phase("any-time", "Any time")
"""For an action that is offered in set-up, in play, after the outcome and between quests alike."""

ENDED: Event[()] = Event("ended")
"""An outcome has been confirmed."""

REWARD_CORRECTED: Event[Any] = Event("reward corrected")
"""A value that was set after the outcome has changed a reward. It is given the difference, which may be negative."""

NEXT_ENCOUNTER: Event[()] = Event("next encounter")
"""One encounter of a quest is over, and the next is about to be set up."""

# Each of these is given the figure. The first three come before the change, so a rule can ask or warn.
DAMAGING: Event[Any] = Event("damaging")
HEALING: Event[Any] = Event("healing")
MOVING: Event[Any] = Event("moving")
AFFLICTING: Event[Any] = Event("afflicting")
"""The figure has just been given the last of its conditions."""
FALLING: Event[Any, int] = Event("falling")
"""A figure is out of life, with this much damage to spare. A rule that gives it life again saves it."""
GAINING: Event[Any, str] = Event("gaining")
"""The figure is about to be given the item of that name."""
MOVED: Event[Any] = Event("moved")
DAMAGED: Event[Any, int] = Event("damaged")
DEFEATED: Event[Any] = Event("defeated")
REVIVED: Event[Any] = Event("revived")
"""A defeated figure is back, so whatever its defeat paid out should be taken back."""


TURN_DONE: Event[Any] = Event("turn done")
"""A hero's turn is marked done. A game that ticks figures off does so here."""
ACTING: Event[Any] = Event("acting")
"""A figure is about to do something. A game that ticks figures off begins its turn here, if that is due."""
TRACKING: Event[str] = Event("tracking")
"""Set-up has been told to keep sheets. It is given `sheets`, and then each of the game's `tracking` that is wanted."""

CORRECTED: Event[()] = Event("corrected")
"""A value has been set by hand. Unlike a trigger, this also comes after the outcome."""
