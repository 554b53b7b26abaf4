"""The cursor that picks a counter or a pool, to adjust it by hand."""

from msgspec import Struct

from gm_assistant.engine.views.view import Gauge, View


class Selection(Struct):
    name: str | None = None

    def item(self, view: View) -> Gauge | None:
        return next((each for each in (*view.counters, *view.pools) if each.name == self.name), None)

    def step(self, view: View, by: int) -> None:
        """To the next or previous one, in whichever panel."""
        names = [each.name for each in (*view.counters, *view.pools)]
        if self.name in names:
            self.name = names[(names.index(self.name) + by) % len(names)]
        elif names:
            self.name = names[0 if by > 0 else -1]
