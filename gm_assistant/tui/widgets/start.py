"""The panels of the start screen."""

from gm_assistant.tui.drawing.start import KeyedList, Preview, Saves, draw_keyed_list, draw_preview, draw_saves

from .panel import Panel
from .play import Notice


class PreviewPanel(Panel[Preview]):
    draw = staticmethod(draw_preview)


class GameList(Panel[KeyedList]):
    draw = staticmethod(draw_keyed_list)


class QuestList(Panel[KeyedList]):
    draw = staticmethod(draw_keyed_list)


class SaveList(Panel[Saves]):
    TITLE = "Saved games"
    CONTEXT = 1
    draw = staticmethod(draw_saves)


class Banner(Notice):
    pass
