"""A quest made ready to play: its rules joined with its game's and the engine's, and checked."""

from __future__ import annotations

import string
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import fields, is_dataclass
from typing import Any, TypeVar

from msgspec import Struct, field

from . import endings, figures, origin
from .campaign import BETWEEN, Campaign
from .errors import AssistantError, DataError, PluginError, RuleError
from .events import AFTERWARDS, SETUP, Event, Phase, Window
from .quest import Place, Quest
from .rules import Action, Ending, Explanation, Handler, Payout, Reminder, Rule, Rules, Trigger
from .schema import Data, Schema
from .state import NO_OUTCOME, OFF_MAP, State
from .values import Value
from .words import clean, quoted, slug

K = TypeVar("K", bound=Rule)
SECTIONS = ("options", "rulings", "state")
FREE_KEYS = frozenset(string.ascii_lowercase) - set("uyn")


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
        self._check()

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
        blank = self.figure_schema.encode(self.game.figure())
        document["figures"] = {
            figure.id: {
                name: held for name, held in self.figure_schema.encode(figure).items() if held or held != blank[name]
            }
            for figure in state.figures.values()
        }
        return document

    def decode(self, document: Mapping[str, Any]) -> State[Any]:
        """A fresh state that shares nothing with `document`."""
        state: State[Any] = self.quest.state()
        if self.sheet_schema:
            carried = {key: each for key, each in _table(document, "campaign").items() if key != "id"}
            state.campaign = self.sheet_schema.fill(self.sheet_schema.record(), carried, "campaign.")
        for name, data in _table(document, "figures").items():
            if slug(name) != name or not isinstance(data, dict):
                raise DataError(f"{quoted('figures.' + name)} must be a table with an id such as hero-1.")
            state.add(self.figure_schema.fill(self.game.figure(id=name), data, f"figures.{name}."))
        merged: Data = {}
        for section in SECTIONS:
            data = _table(document, section)
            if twice := merged.keys() & data.keys():
                raise DataError(f"{quoted(min(twice))} is given twice.")
            merged |= data
        self.schema.fill(state, merged)
        return state

    @contextmanager
    def blame(self, what: str) -> Iterator[None]:
        """Turn whatever a plugin's code raises into an error that names it."""
        try:
            yield
        except AssistantError:
            raise
        except Exception as problem:
            cause = f"{type(problem).__name__}: {clean(str(problem))}"
            where = origin.of_problem(problem)
            raise RuleError(f"{self.id}: {what} failed ({cause}; {where}). Nothing was changed.") from problem

    def _check(self) -> None:
        _no_repeats("actions named", ((each.id, each.where) for each in self.actions))
        for phase in (None, AFTERWARDS, *self.phases.values()):
            keyed = [each for each in self.actions if phase in (each.during or [None]) and not each.shares_key]
            _no_repeats("actions on the key", ((each.key, each.where) for each in keyed if each.key))
        _no_repeats("reminders named", ((each.id, each.where) for each in self.reminders))
        _no_repeats("endings for", ((each.id, each.where) for each in self.endings))
        _no_repeats(
            "places named", ((each.id, each.where) for each in (*self.places, Place(OFF_MAP, where="built in")))
        )
        for action in self.actions:
            if action.key is not None and action.key not in FREE_KEYS:
                raise PluginError(
                    f"The key of {action.id} ({action.where}) must be a small letter other than u, y and n."
                )
        self._check_hooks()
        _no_repeats("values named", _value_names(self.quest.state))
        self.decode(self.encode(self.fresh_state()))

    def _check_hooks(self) -> None:
        phases = [*self.phases.values(), *([BETWEEN] if self.saga else [])]
        windows = [window for phase in phases for window in (phase.start, phase.end)]
        for handler in self.handlers:
            if not isinstance(handler.event, Event):
                hint = "Use the phase's .start or .end." if isinstance(handler.event, Phase) else ""
                raise PluginError(f"The rule {handler.id} ({handler.where}) is not hooked to an event. {hint}".strip())
            if isinstance(handler.event, Window) and handler.event not in windows:
                raise PluginError(
                    f"The rule {handler.id} ({handler.where}) is for a phase that this game does not have."
                )
        for reminder in self.reminders:
            if reminder.during not in (None, AFTERWARDS, *phases):
                raise PluginError(
                    f"The reminder {reminder.id} ({reminder.where}) is for a phase that this game does not have."
                )


def _only(kind: type[K], rules: Iterable[Rule]) -> list[K]:
    return [each for each in rules if isinstance(each, kind)]


def _table(document: Mapping[str, Any], section: str) -> Data:
    data = document.get(section, {})
    if not isinstance(data, dict):
        raise DataError(f"{section} must be a table: [{section}].")
    return data


def _value_names(record: type) -> Iterator[tuple[str, str]]:
    """Every field that each class declares, except an option that is declared again to change its default."""
    for parent in record.__mro__[: record.__mro__.index(State) + 1]:
        own = {each.name: each for each in fields(parent)} if is_dataclass(parent) else {}
        inherited = getattr(parent.__base__, "__dataclass_fields__", {})
        for name in own.keys() & vars(parent).get("__annotations__", {}):
            value = inherited[name].metadata.get(Value) if name in inherited else None
            if not (value and value.section == "options"):
                yield name, f"class {parent.__name__}"


def _no_repeats(what: str, declared: Iterable[tuple[str, str]]) -> None:
    """Each is a name, and where it is written."""
    places: dict[str, list[str]] = {}
    for name, where in declared:
        places.setdefault(name, []).append(where)
    for name, each in places.items():
        if len(each) > 1:
            raise PluginError(f"There are {len(each)} {what} {name} ({'; '.join(each)}).")
