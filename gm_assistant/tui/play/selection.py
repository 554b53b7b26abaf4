"""The cursor that picks a counter, a pool or a figure."""

from msgspec import Struct

from gm_assistant.engine.views.view import Gauge, Piece, View

Item = Gauge | Piece


def name_of(item: Item) -> str:
    return item.name if isinstance(item, Gauge) else item.id


class Selection(Struct):
    name: str | None = None

    def item(self, view: View) -> Item | None:
        return next((each for panel in _panels(view) for each in panel if name_of(each) == self.name), None)

    def step(self, view: View, by: int) -> None:
        """To the next or previous item, in whichever panel."""
        self._go([name_of(each) for panel in _panels(view) for each in panel], self.name, by)

    def hop(self, view: View, by: int) -> None:
        """To the first item of the next or previous panel."""
        panels = [[name_of(each) for each in panel] for panel in _panels(view) if panel]
        here = next((panel[0] for panel in panels if self.name in panel), None)
        self._go([panel[0] for panel in panels], here, by)

    def _go(self, names: list[str], here: str | None, by: int) -> None:
        if here in names:
            self.name = names[(names.index(here) + by) % len(names)]
        elif names:
            self.name = names[0 if by > 0 else -1]


def _panels(view: View) -> list[list[Item]]:
    return [list(view.counters), list(view.pools), [piece for unit in view.units for piece in unit.members]]
