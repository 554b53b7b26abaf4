"""Reads the numbers that a game keeps beside its code."""

from pathlib import Path
from typing import Any, TypeVar

import msgspec
import tomli

from gm_assistant.engine.declare.rules import Rules
from gm_assistant.engine.errors import DataError
from gm_assistant.engine.model.catalogue import Catalogue, Entry
from gm_assistant.storage import disk

T = TypeVar("T")
E = TypeVar("E", bound=Entry)


class Card(msgspec.Struct, frozen=True, forbid_unknown_fields=True, rename="kebab"):
    """Base for printed data, so that a misspelt key is an error."""


def reference(module_file: str, name: str = "reference.toml") -> Rules[Any]:
    """Look-up entries from a TOML file of headings and summaries."""
    rules: Rules[Any] = Rules()
    for heading, summary in load_data(module_file, name, dict[str, str]).items():
        rules.explain(summary, rule=heading)
    return rules


def load_data(module_file: str, name: str, shape: type[T]) -> T:
    """The TOML file `name`, a path from the folder of `module_file`, checked against `shape`."""
    path = Path(module_file).parent / name
    try:
        return msgspec.convert(tomli.loads(disk.read(path)), shape, str_keys=True)
    except (DataError, tomli.TOMLDecodeError, msgspec.ValidationError) as problem:
        raise DataError(f"{path}: {problem}") from None


def load_catalogue(module_file: str, name: str, label: str, shape: type[E], *, currency: str = "") -> Catalogue[E]:
    """The TOML file `name`, which has a table for each entry under that entry's name."""
    tables = load_data(module_file, name, dict[str, dict[str, Any]])
    try:
        entries = [msgspec.convert({"name": title, **table}, shape) for title, table in tables.items()]
    except msgspec.ValidationError as problem:
        raise DataError(f"{Path(module_file).parent / name}: {problem}") from None
    return Catalogue(label, entries, currency=currency)
