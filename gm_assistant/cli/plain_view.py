"""The view as plain sentences, with no drawing and no colour."""

from collections.abc import Iterator

from gm_assistant.engine.model.questions import Question
from gm_assistant.engine.views.view import Gauge, Piece, View
from gm_assistant.engine.words import with_aside, word
from gm_assistant.library.dispatch import Reply


def render(view: View, reply: Reply, previous: View | None = None) -> str:
    """The whole view or, after `previous`, only what has changed and what is wanted now."""
    if reply.error:
        return f"Error: {reply.error}"
    old = set(_board(previous)) if previous else set()
    lines = [reply.notice] if reply.notice else []
    lines += [each for each in _board(view) if each not in old]
    if not previous or (view.heading, view.prompts) != (previous.heading, previous.prompts):
        lines += [f"- {each.text} [{each.citation}]" for each in view.prompts]
    if not previous or view.rewards != previous.rewards:
        lines += [with_aside(f"Reward: {each.recipient}: {each.prize}", each.note) for each in view.rewards]
    if view.question:
        lines.append(_question(view.question))
    elif view.actions and (not previous or previous.question or previous.actions != view.actions):
        lines.append(f"Type next, or do one of: {', '.join(each.id for each in view.actions if not each.warning)}")
    return "\n".join(lines)


def _board(view: View) -> Iterator[str]:
    yield view.heading
    yield from (with_aside(f"Turn: {row.label}", row.detail) for row in view.turns if row.status == "current")
    yield from map(_gauge, (*view.counters, *view.pools))
    if acted := [each.name for each in view.units if each.status == "done" and each.members]:
        yield f"Have acted: {', '.join(acted)}"
    crowded = len(view.areas) > 12
    for area in (each for each in view.areas if each.tokens or each.pieces or not crowded):
        yield f"{area.name}: {', '.join([*area.tokens, *map(_piece, area.pieces)]) or 'empty'}"
    for goal in view.goals:
        yield with_aside(f"To win, {goal.side}: {goal.text}", "" if goal.basis == "printed" else "ruling")


def _gauge(gauge: Gauge) -> str:
    shown = "covered" if gauge.covered else gauge.shown
    hint = "" if "\n" in gauge.hint else gauge.hint  # One of several lines is a drawing.
    if gauge.limit:
        shown += f" of {gauge.limit}"
    return f"{gauge.label} ({gauge.name}): {shown}. {hint}".strip()


def _piece(piece: Piece) -> str:
    life = [f"{piece.life} of {piece.full_life}"] if piece.full_life else []
    return with_aside(piece.name, "; ".join([*life, *piece.marks]))


def _question(question: Question) -> str:
    roster = question.roster
    span = f"{question.least} to {question.most}"
    expected = {
        "yes-no": "yes or no",
        "number": f"{span}, or roll" if question.roll else span,
        "choice": ", ".join(f"{each.id} ({each.label})" for each in question.choices),
        "text": f"a team from {', '.join(f'{r.id} ({r.cost})' for r in roster.recruits)}" if roster else "any text",
    }[question.kind]
    default = word(question.default) or "skip"
    return f"Question ({question.id}): {question.text} Answer {expected}. An empty line means {default}."
