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
_AWAY = "away"


class Schemas(Struct, frozen=True):
    """The declared values of all that one quest saves."""

    state: Schema[State[Any]]
    figure: Schema[Figure]
    campaign: Schema[Sheet] | None

    def encode(self, state: State[Any]) -> Data:
        document: Data = {}
        if self.campaign:
            document["campaign"] = self.campaign.encode(state.campaign)
            if state.campaign.away:
                document["campaign"][_AWAY] = self._encode_figures(state.campaign.away)
        document |= {section: {} for section in SECTIONS}
        for name, saved in self.state.encode(state).items():
            document[self.state.values[name].section][name] = saved
        document["figures"] = self._encode_figures(state.figures)
        return document

    def decode(self, document: Mapping[str, Any]) -> State[Any]:
        """A fresh state that shares nothing with `document`."""
        state = self.state.record()
        if self.campaign:
            sheet = _table(document, "campaign")
            carried = {key: each for key, each in sheet.items() if key not in ("id", _AWAY)}
            state.campaign = self.campaign.fill(self.campaign.record(), carried, "campaign.")
            state.campaign.away = self._decode_figures(_table(sheet, _AWAY), f"campaign.{_AWAY}")
        state.figures = self._decode_figures(_table(document, "figures"), "figures")
        return self.state.fill(state, _sections(document), "")

    def _encode_figures(self, figures: Mapping[str, Figure]) -> Data:
        blank = self.figure.record()
        return {name: self.figure.encode(figure, blank) for name, figure in figures.items()}

    def _decode_figures(self, tables: Data, where: str) -> dict[str, Figure]:
        figures = {}
        for name, data in tables.items():
            if slug(name) != name or not isinstance(data, dict):
                raise DataError(f"{quoted(f'{where}.{name}')} must be a table with an id such as hero-1.")
            figures[name] = self.figure.fill(self.figure.record(id=name), data, f"{where}.{name}.")
        return figures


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
