"""One command, run on a draft of the state: the command itself, then triggers, then endings."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from gm_assistant.engine.errors import CommandError
from gm_assistant.engine.model.figure import Figure
from gm_assistant.engine.model.state import State
from gm_assistant.engine.model.visibility import ALL, GM, Audience
from gm_assistant.engine.words import did_you_mean, quoted, slug, with_aside

from . import endings, figure_actions
from .access import find_value, offered_actions
from .asking import Answers, Asked
from .commands import Command
from .history import Mark
from .scenario import Scenario
from .table import Table

SET_UP = Command("setup")
"""Never typed: it is the unfinished command of a quest that has not been set up."""


class Draft(Struct, frozen=True):
    """How far a command got."""

    scenario: Scenario
    state: State[Any]
    asked: Asked | None = None
    log: str = ""
    public: str | None = None
    marks: tuple[Mark, ...] = ()


def run(
    scenario: Scenario,
    state: State[Any],
    command: Command,
    answers: Answers,
    audience: Audience = Audience.GAME_MASTER,
    *,
    triggers: bool = True,
) -> Draft:
    """Change `state`, which the caller throws away if this raises or stops at a question."""
    table = Table(scenario, state, answers)
    try:
        with scenario.blame(f"the command {command.verb}"):
            label, public = _perform(table, command, audience)
            if command is SET_UP:
                _preset(table, answers)
            if triggers and table.state.set_up and not table.state.over:
                table.fire_triggers()
                endings.offer(table)
    except Asked as asked:
        asked.question = replace(asked.question, earlier=tuple(table.answered))
        return Draft(table.scenario, table.state, asked)
    public_line = _line(table, label) if public and not table.touches_secret else None
    return Draft(table.scenario, table.state, None, _line(table, label, secrets=True), public_line, tuple(table.marks))


def _perform(table: Table[Any], command: Command, audience: Audience) -> tuple[str, bool]:
    """Carry out the command alone. Returns its name for the log, and whether the players may read that."""
    match command.verb:
        case "setup":
            table.set_up()
            return "Set-up", True
        case "next":
            return _next(table), True
        case "do":
            return _do(table, command.words[0], audience)
        case "set":
            return _set(table, command.words[0], " ".join(command.words[1:]), audience)
        case "mute":
            return _mute(table, command.words[0], audience), False
        case "note":
            if not "".join(command.words).strip():
                raise CommandError("The note is empty.")
            table.marks.append(Mark("note", " ".join(command.words)))
            return f"Note: {' '.join(command.words)}", False
    raise CommandError(f"{command.verb} cannot be left unfinished.")


def _next(table: Table[Any]) -> str:
    state = table.state
    if state.over:
        raise CommandError(f"The {table.scenario.game.words.quest} is over. Undo to go back into it.")
    state.told = []
    table.scenario.game.turns.advance(table)
    return f"Turn: {table.scenario.phases[table.state.phase].label}"


def _do(table: Table[Any], name: str, audience: Audience) -> tuple[str, bool]:
    state = table.state
    offered = {each.id: each for each in offered_actions(table.scenario, state, audience)}
    action = offered.get(slug(name))
    if action is None:
        known = [each.id for each in table.scenario.actions if each.visible.allows(audience, state)]
        if slug(name) not in known:
            raise CommandError(f"There is no action {quoted(name)}.{did_you_mean(slug(name), offered)}")
        why = f"the {table.scenario.game.words.quest} is over" if state.over else "it has nothing to act on now"
        raise CommandError(f"{slug(name)} is not offered: {why}.")
    state.told = []
    with table.running(action):
        public = table.is_public()
        warning = action.warning(state)
        table.warn_if(warning is not None, warning or "")
        action.run(table)
    return action.label, public


def _set(table: Table[Any], name: str, typed: str, audience: Audience) -> tuple[str, bool]:
    found = find_value(table.scenario, table.state, name, audience)
    value = found.value
    owner = found.owner
    if value.fixed and table.state.set_up:
        raise CommandError(f"{found.name} is fixed at set-up. Undo back to set-up, or start a new quest.")
    was = found.shown()
    if value.attribute == "status" and isinstance(owner, Figure):
        figure_actions.put(table, owner, str(value.parse(owner, typed, found.name)))
    else:
        value.write(owner, typed, found.name)
    if not value.covered:
        table.details.append((f"{was or 'nothing'} → {found.shown() or 'nothing'}", True))
    return f"Set {found.label}", found.allows(Audience.PLAYERS)


def _mute(table: Table[Any], name: str, audience: Audience) -> str:
    state = table.state
    known = {each.id: each for each in table.scenario.reminders if each.visible.allows(audience, state)}
    if name not in known:
        raise CommandError(f"There is no reminder {quoted(name)}.{did_you_mean(name, known)}")
    state.muted = sorted(set(state.muted) ^ {name})
    return f"{'Mute' if name in state.muted else 'Unmute'} the reminder: {known[name].rule}"


def _preset(table: Table[Any], answers: Answers) -> None:
    """Values given at the start that set-up did not ask for replace those that it worked out."""
    for name, typed in answers.given.items():
        value = table.scenario.schemas.state.values.get(name)
        if name not in answers.seen and name not in answers.used and (value is None or value.section == "state"):
            found = find_value(table.scenario, table.state, name, Audience.GAME_MASTER, also=answers.seen)
            found.value.write(found.owner, typed, found.name)
            table.record(f"{found.label} {found.shown()}", visible=ALL if found.allows(Audience.PLAYERS) else GM)


def _line(table: Table[Any], label: str, *, secrets: bool = False) -> str:
    details = ", ".join(text for text, public in table.details if public or secrets)
    events = [each.text for each in table.marks if each.kind == "event" and (each.public or secrets)]
    return ". ".join([with_aside(label, details), *events])
