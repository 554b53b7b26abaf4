"""The sheets that one audience may see: one for each hero, and one for what the party shares."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Struct

from gm_assistant.engine.model.figure import Figure
from gm_assistant.engine.model.state import State
from gm_assistant.engine.run.access import OwnedValue, sees

from .viewer import Viewer


class Page(Struct, frozen=True):
    figure: str | None
    """None for the party's."""
    title: str
    card: str
    values: Sequence[OwnedValue]


def pages(viewer: Viewer, also: str | None = None) -> Iterator[Page]:
    """`also` is the id of a figure that is no hero, to have a page too."""
    state = viewer.state
    values = [each for each in viewer.values.values() if each.value.section != "rulings"]
    holders = state.sheet_holders()
    carried = [each for each in values if each.owner is state.campaign and each.value.on_sheet is not False]
    for figure in (each for each in state.figures.values() if each in holders or each.id == also):
        if sees(viewer.audience, figure):
            own = [each for each in values if each.owner is figure and _is_listed(each, figure)]
            card = (
                "" if viewer.scenario.is_between_quests or not (figure.is_hero or viewer.is_gm) else figure.card(state)
            )
            seats = [each for each in carried if each.value.attribute in _held_by_the_seat(state, figure)]
            carried = [each for each in carried if each not in seats]
            yield Page(figure.id, figure.name, card, sorted([*seats, *own], key=lambda each: _position(each, figure)))
    shared = [each for each in values if each.owner is state and each.value.on_sheet]
    yield Page(None, "The party", "", [*shared, *carried])


def _held_by_the_seat(state: State[Any], hero: Figure) -> list[str]:
    """The attributes of a campaign's sheet that are this hero's. A change of party has moved them already."""
    seated = state.campaign.staying or [each.identity for each in state.sheet_holders()]
    if hero not in state.sheet_holders() or hero.identity not in seated:
        return []
    return [each.format(seated.index(hero.identity) + 1) for each in state.campaign.BY_SEAT]


def _is_listed(owned: OwnedValue, figure: Figure) -> bool:
    has_options = owned.value.kind != "tags" or bool(owned.value.options_for(figure))
    return owned.value.on_sheet is not False and has_options


def _position(owned: OwnedValue, figure: Figure) -> int:
    """Life and items come first, since they change most."""
    first = (figure.LIFE, "maximum", "belongings_as_text")
    if owned.value.attribute == "name":
        return len(first) + 1
    return first.index(owned.value.attribute) if owned.value.attribute in first else len(first)
