"""The kinds of roll whose odds a game can work out, and the odds themselves."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace

from gm_assistant.engine.errors import CommandError
from gm_assistant.engine.words import did_you_mean, quoted, series

from .die import MISS, Die, Face
from .distributions import Spread, spread, tally
from .inputs import Input, Inputs, NumberInput, PoolInput, SwitchInput

LIFE = NumberInput("life", "Life left", most=99, zero="unknown")
"""A kind of roll that has this input gives the chance to defeat the target."""


class Odds(Struct, frozen=True):
    measure: str
    """What is counted, such as `damage`."""
    spread: Spread
    chances: Mapping[str, Fraction] = field(default_factory=dict)
    """Events worth knowing about, each named in a word or two."""
    dice: Mapping[str, Sequence[Die]] = field(default_factory=dict)
    """What each side would roll."""
    unaided: Spread | None = None
    """The spread before the choices that a player makes on seeing the dice, if there are any."""
    also_counted: Sequence[str] = ()
    """What these odds allow for, beyond the inputs that are shown."""

    @property
    def mean(self) -> Fraction:
        return sum((result * chance for result, chance in self.spread.items()), Fraction())

    def at_least(self, least: int) -> Fraction:
        return sum((chance for result, chance in self.spread.items() if result >= least), Fraction())


class Role(Struct, frozen=True):
    """A figure's role in a roll, such as the attacker's."""

    label: str
    inputs: Callable[[Any, Any], Inputs | None]
    """Given the state and a figure: the inputs that it supplies, or None if it cannot play the role."""
    suffers: bool = False
    """Whether this is the figure whose life is at stake."""


class RollKind(Struct, frozen=True):
    """One kind of roll. The first `needs` of its inputs are typed in order, and the others by name."""

    id: str
    label: str
    inputs: Sequence[Input]
    work: Callable[[Inputs], Odds]
    needs: int = 2
    roles: Sequence[Role] = ()
    given: Callable[[Any], Inputs] = lambda state: {}
    """The inputs that the state supplies."""
    secret: bool = False
    """Whether it is for the game master alone."""
    together: Callable[..., Inputs] = lambda state, *cast: {}
    """Given the state and each role's figure or None: the inputs that depend on several of them.

    `work` is given all of these, even those that are not among `inputs`.
    """

    @property
    def defaults(self) -> dict[str, Any]:
        return {each.id: each.default for each in self.inputs}

    @property
    def usage(self) -> str:
        named = [f"[{each.id}=]" for each in self.inputs[self.needs :]]
        return " ".join([self.id, *(each.id.upper() for each in self.inputs[: self.needs]), *named])

    def odds(self, inputs: Inputs) -> Odds:
        odds = self.work(inputs)
        life = inputs.get(LIFE.id)
        return replace(odds, chances={"defeat": odds.at_least(life), **odds.chances}) if life else odds

    def read(self, words: Sequence[str]) -> Inputs:
        known = {each.id: each for each in self.inputs}
        inputs = self.defaults
        bare = [each for each in words if "=" not in each]
        if len(bare) != self.needs:
            raise CommandError(f"Give the roll as: {self.usage}")
        named = [each.partition("=")[::2] for each in words if "=" in each]
        for name, typed in [*zip(known, bare, strict=False), *named]:
            if name not in known:
                hint = did_you_mean(name, known) or f" It has {series(known)}."
                raise CommandError(f"{self.label} has no term {quoted(name)}.{hint}")
            wanted = known[name]
            prefix, colon, rest = typed.partition(":")
            if colon and isinstance(wanted, NumberInput) and wanted.qualifier:
                inputs |= {wanted.qualifier: known[wanted.qualifier].read(prefix), name: wanted.read(rest)}
            else:
                inputs[name] = wanted.read(typed)
        return inputs


def any_dice(dice: Sequence[Die]) -> RollKind:
    """The kind of roll that every game has: some of its dice, read for one symbol."""
    known = {each.id: each for each in dice}
    symbols = list(dict.fromkeys(name for die in dice for face in die.faces for name in face if name != MISS))
    # The symbol that turns up on most faces is the likeliest to be wanted.
    symbols.sort(key=lambda name: -sum(name in face for die in dice for face in die.faces))

    def work(inputs: Inputs) -> Odds:
        pool = [known[each] for each in inputs["pool"]]
        on_the_dice = [name for name in symbols if any(name in face for die in pool for face in die.faces)]
        symbol = inputs["symbol"] if inputs["symbol"] != "auto" else next(iter(on_the_dice), "total")

        def add(total: int | None, face: Face) -> int | None:
            return None if total is None or face.get(MISS) else total + face.get(symbol, 0)

        start: int | None = 0
        ways = tally(pool, start, add)
        if missed := ways.pop(None, 0):
            ways[0] += missed
        return Odds(symbol, spread({total or 0: number for total, number in ways.items()}), dice={"": pool})

    inputs = (PoolInput("pool", "Pool", list(known)), SwitchInput("symbol", "Count", ("auto", *symbols)))
    return RollKind("dice", "Any dice", inputs, work, needs=1)
