"""The panels of the play screen. The players' screen uses some of them too."""

from textual.geometry import Size

from gm_assistant.tui.answering import ChoiceList
from gm_assistant.tui.drawing.bars import FooterKeys, Title, draw_footer, draw_notice, draw_title
from gm_assistant.tui.drawing.board import Board, draw_board, heading
from gm_assistant.tui.drawing.cards import AtHand, draw_at_hand
from gm_assistant.tui.drawing.gauges import Gauges, draw_counters, draw_pools
from gm_assistant.tui.drawing.goals import Goals, draw_goals
from gm_assistant.tui.drawing.now import Moment, draw_now
from gm_assistant.tui.drawing.places import Places, draw_places
from gm_assistant.tui.drawing.question import page_length
from gm_assistant.tui.drawing.recent import Steps, draw_recent
from gm_assistant.tui.drawing.rewards import Result, draw_rewards
from gm_assistant.tui.drawing.text import Drawing
from gm_assistant.tui.drawing.turn_order import WhoIsInPlay, draw_turn_order, turn_strip
from gm_assistant.tui.messages import Clicked

from .panel import Panel


class TitleBar(Panel[Title]):
    draw = staticmethod(draw_title)


class Footer(Panel[FooterKeys]):
    draw = staticmethod(draw_footer)


class TurnOrderPanel(Panel[WhoIsInPlay]):
    TITLE = "Turn order"
    STEADY_ROWS = 4
    draw = staticmethod(draw_turn_order)

    def show(self, model: WhoIsInPlay) -> None:
        self.steady_rows = 0 if model.is_brief else self.STEADY_ROWS
        super().show(model)

    def fit_the_title(self) -> None:
        room = self.size.width - len(self.TITLE) - 6
        self.entitle(self.TITLE, turn_strip(self._model.turns if self._model else (), room))


class CountersPanel(Panel[Gauges]):
    TITLE = "Counters"

    draw = staticmethod(draw_counters)


class PoolsPanel(Panel[Gauges]):
    TITLE = "Token pools"
    draw = staticmethod(draw_pools)


class MapPanel(Panel[Places | Board]):
    TITLE = "Map"
    CONTEXT = 3

    def draw(self, model: Places | Board, room: Size, /) -> Drawing:
        return draw_board(model, room) if isinstance(model, Board) else draw_places(model, room)

    def show(self, model: Places | Board) -> None:
        super().show(model)
        self.entitle(self.TITLE, heading(model) if isinstance(model, Board) else None)

    @property
    def is_about_to_move(self) -> bool:
        return isinstance(self._model, Board) and self.screen.query_one(NowPanel).wants_another_height


class GoalsPanel(Panel[Goals]):
    TITLE = "To win"
    draw = staticmethod(draw_goals)


class AtHandPanel(Panel[AtHand]):
    TITLE = "Cards and rules"
    draw = staticmethod(draw_at_hand)


class RecentPanel(Panel[Steps]):
    TITLE = "Log"
    draw = staticmethod(draw_recent)


class NowPanel(Panel[Moment]):
    TITLE = "Now"
    STEADY_ROWS = 5
    SHORT_QUESTION_ROWS = 2
    draw = staticmethod(draw_now)

    def __init__(self) -> None:
        super().__init__()
        self._usual_rows = self.SHORT_QUESTION_ROWS
        self._rows_at_rest = 0

    def show(self, model: Moment) -> None:
        """It keeps the height that the quest's turns need, and a short question, so the map does not jump.

        A question keeps the rows that it finds, unless it is answered on the map. A list may borrow more.
        """
        is_in_a_turn = model.spare_rows is None and not model.setting_up
        self.steady_rows = self._usual_rows if is_in_a_turn else 0
        if is_in_a_turn and isinstance(model.answering, ChoiceList):
            self.steady_rows = max(self.steady_rows, self.size.height)
        elif is_in_a_turn and model.answering and model.answering.question.squares is None:
            self.steady_rows = max(self.steady_rows, self._rows_at_rest)
        super().show(model)
        if is_in_a_turn and model.answering is None and self.size:
            self._rows_at_rest = self.lines_drawn
            self._usual_rows = max(self._usual_rows, min(self.STEADY_ROWS, self._rows_at_rest))

    @property
    def has_a_long_list(self) -> bool:
        return self._choices_a_page > 0

    def turn_the_list(self, by: int) -> None:
        self.post_message(Clicked("turn-page", str(by * self._choices_a_page)))

    def on_mouse_scroll_down(self) -> None:
        if self.has_a_long_list and not self.allow_vertical_scroll:
            self.turn_the_list(1)

    def on_mouse_scroll_up(self) -> None:
        if self.has_a_long_list and not self.allow_vertical_scroll:
            self.turn_the_list(-1)

    @property
    def _choices_a_page(self) -> int:
        """Or 0, unless the open question has more than a page of them."""
        choices = self._model.answering if self._model else None
        if not isinstance(choices, ChoiceList):
            return 0
        length = page_length(choices, self.size.width - self.margin)
        return length if len(choices.shown) > length else 0


class RewardsPanel(Panel[Result]):
    draw = staticmethod(draw_rewards)

    def show(self, model: Result) -> None:
        super().show(model)
        tone = model.outcome.tone
        self.set_class(tone == "victory", "-victory")
        self.set_class(tone == "defeat", "-defeat")
        if model.rewards:
            self.entitle("What follows" if tone == "defeat" else "Rewards")
        else:
            self.entitle("")


class Notice(Panel[str]):
    draw = staticmethod(draw_notice)

    def __init__(self, text: str) -> None:
        super().__init__()
        self.show(text)
