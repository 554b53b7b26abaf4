"""Works out a view from a state. Only what the audience is allowed goes in; nothing is removed afterwards."""

from collections import Counter
from collections.abc import Collection, Container, Iterator, Mapping
from copy import copy
from functools import cached_property
from typing import Any

from msgspec.structs import replace

from gm_assistant.engine.declare.rewards import Reward
from gm_assistant.engine.declare.rule_kinds import Reminder
from gm_assistant.engine.maps.grid import Grid
from gm_assistant.engine.maps.walk import Walk
from gm_assistant.engine.model.events import AFTERWARDS, SETUP, Phase
from gm_assistant.engine.model.questions import Choice, Question
from gm_assistant.engine.model.state import OwnCounter, State
from gm_assistant.engine.model.visibility import Audience
from gm_assistant.engine.run.access import (
    OwnedValue,
    phase_for_rules,
    rewards,
    secret_ids,
    sees,
    visible_values,
)
from gm_assistant.engine.run.builtin import packing
from gm_assistant.engine.run.scenario import Scenario
from gm_assistant.engine.words import joined

from .figures import FigureViews
from .laying_out import laying_out
from .menus import Menus
from .view import Award, Gauge, Goal, Line, Piece, View


class Viewer:
    def __init__(self, scenario: Scenario, state: State[Any], audience: Audience) -> None:
        self.scenario = scenario
        self.state = state
        self.audience = audience
        self.is_gm = audience is Audience.GAME_MASTER
        self._walks: dict[str, Walk | None] = {}

    def view(self, step: int, question: Question | None) -> View:
        with self.scenario.blame("drawing the view"):
            table = self._table(step)
            if question:
                return self._in_a_command(table, question)
            return self._between_commands(table)

    def _table(self, step: int) -> View:
        """What is there whether or not a question is open."""
        scenario = self.scenario
        state = self.state
        game = scenario.game
        encounter = scenario.encounter
        ready = state.set_up
        values = {name: each for name, each in self.values.items() if name not in ("round", "phase")}
        drawn = self._drawn(values.values()) if ready else []
        turns = list(game.turns.rows(self._in_sight)) if ready else []
        figures = FigureViews(scenario, state, self.audience, values)
        return View(
            scenario=scenario.id,
            title=state.title() or scenario.title,
            campaign=scenario.campaign.rules.between_quests.title if scenario.campaign else None,
            encounter=encounter.id if encounter else None,
            words=game.words,
            about=scenario.quest.about,
            caption=self._caption() if ready else "",
            step=step if self.is_gm else None,
            round=state.round,
            phase=state.phase,
            phase_label=scenario.phases[state.phase].label,
            turn_in_words=_in_words(scenario.phases[state.phase]),
            turns=turns,
            units=list(figures.units(turns)) if ready else [],
            values={
                name: read
                for name, each in values.items()
                if (read := each.value.read(each.owner)) or not each.value.optional
            },
            counters=[_gauge(each) for each in drawn if each.value.panel == "counters"],
            pools=[_gauge(each) for each in drawn if each.value.panel == "pools"],
            areas=list(figures.areas()) if ready else [],
            grid=self.grid() if ready and game.grid_in_use(state) else None,
            graph=game.graph(state, self.is_gm) if ready and game.graph else None,
            goals=list(self._goals()) if ready else [],
            prompts=[],
            question=None,
            actions=[],
            menus={},
            quest_menu=[],
            acting=state.last_to_act if state.last_to_act in self._in_sight.figures else None,
            outcome=scenario.outcomes.get(state.outcome),
            rewards=[self._award(each) for each in rewards(scenario, state)],
            recipients=list(game.sides.values()),
            onward=None,
        )

    def _in_a_command(self, table: View, question: Question) -> View:
        """While the game is being packed away, it lists what is kept, so that nobody writes that down."""
        if self.state.packed_away and question.form and question.form.in_rows:
            kept = self._laying_out(table)[:-1]
            return replace(table, prompts=kept, question=self.question(question), is_packed_away=True)
        return replace(table, prompts=list(self._news()), question=self.question(question))

    def _between_commands(self, table: View) -> View:
        menus = Menus(self.scenario, self.state, self._in_sight, self.audience)
        actions = menus.actions
        onward = next((each for each in actions if each.id == self.scenario.game.onward and self.state.over), None)
        prompts = sorted([*self._news(), *self._standing()], key=lambda each: not each.urgent)
        view = replace(
            table,
            actions=actions,
            menus=menus.of_figures,
            quest_menu=menus.of_the_quest,
            onward=onward,
            prompts=prompts,
        )
        return replace(view, prompts=self._laying_out(view), is_packed_away=True) if self.state.packed_away else view

    def steps_for_laying_out(self, view: View) -> list[str]:
        return list(laying_out(view, self.marks_in_words, self.items_of))

    def marks_in_words(self, piece: Piece) -> list[str]:
        """All that a figure has just now besides its life: its other tracks, its markers and its conditions."""
        figure = self.state.figures[piece.id]
        with self.scenario.blame(f"the card of {figure.id}"):
            brief = figure.marks()
            return [*filter(None, figure.marks_in_words()), *(each for each in piece.marks if each not in brief)]

    def items_of(self, piece: Piece) -> list[str]:
        held = Counter(self.state.figures[piece.id].belongings if f"{piece.id}.items" in self.values else ())
        return [f"{name} ×{number}" if number > 1 else name for name, number in held.items()]

    def _laying_out(self, view: View) -> list[Line]:
        steps = [Line(each, packing.HEADING, "house", is_step=True) for each in self.steps_for_laying_out(view)]
        for note in (each for each in self.state.packed_away if self.is_gm or not each.secret):
            label = note.text.partition(":")[0] if note.secret else ""
            steps.append(Line(note.text, packing.HEADING, "house", is_step=True, covered_as=label))
        return steps

    def _caption(self) -> str:
        encounter = self.scenario.encounter
        return joined(encounter.title if encounter else "", self.state.caption())

    def _drawn(self, values: Collection[OwnedValue]) -> list[OwnedValue]:
        """Those that earn a line in a panel. The quest's own come before its game's, since they matter most."""
        owner = self.state.campaign if self.scenario.is_between_quests else self.state
        the_games = getattr(type(self.state).__mro__[1], "__dataclass_fields__", {})
        drawn = [each for each in values if each.owner is owner and each.value.drawn(owner)]
        own = [each for each in values if isinstance(each.owner, OwnCounter)]
        return [*sorted(drawn, key=lambda each: each.value.attribute in the_games), *own]

    def _award(self, reward: Reward) -> Award:
        game = self.scenario.game
        kind = game.reward_kinds[reward.kind]
        return Award(
            to=reward.to,
            kind=reward.kind,
            name=reward.name,
            amount=reward.amount,
            note=reward.note,
            recipient=game.sides[reward.to],
            prize=kind.describe(reward),
            kind_label=kind.label,
        )

    @cached_property
    def values(self) -> Mapping[str, OwnedValue]:
        return visible_values(self.scenario, self.state, self.audience)

    def grid(self) -> Grid | None:
        """The board as squares, whether or not it is in use."""
        draw = self.scenario.game.grid
        return draw(self.state, self.is_gm) if draw else None

    def walk(self, figure_id: str) -> Walk | None:
        """It is worked out when it is first wanted, and then kept."""
        if figure_id not in self._walks:
            figure = self._in_sight.figures.get(figure_id)
            self._walks[figure_id] = figure and self.scenario.game.walk(self.state, figure)
        return self._walks[figure_id]

    def explanations(self, headings: Container[str] | None = None) -> Iterator[Line]:
        """The rules and the cards that the look-up lists: all of them, or those under these headings."""
        rules = list(self._rules_explained())
        yield from (each for each in rules if headings is None or each.rule in headings)
        taken = {each.rule for each in rules}
        sheets = self.scenario.game.sheets
        for catalogue in (sheets.items, *sheets.catalogues):
            for card in catalogue:
                heading = f"{card.name} ({catalogue.label})" if card.name in taken else card.name
                taken.add(heading)
                if headings is None or heading in headings:
                    yield Line(joined(catalogue.label, catalogue.describe(card.id)), heading, "printed")

    def _rules_explained(self) -> Iterator[Line]:
        for each in self.scenario.explanations:
            if each.visible.allows(self.audience, self.state):
                yield Line(each.text, each.rule, each.basis)
        for glossary in self.scenario.glossaries:
            with self.scenario.blame(glossary):
                entries = list(glossary.entries(self._in_sight))
            yield from (Line(text, heading, glossary.basis) for heading, text in entries)

    def muted(self) -> list[Reminder]:
        return [each for each in self._reminders() if each.id in self.state.muted]

    @cached_property
    def _in_sight(self) -> State[Any]:
        """The state without the figures that this audience cannot see."""
        state = copy(self.state)
        state.figures = {name: each for name, each in state.figures.items() if sees(self.audience, each)}
        return state

    def _reminders(self) -> Iterator[Reminder]:
        return (each for each in self.scenario.reminders if each.visible.allows(self.audience, self.state))

    def _news(self) -> Iterator[Line]:
        return (Line(p.text, p.rule, p.basis) for p in self.state.told if self.is_gm or not p.secret)

    def _standing(self) -> Iterator[Line]:
        """Reminders wait while a question is open, since its answer may make them untrue."""
        state = self.state
        if not state.set_up:
            return
        now = phase_for_rules(self.scenario, state)
        for reminder in self._reminders():
            due = reminder.during is now if reminder.during else now not in (SETUP, AFTERWARDS)
            if due and reminder.id not in state.muted:
                yield from (
                    Line(each, reminder.rule, reminder.basis, reminder.id, reminder.urgent, reminder.stays)
                    for each in self._lines(reminder)
                )

    def _lines(self, reminder: Reminder) -> list[str]:
        with self.scenario.blame(reminder):
            try:
                lines = reminder.lines(self._in_sight)
                return [lines] if isinstance(lines, str) else list(lines)
            except LookupError:
                if self._in_sight.figures.keys() == self.state.figures.keys():
                    raise
                # It has asked for a figure that is hidden from this audience, so it is as secret as that figure.
                return []

    def question(self, question: Question) -> Question | None:
        """As much of it as this audience may read. Choices' details are everybody's in a catalogue, and at set-up."""
        if self.is_gm:
            return question
        if question.public_text is None:
            return None
        secret = secret_ids(self.scenario, self.state)
        has_open_details = question.takes_any or not self.state.set_up
        choices = tuple(
            Choice(each.id, each.label, each.detail if has_open_details else "", is_figure=each.is_figure)
            for each in question.choices
            if each.id not in secret
        )
        if question.choices and not choices:
            return None
        default = choices[0].id if choices and question.default in secret else question.default
        return replace(question, text=question.public_text, choices=choices, default=default)

    def _goals(self) -> Iterator[Goal]:
        for ending in self.scenario.endings:
            if ending.goal and ending.visible.allows(self.audience, self.state):
                steps = ending.steps(self.state) if ending.steps else {}
                yield Goal(ending.outcome.side, ending.goal(self.state), ending.basis, steps)


def _in_words(phase: Phase) -> str:
    return phase.turn.replace("The ", "the ", 1) or f"the {phase.label} phase"


def _gauge(owned: OwnedValue) -> Gauge:
    value = owned.value
    owner = owned.owner
    hint = value.hint(owner) if value.hint else None
    return Gauge(
        owned.name,
        value.label,
        value.read(owner),
        owned.shown(),
        value.limit_for(owner),
        hint or "",
        value.covered,
    )
