"""An ability, the table of those that the boxes have, and one in a figure's hands."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from gm_assistant.api.game import Event, slug
from gm_assistant.games.descent.data.card_text import Power, powers_on

from .moments import Stage

if TYPE_CHECKING:
    from gm_assistant.games.descent.model import BaseFigure

Moment = Stage | Event[*tuple[Any, ...]]
Hook = TypeVar("Hook", bound=Callable[..., object])


class Ability:
    """A word on a card. With no hook it is only shown, and the table carries it out.

    At a `Stage` of an attack, a hook is given the attack and the `Use`, and returns a `Gain` or None. At an event it is
    given the table, the `Use` and the event's arguments.
    """

    def __init__(self, name: str, meaning: str, *, immune_to: Iterable[str] = (), written: str = "") -> None:
        """In `meaning`, `{n}` is the card's number, and `{s}` a plural's ending after it.

        `written` is how a card shows the ability, if not by its name.
        """
        self.name = name
        self.id = slug(name)
        self.meaning = meaning
        self.immune_to = frozenset(immune_to)
        self.written = written
        self._hooks: dict[Moment, list[tuple[Callable[..., Any], bool]]] = {}

    def on(self, moment: Moment) -> Callable[[Hook], Hook]:
        """Hook on to a moment of the figure that has the ability."""
        return self._hook(moment, is_anyones=False)

    def on_any(self, moment: Moment) -> Callable[[Hook], Hook]:
        """Hook on to that moment of every figure."""
        return self._hook(moment, is_anyones=True)

    def _hook(self, moment: Moment, *, is_anyones: bool) -> Callable[[Hook], Hook]:
        def add(hook: Hook) -> Hook:
            self._hooks.setdefault(moment, []).append((hook, is_anyones))
            return hook

        return add

    def hooks(self, moment: Moment, *, is_own: bool) -> list[Callable[..., Any]]:
        return [hook for hook, is_anyones in self._hooks.get(moment, ()) if is_own or is_anyones]

    def explained(self, number: int) -> str:
        return with_number(self.meaning, number)


def with_number(text: str, number: int | str) -> str:
    return text.replace("{n}", str(number)).replace("{s}", "" if number == 1 else "s")


ABILITIES: dict[str, Ability] = {}
"""Those of the boxes, by id. Each module of abilities adds its own as it is imported."""
BOONS: dict[str, Ability] = {}
"""What one figure can put on another for a time, by id."""


def keyword(name: str, meaning: str, *, written: str = "") -> Ability:
    """Declare an ability that cards show by its name, such as Reach."""
    return _declared(ABILITIES, Ability(name, meaning, written=written))


def card_rule(name: str, meaning: str, *, immune_to: Iterable[str] = ()) -> Ability:
    """Declare an ability that has no name among players, so that cards spell it out."""
    return _declared(ABILITIES, Ability(name, meaning, immune_to=immune_to, written=meaning))


def boon(name: str, meaning: str) -> Ability:
    """Declare an effect that lies on a figure, for good or ill. It ends as its giver's next turn starts."""
    return _declared(BOONS, Ability(name, meaning, written=meaning))


def _declared(known: dict[str, Ability], ability: Ability) -> Ability:
    if ability.id in known:
        raise ValueError(f"there are two abilities called {ability.name}")
    known[ability.id] = ability
    return ability


class Use(Struct, frozen=True, eq=False):
    """One power of one card, in a figure's hands."""

    holder: BaseFigure
    card: str
    power: Power
    abilities: Mapping[str, Ability]
    """Where its effects are looked up."""
    needs: tuple[str, ...] = ()
    """The traits of which its weapon must have one."""
    number: int = 0
    """For a hook: the number beside its own ability."""

    def hooks(self, moment: Moment, *, is_own: bool = True) -> list[tuple[Callable[..., Any], Use]]:
        """Each with the `Use` to give it."""
        return [
            (hook, replace(self, number=effect.number))
            for effect in self.power.effects
            if effect.id in self.abilities
            for hook in self.abilities[effect.id].hooks(moment, is_own=is_own)
        ]

    @property
    def ids(self) -> list[str]:
        return [each.id for each in self.power.effects]

    def has(self, ability: Ability) -> bool:
        return any(self.abilities.get(each.id) is ability for each in self.power.effects)

    def makes_immune_to(self, condition: str) -> bool:
        known = (self.abilities[each.id] for each in self.power.effects if each.id in self.abilities)
        return self.power.is_passive and any(condition in each.immune_to for each in known)


def uses_of(
    holder: BaseFigure, card: str, text: str, abilities: Mapping[str, Ability], needs: tuple[str, ...] = ()
) -> Iterator[Use]:
    return (Use(holder, card, each, abilities, needs) for each in powers_on(text))


def numbers_on(text: str, ability_id: str) -> list[int]:
    """The number beside each mention of one of the boxes' abilities on a card."""
    effects = (effect for power in powers_on(text) for effect in power.effects if effect.id in ABILITIES)
    return [each.number for each in effects if each.id == ability_id]
