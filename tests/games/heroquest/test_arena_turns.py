"""Acting begins a figure's turn in the arena, and an attack out of turn draws a warning."""

import pytest

from tests.support import Play

MISS = {"skulls": 0}


def battle(defenders="2 orc", **given):
    return Play("heroquest/tournament", heroes=2, defenders=defenders, **given)


def attack(game, attacker, target):
    game.do("attack", attacker=attacker, target=target, **MISS)
    assert "override" not in game.asked
    return game


def warning(game, attacker, target):
    game.send(f"do attack attacker={attacker} target={target}")
    question = game.view.question
    game.send("cancel")
    return question.text if question.id == "override" else None


def ticked(game):
    return [each for each in ("orc-1", "orc-2", "hero-1", "hero-2") if game[f"{each}.activated"]]


def test_each_attack_ticks_its_figure_off_and_the_next_round_follows():
    game = attack(attack(battle(), "orc-1", "hero-1"), "hero-1", "orc-1")
    assert ticked(game) == ["orc-1", "hero-1"]
    attack(attack(game, "orc-2", "hero-1"), "hero-2", "orc-1")
    assert (len(ticked(game)), game.view.round) == (4, 1)
    attack(game, "orc-2", "hero-1")
    assert (ticked(game), game.view.round) == (["orc-2"], 2)


@pytest.mark.parametrize(
    ("attacker", "reason"), [("orc-2", "It is the Challengers' turn."), ("orc-1", "has already been activated")]
)
def test_an_attack_out_of_turn_warns(attacker, reason):
    assert reason in warning(attack(battle(), "orc-1", "hero-1"), attacker, "hero-1")


def test_the_suggested_attacker_is_of_the_team_that_goes_next():
    game = attack(battle(), "orc-1", "hero-1")
    game.send("do attack")
    assert game.view.question.default == "hero-1"


def test_a_move_and_an_attack_are_one_turn_and_a_first_square_is_none():
    game = battle().do("move-on-board", target="orc-1", square="9,4")
    assert ticked(game) == []
    assert ticked(game.do("move-on-board", target="orc-1", square="9,5")) == ["orc-1"]
    assert warning(game, "orc-1", "hero-1") is None
    assert not game.warns("activate", target="orc-1")


def test_a_riposte_is_no_turn():
    game = attack(battle().do("collect-trophy", team="challengers", tile="riposte"), "orc-1", "hero-1")
    attack(game.do("use-trophy", use="effect"), "hero-1", "orc-1")
    assert ticked(game) == ["orc-1"]


def test_a_solo_figure_maneuvers_after_its_turn():
    game = attack(attack(battle("1 orc"), "orc-1", "hero-1"), "hero-1", "orc-1")
    assert warning(game, "orc-1", "hero-1") is None


def test_with_no_zargon_the_defenders_wait_for_the_end_of_a_heros_turn():
    game = battle("2 goblin", enemy_played_by="assistant")
    game.do("move-on-board", target="hero-1", square="9,5", override=True)
    waiting = [each for each in ("goblin-1", "goblin-2") if not game[f"{each}.activated"]]
    assert "End Barbarian's turn first" in warning(game, "hero-2", "goblin-1")
    assert (len(waiting), game.do("activate")[f"{waiting[0]}.activated"]) == (1, True)
