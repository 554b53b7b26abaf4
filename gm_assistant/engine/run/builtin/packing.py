"""Packing away: what a table would write down before it closes the box."""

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
_ANYTHING_ELSE = PackingStep("anything-else", "Also", "Anything else to remember next time?", secret=True)

RULES.section(
    HEADING,
    "It walks through what to write down, and enter skips any step. The game then opens on a checklist for laying the "
    "table out again.",
    basis="house",
)


@RULES.action(None, "Pack away", log="The game is packed away", during=ANY_TIME, footer=never, minor=True)
def pack_away(table: Table[Any]) -> None:
    state = table.state
    in_play = not state.over and not table.scenario.is_between_quests
    figures = sorted(figure_actions.present(state), key=lambda each: not each.is_hero) if in_play else []
    wounded = [each for each in figures if each.full_life > 1 and each.standing]
    if wounded and table.ask.yes("wounds", "Bring each figure's wounds up to date?"):
        for figure in wounded:
            _check_life(table, figure)
    if figures and table.ask.yes("places", "Bring each figure's place up to date?"):
        for figure in figures:
            _check_place(table, figure)
    notes = [Prompt("Press space when the table is laid out.", HEADING, "house")]
    steps = [each for each in table.scenario.game.sheets.packing if in_play and each.wanted(state)]
    for step in (*steps, _ANYTHING_ELSE):
        if answer := step.known(state) or table.ask.text(step.id, step.question, visible=GM if step.secret else ALL):
            notes.insert(-1, Prompt(f"{step.label}: {answer}", HEADING, "house", step.secret))
    state.packed_away = notes


def _check_life(table: Table[Any], figure: Figure) -> None:
    is_public = not figure.secret and table.scenario.schemas.figure.shows(figure.LIFE, figure, Audience.PLAYERS)
    text = f"{figure.name}: how much {figure.LIFE} is left, of {figure.full_life}?"
    among = range(max(figure.life, figure.full_life) + 1)
    figure.life = table.ask.number(f"life-of-{figure.id}", text, among, figure.life, visible=ALL if is_public else GM)


def _check_place(table: Table[Any], figure: Figure) -> None:
    places = [each for each in table.scenario.places if each.visible.allows(Audience.GAME_MASTER, table.state)]
    names = {each.id: each.name for each in places} | {OFF_MAP: table.scenario.place_names[OFF_MAP]}
    text = f"Where is {figure.name}?"
    figure.place = table.ask.choice(
        f"place-of-{figure.id}", text, names, figure.place, visible=GM if figure.secret else None
    )
