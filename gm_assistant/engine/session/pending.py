"""A command that is waiting for an answer."""

from msgspec import Struct, field
from msgspec.structs import replace

from gm_assistant.engine.run.commands import Command, parse
from gm_assistant.engine.run.transaction import SET_UP


class Pending(Struct, frozen=True):
    """A command that has stopped at a question. It is run again from the start with each answer."""

    line: str
    given: dict[str, str] = field(default_factory=dict)
    answers: dict[str, str] = field(default_factory=dict)
    by: str = ""
    instead_of: int = 0
    """The number of the step that it is to replace, if one is being entered again."""

    @property
    def command(self) -> Command:
        return SET_UP if self.line == SET_UP.line else replace(parse(self.line), by=self.by)
