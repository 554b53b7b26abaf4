"""What the app has been told once is not asked for again."""

from gm_assistant.tui.play.answering import list_for
from tests.support import Play

EDGE = "conan/on-the-edge"
DEPTHS = "conan/depths-of-the-lost-citadel"


def token_keys(game):
    game.send("do draw-activation")
    options = list_for(game.view.question, game.view.units).options
    game.send("cancel")
    return {each.choice.id: each.key for each in options if each.choice.id in ("draw", "event")}


def test_the_keys_for_the_event_and_for_a_draw_outlast_a_death():
    game = Play(EDGE).until("overlord")
    before = token_keys(game)
    assert token_keys(game.do("defeat", target="champion")) == before == {"draw": "0", "event": "9"}


def test_with_gems_the_events_key_pays_for_its_tile():
    game = Play(DEPTHS, track_gems=True).until("overlord").do("reorder-river", tile="event", cost=2)
    reserve = game["overlord.reserve"]
    assert [each.id for each in game.view.actions if each.key == "e"] == ["activate-event"]
    assert game.do("activate-event", choice="strangler")["overlord.reserve"] == reserve - 2


def test_packing_away_lists_the_tokens_itself():
    game = Play(EDGE).until("overlord").do("draw-activation", tile="champion").do("pack-away")
    assert "river" not in game.asked
    assert "Champion in the Benefit slots" in game.says


def test_a_corpse_lies_where_the_figure_fell_and_poison_counts_it_in_a_named_place():
    game = Play(EDGE).do("mark-here", area="area-5", what="huts").do("place-minions", number=2)
    game.do("defeat", target="deep-one-1")
    assert game.session.viewer().state.spots_of("corpse") == ["area-5"]
    game.do("move", target="hero-1", to="huts").do("poison", hero="hero-1")
    assert game["hero-1.poison"] == 3


def test_a_wounded_servants_card_has_the_dice_that_are_left():
    game = Play(EDGE).until("overlord").set("servant.life", 5).do("draw-activation", tile="servant")
    assert "melee 3 red." in game.says


def test_a_table_that_enters_spawns_is_told_of_one_that_it_missed():
    game = Play("conan/citadel-of-horrors").until("overlord")
    assert "No spawn" not in game.do("spawn-monster").next().says
    assert "No spawn was entered for turn 2" in game.next(2).says


def test_a_table_that_leaves_the_draw_to_the_assistant_is_told_of_the_first_missed_spawn():
    game = Play("conan/citadel-of-horrors").do("open-trap-door", numbered=True, monster="draw")
    assert "No spawn was entered for turn 1" in game.until("heroes").says


def test_packing_away_asks_only_for_what_is_not_tracked():
    steps = {"gems", "units", "tokens", "river"}
    assert steps <= set(Play(EDGE).do("pack-away").asked)
    game = Play(EDGE, track_gems=True).do("mark-here", area="area-5", what="well").do("place-minions", number=1)
    game.do("event", times=4).do("draw-activation", tile="champion").do(
        "defeat", target="deep-one-1", token_at="area-8"
    )
    game.do("move", target="champion", to="area-2").do("move", target="servant", to="area-3").do("pack-away")
    assert not steps & set(game.asked)
    for note in (
        "Conan (11/11, Reserve 9, Fatigue 2, Wound 0)",
        "Area 2: Deep One Champion",
        "Area 8: corpse",
        "Zamorian Chain",
    ):
        assert note in game.says
    assert (game.says.count("Conan ("), game.says.count("corpse"), game.says.count("Gems:")) == (1, 1, 0)
