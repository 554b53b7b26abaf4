import pytest

from gm_assistant.engine.errors import CommandError
from gm_assistant.engine.session.session import Session
from tests.support import PLUGINS, Play


def battle(defenders="2 goblin", **given):
    return Play("heroquest/tournament", **{"heroes": 2, "best_attack_1": 5, "defenders": defenders} | given)


def test_the_books_example_teams():
    attacks = {f"best_attack_{n}": dice for n, dice in enumerate((3, 2, 2, 5), 1)}
    game = battle("3 Goblins, 2 ranged goblins and ogre champion", heroes=4, **attacks)
    assert (game["challenger-power"], game["defender-power"], game["ranged-goblin-2.attack"]) == (16, 15, 2)


def test_a_team_is_secret_until_the_doors_rise_and_one_over_budget_is_asked_for_again():
    given = {"heroes": "1", "names": "", "best-attack-1": "3", "defenders": "2 orc"}
    game = Play.at(Session.start(PLUGINS.find("heroquest/tournament"), given))
    game.send("answer no")
    assert game.view.question.id == "defenders"
    with pytest.raises(CommandError, match="Did you mean gargoyle"):
        game.send("answer 1 gargoil")
    game.send("answer 1 gargoyle")
    assert "gargoyle" not in repr(game.players).lower()
    assert "gargoyle" in repr(game.next().players).lower()


def test_by_ruling_power_is_typed_in():
    assert battle(monster_power="typed", power=7)["defender-power"] == 7


def test_sides_alternate_and_the_larger_finishes_the_round():
    game, phases = battle("4 goblin"), []
    assert game.warns("activate", target="hero-1")
    for target in ("goblin-1", "hero-2", "goblin-3", "hero-1", "goblin-2", "goblin-4"):
        phases.append((game.do("activate", target=target).view.round, game.view.phase[0]))
    assert phases == [(1, "c"), (1, "d"), (1, "c"), (1, "d"), (1, "d"), (2, "d")]
    assert game.do("activate", target="goblin-1").next()["goblin-1.activated"] is False


def test_the_last_of_a_team_keeps_its_token_and_maneuvers_unless_helpless():
    game = battle().do("activate", target="goblin-1").do("defeat", target="goblin-2")
    assert (game["goblin-1.solo"], game["goblin-1.activated"], "fights solo" in game.says) == (True, True, True)
    assert "now takes a basic maneuver" in game.do("activate", target="hero-1").says
    assert "now takes" not in game.set("goblin-1.conditions", "tempest").do("activate", target="hero-2").says


@pytest.mark.parametrize(
    ("roll", "body", "gold"),
    [
        (2, 5, 0),
        (3, 6, 0),
        (4, 6, 0),
        (5, 7, 0),
        (6, 7, 0),
        (7, 8, 0),
        (8, 8, 100),
        (9, 8, 100),
        (10, 8, 200),
        (11, 8, 200),
        (12, 8, 300),
    ],
)
def test_chests(roll, body, gold):
    game = battle().do("search-chest", hero="hero-1", roll=roll)
    assert (game["hero-1.body"], game["gold-found"], "battleaxe" in game.says) == (body, gold, roll == 7)


def test_a_potion_tile_saves_at_zero_and_any_tile_buys_speed():
    game = battle().do("collect-trophy", times=2, team="challengers", tile="healing-potion")
    assert game.do("damage", target="hero-1", amount=9, use_potion=True)["hero-1.body"] == 2
    assert "2 squares" in game.do("use-trophy", use="speed").says
    assert (game["challenger-trophies"], game["trophies"]) == ("", 4)


@pytest.mark.parametrize("reading", ["tie", "challengers", "defenders"])
def test_a_dying_riposte_can_empty_both_teams(reading):
    game = battle("1 orc", heroes=1, both_fall=reading).do("collect-trophy", team="challengers", tile="riposte")
    assert game.do("defeat", target="hero-1", use_riposte=True, riposte_damage=1).outcome == reading


def test_a_dead_heros_items_wait_and_either_team_can_win():
    game = battle().do("defeat", target="hero-1")
    assert "Barbarian's items" in repr(game.players.areas)
    assert "items" not in repr(game.do("pick-up-items").players.areas)
    assert game.do("defeat", target="hero-2").outcome == "defenders"
    assert battle("1 orc").do("defeat", target="orc-1").outcome == "challengers"


