import pytest

from tests.support import Play


def gauntlet(**given):
    return Play("heroquest/tournament-gauntlet", heroes=2, wave_1="2 goblin", wave_2="1 skeleton", **given)


def to_the_spawn(game):
    return game.do("defeat", target="goblin-1").do("defeat", target="goblin-2").do("defeat", target="skeleton-1")


def public(game):
    return (repr(game.players) + repr([each.public for each in game.session.history.done])).lower()


@pytest.mark.parametrize(("reading", "phase"), [("acts", "defenders"), ("waits", "challengers")])
def test_a_wave_joins_the_round_in_progress(reading, phase):
    game = gauntlet(new_wave=reading).do("activate", target="goblin-1").do("defeat", target="goblin-1")
    assert "skeleton" not in public(game)
    game.do("defeat", target="goblin-2").do("activate", target="hero-1")
    assert (game["wave"], game.view.round, game.view.phase, game["hero-1.activated"]) == (2, 1, phase, True)


def test_a_head_count_will_do_for_a_wave():
    assert Play("heroquest/tournament-gauntlet", wave_1="5")["monster-5.body"] == 1


@pytest.mark.parametrize(("reading", "body"), [("lost", 6), ("carries", 5)])
def test_the_spawn_has_a_secret_second_phase(reading, body):
    game = to_the_spawn(gauntlet(excess_damage=reading))
    assert (game["spawn.body"], game["spawn.solo"]) == (4, True)
    game.do("damage", target="spawn", amount=5)
    assert (game["spawn.body"], game["spawn.attack"], game["spawn.defend"], game.outcome) == (body, 5, 1, None)
    assert "took 5" in public(game)
    assert not any(secret in public(game) for secret in ("enraged", "spawn.body", "second phase"))
    assert game.do("damage", target="spawn", amount=6).outcome == "heroes"


def test_a_lost_quest_can_be_replayed_with_other_teams():
    game = gauntlet().do("defeat", target="hero-1").do("defeat", target="hero-2")
    assert (game.outcome, game.rewards) == ("zargon", set())
    game.do("replay", wave_1="1 orc")
    assert (game.view.phase, game["heroes"], game["hero-1.body"], game["goblin-1.body"]) == ("setup", 2, 8, None)
    assert game.run("undo").outcome == "zargon"


def test_a_double_knock_out_is_a_draw_with_a_replay():
    game = Play("heroquest/glory-and-gold", heroes=1).do("defeat", times=2, target="gruzbella")
    game.do("collect-trophy", team="challengers", tile="riposte")
    game.do("defeat", target="hero-1", use_riposte=True, riposte_damage=5)
    assert (game.outcome, game.offered) == ("tie", {"replay", "change-hero", "give-item", "pack-away"})


@pytest.mark.parametrize(("reading", "power"), [("counted", 9), ("free", 3)])
def test_proven_worthy_ends_on_the_challenge_and_not_the_last_kill(reading, power):
    game = Play("heroquest/proven-worthy", defenders="1 orc", doralf_cost=reading)
    assert (game["defender-power"], game["doralf.body"], game["doralf.solo"]) == (power, 7, False)
    assert game.warns("accept-challenge")
    assert "gruzbella" not in public(game.do("defeat", target="orc-1"))
    assert (game.do("defeat", target="doralf").outcome, "Gruzbella" in game.says) == (None, True)
    assert game.do("accept-challenge").outcome == "heroes"


def test_gruzbella_has_three_phases_and_each_ability_once():
    game = Play("heroquest/glory-and-gold").set("gruzbella.conditions", "asleep").do("use-ability", ability="break")
    seen = []
    for _ in range(2):
        game.do("damage", target="gruzbella", amount=5).do("heal", target="gruzbella", amount=4)
        seen.append([game[f"gruzbella.{stat}"] for stat in ("attack", "defend", "move", "body", "conditions")])
    assert seen == [[5, 5, 7, 5, ""], [6, 1, 8, 5, ""]]
    assert game.warns("use-ability", ability="break")
    assert not any(secret in public(game) for secret in ("confident", "determined", "reckless", "deflect"))
    assert game.do("damage", target="gruzbella", amount=5).rewards == {("heroes", "1000 gold")}


def test_a_new_wave_lets_the_hero_who_brought_it_finish_his_turn():
    game = gauntlet().do("activate", target="goblin-1").do("defeat", target="goblin-2").do("activate", target="hero-1")
    assert not game.do("defeat", target="goblin-1").warns("activate", target="hero-2")
    assert (game.view.round, game.view.phase) == (1, "defenders")


@pytest.mark.parametrize("amount", [3, 9])
def test_resilience_takes_back_a_blow_even_a_killing_one(amount):
    game = Play("heroquest/glory-and-gold").do("damage", target="gruzbella", amount=amount, use_resilience=True)
    game.do("use-ability", ability="resilience", undo_blow=True, override=False)
    assert (game["gruzbella.body"], game["gruzbella.defend"], game["abilities-used"]) == (5, 6, "resilience")


def test_in_the_campaign_a_changed_hero_is_asked_about_as_he_now_is():
    game = Play("heroquest/campaign", heroes=1).run("undo").do("change-hero", **{"class": "wizard"}).next()
    game.do("end", result="heroes").send("do next-quest")
    assert ("Wizard" in game.view.question.text, game.view.question.default) == (True, 1)
