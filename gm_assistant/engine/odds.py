"""The kinds of roll whose odds a game can work out, and the odds themselves."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace

from .chance import Spread, spread, tally
from .dice import MISS, Die, Face
from .errors import CommandError
from .terms import Number, Pool, Switch, Term, Terms
from .words import did_you_mean, quoted, series

LIFE = Number("life", "Life left", most=99, zero="unknown")
"""A check that has this term gives the chance to defeat the target."""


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

    @property
    def mean(self) -> Fraction:
        return sum((result * chance for result, chance in self.spread.items()), Fraction())

    def at_least(self, least: int) -> Fraction:
        return sum((chance for result, chance in self.spread.items() if result >= least), Fraction())


class Part(Struct, frozen=True):
    """A figure's part in a check, such as the attacker's."""

    label: str
    terms: Callable[[Any, Any], Terms | None]
    """Given the state and a figure: the terms that it supplies, or None if it cannot play the part."""
    suffers: bool = False
    """Whether this is the figure whose life is at stake."""


class Check(Struct, frozen=True):
    """One kind of roll. The first `needs` of its terms are typed in order, and the others by name."""

    id: str
    label: str
    terms: Sequence[Term]
    work: Callable[[Terms], Odds]
    needs: int = 2
    parts: Sequence[Part] = ()
    given: Callable[[Any], Terms] = lambda state: {}
    """The terms that the state supplies."""
    secret: bool = False
    """Whether it is for the game master alone."""

    @property
    def defaults(self) -> dict[str, Any]:
        return {each.id: each.default for each in self.terms}

    @property
    def usage(self) -> str:
        named = [f"[{each.id}=]" for each in self.terms[self.needs :]]
        return " ".join([self.id, *(each.id.upper() for each in self.terms[: self.needs]), *named])

    def odds(self, terms: Terms) -> Odds:
        odds = self.work(terms)
        life = terms.get(LIFE.id)
        return replace(odds, chances={"defeat": odds.at_least(life), **odds.chances}) if life else odds

    def read(self, words: Sequence[str]) -> Terms:
        known, terms = {each.id: each for each in self.terms}, self.defaults
        bare = [each for each in words if "=" not in each]
        if len(bare) != self.needs:
            raise CommandError(f"Give the roll as: {self.usage}")
        named = [each.partition("=")[::2] for each in words if "=" in each]
        for name, typed in [*zip(known, bare, strict=False), *named]:
            if name not in known:
                hint = did_you_mean(name, known) or f" It has {series(known)}."
                raise CommandError(f"{self.label} has no term {quoted(name)}.{hint}")
            term = known[name]
            prefix, colon, rest = typed.partition(":")
            if colon and isinstance(term, Number) and term.qualifier:
                terms |= {term.qualifier: known[term.qualifier].read(prefix), name: term.read(rest)}
            else:
                terms[name] = term.read(typed)
        return terms


def any_dice(dice: Sequence[Die]) -> Check:
    """The check that every game has: some of its dice, read for one symbol."""
    known = {each.id: each for each in dice}
    symbols = list(dict.fromkeys(name for die in dice for face in die.faces for name in face if name != MISS))
    # The symbol that turns up on most faces is the likeliest to be wanted.
    symbols.sort(key=lambda name: -sum(name in face for die in dice for face in die.faces))

    def work(terms: Terms) -> Odds:
        pool = [known[each] for each in terms["pool"]]
        on_the_dice = [name for name in symbols if any(name in face for die in pool for face in die.faces)]
        symbol = terms["symbol"] if terms["symbol"] != "auto" else next(iter(on_the_dice), "total")

        def add(total: int | None, face: Face) -> int | None:
            return None if total is None or face.get(MISS) else total + face.get(symbol, 0)

        start: int | None = 0
        ways = tally(pool, start, add)
        if missed := ways.pop(None, 0):
            ways[0] += missed
        return Odds(symbol, spread({total or 0: number for total, number in ways.items()}), dice={"": pool})

    terms = (Pool("pool", "Pool", list(known)), Switch("symbol", "Count", ("auto", *symbols)))
    return Check("dice", "Any dice", terms, work, needs=1)
