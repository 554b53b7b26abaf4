"""A state as plain data, in the sections of a save file, and the way back."""

import re
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from msgspec import Struct

from gm_assistant.engine.declare.campaign import Sheet
from gm_assistant.engine.declare.sheets import Sheets
from gm_assistant.engine.errors import DataError
from gm_assistant.engine.model.figure import Figure
from gm_assistant.engine.model.schema import Data, Schema
from gm_assistant.engine.model.state import State
from gm_assistant.engine.words import quoted, slug

SECTIONS = ("options", "rulings", "state")
PLAYED_AS = "played-as"
"""The key that names whose rules a quest from a file is played by."""
_AWAY = "away"
_LISTED = re.compile(r"[^,\s][^,]*")
R = TypeVar("R")


class Schemas(Struct, frozen=True):
    """The declared values of all that one quest saves."""

    state: Schema[State[Any]]
    figure: Schema[Figure]
    campaign: Schema[Sheet] | None
    cards: Sheets
    """Rules know a card by its name, and a save by its id, so that rewording one breaks no save."""

    def encode(self, state: State[Any]) -> Data:
        document: Data = {}
        if self.campaign:
            document["campaign"] = self._encode(self.campaign, state.campaign)
            if state.campaign.away:
                document["campaign"][_AWAY] = self._encode_figures(state.campaign.away)
        document |= {section: {} for section in SECTIONS}
        for name, saved in self._encode(self.state, state).items():
            document[self.state.values[name].section][name] = saved
        document["figures"] = self._encode_figures(state.figures)
        return document

    def decode(self, document: Mapping[str, Any]) -> State[Any]:
        """A fresh state that shares nothing with `document`."""
        state = self.state.record()
        if self.campaign:
            sheet = _table(document, "campaign")
            carried = {key: each for key, each in sheet.items() if key not in ("id", _AWAY)}
            state.campaign = self._fill(self.campaign, self.campaign.record(), carried, "campaign.")
            state.campaign.away = self._decode_figures(_table(sheet, _AWAY), f"campaign.{_AWAY}")
        state.figures = self._decode_figures(_table(document, "figures"), "figures")
        return self._fill(self.state, state, _sections(document), "")

    def _encode_figures(self, figures: Mapping[str, Figure]) -> Data:
        blank = self.figure.record()
        return {name: self._encode(self.figure, figure, blank) for name, figure in figures.items()}

    def _decode_figures(self, tables: Data, where: str) -> dict[str, Figure]:
        figures = {}
        for name, data in tables.items():
            if slug(name) != name or not isinstance(data, dict):
                raise DataError(f"{quoted(f'{where}.{name}')} must be a table with an id such as hero-1.")
            figures[name] = self._fill(self.figure, self.figure.record(id=name), data, f"{where}.{name}.")
        return figures

    def _encode(self, schema: Schema[R], record: R, blank: R | None = None) -> Data:
        return _with_cards_as(self.cards.id_of, schema, schema.encode(record, blank))

    def _fill(self, schema: Schema[R], record: R, data: Data, prefix: str) -> R:
        return schema.fill(record, _with_cards_as(self.cards.name_of, schema, data), prefix)


def _with_cards_as(called: Callable[[str], str], schema: Schema[Any], data: Data) -> Data:
    """`data` with each thing in its lists under the name that `called` gives it."""
    lists: Data = {}
    for name in data.keys() & schema.lists:
        if isinstance(listed := data[name], str):
            lists[name] = _LISTED.sub(lambda found: called(found[0]), listed)
        elif isinstance(listed, list):
            lists[name] = [called(each) if isinstance(each, str) else each for each in listed]
    return data | lists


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
