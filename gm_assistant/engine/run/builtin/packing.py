"""Packing away: what a table would write down before it closes the box."""

from collections.abc import Sequence
from typing import Any

from gm_assistant.engine.declare.rules import Rules
from gm_assistant.engine.declare.sheets import PackingStep
from gm_assistant.engine.model.events import ANY_TIME
from gm_assistant.engine.model.figure import OFF_MAP, Figure
from gm_assistant.engine.model.state import Prompt, State
from gm_assistant.engine.model.visibility import ALL, GM, Audience, never
from gm_assistant.engine.run.table import Table

from . import figure_actions

HEADING = "Packing away"
RULES: Rules[State[Any]] = Rules()
_LAST_STEP = Prompt("It is saved, so Q can quit. When the table is laid out again, press space.", HEADING, "house")
_ANYTHING_ELSE = PackingStep("anything-else", "Your own note", "Anything else to remember next time?", secret=True)

RULES.section(
    HEADING,
    "One screen lists all that the assistant knows, and has a line for each thing that it does not. Any may be left "
    "empty. The game then opens on a checklist for laying the table out again.",
    basis="house",
)


@RULES.action(None, "Pack away", log="The game is packed away", during=ANY_TIME, footer=never, minor=True)
def pack_away(table: Table[Any]) -> None:
    state = table.state
    in_play = not state.over and not table.scenario.is_between_quests
    figures = sorted(figure_actions.present(state), key=lambda each: not each.is_hero) if in_play else []
    steps = [each for each in table.scenario.game.sheets.packing if in_play and each.wanted(state)]
    notes = [
        Prompt(f"{step.label}: {it}", HEADING, "house", step.secret) for step in steps if (it := step.known(state))
    ]
    state.packed_away = [*notes, _LAST_STEP]
    with table.ask.form("All of that is kept. Add whatever else you want to remember.", dice=False, in_rows=True):
        for step in (*(each for each in steps if not each.known(state)), _ANYTHING_ELSE):
            if answer := table.ask.text(step.id, step.question, visible=GM if step.secret else ALL):
                notes.append(Prompt(f"{step.label}: {answer}", HEADING, "house", step.secret))
        _bring_up_to_date(table, figures)
    state.packed_away = [*notes, _LAST_STEP]


def _bring_up_to_date(table: Table[Any], figures: Sequence[Figure]) -> None:
    wounded = [each for each in figures if each.full_life > 1 and each.standing]
    if wounded and table.ask.yes("wounds", "Correct the figures' wounds?"):
        for figure in wounded:
            _check_life(table, figure)
    if figures and table.ask.yes("places", "Correct the figures' places?"):
        for figure in figures:
            _check_place(table, figure)


def _check_life(table: Table[Any], figure: Figure) -> None:
    text = f"How much {figure.LIFE} has {figure.name} left, of {figure.full_life}?"
    among = range(max(figure.life, figure.full_life) + 1)
    visible = figure_actions.as_secret_as_its_life(table, figure)
    figure.life = table.ask.number(f"life-of-{figure.id}", text, among, figure.life, visible=visible)


def _check_place(table: Table[Any], figure: Figure) -> None:
    places = [each for each in table.scenario.places if each.visible.allows(Audience.GAME_MASTER, table.state)]
    names = {each.id: each.name for each in places} | {OFF_MAP: table.scenario.place_names[OFF_MAP]}
    text = f"Where is {figure.name}?"
    figure.place = table.ask.choice(
        f"place-of-{figure.id}", text, names, figure.place, visible=GM if figure.secret else None
    )
