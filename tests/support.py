"""The bundled quests, and the helper that plays one."""

from gm_assistant.api.testing import Play
from gm_assistant.plugins import Plugins

PLUGINS = Plugins()
SCENARIOS = [each.id for each in PLUGINS.catalogue().scenarios]

__all__ = ["PLUGINS", "SCENARIOS", "Play"]
