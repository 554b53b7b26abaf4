"""Reads commands from standard input, and answers each after it is saved."""

import json
import shlex
import sys
import time
from abc import ABC, abstractmethod
from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from gm_assistant.engine.errors import AssistantError
from gm_assistant.engine.model.visibility import Audience
from gm_assistant.engine.run.commands import VERBS, parse
from gm_assistant.engine.views.json_view import as_data
from gm_assistant.engine.views.view import View
from gm_assistant.engine.words import clean_lines, joined, word
from gm_assistant.library.dispatch import Reply, run_line
from gm_assistant.storage import Follower, SessionFile

from . import plain_view


class Phones(Struct, frozen=True):
    url: str
    obey: Callable[[list[str]], Reply]
    """Given the words of a line that starts with `phones`."""


class LineMode(ABC):
    def __init__(self, file: SessionFile) -> None:
        self.file = file
        self.phones: Phones | None = None

    @abstractmethod
    def opening(self) -> str: ...

    @abstractmethod
    def answer(self, line: str) -> str | None:
        """None ends the game."""

    def _is_for_the_phones(self, line: str) -> bool:
        return self.phones is not None and line.split()[:1] == ["phones"]

    def _step(self, line: str) -> tuple[View, Reply]:
        file = self.file
        if self.phones and self._is_for_the_phones(line):
            return self._view(), self.phones.obey(line.split()[1:])
        is_an_undo = line.strip().lower() in ("undo", "redo")  # Its notice quotes the log.
        reply = run_line(file, line, self._audience if is_an_undo else Audience.GAME_MASTER)
        if file.unsaved:
            reply = replace(
                reply, notice=joined(file.unsaved, "`save FILE` saves somewhere else.", reply.notice, between=" ")
            )
        if not reply.error and parse(line).line == "view players":
            try:
                return file.session.view(Audience.PLAYERS), Reply()
            except AssistantError as problem:
                reply = Reply(error=str(problem))
        return self._view(), reply

    @property
    def _audience(self) -> Audience:
        return Audience.GAME_MASTER

    def _view(self) -> View:
        return self.file.session.view(self._audience)


class JsonMode(LineMode):
    def opening(self) -> str:
        return self._render(self.file.session.view(), Reply(notice=self.file.opening_notice))

    def answer(self, line: str) -> str:
        return self._render(*self._step(line))

    def _render(self, view: View, reply: Reply) -> str:
        phones = {"phones": {"url": self.phones.url}} if self.phones else {}
        return json.dumps(as_data(view, reply.error, reply.notice, saved=not self.file.unsaved, **phones))


class TextMode(LineMode):
    @property
    def _audience(self) -> Audience:
        """With nobody as the enemy, it is the players who read this."""
        return Audience.PLAYERS if self.file.session.is_unattended else Audience.GAME_MASTER

    def opening(self) -> str:
        self._shown = self._view()
        self._steps = len(self.file.session.history.done)
        view = plain_view.render(self._shown, Reply(notice=self.file.opening_notice))
        return f"Saving to {self.file.path}. Type help for the commands, or quit.\n{view}"

    def answer(self, line: str) -> str | None:
        if line.strip().lower() == "quit":
            return None
        line = line if self._is_for_the_phones(line) else _spelled_out(line.strip(), self._view())
        return self._render(*self._step(line), is_whole=line.startswith("view"))

    def hear_of(self, reply: Reply) -> None:
        """A phone has taken a step."""
        say(self._render(self._view(), reply))

    def _render(self, view: View, reply: Reply, *, is_whole: bool = False) -> str:
        shown = self._shown
        history = self.file.session.history.done
        if reply == Reply() and len(history) > self._steps:
            done = history[-1].log if self._audience is Audience.GAME_MASTER else history[-1].public
            reply = Reply(notice=f"Done: {done}" if done else None)
        self._steps = len(history)
        self._shown = view
        return "\n" + (plain_view.render(view, reply, None if is_whole else shown) or "Done.")


def play(mode: LineMode) -> None:
    say(mode.opening())
    converse(mode.answer)


def converse(answer: Callable[[str], str | None]) -> None:
    for line in sys.stdin:
        text = answer(line)
        if text is None:
            return
        say(text)


def watch_text(follower: Follower) -> None:
    """Print the players' view, and again each time it changes."""
    while True:
        say("Waiting for the save.\n" if follower.stale else plain_view.render(follower.view, Reply()) + "\n")
        while not follower.poll():
            time.sleep(follower.POLL_SECONDS)


def _spelled_out(line: str, view: View) -> str:
    """People may type a bare answer or a bare action, and an empty line for the default answer."""
    first = line.partition(" ")[0].lower()
    if view.question and (first not in VERBS or (line == "roll" and view.question.roll)):
        return shlex.join(["answer", line or word(view.question.default)])
    return f"do {line}" if first in [each.id for each in view.actions] else line


def say(text: str) -> None:
    print(clean_lines(text), flush=True)
