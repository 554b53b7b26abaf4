"""A form's fields and result come from a trial run of its rule, which keeps nothing."""

import pytest

from gm_assistant.api import GM, Roll
from gm_assistant.engine.errors import CommandError
from gm_assistant.engine.model.visibility import Audience
from tests import toy
from tests.support import Play

ONE_DIE = Roll([toy.D6], "pip")


@pytest.fixture
def game():
    quest = toy.lighthouse()

    @quest.action("w", "Haul", rule="Nets")
    def haul(table):
        with table.ask.form("Ada hauls the net") as form:
            fish = table.ask.number("fish", "How many fish?", range(20), deliberate=True)
            table.warn_if(fish > 9, "The net holds 9.")
            gulls = table.ask.roll("gulls", "How many gulls?", ONE_DIE) if fish else 0
            waves = table.ask.throw("waves", ONE_DIE)
            kinds = {"salt": "Salt", "smoke": "Smoke"} if fish > gulls else {"none": "None"}
            cure = table.ask.choice("cure", "How are they cured?", kinds)
            form.show(f"{fish} - {gulls}, {cure}, {waves} waves")
        table.state.oil += max(0, fish - gulls)
        table.tell(f"{waves} waves.")

    @quest.action("g", "Sound", rule="Wreck")
    def sound(table):
        with table.ask.form("Ada takes a sounding") as form:
            line = table.ask.number("line", "How much line?", range(9), 1)
            form.show(f"{table.state.wreck - line} to go", visible=GM)
            table.ask.number("silt", "How much silt?", range(9), visible=GM)

    return Play(toy.scenario(quest))


def tried(game, audience=Audience.GAME_MASTER, roll=False, **entered):
    return game.session.try_the_form(entered, audience, roll=roll)


def values(form):
    return {each.key: each.value for each in form.fields}


def test_the_line_modes_are_asked_one_question_at_a_time(game):
    assert game.do("haul", fish=5, gulls=2).asked == ["fish", "gulls", "cure"]
    assert game["oil"] == 6


def test_the_fields_follow_from_what_is_entered_and_a_trial_changes_nothing(game):
    game.send("do haul")
    before = game.session.checkpoint()
    assert values(tried(game)) == {"fish": None, "gulls": None}
    assert not tried(game).is_complete
    assert values(tried(game, fish="0")) == {"fish": "0"}
    assert values(tried(game, fish="5", gulls="2")) == {"fish": "5", "gulls": "2", "cure": "salt"}
    assert tried(game, fish="5", gulls="2", cure="smoke", waves="3").result == "5 - 2, smoke, 3 waves"
    assert not game.session.has_moved_from(before)


def test_the_assistants_own_roll_is_the_one_that_the_form_showed(game):
    game.send("do haul")
    form = tried(game, roll=True, fish="7")
    assert form.thrown.keys() == {"gulls"}
    game.send(" ".join(["fill", *(f"{key}={each}" for key, each in (form.throws | values(form)).items())]))
    assert (game.says, game["oil"]) == (f"{form.throws['waves']} waves.", 10 - int(form.thrown["gulls"]))


def test_a_number_out_of_range_is_named_and_a_warning_is_shown_and_then_asked(game):
    game.send("do haul")
    assert tried(game, fish="3", gulls="7").fields[1].error == 'Gulls takes a whole number from 1 to 6, not "7".'
    assert tried(game, fish="12", gulls="1").warnings == ["The net holds 9."]
    game.send("fill fish=12 gulls=1 cure=salt")
    assert game.view.question.id == "override"
    assert game.run("answer yes")["oil"] == 14


def test_the_players_see_no_secret_field_or_result(game):
    game.send("do sound")
    assert (values(tried(game)), tried(game).result) == ({"line": "1", "silt": "0"}, "6 to go")
    theirs = tried(game, Audience.PLAYERS)
    assert (values(theirs), theirs.result) == ({"line": "1"}, "")


def test_filling_in_needs_an_answer_to_the_open_question(game):
    game.send("do haul")
    with pytest.raises(CommandError, match="The open question is fish"):
        game.send("fill gulls=2")
