import pytest

from tests.support import Play

CARD = ("overlord", "Toxic Retribution")


@pytest.fixture
def game():
    return Play("descent/food-for-worms", heroes=3)


def rescue(game, villagers):
    return game.do("defeat", target="lock").do("free-villager", times=villagers)


@pytest.mark.parametrize(
    ("heroes", "lock", "zombies"), [(2, 4, "1 normal zombie "), (3, 6, "2 normal"), (4, 8, "2 normal")]
)
def test_the_sums_follow_the_party(heroes, lock, zombies):
    game = Play("descent/food-for-worms", heroes=heroes)
    assert f"iron lock ({lock} health" in game.checklist
    assert game["lock.health"] == lock
    assert zombies in game.next().says


def test_nobody_is_freed_until_the_lock_breaks(game):
    assert game.do("damage", target="lock", amount=5).warns("free-villager")
    assert not game.do("damage", target="lock", amount=1).warns("free-villager")
    assert (game["caged"], game["villager-1.health"]) == (3, 6)
    assert "moves each villager" in game.says


def test_an_occupied_cart_skips_nine_and_sinking_alone_does_not_win(game):
    rescue(game, 3).until("overlord", times=5, cart_occupied=True)
    assert (game["clock"], game["caged"], game["freed"], game.outcome) == (10, 0, 3, None)
    assert "1 prisoner" in game.says
    assert "zombie" not in game.says
    assert (game["elite-plague-worm.place"], game["plague-worm-1.health"]) == ("stony-path", 5)
    assert (game.until("overlord").asked, game["clock"]) == ([], 10)


def test_the_overlord_wins_when_the_cart_sinks_full(game):
    game.until("overlord", times=8).next()
    assert "sinks next turn" in game.says
    assert game.next().outcome == "overlord"
    assert game.rewards == {
        ("overlord", "Ring of the Taskmaster"),
        ("overlord", "Spreading Affliction (Affliction Spreads)"),
        CARD,
    }


@pytest.mark.parametrize(("reading", "outcome"), [("discarded", "overlord"), ("literal", None)])
def test_the_last_villager_dies(game, reading, outcome):
    rescue(game.set("dead-villagers", reading), 2).set("clock", 9).do("villager-dies")
    assert game.do("damage", target="villager-1", amount=6).outcome == outcome


@pytest.mark.parametrize("escapes", [True, False])
def test_the_heroes_clear_the_map_and_only_a_living_worm_earns_the_card(game, escapes):
    rescue(game, 2).set("clock", 9).do("map-cleared", worm_escaped=escapes)
    assert game.outcome == "heroes"
    assert {("heroes", "50 gold"), ("heroes", "Ring of the Craftsman")} <= game.rewards
    assert (CARD in game.rewards) == escapes


def test_an_early_win_pays_for_the_caged_and_leaves_the_worm_undefeated(game):
    assert {("heroes", "100 gold"), CARD} <= game.do("map-cleared").rewards


def test_by_ruling_the_worms_must_come_first(game):
    assert game.set("early-win", "wait-for-worms").warns("map-cleared")


def test_by_ruling_only_heroes_weigh_on_the_cart(game):
    game.set("cart-weight", "heroes-only").send("next")
    assert game.view.question.text == "Is a hero on the cart?"


def test_tracked_monsters_propose_the_win_only_once_the_open_group_is_known(game):
    for target in ("bolgoreth", "zombie-1", "zombie-2", "zombie-3", "elite-zombie"):
        game.do("defeat", target=target)
    assert game.outcome is None
    assert game.do("open-group", monster="ettin").do("defeat", target="elite-ettin").outcome == "heroes"


def test_declining_a_cleared_map_defeats_nobody(game):
    assert game.do("map-cleared", confirm_outcome=False)["bolgoreth.health"] == 14
    assert "Read aloud" in game.do("defeat", target="bolgoreth").says


def test_the_sinking_and_a_death_can_each_be_corrected_by_hand(game):
    rescue(game, 1).set("cart-afloat", False)
    assert (game["caged"], game["elite-plague-worm.health"]) == (0, 7)
    game.set("cart-afloat", True)
    assert (game["caged"], game["elite-plague-worm.health"]) == (3, None)
    assert game.set("villager-1.status", "defeated")["freed"] == 0
    assert game.set("villager-1.health", 3)["freed"] == 1


def test_overriding_the_lock_takes_it_off(game):
    game.do("free-villager", override=True)
    assert not game.warns("free-villager")
