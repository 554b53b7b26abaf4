"""What is wrong with a quest, or may be. Nothing here stops it from being played."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import replace

from gm_assistant.api.game import Point, count, series, slug, square_in, square_name

from ..board.floor import CORRIDOR
from ..board.plan import Plan
from ..data.cards import MONSTERS
from .quest_file import GENERAL, QuestFile

_MOST_LISTED = 8


def listed(names: Collection[str]) -> str:
    more = [f"{len(names) - _MOST_LISTED} more"] if len(names) > _MOST_LISTED else []
    return series([*list(names)[:_MOST_LISTED], *more])


def before_play(plan: Plan, letters: Collection[str]) -> Iterator[str]:
    """What Zargon should know at set-up. `letters` are those that have a note."""
    if not plan.start():
        yield "The map has no starting square. To place each hero, press its number and m."
    # An X usually marks a square that another note speaks of.
    if bare := sorted({each.label for each in plan.fixtures if each.letter not in ("", "x", *letters)}):
        yield f"There is no note for {'letters' if len(bare) > 1 else 'letter'} {series(bare)}."


def unknown_objects(quest: QuestFile) -> Iterator[str]:
    guessed = [each for each in quest.plan.fixtures if each.is_guessed]
    if unknown := sorted({each.id for each in guessed if each.kind == "unknown"}):
        yield f"Unknown objects are shown by name, to you alone: {listed(unknown)}."
    if taken := sorted({f"{each.id} as a {each.kind.replace('-', ' ')}" for each in guessed if each.kind != "unknown"}):
        yield f"Going by their names, we take {listed(taken)}."


def unreachable(plan: Plan) -> set[Point]:
    """The floor that no hero could get to, were every door open."""
    floor = replace(plan.floor(), doors=dict.fromkeys(plan.doors, True), furniture=frozenset(), hazards=frozenset())
    return plan.regions.keys() - floor.distances(plan.start()).keys() - floor.solid


def findings(quest: QuestFile) -> Iterator[str]:
    """Everything that the editor checks, with the gravest first."""
    plan = quest.plan
    if not plan.start():
        yield "There is no way in: press s for a stairway, an entry door or a starting square."
    else:
        removed = {square_in(at) for note in quest.notes.values() for at in note.removes}
        movable = tuple(
            each.line for each in plan.fixtures if removed.intersection(each.squares) and each.kind == "blocked"
        )
        yield from _cut_off(Plan(quest.boards[0], quest.boards[1], quest.lines, movable))
        yield from before_play(plan, quest.notes)
    if stray := [each.upper() for each in quest.notes if each != GENERAL and not plan.marked(each)]:
        yield f"The map has no letter for {'notes' if len(stray) > 1 else 'note'} {series(stray)}."
    for kind, number in Counter(slug(each.name) for each in plan.fixtures if each.kind == "monster").items():
        if kind in MONSTERS and number > (in_box := MONSTERS[kind].miniatures or number):
            yield f"The map has {number} {MONSTERS[kind].plural} and the box holds {in_box}: reuse the fallen."


def _cut_off(plan: Plan) -> Iterator[str]:
    squares = unreachable(plan)
    rooms = {plan.regions[at]: at for at in sorted(squares, reverse=True) if plan.regions[at] != CORRIDOR}
    furnished = {plan.regions[at] for at in squares if any(each.kind != "tile" for each in plan.at(at))}
    if in_use := [square_name(at) for room, at in sorted(rooms.items()) if room in furnished]:
        yield f"Unreachable, though something is in it: the room at {listed(in_use)}."
    if empty := rooms.keys() - furnished:
        yield f"Unreachable, and not rock: {count(len(empty), 'empty room')}. Press g to fill them."
