"""A named part of the board."""

from collections.abc import Callable, Iterable
from typing import Any

from msgspec import Struct, field
from msgspec.structs import force_setattr

from gm_assistant.engine.model.visibility import ALL, Visibility
from gm_assistant.engine.words import id_for

from . import origin


class Place(Struct, frozen=True):
    name: str
    tokens: Callable[[Any], Iterable[str]] = lambda state: ()
    """The tokens and doors in it, in words."""
    visible: Visibility = ALL
    where: str = field(default_factory=origin.of_caller)
    id: str = ""
    """What a save calls it. Left out, it is made from the name."""

    def __post_init__(self) -> None:
        force_setattr(self, "id", id_for(self.name, self.id))
