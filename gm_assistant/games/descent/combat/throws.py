"""Several symbols that are read off one throw of the dice."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import product

from gm_assistant.api.game import Die, Roll
from gm_assistant.games.descent.data.cards import DICE


def roll_for(symbol: str, dice: Sequence[str], so_far: Mapping[str, int]) -> Roll:
    """It is drawn from the throws that agree with the symbols read so far, so that together they are one throw."""
    throws = list(_throws(dice))
    agreeing = [each for each in throws if all(each.get(it, 0) == number for it, number in so_far.items())]
    return Roll([Die("throw", agreeing or [each for each in throws if each])], symbol, len(dice))


def blanks_with(shields: int, dice: Sequence[str]) -> set[bool]:
    """Whether one of those defence dice is blank, in each way for them to show that many shields."""
    throws = product(*(DICE[each].faces for each in dice))
    return {not all(faces) for faces in throws if sum(each.get("shield", 0) for each in faces) == shields}


def _throws(dice: Sequence[str]) -> Iterator[Mapping[str, int]]:
    """Every way for them to fall. One with an X shows nothing."""
    for faces in product(*(DICE[each].faces for each in dice)):
        total = sum(map(Counter, faces), Counter[str]())
        yield {} if total["miss"] else total
