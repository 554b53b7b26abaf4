"""An attack worked out in a line, with every card that changed it."""

from collections import Counter
from collections.abc import Iterator

from gm_assistant.api.game import count, joined, sentence, series, with_aside
from gm_assistant.api.internal import left_after
from gm_assistant.games.descent.abilities.effects import CONDITIONS, can_gain

from .gain import Result
from .record import Attack


def the_sum(attack: Attack, *, is_told: bool = False) -> str:
    """One that `is_told` stays on the screen, so it foretells no knock-out: a card may yet prevent that."""
    result = attack.result
    if attack.gain.misses:
        return f"It is a miss, because of {series(each.source for each in attack.terms if each.gain.misses)}."
    if result.miss:
        tolls = series(each.source for each in attack.terms if each.gain.tolls)
        return result.miss.replace("paid first", f"paid for {tolls}")
    terms = joined(*_hearts(attack), f"− {_shields(attack, result)}", between=" ")
    plain = max(0, result.hearts - result.shields)
    raised = next((each.source for each in attack.terms if each.gain.least_damage > plain), None)
    total = f"{plain}, which {raised} makes {result.damage}" if raised else str(plain)
    if is_told and attack.target.is_hero and result.damage >= attack.target.health > 0:
        return f"{terms} = {total}."
    return joined(f"{terms} = {total}.", *_what_it_leaves(attack, result.damage), between=" ")


def _hearts(attack: Attack) -> Iterator[str]:
    yield count(attack.throw.hearts, "heart")
    changes: Counter[str] = Counter()
    to_spare = attack.throw.hearts - 1
    for term in attack.terms:
        dulled = min(term.gain.hearts_dulled, to_spare)
        to_spare -= dulled
        changes[term.source] += term.gain.hearts - dulled
    yield from (
        f"{'+' if change > 0 else '−'} {abs(change)} ({source})" for source, change in changes.items() if change
    )


def _shields(attack: Attack, result: Result) -> str:
    def reasons() -> Iterator[str]:
        for source, gain, *_ in attack.terms:
            change = gain.shields + (gain.shields_on_a_blank if attack.throw.has_a_blank else 0)
            if change > 0:
                yield f"{change} from {source}"
            elif change < 0 and attack.throw.shields:
                yield f"{-change} lost to {source}"
        yield f"{result.pierced} pierced" if result.pierced else ""

    return with_aside(count(result.shields, "shield"), joined(*reasons(), between=", "))


def _what_it_leaves(attack: Attack, damage: int) -> Iterator[str]:
    gain, target = attack.gain, attack.target
    victim = next(iter(gain.damage_goes_to), target)
    as_fatigue = min(damage, gain.damage_as_fatigue)
    yield f"{as_fatigue} of it is fatigue." if as_fatigue else ""
    yield sentence(left_after(victim, damage - as_fatigue).replace(victim.name, victim.in_a_sentence, 1))
    survives = not target.full_life or victim is not target or damage - as_fatigue < target.health
    gained = [CONDITIONS[each] for each in dict.fromkeys(gain.conditions) if can_gain(attack.state, target, each)]
    yield f"{series(gained)}." if damage and survives and gained else ""