def test_an_attack_uses_each_sides_dice_and_shields():
    game = battle("1 ranged-orc, 1 mummy")
    game.send("do attack attacker=ranged-orc-1 target=hero-1 adjacent=yes")
    assert "1 die" in game.view.question.text
    game.send("answer 1")
    assert "white shields does Barbarian roll on 2 dice" in game.view.question.text
    game.send("answer 0")
    game.do("attack", attacker="hero-1", target="mummy-1", skulls=3, shields=2)
    assert (game["hero-1.body"], game["mummy-1.body"]) == (7, 1)


@pytest.mark.parametrize(("reading", "attack"), [("immune", 3), ("shock", 1)])
def test_a_printed_zero_mind(reading, attack):
    assert battle("1 mummy", printed_zero_mind=reading)["mummy-1.attack"] == attack


def test_the_draft_alternates_until_neither_side_can_pick():
    game = Play("heroquest/monster-vs-monster", power=5).do("draft", monster="orc")
    assert game["drafting"] == "challengers"
    assert game.warns("draft", monster="ogre-lord")
    game.do("draft", monster="ogre-warrior").do("draft", monster="goblin")
    assert (game.view.round, game.view.phase, game["ogre-warrior-1.solo"]) == (1, "defenders", True)
    assert game.do("defeat", target="ogre-warrior-1").outcome == "defenders"


def test_a_side_that_passes_lets_the_other_finish():
    game = Play("heroquest/monster-vs-monster", power=6).do("draft", monster="goblin").do("draft", monster="orc").next()
    assert game.do("draft", monster="orc").do("defeat", target="goblin-1").outcome == "challengers"


def test_an_ally_does_not_fight_on_after_the_last_hero():
    game = battle(heroes=1).run("undo").do("recruit-wolf").next()
    assert game.do("defeat", target="hero-1").outcome == "defenders"


def digits(game):
    return {each.digit: each.id for each in game.view.pieces.values() if each.standing}


def test_heroes_have_the_first_digits_and_none_shifts_after_a_death():
    game = battle("3 goblin").do("defeat", target="goblin-1")
    assert digits(game) == {"1": "hero-1", "2": "hero-2", "4": "goblin-2", "5": "goblin-3"}
    game.do("activate", target="goblin-2").do("defeat", target="hero-1").next()
    assert digits(game) == {"2": "hero-2", "4": "goblin-2", "5": "goblin-3"}


def test_a_new_wave_takes_the_free_digits_and_keeps_them():
    game = Play("heroquest/tournament-gauntlet", wave_1="1 goblin", wave_2="2 orc").do("defeat", target="goblin-1")
    game.set("orc-1.activated", False).set("orc-2.activated", False)
    assert (digits(game)["5"], digits(game)["6"]) == ("orc-1", "orc-2")
    assert digits(game.do("defeat", target="orc-1"))["6"] == "orc-2"


@pytest.mark.parametrize("team", ["challengers", "defenders"])
def test_each_team_has_a_command_for_a_trophy_whoever_acted_last(team):
    game = battle().do("activate", target="goblin-1").do(f"{team}-take-trophy", tile="riposte")
    assert (game.asked, game[f"{team[:-1]}-trophies"], game["trophies"]) == (["tile"], "riposte", 5)


def test_changing_a_hero_changes_the_challengers_power():
    """Each hero is worth 1 plus the dice of the strongest attack: 6 + 3 before, and 2 + 3 after."""
    game = battle("3 orc", best_attack_2=2).run("undo")
    assert game["challenger-power"] == 9
    game.do("change-hero", hero="hero-1", best_attack_1=1, **{"class": "druid"})
    assert (game["challenger-power"], "4 over" in game.says, "4 over" in repr(game.players)) == (5, True, False)


def test_a_trophy_goes_by_default_to_the_side_that_acted_last_this_round():
    def suggested():
        game.send("do collect-trophy")
        default = game.view.question.default
        game.send("back")
        return default

    game = battle()
    assert suggested() == "defenders"
    for target, team in (("goblin-1", "defenders"), ("hero-1", "challengers")):
        game.do("activate", target=target)
        assert suggested() == team
    game.next()
    assert suggested() == "defenders"
