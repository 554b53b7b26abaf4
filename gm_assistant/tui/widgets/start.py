"""The panels of the start screen."""

from gm_assistant.tui.drawing.start import Preview, Quests, Saves, draw_preview, draw_quests, draw_saves

from .panel import Panel
from .play import Notice


class PreviewPanel(Panel[Preview]):
    draw = staticmethod(draw_preview)


class QuestList(Panel[Quests], can_focus=True):
    draw = staticmethod(draw_quests)


class SaveList(Panel[Saves], can_focus=True):
    TITLE = "Saved games"
    CONTEXT = 1
    draw = staticmethod(draw_saves)


class Banner(Notice):
    pass
