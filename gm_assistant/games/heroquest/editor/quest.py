"""The editor, put together."""

from gm_assistant.api.game import Cycle, Game, Phase, Quest, always

from ..board.drawing import whole_dungeon
from ..fighter import Fighter
from ..files.formats import EXPORTERS, IMPORTERS
from ..files.quest_file import QuestFile
from . import moving, pieces, rules, words
from .state import EditorState


class _Editor(Quest[EditorState]):
    def as_file(self, state: EditorState) -> QuestFile:
        return state.as_file()


_GAME = Game(
    id="heroquest",
    title="HeroQuest",
    turns=Cycle((Phase("drawing", "Editor"),)),
    outcomes=(),
    figure=Fighter,
    rules=(pieces.RULES, words.RULES, rules.RULES, moving.RULES),
    grid=whole_dungeon,
    grid_in_use=always,
    importers=IMPORTERS,
    exporters=EXPORTERS,
)
EDITOR = _Editor(_GAME, "New quest", EditorState)
EDITOR.is_editor = True
