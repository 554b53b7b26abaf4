"""The panels of the play screen. The players' screen uses some of them too."""

from textual.geometry import Size

from gm_assistant.tui.drawing.bars import FooterKeys, Title, draw_footer, draw_notice, draw_title
from gm_assistant.tui.drawing.board import ShownMap, draw_board, heading
from gm_assistant.tui.drawing.cards import AtHand, draw_at_hand
from gm_assistant.tui.drawing.menu import ShownMenu, draw_menu, menu_title
from gm_assistant.tui.drawing.now import Moment, draw_now
from gm_assistant.tui.drawing.places import Places, draw_places
from gm_assistant.tui.drawing.question import page_length
from gm_assistant.tui.drawing.recent import Steps, draw_recent
from gm_assistant.tui.drawing.rewards import Result, draw_rewards
from gm_assistant.tui.drawing.text import Drawing
from gm_assistant.tui.drawing.turn_order import WhoIsInPlay, draw_turn_order, turn_strip
from gm_assistant.tui.messages import Clicked
from gm_assistant.tui.play.answering import ChoiceList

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
        super().show(model)
        self._fit_the_phases()

    def on_resize(self) -> None:
        self._fit_the_phases()

    def _fit_the_phases(self) -> None:
        room = (self.size.width or self.app.size.width) - len(self.TITLE) - 6
        self.entitle(self.TITLE, turn_strip(self.model.turns if self.model else (), room))

    def rows_to_keep(self, rows: int, lines: int) -> int:
        return 0 if self.model is None or self.model.is_brief else min(rows, self.STEADY_ROWS)


class MapPanel(Panel[Places | ShownMap]):
    TITLE = "Map"
    CONTEXT = 3
    FITS_ITS_ROOM = True

    def draw(self, model: Places | ShownMap, room: Size, /) -> Drawing:
        return draw_board(model, room) if isinstance(model, ShownMap) else draw_places(model, room)

    def show(self, model: Places | ShownMap) -> None:
        super().show(model)
        self._say_what_it_shows()

    def on_resize(self) -> None:
        self._say_what_it_shows()

    def _say_what_it_shows(self) -> None:
        model = self.model
        self.entitle(self.TITLE, heading(model, self.room(self.size)) if isinstance(model, ShownMap) else None)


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

    def start_afresh(self) -> None:
        super().start_afresh()
        self._usual_rows = self.SHORT_QUESTION_ROWS

    def rows_to_keep(self, rows: int, lines: int) -> int:
        """Now keeps the height that the quest's turns need, and a short question.

        A question borrows more, and gives none back until the command is over, unless it is answered on the map.
        """
        model = self.model
        if model is None or model.spare_rows is not None or model.setting_up:
            return 0
        if model.answering is None:
            self._usual_rows = max(self._usual_rows, min(self.STEADY_ROWS, lines))
        elif model.answering.question.squares is None:
            return rows
        return min(rows, self._usual_rows)

    @property
    def has_a_long_list(self) -> bool:
        return self._choices_a_page > 0

    def turn_the_list(self, by: int) -> None:
        self.post_message(Clicked("turn-page", str(by * self._choices_a_page)))

    def turn_the_wheel(self, by: int) -> None:
        if self.has_a_long_list and not self.lines_out_of_sight:
            self.turn_the_list(by)
        else:
            super().turn_the_wheel(by)

    @property
    def _choices_a_page(self) -> int:
        """Or 0, unless the open question has more than a page of them."""
        choices = self.model.answering if self.model else None
        if not isinstance(choices, ChoiceList):
            return 0
        length = page_length(choices, self.size.width - self.margin)
        return length if len(choices.shown) > length else 0


class MenuPanel(Panel[ShownMenu]):
    draw = staticmethod(draw_menu)

    def show(self, model: ShownMenu) -> None:
        super().show(model)
        self.entitle(menu_title(model))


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
