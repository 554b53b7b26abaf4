"""The errors that storage raises."""

from gm_assistant.engine.errors import AssistantError


class SaveError(AssistantError):
    """A file cannot be read or written. The message names the file and the cause."""


def cause(problem: OSError) -> str:
    return (problem.strerror or type(problem).__name__).lower()


class TooLarge(SaveError):
    """The game has grown past what could be opened again."""
