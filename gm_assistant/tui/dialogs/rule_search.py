"""The rule look-up, searched as you type."""

from collections.abc import Iterable, Sequence

from textual import events
from textual.containers import VerticalScroll

from gm_assistant.engine.views.rule_search import Topic, search

from .picker import Picker, Row

HEADINGS_SHOWN = 6


class RuleSearch(Picker):
    """It opens on the rule that the Now panel cites."""

    def __init__(self, topics: Sequence[Topic]) -> None:
        super().__init__("Rules", list(map(_row, topics)))
        self._topics = topics
        self.keys = [("↑↓", "move"), ("pgdn", "read on")]
        self.most_rows = HEADINGS_SHOWN
        self.add_class("-reading")

    def found(self, typed: str) -> Iterable[Row]:
        return map(_row, search(self._topics, typed))

    def on_key(self, event: events.Key) -> None:
        if event.key in ("pageup", "pagedown") and self._topics:
            event.prevent_default()
            text = self.query_one(VerticalScroll)
            (text.scroll_page_up if event.key == "pageup" else text.scroll_page_down)(animate=False)


def _row(topic: Topic) -> Row:
    return Row(topic.heading, topic.heading, "on the screen" if topic.current else "", topic.text.replace("\n", "\n\n"))
