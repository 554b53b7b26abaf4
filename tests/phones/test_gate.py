"""The gate, against every action and command of every quest."""

from random import Random

import pytest

from gm_assistant.authoring.random_play import any_command
from gm_assistant.engine.model.questions import Question
from gm_assistant.engine.run.commands import VERBS, parse
from gm_assistant.library.dispatch import run_line
from gm_assistant.phones import gate, page
from gm_assistant.phones.gate import Refused
from tests.phones.table import under_way
from tests.scenarios.test_random_play import finish
from tests.support import SCENARIOS, Play

EVERY_GAMES = {"discard-item", "turn-done"}
ALLOWED = {
    "descent": {"health", "fatigue", "rest", "use-search-card"},
    "heroquest": {"body", "mind", "drink", "cast"},
    "conan": {"life", "poison", "reserve", "stance"},
    "tainted-grail": {"health", "energy", "terror", "food", "wealth", "reputation", "magic", "exp"},
    "degenerates": {"hp", "gp", "xp", "luck"},
}


def to_its_line(session, hero, move, rng):
    answers = []
    while isinstance(admitted := gate.admit(session, hero, move, answers), Question):
        answers.append(rng.choice(page.asking(admitted).choices)[0])
    return admitted


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_only_a_heros_own_moves_pass(library, scenario):
    rng, file = Random(scenario), under_way(library, scenario, "set sheets yes")
    session = file.session
    allowed = ALLOWED[scenario.partition("/")[0]] | EVERY_GAMES
    for _ in range(5):
        before = session.checkpoint()
        tried = {*VERBS, *session.viewer().values, *(each.id for each in session.scenario.actions)}
        tried |= {f"{name.rpartition('.')[2]}{sign}" for name in tried for sign in "+-"}
        for hero in list(gate.heroes(session).values())[-1:]:
            offered = gate.moves(session, hero)
            assert {each.rstrip("+-") for each in offered} <= allowed
            for move in tried - offered.keys():
                with pytest.raises(Refused):
                    gate.admit(session, hero.id, move, [])
            for move in offered:
                check_it_is_the_heros_own(session, hero.id, move, rng)
        for other in session.viewer().state.figures.keys() - gate.heroes(session).keys():
            with pytest.raises(Refused):
                gate.admit(session, other, "turn-done", [])
        assert not session.has_moved_from(before)
        run_line(file, any_command(session, rng))
        finish(file, rng)


def check_it_is_the_heros_own(session, hero, move, rng):
    try:
        command = parse(to_its_line(session, hero, move, rng))
    except Refused:
        return
    if command.verb == "adjust":
        assert command.words[0].startswith(f"{hero}.")
    else:
        assert next(each for each in command.given.values() if each in session.viewer().state.figures) == hero
        assert "override" not in command.given


def test_what_the_rules_forbid_is_not_the_players_to_override():
    game = Play("heroquest/beyond-the-gate").do("condition", target="hero-4", condition="asleep")
    with pytest.raises(Refused, match="do not allow"):
        gate.admit(game.session, "hero-4", "cast", [])


@pytest.mark.parametrize("answer", ["heal-body target=hero-2", "Heal Body", "' ; undo", ""])
def test_an_answer_must_be_one_that_was_shown(answer):
    with pytest.raises(Refused):
        gate.admit(Play("heroquest/beyond-the-gate").session, "hero-4", "cast", [answer])


def test_a_track_stops_at_its_ends():
    game = Play("heroquest/beyond-the-gate").set("hero-1.mind", 0)
    assert gate.moves(game.session, gate.heroes(game.session)["hero-1"]).keys() == {"body-", "mind+", "turn-done"}


def test_a_player_starts_the_tracking_of_their_own_hero():
    game = Play("descent/ghost-town")
    assert gate.admit(game.session, "hero-1", "health-", []).id == "sheet"
    game.send(gate.admit(game.session, "hero-1", "health-", ["syndrael"]))
    assert game["hero-1.health"] == 11


def statuses(game):
    return [each.status for each in game.view.units if each.is_hero][:2]


@pytest.mark.parametrize("quest", ["descent/ghost-town", "heroquest/beyond-the-gate", "conan/citadel-of-horrors"])
def test_a_turn_that_is_done_is_ticked_off_until_the_next(quest):
    game = Play(quest).do("turn-done", hero="hero-1")
    assert statuses(game) == ["done", "current"]
    assert "turn-done" not in gate.moves(game.session, gate.heroes(game.session)["hero-1"])
    game.next()
    assert "turn-done" not in gate.moves(game.session, gate.heroes(game.session)["hero-2"])
    assert statuses(game.until("heroes")) == ["current", "current"]


def test_in_the_arena_a_turn_that_is_done_passes_play_to_the_other_team():
    game = Play("heroquest/tournament").set("phase", "challengers").do("turn-done", hero="hero-1")
    assert game.view.phase == "defenders"
    assert game.warns("turn-done", hero="hero-2")
