import os
from pathlib import Path

import pytest
from hypothesis import settings

from gm_assistant.library.saves import Library
from gm_assistant.plugins import Plugins

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _own_folders(tmp_path, monkeypatch):
    """No test may read or write the user's own saves, quests or settings."""
    for name in ("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    if os.name == "nt":  # There the folders do not follow those variables.
        monkeypatch.setattr("gm_assistant.storage.settings.user_config_path", lambda name: tmp_path / "home" / name)
        monkeypatch.setattr("gm_assistant.plugins.finding.user_data_path", lambda name: tmp_path / "home" / name)
    monkeypatch.setenv("GM_ASSISTANT_SAVES", str(tmp_path / "saves"))
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[1]))  # For the programs that a test starts.
    monkeypatch.setenv("GM_ASSISTANT_HOST", "127.0.0.1")
    for name in ("GM_ASSISTANT_SCENARIOS", "NO_COLOR"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def library(tmp_path):
    return Library(Plugins(), tmp_path / "saves", seed=1)
