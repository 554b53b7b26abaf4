"""The sheet screen, and packing away."""

from collections.abc import Iterator

from gm_assistant.engine.run.access import OwnedValue
from gm_assistant.engine.views.sheets import Page, pages
from gm_assistant.engine.words import joined
from gm_assistant.tui.dialogs.picker import Row, pick
from gm_assistant.tui.dialogs.sheet import SheetDialog
from gm_assistant.tui.play.menus import PACK_AWAY
from gm_assistant.tui.play.state import PlayState

from .values import edit


def open_sheets(play: PlayState) -> None:
    """On the page of the figure whose menu is open. Between a campaign's quests, on the party's."""
    figure = play.menu.member or None if play.menu else None
    play.menu = None
    play.say()
    every = list(pages(play.viewer, figure))
    is_break = play.view.campaign and (play.view.outcome or play.viewer.scenario.is_between_quests)
    first = len(every) - 1 if is_break else 0
    _show(play, figure, next((at for at, each in enumerate(every) if figure and each.figure == figure), first))


def _show(play: PlayState, also: str | None, number: int, start: str | None = None) -> None:
    every = list(pages(play.viewer, also))
    number = min(number, len(every) - 1)
    page = every[number]
    values = {each.name: each for each in page.values}

    def again(name: str) -> None:
        if not play.is_waiting and not play.reply.error:
            _show(play, also, number, name)

    def chosen(row: str) -> None:
        verb, _, name = row.partition(" ")
        if verb == "page":
            _show(play, also, int(name))
        elif row in values:
            edit(play, values[row], then=lambda: again(row))
        elif name in values and values[name].value.kind in ("number", "flag"):
            play.send("adjust", name, verb)
            if not play.is_waiting:
                _show(play, also, number, name)
        else:
            _show(play, also, number, name)

    pick(play.app, SheetDialog([each.title for each in every], number, list(_rows(play, page)), start), chosen)


def _rows(play: PlayState, page: Page) -> Iterator[Row]:
    for each in page.values:
        yield Row(each.name, each.value.label, _shown(each), joined(_about(play, each), page.card, between="\n") or " ")


def _shown(owned: OwnedValue) -> str:
    if owned.value.covered:
        return "covered"
    is_unknown = owned.value.attribute == "maximum" and not owned.owner.full_life
    return "not tracked" if is_unknown else owned.shown()


def _about(play: PlayState, owned: OwnedValue) -> str:
    """A list in full, with the numbers of each thing that a catalogue knows."""
    if not owned.value.is_list:
        return owned.shown().replace("; ", "\n") if owned.value.kind == "text" and not owned.value.covered else ""
    describe = play.viewer.scenario.game.sheets.describe
    return "\n".join(joined(each, describe(each), between=": ") for each in owned.shown().split(", "))


def pack_away(play: PlayState) -> None:
    play.act(PACK_AWAY)
