"""A quest made ready to play: its rules joined with its game's and the engine's, and checked."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from copy import copy
from typing import Any, TypeVar

from msgspec import Struct, field
from msgspec.structs import replace

from gm_assistant.engine.declare.campaign import Campaign
from gm_assistant.engine.declare.quest import Quest
from gm_assistant.engine.declare.rule_kinds import (
    Action,
    Ending,
    Explanation,
    Glossary,
    Handler,
    Payout,
    Reminder,
    Rule,
    Trigger,
)
from gm_assistant.engine.declare.rules import Rules
from gm_assistant.engine.model.events import SETUP
from gm_assistant.engine.model.figure import OFF_MAP
from gm_assistant.engine.model.schema import Data, Schema
from gm_assistant.engine.model.state import NO_OUTCOME, State

from . import endings, validation
from .blame import Blame
from .builtin import figure_actions, packing, sheet_actions, tracks, turns_done
from .document import PLAYED_AS, Schemas

K = TypeVar("K", bound=Rule)


class CampaignRun(Struct, frozen=True):
    """The campaign that a scenario is played in, with the means to load its other quests."""

    id: str
    rules: Campaign[Any]
    find: Callable[[str], Quest[Any]]
    listed: Callable[[], Mapping[str, Quest[Any]]] = dict
    stages: dict[str, Scenario] = field(default_factory=dict)


class Scenario:
    """A quest with several encounters has one of these for each. They share an id, and read the same saves."""

    def __init__(
        self, scenario_id: str, quest: Quest[Any], campaign: CampaignRun | None = None, earlier: Sequence[Scenario] = ()
    ) -> None:
        """`earlier` is the scenarios of the encounters before this one's."""
        self.id = scenario_id
        self.quest = quest
        self.game = quest.game
        self.campaign = campaign
        self.encounter = quest.encounters[len(earlier)] if quest.encounters else None
        self._first = earlier[0] if earlier else self
        self._gather_rules()
        self._describe_the_state()
        validation.check(self)
        self.decode(self.encode(self.fresh_state()))
        is_last = len(earlier) + 1 >= len(quest.encounters)
        self.following = None if is_last else Scenario(scenario_id, quest, campaign, [*earlier, self])

    @classmethod
    def of_campaign(
        cls,
        campaign_id: str,
        campaign: Campaign[Any],
        find: Callable[[str], Quest[Any]],
        listed: Callable[[], Mapping[str, Quest[Any]]] = dict,
    ) -> Scenario:
        """A campaign before its first quest."""
        return cls(campaign_id, campaign.between_quests, CampaignRun(campaign_id, campaign, find, listed))

    def _gather_rules(self) -> None:
        game = self.game
        overlay = self._in_force(self.campaign.rules) if self.campaign else []
        replaced = {each.id for each in _only(Action, overlay)}
        own = [*self.quest.declared, *(self.encounter.declared if self.encounter else ())]
        self.quests_own = {each.id: each for each in _only(Action, own)}
        """The actions that the quest itself declares, by id."""
        yielded = replaced | self.quests_own.keys()

        def gather(*sets: Rules[Any] | None) -> list[Rule]:
            return [
                rule
                for each in filter(None, sets)
                for rule in self._in_force(each)
                if not (isinstance(rule, Action) and rule.id in (yielded if each.yielding else replaced))
            ]

        # The game's mechanics run before the quest's; the quest's own lines and keys are listed first.
        running = [*gather(*game.rules, *game.sheets.rules, figure_actions.RULES, self.quest, self.encounter), *overlay]
        shared = (figure_actions.RULES, *game.rules) if game.combat_first else (*game.rules, figure_actions.RULES)
        self.rules = [*overlay, *gather(self.encounter, self.quest, *shared, *game.sheets.rules)]
        if not self.quest.is_editor:
            yielded |= {each.id for each in _only(Action, self.rules)}
            self.rules += gather(tracks.rules_for(game.sheets, game.figure), sheet_actions.EQUIPPING)
            self.rules += gather(sheet_actions.RULES, turns_done.RULES, packing.RULES, endings.rules_for(game.words))

        self.handlers = _only(Handler, running)
        self.triggers = sorted(_only(Trigger, running), key=lambda each: each.last)
        actions = [
            each for each in _only(Action, self.rules) if game.conditions or each.run is not figure_actions.condition
        ]
        self.actions = sorted(actions, key=self._position)
        self.reminders = _only(Reminder, self.rules)
        self.endings = _only(Ending, self.rules)
        self.payouts = _only(Payout, self.rules)
        self.explanations = _only(Explanation, self.rules)
        self.glossaries = _only(Glossary, self.rules)

    def _position(self, action: Action) -> tuple[bool, bool, int]:
        """Where an action is listed: the quest's own first, and then the letters that a table needs most."""
        is_the_quests = action.id in self.quests_own
        commonest = list("adkzismtr" if self.game.combat_first else "azismtr")
        rank = commonest.index(action.key) if action.key in commonest and not is_the_quests else len(commonest)
        return not is_the_quests, action.minor, rank

    def _in_force(self, rules: Rules[Any]) -> list[Rule]:
        """A later encounter has only its own set-up. That of the quest, the game and the campaign has been done."""
        if self is self._first or rules is self.encounter:
            return rules.declared
        return [later for each in rules.declared if (later := _without_set_up(each))]

    def _describe_the_state(self) -> None:
        quest = self.quest
        game = self.game
        self.places = [*(self.encounter.places if self.encounter else ()), *quest.places, *game.places]
        every_place = [*(place for each in quest.encounters for place in each.places), *self.places]
        self.place_names = {each.id: each.name for each in every_place} | {OFF_MAP: "Off the map"}
        self.phases = {each.id: each for each in (SETUP, *game.turns.phases)}
        self.outcomes = {each.id: each for each in (*game.outcomes, *(ending.outcome for ending in self.endings))}
        every_outcome = [ending.outcome for each in quest.encounters for ending in _only(Ending, each.declared)]
        every_outcome += self.outcomes.values()

        phases = {name: each.label for name, each in self.phases.items()}
        outcomes = {NO_OUTCOME: "None"} | {each.id: each.headline for each in every_outcome}
        self.schemas = Schemas(
            Schema(quest.state, {"phase": phases, "outcome": outcomes}),
            Schema(game.figure, {"place": self.place_names, "conditions": game.conditions, "markers": quest.markers}),
            Schema(self.campaign.rules.sheet_type, {}) if self.campaign else None,
            game.sheets,
        )

    @property
    def title(self) -> str:
        return self.quest.title

    @property
    def is_between_quests(self) -> bool:
        """Whether this is a campaign with no quest on the table."""
        return self.campaign is not None and self.id == self.campaign.id

    def stage(self, quest_id: str | None) -> Scenario:
        """The quest with that id, played in this one's campaign. None is the campaign between its quests."""
        campaign = self.campaign
        if campaign is None or quest_id == self.id:
            return self._first
        name = quest_id or campaign.id
        if name not in campaign.stages:
            quest = campaign.rules.between_quests if name == campaign.id else campaign.find(name)
            if quest.played_as:  # Its file may be edited, so it is not remembered.
                return self.stage(quest.played_as).lent_to(name, quest)
            campaign.stages[name] = Scenario(name, quest, campaign)
        return campaign.stages[name]

    def stage_of(self, document: Mapping[str, Any]) -> Scenario:
        """The quest that a saved document is of. One that came from a file is all there, so the file is not read."""
        quest_id = str(document.get("scenario"))
        played_as = str(document.get(PLAYED_AS, ""))
        if played_as and (quest_id, played_as) != (self.id, self.quest.played_as):
            lender = self.stage(played_as)
            return lender.lent_to(quest_id, lender.quest_to_lend())
        return self.stage(quest_id)

    def quest_to_lend(self) -> Quest[Any]:
        """A quest with these rules, for a file to fill."""
        quest = copy(self.quest)
        quest.played_as = self.id
        quest.takes_imports = False
        quest.listed = True
        return quest

    def lent_to(self, quest_id: str, quest: Quest[Any], first: Scenario | None = None) -> Scenario:
        """These rules, already gathered and checked, under the id of a quest that is only a file."""
        lent = copy(self)
        lent.id = quest_id
        lent.quest = quest
        lent._first = first or lent
        lent.following = self.following and self.following.lent_to(quest_id, quest, lent._first)
        return lent

    def every_encounter(self) -> Iterator[Scenario]:
        scenario: Scenario | None = self._first
        while scenario:
            yield scenario
            scenario = scenario.following

    def at(self, state: State[Any]) -> Scenario:
        """The one for the encounter that `state` is in."""
        scenario = self._first
        while scenario.following and scenario.encounter and scenario.encounter.id in state.encounter_outcomes:
            scenario = scenario.following
        return scenario

    def fresh_state(self) -> State[Any]:
        state = self.decode({})
        self.quest.fill(state)
        return state

    def encode(self, state: State[Any]) -> Data:
        document = {"scenario": self.id, **self.schemas.encode(state)}
        if self.quest.played_as:
            document[PLAYED_AS] = self.quest.played_as
        if self.campaign:
            document["campaign"] = {"id": self.campaign.id, **document["campaign"]}
        return document

    def decode(self, document: Mapping[str, Any]) -> State[Any]:
        return self.schemas.decode(document)

    def blame(self, what: str | Rule) -> Blame:
        return Blame(self.id, what)


def _only(kind: type[K], rules: Iterable[Rule]) -> list[K]:
    return [each for each in rules if isinstance(each, kind)]


def _without_set_up(rule: Rule) -> Rule | None:
    """What is left of a rule once the quest has been set up."""
    if isinstance(rule, Handler) and rule.event is SETUP.start:
        return None
    if isinstance(rule, Reminder) and rule.during is SETUP:
        return None
    if isinstance(rule, Action) and SETUP in rule.during:
        others = tuple(each for each in rule.during if each is not SETUP)
        return replace(rule, during=others) if others else None
    return rule
