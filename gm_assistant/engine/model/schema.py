"""The declared values of one dataclass, and its trip to and from plain data."""

from collections.abc import Iterator, Mapping
from dataclasses import fields
from typing import Any, Generic, TypeVar, cast, get_type_hints

import msgspec
from msgspec.structs import replace

from gm_assistant.engine.errors import CommandError, DataError, PluginError
from gm_assistant.engine.words import clean, did_you_mean, quoted, slug

from .values import Derived, Options, Value
from .visibility import Audience

R = TypeVar("R")
Data = dict[str, Any]

UNSAVED = {"saved": False}
"""Field metadata for what the owner of the record stores in its own way."""

_TYPES: Mapping[str, tuple[type, str]] = {
    "number": (int, "a whole number"),
    "flag": (bool, "true or false"),
    "choice": (str, "a word in quotes"),
    "text": (str, "text in quotes"),
    "tags": (list, "a list of words"),
}


class Schema(Generic[R]):
    def __init__(self, record: type[R], options: Mapping[str, Options]) -> None:
        """`options` supplies the choices that depend on the quest, such as a figure's place."""
        if "__dataclass_fields__" not in vars(record):
            raise PluginError(f"{record.__name__} needs the @dataclass decorator.")
        self.record = record
        self.values: dict[str, Value] = {}
        for attribute, declared in _declarations(record):
            name = declared.name or attribute.replace("_", "-")
            narrowed = options.get(name, declared.options)
            self.values[name] = replace(declared, name=name, attribute=attribute, options=narrowed)
        self.shown = [each for each in self.values.values() if each.kind != "data"]
        self.families = [each for each in self.values.values() if each.is_family]
        self.lists = {name for name, each in self.values.items() if each.is_list}
        self._saved = {name: each for name, each in self.values.items() if not each.inputs}
        self._renamed = {each.was: name for name, each in self._saved.items() if each.was}
        self._hints = get_type_hints(record)
        self._attributes = {*dir(record), *self._hints}

    def reads(self, key: str) -> bool:
        """Whether a save may have that key."""
        return key in self._saved or key in self._renamed or key in getattr(self.record, "RETIRED", ())

    def shows(self, attribute: str, record: R, audience: Audience) -> bool:
        return self.values[attribute.replace("_", "-")].visible.allows(audience, record)

    def encode(self, record: R, blank: R | None = None) -> Data:
        """Given a `blank` record, an empty value that is the same there is left out."""
        if not vars(record).keys() <= self._attributes:
            stray = min(vars(record).keys() - self._attributes)
            hint = did_you_mean(stray, [each.attribute for each in self._saved.values()])
            raise DataError(f"{self.record.__name__} declares no {quoted(stray)}.{hint}")
        data: Data = {}
        for name, value in self._saved.items():
            saved = getattr(record, value.attribute)
            if not saved and value.omitted_while_empty:
                continue
            if not saved and blank is not None and saved == getattr(blank, value.attribute):
                continue
            data[name] = saved
        return cast(Data, msgspec.to_builtins(data))

    def fill(self, record: R, data: Mapping[str, Any], prefix: str) -> R:
        """Copy `data` into `record`. A missing key keeps its default; `prefix` locates a bad one."""
        if not data.keys() <= self._saved.keys():
            data = self._under_todays_names(data, prefix)
        for name, value in self._saved.items():  # In the order of declaration, so a value may depend on earlier ones.
            if name in data:
                raw = data[name]
                is_ready = self._is_as_written(record, value, raw)
                setattr(record, value.attribute, raw if is_ready else self._convert(record, value, raw, prefix + name))
        return record

    def _is_as_written(self, record: R, value: Value, raw: Any) -> bool:
        """Whether `raw` is a single word or number just as the app itself writes it, and so needs no parsing."""
        match value.kind:
            case "number":
                return type(raw) is int and value.least <= raw <= value.most
            case "flag":
                return type(raw) is bool
            case "choice":
                return type(raw) is str and raw in value.options_for(record)
            case "text":
                return type(raw) is str and raw == clean(raw)
        is_plain = type(raw) in (int, bool) or (type(raw) is str and raw == clean(raw))
        return is_plain and type(raw) is self._hints[value.attribute]

    def _under_todays_names(self, data: Mapping[str, Any], prefix: str) -> Data:
        found: Data = {}
        for key, raw in data.items():
            name = key if key in self._saved else slug(key)
            if name in getattr(self.record, "RETIRED", ()):
                continue
            if name in self._renamed:
                # Undoing an old step brings the old name back beside the new one, and is meant to win.
                found[self._renamed[name]] = raw
            elif name in self.values and name not in self._saved:
                raise DataError(f"{prefix}{name} is worked out from {self.values[name].inputs}: remove it.")
            elif name not in self._saved:
                raise DataError(f"Unknown key {quoted(prefix + key)}.{did_you_mean(name, self._saved)}")
            elif name in found and not self._saved[name].was:
                raise DataError(f"{prefix}{name} is given twice.")
            else:
                found.setdefault(name, raw)
        return found

    def _convert(self, record: R, value: Value, raw: Any, name: str) -> object:
        if value.kind == "data":
            try:
                data = msgspec.convert(_cleaned(raw), self._hints[value.attribute], strict=False)
            except msgspec.ValidationError as problem:
                raise DataError(f"{name} is wrong: {clean(str(problem))}.") from None
            if value.is_family:
                _check_family(record, value, data, name)
            return data
        expected, wanted = _TYPES[value.kind]
        if type(raw) is not expected and not isinstance(raw, str):
            raise DataError(f"{name} must be {wanted}, not {quoted(raw)}.")
        if raw == []:
            return []
        if value.kind == "text":
            return clean(str(raw))  # Only typing has a limit: a list that rules add to may grow past it.
        try:
            return value.parse(record, ",".join(map(str, raw)) if isinstance(raw, list) else str(raw), name)
        except CommandError as problem:
            raise DataError(str(problem)) from None


def _check_family(record: object, value: Value, numbers: Mapping[str, int], name: str) -> None:
    known = value.options_for(record)
    for key, number in numbers.items():
        if key not in known:
            raise DataError(f"Unknown key {quoted(f'{name}.{key}')}.{did_you_mean(key, known)}")
        if not value.least <= number <= value.most:
            raise DataError(f"{name}.{key} takes a whole number from {value.least} to {value.most}, not {number}.")


def _cleaned(raw: Any) -> Any:
    if isinstance(raw, str):
        return clean(raw)
    if isinstance(raw, dict):
        return {clean(key): _cleaned(each) for key, each in raw.items()}
    return [_cleaned(each) for each in raw] if isinstance(raw, list) else raw


def _declarations(record: Any) -> Iterator[tuple[str, Value]]:
    for each in fields(record):
        if each.metadata != UNSAVED:
            yield each.name, each.metadata.get(Value, Value(kind="data"))
    for parent in reversed(record.__mro__):
        for attribute, member in vars(parent).items():
            if isinstance(member, Derived):
                yield attribute, member.value
