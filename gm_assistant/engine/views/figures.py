"""The figures that one audience may see: by place for the map, and by side for the turn order."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

from gm_assistant.engine.declare.turns import TurnRow, TurnStatus
from gm_assistant.engine.model import digits
from gm_assistant.engine.model.figure import OFF_MAP, Figure
from gm_assistant.engine.model.state import State
from gm_assistant.engine.model.visibility import Audience
from gm_assistant.engine.run.access import sees
from gm_assistant.engine.run.scenario import Scenario

from .view import Area, Piece, Unit


class FigureViews:
    def __init__(self, scenario: Scenario, state: State[Any], audience: Audience, values: Collection[str]) -> None:
        """`values` names those that the audience may see."""
        self._scenario = scenario
        self._state = state
        self._audience = audience
        self._values = values
        self._digits = digits.dealt(state)
        self._figures = [
            each for each in state.figures.values() if sees(audience, each) and (each.present or each.is_hero)
        ]
        self._holders: dict[str, list[Figure]] = {}
        for figure in self._figures:
            self._holders.setdefault(digits.holder(figure), []).append(figure)
        self._pieces = {each.id: self._piece(each) for each in self._figures}

    def areas(self) -> Iterator[Area]:
        scenario, state = self._scenario, self._state
        shown = [each for each in scenario.places if each.visible.allows(self._audience, state)]
        standing_in: dict[str, list[Piece]] = {OFF_MAP: [], **{each.id: [] for each in shown}}
        strays: list[Piece] = []
        for figure in self._figures:
            if figure.present:
                standing_in.get(figure.place, strays).append(self._pieces[figure.id])
        for place in shown:
            tokens = (*place.tokens(state), *scenario.game.tokens(state, place))
            yield Area(place.id, place.name, tokens, tuple(standing_in[place.id]))
        if standing_in[OFF_MAP]:
            yield Area(OFF_MAP, scenario.place_names[OFF_MAP], (), tuple(standing_in[OFF_MAP]))
        if strays:
            yield Area("in-sight", "In sight", (), tuple(strays))

    def units(self, turns: Sequence[TurnRow]) -> Iterator[Unit]:
        """The heroes, then whoever takes their side, then the rest."""
        statuses = {each.side: each.status for each in turns if each.side}
        friendly = {each.side for each in self._figures if each.is_hero}
        squads = sorted(self._holders.values(), key=lambda it: (not it[0].is_hero, it[0].side not in friendly))
        for members in squads:
            first = members[0]
            yield Unit(
                name=self._state.squad_name(first) if first.squad else first.name,
                digit=self._pieces[first.id].digit,
                is_hero=first.is_hero,
                is_squad=bool(first.squad),
                status=self._status(members, statuses),
                members=tuple(self._pieces[each.id] for each in sorted(members, key=lambda each: each.is_leader)),
            )
        for side, label in self._state.untracked():
            yield Unit(label, "", is_hero=False, is_squad=False, status=statuses.get(side), members=())

    def _status(self, members: Sequence[Figure], statuses: Mapping[str, TurnStatus]) -> TurnStatus | None:
        if self._scenario.is_between_quests:
            return None
        status = statuses.get(members[0].side) if members[0].present else None
        if status == "current" and self._state.figure_in_turn not in ("", *(each.id for each in members)):
            status = "waiting"
        is_still_acting = status == "current" and any(map(self._state.is_in_mid_turn, members))
        return "done" if all(map(self._state.has_acted, members)) and not is_still_acting else status

    def _piece(self, figure: Figure) -> Piece:
        scenario = self._scenario
        life_name = f"{figure.id}.{figure.LIFE}"
        known = figure.full_life > 0 and life_name in self._values
        conditions = [scenario.game.conditions[each] for each in figure.conditions]
        markers = [scenario.quest.markers[each] for each in figure.markers]
        squad = self._holders[digits.holder(figure)] if figure.squad else []
        has_a_card = not scenario.is_between_quests and (self._audience is Audience.GAME_MASTER or known)
        return Piece(
            id=figure.id,
            name=figure.name,
            plural=self._state.plural_of(figure),
            life_name=life_name if known else None,
            life=figure.life if known else 0,
            full_life=figure.full_life if known else 0,
            marks=(*([] if scenario.is_between_quests else _absence(figure)), *markers, *figure.marks(), *conditions),
            card=figure.card(self._state) if has_a_card else "",
            standing=figure.standing or scenario.is_between_quests,
            is_leader=figure.is_leader,
            digit=self._digits.get(digits.holder(figure), ""),
            member_key=digits.member_keys(squad).get(figure.id, ""),
        )


def _absence(figure: Figure) -> list[str]:
    if figure.status == "defeated":
        return ["down" if figure.gets_up else "dead"]
    return [] if figure.standing else ["left"]
