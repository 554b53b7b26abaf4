"""A quest made ready to play: its rules joined with its game's and the engine's, and checked."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from msgspec import Struct, field

from . import clashes, endings, figures
from .blame import Blame
from .campaign import Campaign
from .errors import DataError
from .events import SETUP
from .quest import Quest
from .rules import Action, Ending, Explanation, Handler, Payout, Reminder, Rule, Rules, Trigger
from .schema import Data, Schema
from .state import NO_OUTCOME, OFF_MAP, State
from .words import quoted, slug

K = TypeVar("K", bound=Rule)
SECTIONS = ("options", "rulings", "state")


class Saga(Struct, frozen=True):
    """The campaign that a scenario is played in, with the means to load its other quests."""

    id: str
    rules: Campaign[Any]
    find: Callable[[str], Quest[Any]]
    stages: dict[str, Scenario] = field(default_factory=dict)


class Scenario:
    def __init__(self, scenario_id: str, quest: Quest[Any], saga: Saga | None = None) -> None:
        self.id, self.quest, self.game, self.title = scenario_id, quest, quest.game, quest.title
        self.saga, game = saga, quest.game
        self.sheet_schema = Schema(saga.rules.sheet_type, {}) if saga else None
        overlay = saga.rules.declared if saga else []
        replaced = {each.id for each in _only(Action, overlay)}

        def gather(*sets: Rules[Any]) -> list[Rule]:
            rules = [rule for each in sets for rule in each.declared]
            return [rule for rule in rules if not (isinstance(rule, Action) and rule.id in replaced)]

        # The game's mechanics run before the quest's; the quest's own lines and keys are listed first.
        shared = (figures.RULES, *game.rules) if game.combat_first else (*game.rules, figures.RULES)
        self._running = [*gather(*game.rules, figures.RULES, quest), *overlay]
        self.rules = [*overlay, *gather(quest, *shared, endings.RULES)]
        self.handlers = _only(Handler, self._running)
        self.triggers = sorted(_only(Trigger, self._running), key=lambda each: each.last)
        self.actions = sorted(_only(Action, self.rules), key=lambda each: (not each.during, each.minor))
        self.actions = [each for each in self.actions if each.run is not figures.condition or game.conditions]
        self.reminders = _only(Reminder, self.rules)
        self.endings = _only(Ending, self.rules)
        self.payouts = _only(Payout, self.rules)
        self.explanations = _only(Explanation, self.rules)
        self.places = [*quest.places, *game.places]
        self.phases = {each.id: each for each in (SETUP, *game.turns.phases)}
        self.outcomes = {each.id: each for each in (*game.outcomes, *(e.outcome for e in self.endings))}
        self.schema = Schema(
            quest.state,
            {
                "phase": {name: each.label for name, each in self.phases.items()},
                "outcome": {NO_OUTCOME: "None"} | {name: o.headline for name, o in self.outcomes.items()},
            },
        )
        self.place_names = {each.id: each.name for each in self.places} | {OFF_MAP: "Off the map"}
        self.figure_schema = Schema(
            game.figure, {"place": self.place_names, "conditions": game.conditions, "markers": quest.markers}
        )
        self._blank = self.figure_schema.encode(game.figure())
        clashes.check(self)
        self.decode(self.encode(self.fresh_state()))

    @classmethod
    def of_campaign(cls, campaign_id: str, campaign: Campaign[Any], find: Callable[[str], Quest[Any]]) -> Scenario:
        """A campaign before its first quest."""
        return cls(campaign_id, campaign.camp, Saga(campaign_id, campaign, find))

    @property
    def is_camp(self) -> bool:
        """Whether this is a campaign with no quest on the table."""
        return self.saga is not None and self.id == self.saga.id

    def stage(self, quest_id: str | None) -> Scenario:
        """The quest with that id, played in this one's campaign. None is the campaign between its quests."""
        saga = self.saga
        if saga is None or quest_id == self.id:
            return self
        name = quest_id or saga.id
        if name not in saga.stages:
            saga.stages[name] = Scenario(name, saga.rules.camp if name == saga.id else saga.find(name), saga)
        return saga.stages[name]

    def fresh_state(self) -> State[Any]:
        return self.decode({})

    def encode(self, state: State[Any]) -> Data:
        """The state as plain data, in the sections of a save file."""
        document: Data = {"scenario": self.id}
        if self.saga and self.sheet_schema:
            document["campaign"] = {"id": self.saga.id, **self.sheet_schema.encode(state.campaign)}
        document |= {section: {} for section in SECTIONS}
        for name, held in self.schema.encode(state).items():
            document[self.schema.values[name].section][name] = held
        blank = self._blank
        document["figures"] = {
            figure.id: {
                name: held for name, held in self.figure_schema.encode(figure).items() if held or held != blank[name]
            }
            for figure in state.figures.values()
        }
        return document

    def decode(self, document: Mapping[str, Any], checked: Mapping[str, Any] | None = None) -> State[Any]:
        """A fresh state that shares nothing with `document`. `checked` is an earlier document that was sound."""
        checked = checked if checked and checked["scenario"] == self.id else {}
        state: State[Any] = self.quest.state()
        if self.sheet_schema:
            carried = {key: each for key, each in _table(document, "campaign").items() if key != "id"}
            sheet = self.sheet_schema.record()
            state.campaign = self.sheet_schema.fill(sheet, carried, "campaign.", _table(checked, "campaign"))
        known = _table(checked, "figures")
        for name, data in _table(document, "figures").items():
            if slug(name) != name or not isinstance(data, dict):
                raise DataError(f"{quoted('figures.' + name)} must be a table with an id such as hero-1.")
            state.add(self.figure_schema.fill(self.game.figure(id=name), data, f"figures.{name}.", known.get(name, {})))
        self.schema.fill(state, _sections(document), "", _sections(checked))
        return state

    def blame(self, what: str | Rule) -> Blame:
        return Blame(self.id, what)


def _only(kind: type[K], rules: Iterable[Rule]) -> list[K]:
    return [each for each in rules if isinstance(each, kind)]


def _table(document: Mapping[str, Any], section: str) -> Data:
    data = document.get(section, {})
    if not isinstance(data, dict):
        raise DataError(f"{section} must be a table: [{section}].")
    return data


def _sections(document: Mapping[str, Any]) -> Data:
    merged: Data = {}
    for section in SECTIONS:
        data = _table(document, section)
        if twice := merged.keys() & data.keys():
            raise DataError(f"{quoted(min(twice))} is given twice.")
        merged |= data
    return merged
