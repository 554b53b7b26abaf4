"""The `odds` command."""

import argparse
import json
from collections.abc import Iterable, Sequence
from fractions import Fraction

from gm_assistant.engine.declare.game import Game
from gm_assistant.engine.dice.chart import bars, summary
from gm_assistant.engine.dice.distributions import Spread
from gm_assistant.engine.dice.inputs import Inputs
from gm_assistant.engine.dice.odds import Odds, RollKind
from gm_assistant.engine.errors import CommandError
from gm_assistant.engine.words import did_you_mean, quoted, series, slug
from gm_assistant.library.saves import Library

BAR_CELLS = 40


def run(options: argparse.Namespace, library: Library) -> None:
    game = _game(options.game, (each.game for each in library.catalogue().scenarios))
    kind, inputs = _read(game, [each.lower() for each in options.words])
    odds = kind.odds(inputs)
    print(_as_json(odds) if options.json else _as_text(kind, inputs, odds))


def _game(typed: str, games: Iterable[Game]) -> Game:
    known = {each.id: each for each in games if each.roll_kinds}
    if slug(typed) not in known:
        hint = did_you_mean(slug(typed), known) or f" The games are {series(known)}."
        raise CommandError(f"There is no game {quoted(typed)}.{hint}")
    return known[slug(typed)]


def _read(game: Game, words: Sequence[str]) -> tuple[RollKind, Inputs]:
    """Words that name no roll are for the game's main one."""
    known = {each.id: each for each in game.roll_kinds}
    if words and words[0] in known:
        return known[words[0]], known[words[0]].read(words[1:])
    usual = (game.odds or game.roll_kinds)[0]
    if sum("=" not in each for each in words) != usual.needs:
        rolls = "".join(f"\n  odds {game.id} {each.usage}" for each in (*game.odds, *game.roll_kinds[:1]))
        raise CommandError(f"Give one of these rolls. The word `{usual.id}` may be left out.{rolls}")
    return usual, usual.read(words)


def _fraction(number: Fraction) -> str:
    return f"{number.numerator}/{number.denominator}"


def _fractions(spread: Spread) -> dict[str, str]:
    return {str(result): _fraction(chance) for result, chance in spread.items()}


def _as_json(odds: Odds) -> str:
    return json.dumps(
        {
            slug(odds.measure): _fractions(odds.unaided or odds.spread),
            "final": _fractions(odds.spread),
            "mean": _fraction(odds.mean),
            "chances": {slug(name): _fraction(chance) for name, chance in odds.chances.items()},
        }
    )


def _as_text(kind: RollKind, inputs: Inputs, odds: Odds) -> str:
    told = [each for at, each in enumerate(kind.inputs) if at < kind.needs or inputs[each.id] != each.default]
    told += [
        each for each in kind.inputs if each not in told and each.id in {getattr(t, "qualifier", "") for t in told}
    ]
    width = max(3, len(odds.measure))
    return "\n".join(
        [
            " · ".join(f"{each.label}: {each.show(inputs[each.id])}" for each in told),
            f"{odds.measure.capitalize():>{width}} {'':{BAR_CELLS}} {'chance':>7} {'or more':>8}",
            *(f"{b.label:>{width}} {b.drawn} {b.chance:>7} {b.or_more:>8}" for b in bars(odds, BAR_CELLS)),
            " · ".join(summary(odds)),
        ]
    )
