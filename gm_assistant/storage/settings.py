"""Preferences that belong to the user and not to one session. Losing them must never stop a game."""

import contextlib
from pathlib import Path

import tomli_w
from platformdirs import user_config_path

from gm_assistant.engine.errors import DataError

from . import bounded_toml, disk


def _path() -> Path:
    return user_config_path("gm-assistant") / "settings.toml"


def read() -> dict[str, str]:
    try:
        return {key: each for key, each in bounded_toml.loads(disk.read(_path())).items() if isinstance(each, str)}
    except (DataError, RuntimeError):  # The second is for a user who has no home.
        return {}


def write(key: str, value: str) -> None:
    with contextlib.suppress(OSError, RuntimeError):
        _path().parent.mkdir(parents=True, exist_ok=True)
        disk.write(_path(), tomli_w.dumps(read() | {key: value}))
