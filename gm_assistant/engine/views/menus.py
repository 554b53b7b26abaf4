"""What can be done now, as one audience may know it: every action, each figure's menu, and the quest's."""

from collections.abc import Iterator, Mapping
from typing import Any

from gm_assistant.engine.declare.alphabet import BEGIN_TURN
from gm_assistant.engine.declare.rule_kinds import Action
from gm_assistant.engine.declare.who import MenuEntry, Who
from gm_assistant.engine.model.events import SETUP
from gm_assistant.engine.model.state import State
from gm_assistant.engine.model.visibility import Audience
from gm_assistant.engine.run.access import offered_actions, sees
from gm_assistant.engine.run.answers import PICK
from gm_assistant.engine.run.scenario import Scenario

from .view import MenuRow, Offer


class Menus:
    def __init__(self, scenario: Scenario, state: State[Any], in_sight: State[Any], audience: Audience) -> None:
        """`in_sight` is the state without the figures that the audience cannot see."""
        self._scenario = scenario
        self._state = state
        self._in_sight = in_sight
        self._is_gm = audience is Audience.GAME_MASTER
        self._may_know_why = self._is_gm or scenario.game.open_rules
        self.actions: list[Offer] = []
        self.of_the_quest: list[MenuRow] = []
        self.of_figures: dict[str, list[MenuRow]] = {
            each.id: []
            for each in state.figures.values()
            if sees(audience, each) and each.targetable and (each.present or each.is_hero)
        }
        for action in offered_actions(scenario, state, audience):
            with scenario.blame(action):
                self._add(action)

    def _add(self, action: Action) -> None:
        state = self._state
        warning = action.warning(state) if self._may_know_why else None
        is_listed = action.listed(state) and self._owes_nothing_to_a_secret(action)
        row = MenuRow(action.id, action.key, action.label, {}, warning=warning if self._is_gm else None)
        rows = [*self._by_figure(action.who, row), *self._picks(action, row)] if is_listed else []
        asks_who = bool(action.who and action.who.question)
        is_listed &= bool(rows) or not asks_who or (action.on_sheet and not state.sheet_holders())
        is_the_quests = action.id in self._scenario.quests_own
        for figure, each in rows:
            self.of_figures.get(figure, self.of_the_quest).append(each)
        if is_listed and action.key != BEGIN_TURN and (is_the_quests or not (action.who and rows)):
            self.of_the_quest.append(row)
        is_due = state.phase != SETUP.id or bool(action.during)
        self.actions.append(
            Offer(
                id=action.id,
                key=action.key if is_listed else None,
                grid_key=action.grid_key if is_listed else None,
                label=action.label,
                rule=action.rule,
                warning=row.warning,
                is_listed=is_listed,
                in_footer=is_listed and is_due and not warning and action.footer(state),
                is_the_quests=is_the_quests,
                asks_who=asks_who,
            )
        )

    def _owes_nothing_to_a_secret(self, action: Action) -> bool:
        """An entry that is there only for a hidden figure would give that figure away."""
        if len(self._in_sight.figures) == len(self._state.figures):
            return True
        try:
            return action.offered(self._in_sight)
        except LookupError:
            return False

    def _by_figure(self, who: Who | None, row: MenuRow) -> Iterator[tuple[str, MenuRow]]:
        state = self._state
        for figure in who.among(state) if who else ():
            if who and figure.id in self.of_figures:
                is_forbidden = self._may_know_why and who.warning(state, figure) is not None
                for entry in who.entries(state, figure) if who.entries else [MenuEntry(row.label)]:
                    answers = {who.id: figure.id, **entry.answers}
                    yield figure.id, _row(row, entry.label, answers, entry.detail, is_forbidden=is_forbidden)

    def _picks(self, action: Action, row: MenuRow) -> Iterator[tuple[str, MenuRow]]:
        for pick in (each for each in action.picks(self._in_sight) if each.id):
            label = row.label if pick.id in self.of_figures else f"{row.label}: {pick.label}"
            is_forbidden = self._may_know_why and pick.warning is not None
            yield pick.id, _row(row, label, {PICK: pick.id}, pick.detail, is_forbidden=is_forbidden)


def _row(whole: MenuRow, label: str, answers: Mapping[str, str], detail: str, *, is_forbidden: bool) -> MenuRow:
    return MenuRow(whole.action, whole.key, label, answers, detail, whole.warning, is_forbidden)
