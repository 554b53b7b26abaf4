"""Preferences that belong to the user and not to one session. Losing them must never stop a game."""

import contextlib
import tomllib
from pathlib import Path

import tomli_w
from platformdirs import user_config_path

from gm_assistant.engine.errors import DataError

from . import disk


def _path() -> Path:
    return user_config_path("gm-assistant") / "settings.toml"


def read() -> dict[str, str]:
    try:
        return {key: str(each) for key, each in tomllib.loads(disk.read(_path())).items()}
    except (DataError, tomllib.TOMLDecodeError):
        return {}


def write(key: str, value: str) -> None:
    with contextlib.suppress(OSError):
        _path().parent.mkdir(parents=True, exist_ok=True)
        disk.write(_path(), tomli_w.dumps(read() | {key: value}))
