"""The failures a user can be told about. Each message names the cause and, if there is one, the way out."""


class AssistantError(Exception):
    """Base of every error that is shown as a message, never as a traceback."""


class CommandError(AssistantError):
    """A command cannot be carried out. Nothing has changed."""


class RuleError(AssistantError):
    """A plugin's rule raised. The game stands as it did before the command."""


class DataError(AssistantError):
    """Saved or bundled data has an unknown key or an impossible value."""


class PluginError(AssistantError):
    """A scenario is missing, or is declared in a way that cannot work."""
