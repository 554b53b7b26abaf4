"""The one gate between a phone and the game. A phone names a move from a list, and never writes a command."""

import shlex
from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Struct

from gm_assistant.engine.declare.own_moves import OwnAction, OwnTrack
from gm_assistant.engine.errors import AssistantError
from gm_assistant.engine.model.figure import Figure
from gm_assistant.engine.model.questions import Question
from gm_assistant.engine.model.state import State
from gm_assistant.engine.model.visibility import Audience
from gm_assistant.engine.run.access import offered_actions, sees
from gm_assistant.engine.run.commands import Command
from gm_assistant.engine.session.session import Session
from gm_assistant.engine.views.viewer import Viewer

PLAYERS = Audience.PLAYERS
NOT_YOURS = "That is not yours to do. Ask the game master."
NOT_NOW = "The rules do not allow that now. Ask the game master."

_DISCARD = OwnAction("discard-item", asks=("item",), when=lambda state, hero: bool(hero.belongings))
_TURN_DONE = OwnAction("turn-done", when=lambda state, hero: hero.present and not state.has_acted(hero))


class Refused(Exception):
    """Its words are written in this package. The game's own errors may tell of secrets, so none is passed on."""


class Move(Struct, frozen=True):
    """Something that one hero's player may do just now."""

    id: str
    """An action's id, or a track's name followed by + or -."""
    label: str
    """Empty for a track's."""
    command: Command
    asks: tuple[str, ...] = ()


def heroes(session: Session) -> dict[str, Figure]:
    """Those who have a seat, by id."""
    state = session.viewer(PLAYERS).state
    return {each.id: each for each in state.sheet_holders() if state.set_up and sees(PLAYERS, each)}


def moves(session: Session, hero: Figure) -> dict[str, Move]:
    """Everything that is allowed."""
    viewer = session.viewer(PLAYERS)
    sheets = viewer.scenario.game.sheets
    labels = {each.id: each.label for each in offered_actions(viewer.scenario, viewer.state, PLAYERS)}
    found = [move for track in sheets.own_tracks for move in _along(track, hero, viewer, labels)]
    for action in (*sheets.own_actions, _DISCARD, *([_TURN_DONE] if _has_the_turn(session, hero) else [])):
        if _is_of_use(action, viewer.state, hero, labels):
            found.append(Move(action.id, labels[action.id], _command(action, hero), action.asks))
    return {each.id: each for each in found}


def _along(track: OwnTrack, hero: Figure, viewer: Viewer, labels: dict[str, str]) -> Iterator[Move]:
    name = f"{hero.id}.{track.name}"
    owned = viewer.values.get(name)
    now = int(owned.value.read(hero)) if owned else None
    most = track.most(hero)
    for sign, action, end in (("+", track.up, most), ("-", track.down, 0)):
        if now is not None and end is not None and (now >= end if sign == "+" else now <= end):
            continue
        if action and _is_of_use(action, viewer.state, hero, labels):
            yield Move(track.name + sign, "", _command(action, hero), action.asks)
        elif owned and not action:
            yield Move(track.name + sign, "", Command("adjust", (name, sign)))


def _is_of_use(action: OwnAction, state: State[Any], hero: Figure, offered: dict[str, str]) -> bool:
    return action.id in offered and action.when(state, hero)


def _has_the_turn(session: Session, hero: Figure) -> bool:
    """One who has no row in the turn order acts whenever the party does."""
    units = session.view(PLAYERS).units
    return any(unit.status in ("current", None) for unit in units if hero.id in [each.id for each in unit.members])


def _command(action: OwnAction, hero: Figure) -> Command:
    return Command("do", (action.id,), {**action.given, action.hero: hero.id})


def admit(session: Session, seat: str, move_id: str, answers: Sequence[str]) -> str | Question:
    """The line to run, or else the next question for the player. Nothing in the game changes."""
    hero = heroes(session).get(seat)
    move = moves(session, hero).get(move_id) if hero else None
    if move is None:
        raise Refused(NOT_YOURS)
    given = dict(move.command.given)
    for answer in answers:
        asked = _next_question(session, move, given)
        if asked is None:
            raise Refused(NOT_YOURS)
        key, question = asked
        given[key] = _checked(question, answer)
    if asked := _next_question(session, move, given):
        return asked[1]
    return shlex.join([move.command.verb, *move.command.words, *(f"{key}={each}" for key, each in given.items())])


def _next_question(session: Session, move: Move, given: dict[str, str]) -> tuple[str, Question] | None:
    """Its key, and as much of it as the players may read. None if the player has no more to answer."""
    try:
        draft = session.try_out(Command(move.command.verb, move.command.words, given), PLAYERS)
    except AssistantError:
        raise Refused(NOT_NOW) from None
    if draft.asked is None:
        return None
    if draft.asked.question.id == "override":
        raise Refused(NOT_NOW)
    question = Viewer(draft.scenario, draft.state, PLAYERS).question(draft.asked.question)
    return (draft.asked.key, question) if question and question.id in move.asks and question.kind != "text" else None


def _checked(question: Question, answer: str) -> str:
    """Only what the page shows will do, so a guess at a hidden figure's id is refused like any other word."""
    if question.roll and answer == "roll":
        return answer
    if question.kind == "choice" and answer not in [each.id for each in question.choices]:
        raise Refused(NOT_YOURS)
    try:
        question.parse(answer)
    except AssistantError:
        raise Refused(NOT_YOURS) from None
    return answer
