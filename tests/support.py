"""The bundled quests, and the helper that plays one."""

import os
from unittest.mock import patch

from gm_assistant.api.testing import Play
from gm_assistant.plugins import Plugins

# This runs as the tests are collected, before the fixture that hides the user's own quests.
with patch.dict(os.environ, HOME=os.devnull, XDG_DATA_HOME=os.devnull, GM_ASSISTANT_SCENARIOS=""):
    PLUGINS = Plugins()
    SCENARIOS = [each.id for each in PLUGINS.catalogue().scenarios]

__all__ = ["PLUGINS", "SCENARIOS", "Play"]
