"""The panels of the start screen."""

from collections.abc import Sequence

from msgspec import Struct
from textual.content import Content

from gm_assistant.engine.views.view import View
from gm_assistant.tui.drawing import KEY, QUIET, fit, flow, pointed, spread, styled, wrap

from .panel import Panel


class Entry(Struct, frozen=True):
    key: str
    label: str
    aside: str = ""


class Listed(Struct, frozen=True):
    entries: Sequence[Entry]
    marked: int | None
    empty: str = ""


class ListPanel(Panel[Listed]):
    SCROLL_KEY = "↓"

    def draw(self, model: Listed, width: int, height: int) -> Sequence[Content]:
        self.follow = model.marked
        return [
            spread(
                styled(f"{each.key} " * bool(each.key), KEY) + pointed(each.label, at == model.marked),
                styled(each.aside, QUIET),
                width,
            )
            for at, each in enumerate(model.entries)
        ] or wrap(model.empty, width, QUIET)


class Preview(Struct, frozen=True):
    heading: str
    text: str = ""
    view: View | None = None
    latest: Sequence[str] = ()
    error: str = ""


class PreviewPanel(Panel[Preview]):
    """Where we were in a save, or what a quest is about. It shows only what the players may see."""

    def draw(self, model: Preview, width: int, height: int) -> Sequence[Content]:
        lines = wrap(model.heading, width, "bold") + wrap(model.text, width)
        if view := model.view:
            gauges = [
                styled(f"{each.label} ", QUIET) + f"{each.shown}{f'/{each.limit}' * bool(each.limit)}"
                for each in (*view.counters, *view.pools)
            ]
            lines += flow(gauges, width, " · ")[:2]
            lines += [fit(styled("Last: ", QUIET) + line, width) for line in model.latest]
            if view.question:
                lines.append(fit(styled("Open: ", QUIET) + view.question.text, width))
        return (wrap(f"! {model.error}", width, "bold $error") if model.error else []) + lines
