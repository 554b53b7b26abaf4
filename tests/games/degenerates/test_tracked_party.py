"""What follows from the app knowing where the party is, and what it carries."""

from tests.support import Play

BITS = "degenerates/blow-them-to-bits"


def test_a_rival_in_the_partys_space_is_fought_in_the_encounter_phase():
    game = Play(BITS)
    game.do("travel", to=game["emissary.place"]).until("encounter", danger_card="even")
    assert game.view.round == 1
    assert "Now fight the Emissary" in game.says


def test_packing_away_lists_the_tracked_board_itself():
    game = Play(BITS, track_board=True).do("travel", to="witch-hill").set("danger.hell-pit", 6).set("doom-red", 1)
    assert {"party", "levels", "doom"}.isdisjoint(game.do("pack-away").asked)
    for line in ("The party: Witch Hill", "Levels: Hell Pit Danger 6; the rest as printed", "Doom: 1 red"):
        assert line in game.says


def test_the_net_that_caught_the_spiker_is_gone_before_the_king_gives_his():
    game = Play("degenerates/serve-the-scroglin-king", heroes=1, purple_die=5).do("give-item", item="Hunting Net")
    game.do("explore-clue", clue=1).do("spiker-destroyed")
    assert "clues" not in [each.name for each in game.view.pools]
    assert "cost" not in game.do("rest-with-king").asked
    assert game["hero-1.items"].count("Hunting Net") == 1


def test_adventurers_have_the_first_digits():
    assert [each.digit for each in Play(BITS, heroes=2).set("sheets", True).view.units if each.is_hero] == ["1", "2"]
