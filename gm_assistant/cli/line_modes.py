"""Reads commands from standard input, and answers each after it is saved."""

import shlex
import sys
import time

from msgspec.structs import replace

from gm_assistant.dispatch import Reply, run_line
from gm_assistant.engine.errors import AssistantError
from gm_assistant.engine.model.visibility import Audience
from gm_assistant.engine.run.commands import VERBS, parse
from gm_assistant.engine.views.view import View
from gm_assistant.engine.words import clean_lines, joined, word
from gm_assistant.storage import Follower, SessionFile

from . import json_view, plain_view


def play_json(file: SessionFile) -> None:
    _say(json_view.render(file.session.view(), Reply(notice=file.opening_notice), saved=not file.unsaved))
    for line in sys.stdin:
        view, reply = _step(file, line)
        _say(json_view.render(view, reply, saved=not file.unsaved))


def play_text(file: SessionFile) -> None:
    shown = file.session.view()
    _say(f"Saving to {file.path}. Type help for the commands, or quit.")
    _say(plain_view.render(shown, Reply(notice=file.opening_notice)))
    for line in sys.stdin:
        if line.strip().lower() == "quit":
            return
        line = _spelled_out(line.strip(), file.session.view())
        view, reply = _step(file, line)
        if reply == Reply() and (view.step or 0) > (shown.step or view.step or 0):
            reply = Reply(notice=f"Done: {file.session.history.done[-1].log}")
        _say("\n" + (plain_view.render(view, reply, None if line.startswith("view") else shown) or "Done."))
        shown = view


def watch_text(follower: Follower) -> None:
    """Print the players' view, and again each time it changes."""
    while True:
        _say("Waiting for the save.\n" if follower.stale else plain_view.render(follower.view, Reply()) + "\n")
        while not follower.poll():
            time.sleep(follower.POLL_SECONDS)


def _spelled_out(line: str, view: View) -> str:
    """People may type a bare answer or a bare action, and an empty line for the default answer."""
    first = line.partition(" ")[0].lower()
    if view.question and (first not in VERBS or (line == "roll" and view.question.roll)):
        return shlex.join(["answer", line or word(view.question.default)])
    return f"do {line}" if first in [each.id for each in view.actions] else line


def _step(file: SessionFile, line: str) -> tuple[View, Reply]:
    reply = run_line(file, line)
    if file.unsaved:
        reply = replace(
            reply, notice=joined(file.unsaved, "`save FILE` saves somewhere else.", reply.notice, between=" ")
        )
    if not reply.error and parse(line).line == "view players":
        try:
            return file.session.view(Audience.PLAYERS), Reply()
        except AssistantError as problem:
            reply = Reply(error=str(problem))
    return file.session.view(), reply


def _say(text: str) -> None:
    print(clean_lines(text), flush=True)
