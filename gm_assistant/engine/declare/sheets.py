"""What a game's character sheets hold, beyond the values that are declared on its figures."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from msgspec import Struct

from gm_assistant.engine.model.catalogue import Catalogue, Entry
from gm_assistant.engine.model.visibility import Predicate, always

from .own_moves import OwnAction, OwnTrack
from .rules import Rules


class PackingStep(Struct, frozen=True):
    """Something to write down before the box is closed."""

    id: str
    label: str
    question: str
    secret: bool = False
    wanted: Predicate = always
    known: Callable[[Any], str] = lambda state: ""
    """The answer, given the state, if the app has it. The question is then not asked."""


@dataclass(frozen=True, kw_only=True)
class Sheets:
    """What a game's sheets can hold, and what is written down when it is packed away."""

    items: Catalogue[Entry] = field(default_factory=lambda: Catalogue("Item"))
    """What `give-item` lists."""
    catalogues: Sequence[Catalogue[Entry]] = ()
    """Any others, for the look-up and for the sheet's own descriptions."""
    rules: Sequence[Rules[Any]] = ()
    """The actions on a sheet. They are in force between a campaign's quests too, where the state is not the game's."""
    packing: Sequence[PackingStep] = ()
    own_tracks: Sequence[OwnTrack] = ()
    own_actions: Sequence[OwnAction] = ()
    """These two are what a player may do from a phone, besides discarding an item and marking a turn done."""

    tracking: Mapping[str, str] = field(default_factory=dict)
    """What else set-up offers to track, each on top of the sheets and of those before it: ids with their labels."""

    def id_of(self, name: str) -> str:
        """What a save calls the card of that name. Anything that no catalogue has stays as it is."""
        found = (entry for each in (self.items, *self.catalogues) if (entry := each.find(name)))
        return next((each.id for each in found), name)

    def name_of(self, saved: str) -> str:
        """The way back from `id_of`."""
        found = (each.entries[saved] for each in (self.items, *self.catalogues) if saved in each.entries)
        return next((each.name for each in found), saved)

    def describe(self, name: str) -> str:
        return next(filter(None, (each.describe(name) for each in (self.items, *self.catalogues))), "")
