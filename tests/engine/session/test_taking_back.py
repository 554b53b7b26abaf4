"""An old step is taken out or entered again, and the later ones stand."""

import pytest
from msgspec.structs import replace

from gm_assistant.api import Roll
from gm_assistant.engine.errors import CommandError
from gm_assistant.engine.model.visibility import Audience
from gm_assistant.engine.run.commands import parse
from gm_assistant.engine.session.recap import recap
from gm_assistant.library.dispatch import run_line
from tests import toy
from tests.support import Play


def lighthouse():
    quest = toy.lighthouse()

    @quest.action("g", "Drift", rule="Tides")
    def drift(table):
        table.state.oil += table.ask.throw("driftwood", Roll([toy.D6] * 2, "pip"))

    return Play(toy.scenario(quest))


def wound(game, amount):
    return game.do("damage", target="hero-1", amount=amount)


def log(game):
    return [each.log for each in game.session.history.done]


def test_the_later_steps_keep_their_answers_and_rolls_and_one_undo_puts_everything_back():
    game = wound(lighthouse(), 1).do("drift").do("fish", catch="roll").next(storm=True)
    before, oil = game.session.checkpoint(), game["oil"]
    game.send("take-back 3")
    assert (game["hero-1.grit"], game["oil"], game["tide"], game.view.step) == (4, oil, 2, 7)
    mended = game.session.checkpoint()
    game.send("undo")
    assert (game.session.document, game.session.history.done) == (before.document, before.history.done)
    game.send("redo")
    assert (game.session.document, game.session.history.done) == (mended.document, mended.history.done)


def test_the_log_and_the_recap_tell_what_happened_in_the_end():
    game = wound(wound(lighthouse(), 3), 2)
    assert "Ada falls" in recap(game.session, Audience.PLAYERS)
    game.send("take-back 3")
    assert log(game)[3:] == ["Ada takes 2 damage", "Step 3 is taken out: Ada takes 3 damage"]
    assert "Ada falls" not in recap(game.session, Audience.PLAYERS)


def test_a_second_mend_builds_on_the_first_and_undo_goes_back_through_both():
    game = wound(wound(wound(lighthouse(), 1), 2), 0)
    game.send("take-back 4")
    wound(game, 1).send("take-back 3")
    seen = [game["hero-1.grit"]]
    for _ in range(6):
        game.send("undo")
        seen.append(game["hero-1.grit"])
    assert seen == [3, 2, 3, 1, 1, 3, 4]


def test_a_step_is_entered_again_from_its_old_answers():
    game = wound(lighthouse(), 3).do("heal", target="hero-1", amount=1)
    game.send("re-enter 3")
    assert (game.view.question.default, game["hero-1.grit"]) == ("hero-1", 4)
    game.send("answer hero-1")
    assert game.view.question.default == 3
    game.send("answer 2")
    assert (game["hero-1.grit"], log(game)[2]) == (3, "Ada takes 2 damage")
    assert game.run("undo")["hero-1.grit"] == 2


def test_cancelling_leaves_the_old_step_as_it_was():
    game = wound(lighthouse(), 3)
    before = game.session.checkpoint()
    game.send("re-enter 3")
    game.send("cancel")
    assert not game.session.has_moved_from(before)


def test_a_later_step_that_no_longer_fits_is_named_and_nothing_changes():
    game = lighthouse().next().do("burn")
    before = game.session.checkpoint()
    with pytest.raises(CommandError, match=r'Step 4 \(Burn oil\) would no longer fit\. It has no answer to "It is day'):
        game.send("take-back 3")
    assert not game.session.has_moved_from(before)


def test_the_players_are_told_nothing_of_a_secret_step():
    game = lighthouse().do("shift-wreck", depth=11).do("drift")
    notice = game.session.run(parse("take-back 3"), Audience.PLAYERS)
    assert "11" not in notice
    assert [each.public for each in game.session.history.done[2::2]] == [None, None]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("take-back 1", "Set-up cannot be taken out"),
        ("take-back 9", "from 1 to 5"),
        ("take-back three", "a whole number"),
        ("take-back 3", "has no effect to take back"),
        ("take-back 5", "has no effect to take back"),
        ("re-enter 4", "asked nothing"),
    ],
)
def test_a_step_that_cannot_be_mended_says_why(line, cause):
    game = wound(lighthouse(), 1).do("drift")
    game.send("take-back 3")
    with pytest.raises(CommandError, match=cause):
        game.send(line)


def test_a_step_from_an_older_save_says_that_it_lacks_its_command():
    game = wound(wound(lighthouse(), 1), 1)
    done = game.session.history.done
    done[-1] = replace(done[-1], input=None)
    with pytest.raises(CommandError, match=r"Step 4 .* lacks its command"):
        game.send("take-back 3")


def test_a_mend_and_a_half_entered_one_outlast_a_restart(library):
    file = library.new("descent/food-for-worms", {"heroes": "2", "names": "Grisban,Jain"})
    while question := file.session.view().question:
        run_line(file, f"answer {question.default}")
    for line in ("next", "do damage target=hero-1 amount=3", "do damage target=hero-2 amount=1", "take-back 3"):
        assert run_line(file, line).error is None
    run_line(file, "re-enter 4")
    file = library.open(file.path)
    run_line(file, "fill target=hero-1 amount=5")
    healths = []
    for _ in range(3):
        healths.append([file.session.view().values[f"hero-{each}.health"] for each in (1, 2)])
        run_line(file, "undo")
    assert healths == [[9, 8], [14, 7], [11, 7]]
