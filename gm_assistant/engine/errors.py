"""The failures a user can be told about. Each message names the cause and, if there is one, the way out."""

import re

_CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f]")
"""A message may repeat a file's name, which could otherwise steer the terminal."""


class AssistantError(Exception):
    """Base of every error that is shown as a message, never as a traceback."""

    def __str__(self) -> str:
        return _CONTROL.sub("", super().__str__())


class CommandError(AssistantError):
    """A command cannot be carried out. Nothing has changed."""


class WouldNotStay(CommandError):
    """The rules would at once change a value that was set by hand."""


class RuleError(AssistantError):
    """A plugin's rule raised. The game stands as it did before the command."""


class DataError(AssistantError):
    """Saved or bundled data has an unknown key or an impossible value."""


class PluginError(AssistantError):
    """A scenario is missing, or is declared in a way that cannot work."""
