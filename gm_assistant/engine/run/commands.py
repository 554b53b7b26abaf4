"""The command language shared by the palette and the line modes."""

import re
import shlex

from msgspec import Struct, field

from gm_assistant.engine.errors import CommandError
from gm_assistant.engine.words import clean, did_you_mean, quoted

LONGEST_LINE = 10_000
LONGEST_ANSWER = 100_000
"""A question has a limit of its own, which may be far above that of any other line."""
_BACKSLASHES = re.compile(r"""(?<= )\\\\(?=\w)|(?P<escape>\\[\\ '"])|\\""")
"""A backslash escapes only a space, a quote or another. The rest, as in a Windows path, are kept."""


class Verb(Struct, frozen=True):
    usage: str
    about: str
    least: int = 0
    most: int | None = 0
    """How many words follow it; None for any number."""


VERBS = {
    "next": Verb("next", "Go to the next turn or phase"),
    "do": Verb("do ACTION [NAME=VALUE]...", "Start an action", 1, None),
    "answer": Verb("answer VALUE", "Answer the open question", 0, None),
    "fill": Verb("fill NAME=VALUE...", "Answer the open question and some that follow it", 1, None),
    "back": Verb("back", "Take back one answer"),
    "cancel": Verb("cancel", "Drop the unfinished command"),
    "set": Verb("set NAME VALUE", "Set a value or a ruling by hand", 2, None),
    "adjust": Verb("adjust NAME +|-", "Move a value up or down by one", 2, 2),
    "undo": Verb("undo", "Undo one step"),
    "redo": Verb("redo", "Redo one step"),
    "jump": Verb("jump STEP", "Undo or redo until that step", 1, 1),
    "take-back": Verb("take-back STEP", "Take that step out, and play the later ones again", 1, 1),
    "re-enter": Verb("re-enter STEP", "Answer that step's questions afresh, and play the later ones again", 1, 1),
    "note": Verb("note TEXT", "Write in the game master's log", 1, None),
    "mute": Verb("mute REMINDER", "Hide a standing reminder, or bring it back", 1, 1),
    "roll": Verb("roll DIE...", "Roll some of the game's dice", 1, None),
    "measure": Verb("measure FROM TO", "Give the distance and sight between two squares, places or figures", 2, 2),
    "save": Verb("save FILE", "Save a copy; if saving has failed, play on in it", 1, None),
    "keep-map": Verb("keep-map", "Start later games of this quest with this game's map"),
    "log": Verb("log", "Show the latest steps"),
    "help": Verb("help", "List these commands"),
    "view": Verb("view [players]", "Show the view again", 0, 1),
}


class Command(Struct, frozen=True):
    verb: str
    words: tuple[str, ...] = ()
    given: dict[str, str] = field(default_factory=dict)
    by: str = ""
    """Where it came from, for the log, if not from the game master."""

    @property
    def line(self) -> str:
        """The command without its given answers."""
        return shlex.join([self.verb, *self.words])


def parse(line: str) -> Command:
    """Read one line, quoted as in a shell."""
    verb, *words = _split(line) or [""]
    verb = verb.lower()
    if verb not in VERBS:
        problem = f"There is no command {quoted(verb)}.{did_you_mean(verb, VERBS)}" if verb else "No command."
        raise CommandError(f"{problem} Type help for the list.")
    form = VERBS[verb]
    if len(words) < form.least or (form.most is not None and len(words) > form.most):
        raise CommandError(f"Usage: {form.usage}")
    if verb == "view" and words not in ([], ["players"]):
        raise CommandError(f"Usage: {form.usage}")
    if verb == "do":
        return Command(verb, (words[0],), pairs(words[1:]))
    if verb == "fill":
        return Command(verb, (), pairs(words))
    return Command(verb, tuple(words))


def pairs(words: list[str]) -> dict[str, str]:
    """`NAME=VALUE` words as a mapping."""
    found = {}
    for each in words:
        name, equals, value = clean(each).partition("=")
        if not (name and equals):
            raise CommandError(f"Expected NAME=VALUE, not {quoted(each)}.")
        found[name.lower()] = value
    return found


def _split(line: str) -> list[str]:
    longest = LONGEST_ANSWER if line.startswith(("answer ", "fill ")) else LONGEST_LINE
    if len(line) > longest:
        raise CommandError(f"A command may be at most {longest} characters long.")
    if re.search("[\udc80-\udcff]", line):
        raise CommandError("That line is not UTF-8.")
    if not {"'", '"', "\\"}.intersection(line):
        return [each for each in clean(line).split(" ") if each]
    # An apostrophe inside a word belongs to a name or a contraction, and opens no quotation.
    shielded = re.sub(r"(?<=\w)'(?=\w)", "\0", clean(line))
    shielded = _BACKSLASHES.sub(lambda found: found["escape"] or found[0].replace("\\", "\1"), shielded)
    try:
        return [each.replace("\0", "'").replace("\1", "\\") for each in shlex.split(shielded)]
    except ValueError as problem:
        raise CommandError(f"Cannot read that line: {str(problem).lower()}.") from None
