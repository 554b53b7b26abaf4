"""What an audience may see and do in a state. Views, commands and suggestions all ask here."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from copy import deepcopy
from typing import TYPE_CHECKING, Any

from msgspec import Struct
from msgspec.structs import replace

from gm_assistant.engine.declare.campaign import seat_names
from gm_assistant.engine.declare.rewards import Reward
from gm_assistant.engine.declare.rule_kinds import Action
from gm_assistant.engine.errors import CommandError
from gm_assistant.engine.model.events import AFTERWARDS, ANY_TIME, Phase
from gm_assistant.engine.model.figure import Figure
from gm_assistant.engine.model.questions import LARGEST
from gm_assistant.engine.model.state import State
from gm_assistant.engine.model.values import Value
from gm_assistant.engine.model.visibility import Audience, never
from gm_assistant.engine.words import did_you_mean, quoted, slug, word

if TYPE_CHECKING:
    from .scenario import Scenario


class OwnedValue(Struct, frozen=True):
    """A declared value together with the state, figure or campaign sheet that holds it."""

    name: str
    value: Value
    owner: Any

    @property
    def label(self) -> str:
        label = self.value.label
        return f"{self.owner.name}: {label.lower()}" if isinstance(self.owner, Figure) else label

    @property
    def subject(self) -> str:
        """What to call it at the start of a sentence."""
        return f"{self.owner.name}'s {self.value.label}" if isinstance(self.owner, Figure) else self.value.label

    @property
    def in_a_sentence(self) -> str:
        """A label may be a phrase of its own, such as "Key found", so in mid-sentence it is quoted."""
        return self.subject if isinstance(self.owner, Figure) else f'"{self.subject}"'

    def shown(self) -> str:
        if self.value.words:
            return self.value.words(self.owner)
        typed = word(self.value.read(self.owner))
        labels = self.value.options_for(self.owner)
        return ", ".join(labels.get(each, each) for each in typed.split(", ")) if labels else typed

    def allows(self, audience: Audience) -> bool:
        if isinstance(self.owner, Figure) and not sees(audience, self.owner):
            return False
        return self.value.visible.allows(audience, self.owner)


def sees(audience: Audience, figure: Figure) -> bool:
    return audience is Audience.GAME_MASTER or not figure.secret


def secret_ids(scenario: Scenario, state: State[Any], audience: Audience = Audience.PLAYERS) -> set[str]:
    """The figures and places that `audience` must not hear of."""
    places = {each.id for each in scenario.places if not each.visible.allows(audience, state)}
    return places | {each.id for each in state.figures.values() if not sees(audience, each)}


def visible_values(scenario: Scenario, state: State[Any], audience: Audience) -> dict[str, OwnedValue]:
    owners: list[tuple[str, Any, list[Value]]] = [("", state, scenario.schemas.state.shown)]
    owners += [("campaign.", state.campaign, scenario.schemas.campaign.shown)] if scenario.schemas.campaign else []
    owners += [(f"{f.id}.", f, scenario.schemas.figure.shown) for f in state.figures.values() if sees(audience, f)]
    found = {
        (name := prefix + (value.path or value.name)): OwnedValue(name, value, owner)
        for prefix, owner, values in owners
        for value in values
        if value.visible.allows(audience, owner)
    }
    found |= {each.name: each for each in _implied_values(scenario, state, audience, found)}
    found |= {each.name: each for each in _with_heroes_names(state, found.values())}
    del found["outcome"]  # It is reached by an ending, so that it is confirmed and its rewards are paid.
    secret = secret_ids(scenario, state, audience)
    for figure in (each for each in state.figures.values() if each.place in secret):
        found.pop(f"{figure.id}.place", None)
    return found


def _with_heroes_names(state: State[Any], values: Iterable[OwnedValue]) -> Iterator[OwnedValue]:
    """Label a campaign's numbers for each seat with its hero's name, since seats move up when a player leaves."""
    seats = enumerate(seat_names(state), 1) if state.campaign else ()
    heroes = {each.format(seat): name for seat, name in seats for each in state.campaign.BY_SEAT}
    for owned in (each for each in values if each.owner is state.campaign):
        if (name := heroes.get(owned.value.attribute)) and name.lower() not in owned.value.label.lower():
            yield OwnedValue(owned.name, replace(owned.value, label=f"{owned.value.label} ({name})"), owned.owner)


_ITEMS = Value(kind="text", label="Items", attribute="belongings_as_text", is_list=True)


class _Member(Struct):
    """One of a family of numbers, as something that a value can be read from and written to."""

    family: dict[str, int]
    key: str

    @property
    def number(self) -> int:
        return self.family.get(self.key, 0)

    @number.setter
    def number(self, number: int) -> None:
        self.family[self.key] = number


def _implied_values(
    scenario: Scenario, state: State[Any], audience: Audience, declared: Mapping[str, OwnedValue]
) -> Iterator[OwnedValue]:
    """The members of a family, and those that no game declares: the table's counters, a figure's maximum and items."""
    for family in (each for each in scenario.schemas.state.families if each.visible.allows(audience, state)):
        numbers = getattr(state, family.attribute)
        for key in numbers:
            label = f"{family.label}, {family.options_for(state)[key]}"
            value = Value(
                kind="number", label=label, attribute="number", least=family.least, most=family.most, drawn=never
            )
            yield OwnedValue(f"{family.name}.{key}", value, _Member(numbers, key))
    for name, counter in state.extra.items():
        value = Value(kind="number", label=counter.label, attribute="number", panel="counters", least=-LARGEST)
        yield OwnedValue(f"extra.{name}", value, counter)
    life = scenario.schemas.figure.values.get(slug(scenario.game.figure.LIFE))
    maximum = life and Value(kind="number", label=f"Maximum {life.label}", attribute="maximum", least=1)
    for figure in (each for each in state.figures.values() if sees(audience, each)):
        if life and maximum and (audience is Audience.GAME_MASTER or f"{figure.id}.{life.name}" in declared):
            yield OwnedValue(f"{figure.id}.max-{life.name}", maximum, figure)
        if (figure.belongings or figure.is_hero) and f"{figure.id}.items" not in declared:
            yield OwnedValue(f"{figure.id}.items", _ITEMS, figure)


def find_value(
    scenario: Scenario, state: State[Any], name: str, audience: Audience, also: Iterable[str] = ()
) -> OwnedValue:
    """The value called `name`. `also` is other names to suggest if there is none."""
    known = visible_values(scenario, state, audience)
    wanted = name.lower().replace("_", "-")
    if wanted not in known:
        raise CommandError(f"There is no value {quoted(name)}.{did_you_mean(wanted, [*known, *also])}")
    return known[wanted]


def phase_for_rules(scenario: Scenario, state: State[Any]) -> Phase:
    """The phase whose actions and reminders are due."""
    return AFTERWARDS if state.over else scenario.phases[state.phase]


def offered_actions(scenario: Scenario, state: State[Any], audience: Audience) -> Iterator[Action]:
    return _offered(scenario.actions, scenario, state, audience)


def is_offered(action: Action, scenario: Scenario, state: State[Any], audience: Audience) -> bool:
    return any(_offered([action], scenario, state, audience))


def _offered(actions: Iterable[Action], scenario: Scenario, state: State[Any], audience: Audience) -> Iterator[Action]:
    if not state.set_up:
        return
    now = phase_for_rules(scenario, state)
    has_sheets = state.can_keep_sheets()
    for action in actions:
        is_due = (now in action.during or ANY_TIME in action.during) if action.during else now is not AFTERWARDS
        if is_due and (has_sheets or not action.on_sheet):
            with scenario.blame(action):
                applies = action.visible.allows(audience, state) and action.offered(state)
                if applies and action.who and action.who.question:
                    applies = _has_somebody(action, state, audience)
            if applies:
                yield action


def _has_somebody(action: Action, state: State[Any], audience: Audience) -> bool:
    """In a game whose heroes have no figures until sheets are in use, an action on a sheet brings them."""
    if action.on_sheet and not state.sheet_holders():
        state = deepcopy(state)
        state.take_up_sheets()
    return action.who is not None and any(sees(audience, each) for each in action.who.among(state))


def rewards(scenario: Scenario, state: State[Any]) -> Iterator[Reward]:
    if state.over and scenario.game.rewarded(state):
        for payout in scenario.payouts:
            with scenario.blame(payout):
                won = list(payout.rewards(state))
                for reward in won:
                    scenario.game.check_reward(reward)
            yield from (each for each in won if each.amount != 0)
