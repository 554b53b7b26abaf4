"""A state as plain data, in the sections of a save file, and the way back."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from gm_assistant.engine.declare.campaign import Sheet
from gm_assistant.engine.errors import DataError
from gm_assistant.engine.model.figure import Figure
from gm_assistant.engine.model.schema import Data, Schema
from gm_assistant.engine.model.state import State
from gm_assistant.engine.words import quoted, slug

SECTIONS = ("options", "rulings", "state")
PLAYED_AS = "played-as"
"""The key that names whose rules a quest from a file is played by."""


class Schemas(Struct, frozen=True):
    """The declared values of all that one quest saves."""

    state: Schema[State[Any]]
    figure: Schema[Figure]
    campaign: Schema[Sheet] | None

    def encode(self, state: State[Any]) -> Data:
        document: Data = {"campaign": self.campaign.encode(state.campaign)} if self.campaign else {}
        document |= {section: {} for section in SECTIONS}
        for name, saved in self.state.encode(state).items():
            document[self.state.values[name].section][name] = saved
        blank = self.figure.record()
        document["figures"] = {figure.id: self.figure.encode(figure, blank) for figure in state.figures.values()}
        return document

    def decode(self, document: Mapping[str, Any]) -> State[Any]:
        """A fresh state that shares nothing with `document`."""
        state = self.state.record()
        if self.campaign:
            carried = {key: each for key, each in _table(document, "campaign").items() if key != "id"}
            state.campaign = self.campaign.fill(self.campaign.record(), carried, "campaign.")
        for name, data in _table(document, "figures").items():
            if slug(name) != name or not isinstance(data, dict):
                raise DataError(f"{quoted('figures.' + name)} must be a table with an id such as hero-1.")
            state.add(self.figure.fill(self.figure.record(id=name), data, f"figures.{name}."))
        return self.state.fill(state, _sections(document), "")


def _table(document: Mapping[str, Any], section: str) -> Data:
    data = document.get(section, {})
    if not isinstance(data, dict):
        raise DataError(f"{section} must be a table: [{section}].")
    return data


def _sections(document: Mapping[str, Any]) -> Data:
    merged: Data = {}
    for section in SECTIONS:
        data = _table(document, section)
        if twice := merged.keys() & data.keys():
            raise DataError(f"{quoted(min(twice))} is given twice.")
        merged |= data
    return merged
