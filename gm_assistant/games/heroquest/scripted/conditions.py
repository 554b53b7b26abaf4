"""The conditions of a rule."""

from collections.abc import Callable

from gm_assistant.api.game import slug

from ..fighter import Fighter
from ..files.rules import Clause
from .scene import Scene, have_all_fallen
from .state import FileState


def party_has(state: FileState, item: str) -> bool:
    """What a dead hero carried lies where it fell. What has been found and given to nobody is the party's."""
    if any(each.has(item) for each in state.party):
        return any(each.has(item) for each in state.living_heroes)
    return slug(item) in map(slug, state.items)


def _heroes_in(scene: Scene, place: str) -> list[Fighter]:
    room = scene.state.room_at(place)
    return [each for each in scene.state.living_heroes if room.intersection(each.covers)]


def _a_hero_is_in(scene: Scene, clause: Clause) -> bool:
    """If nobody has set the rule off, that hero stands in."""
    heroes = _heroes_in(scene, clause.what)
    scene.actor = scene.actor or next(iter(heroes), None)
    return bool(heroes)


def _is_the_hero(scene: Scene, clause: Clause) -> bool:
    hero = scene.hero()
    return hero is not None and hero.kind == clause.what


CONDITIONS: dict[str, Callable[[Scene, Clause], bool]] = {
    "flag": lambda scene, clause: clause.what in scene.state.flags,
    "has": lambda scene, clause: party_has(scene.state, clause.what),
    "in": _a_hero_is_in,
    "all-in": lambda scene, clause: _heroes_in(scene, clause.what) == scene.state.living_heroes,
    "defeated": lambda scene, clause: have_all_fallen(scene.state, clause.what),
    "count": lambda scene, clause: scene.state.tallies.get(clause.what, 0) >= clause.number,
    "hero": _is_the_hero,
}
