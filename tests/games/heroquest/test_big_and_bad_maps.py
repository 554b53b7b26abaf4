"""Maps at their limits, and maps that were spoilt by hand."""

import gc
import weakref

import pytest

from gm_assistant.engine.errors import DataError
from gm_assistant.games.heroquest.board.plan import plan_of, printed_regions
from gm_assistant.games.heroquest.board.standing import stand
from gm_assistant.library import quest_files
from gm_assistant.library.dispatch import run_line
from tests.games.heroquest.dungeons import dungeon
from tests.games.heroquest.test_nothing_is_cut import editing, on_disk
from tests.support import PLUGINS

HALLS = PLUGINS.find("heroquest/tumultuous-halls")


def laid_out(boards, *lines):
    state = HALLS.fresh_state()
    state.lay_out(boards, list(lines))
    return state


@pytest.mark.parametrize("line", ["do put-block square=107,79", "do write-note square=107,79"])
def test_the_editor_refuses_a_piece_past_the_limit(library, tmp_path, line):
    blocks = [f"SingleBlockedSquare {x} {y}" for x, y in list(printed_regions(4, 4))[:2000]]
    text = f"quest-format = 1\ntitle = 'Full'\nboards = [4, 4]\nmap = {blocks}"
    draft = editing(library, tmp_path, text)
    assert run_line(draft, line).error == "A quest may have at most 2000 pieces. Erase one first."
    assert draft.path.read_text(encoding="utf-8") == text
    assert run_line(draft, "do erase square=1,1").error is None
    assert run_line(draft, "do put-block square=107,79").error is None
    assert len(on_disk(draft).lines) == 2000


@pytest.mark.parametrize(
    ("boards", "line", "cause"),
    [([1, 1], "Door x", '"Door x", which is not an object'), ([1], "Orc 2 2", r'boards takes .* not "\[1\]"')],
)
def test_a_plan_that_cannot_be_laid_out_names_its_fault(boards, line, cause):
    state = laid_out(boards, line)
    with pytest.raises(DataError, match=cause):
        state.see([(1, 1)])
    with pytest.raises(DataError, match=cause):
        quest_files.text_of(HALLS, state, ".toml")


@pytest.mark.parametrize("suffix", [".toml", ".xml"])
@pytest.mark.parametrize(
    ("boards", "line", "cause"),
    [([0, 9], "Orc 2 2", "0 by 9 boards"), ([1, 1], "Orc 900 2", '"Orc 900 2", which is off the board')],
)
def test_a_plan_that_overruns_its_boards_is_played_and_is_not_written_out(boards, line, cause, suffix):
    state = laid_out(boards, line)
    assert state.plan.width == 26
    with pytest.raises(DataError, match=cause):
        quest_files.text_of(HALLS, state, suffix)


def test_an_old_plan_is_freed_without_a_search_for_garbage():
    gc.disable()
    try:
        plans = []
        for column in range(1, 21):
            plan = plan_of(1, 1, (f"Orc {column} 19",))
            plan.floor()
            plans.append(weakref.ref(plan))
        assert sum(each() is not None for each in plans) == 4
    finally:
        gc.enable()


def test_more_monsters_than_the_limit_on_firings_all_have_their_turn():
    def crowd(state):
        shut_in = [at for at, region in printed_regions(1, 1).items() if region != "corridor"]
        state.see(shut_in)
        for monster, square in zip(state.muster({"mummy": 250}), shut_in, strict=False):
            stand(state, monster, square)

    game = dungeon("Start 1 1", heroes=1, enemy_played_by="assistant")
    game.session.amend("a crowd", crowd)
    monsters = game.next().session.viewer().state.members("defenders")
    assert (game.view.phase, [each.activated for each in monsters]) == ("zargon", [True] * 250)
