"""Changing the numbers on a hero's sheet, all in one entry."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from gm_assistant.engine.declare.own_moves import OwnTrack
from gm_assistant.engine.declare.rules import Rules
from gm_assistant.engine.declare.sheets import Sheets
from gm_assistant.engine.declare.who import Who
from gm_assistant.engine.model.events import DAMAGING, HEALING
from gm_assistant.engine.model.figure import Figure
from gm_assistant.engine.model.questions import Choice, Question
from gm_assistant.engine.model.state import State
from gm_assistant.engine.model.values import Value
from gm_assistant.engine.run.answers import Withdrawn
from gm_assistant.engine.run.table import Table
from gm_assistant.engine.words import joined, sentence, series

from . import figure_actions

EVERYONE = "all"
MOST = 99


def rules_for(sheets: Sheets, figure: type[Figure]) -> Rules[State[Any]]:
    """Life comes last, since it has keys of its own. A game that has no other track has no use for the action."""
    rules: Rules[State[Any]] = Rules(yielding=True)
    others = [each for each in sheets.own_tracks if each.name != figure.LIFE]
    tracks = [*others, *(each for each in sheets.own_tracks if each.name == figure.LIFE)]
    label = sentence(others[0].name.replace("-", " ")) if len(others) == 1 else "Tracks"
    who = Who(_heroes, f"{label}. For whom?", acts=False)

    @rules.action(
        "t",
        label,
        who=who,
        log="",
        rule="Sheets",
        basis="house",
        on_sheet=True,
        offered=lambda state: bool(tracks),
        listed=lambda state: bool(others),
    )
    def change_tracks(table: Table[Any]) -> None:
        heroes = _ask_whose(table, who)
        title = f"What changes for {series(each.name for each in heroes)}? A loss starts with a minus."
        with table.ask.form(title, dice=False) as form:
            changes = {each.name: _ask_for_a_change(table, each) for each in tracks}
            form.show(joined(*(_foreseen(table, each, tracks, changes) for each in heroes), between=". "))
        if not any(changes.values()):
            raise Withdrawn
        for hero in heroes:
            for track in (each for each in tracks if changes[each.name]):
                _change(table, hero, track, changes[track.name])

    return rules


def _heroes(state: State[Any]) -> list[Figure]:
    return [each for each in state.sheet_holders() if each.present]


def _ask_whose(table: Table[Any], who: Who) -> list[Figure]:
    heroes = _heroes(table.state)
    choices = [Choice(each.id, each.name, is_figure=True) for each in heroes]
    if len(heroes) > 1 or table.ask.is_given(who.id):
        choices.append(Choice(EVERYONE, "Everyone"))
    acting = table.state.likeliest_of(heroes)
    answer = table.ask.choice(who.id, who.question, choices, acting and acting.id)
    return [each for each in heroes if answer in (EVERYONE, each.id)]


def _value(table: Table[Any], track: OwnTrack) -> Value:
    return table.scenario.schemas.figure.values[track.name]


def _ask_for_a_change(table: Table[Any], track: OwnTrack) -> int:
    label = _value(table, track).label
    text = f"Change {label} by how much? A loss has a minus."
    question = Question(id=track.name, text=text, label=label, kind="number", default=0, least=-MOST, most=MOST)
    return int(table.ask.question(question, logged=False))


def _moved(value: Value, hero: Figure, track: OwnTrack, by: int) -> int:
    """Where a track ends up. One that is already past its end, by hand, is not pulled back by a gain."""
    now = int(value.read(hero))
    most = track.most(hero)
    return max(value.least, min(now + by, value.most if most is None else max(most, now)))


def _foreseen(table: Table[Any], hero: Figure, tracks: Sequence[OwnTrack], changes: Mapping[str, int]) -> str:
    def readings() -> Iterator[str]:
        for track in tracks:
            value, by = _value(table, track), changes[track.name]
            if not value.visible.players(hero):
                yield f"{value.label} {by:+}" if by else ""
            elif by:
                yield f"{value.label} {value.read(hero)} → {_moved(value, hero, track, by)}"
            elif not any(changes.values()):
                yield f"{value.label} {value.read(hero)}"

    known = joined(*readings(), between=", ")
    return known and f"{hero.name}: {known}"


def _change(table: Table[Any], hero: Figure, track: OwnTrack, by: int) -> None:
    value = _value(table, track)
    if track.change:
        track.change(table, hero, by)
    elif track.name == hero.LIFE:
        table.emit(HEALING if by > 0 else DAMAGING, hero)
        figure_actions.learn_life(table, hero)
        if by > 0:
            figure_actions.restore(table, hero, by)
        else:
            figure_actions.hurt(table, hero, -by, hazard=True)
    else:
        now = int(value.read(hero))
        table.warn_if(now + by < value.least, f"{hero.name} has only {now} {value.label}.")
        setattr(hero, value.attribute, _moved(value, hero, track, by))
        table.log(f"{hero.name}'s {value.label} goes from {now} to {value.read(hero)}")
