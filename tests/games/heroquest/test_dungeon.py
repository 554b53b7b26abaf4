import pytest

from tests.support import Play


@pytest.fixture
def game():
    return Play("heroquest/pit-of-dread").do("read-note", note="a").next()


def test_a_party_is_named_and_may_bring_a_druid_and_allies():
    game = Play("heroquest/tumultuous-halls", heroes=3, names="Mira the druid, , Bo").run("undo")
    assert [game[f"hero-{n}.name"] for n in (1, 2, 3)] == ["Mira", "Barbarian", "Bo"]
    assert [game[f"hero-{n}.body"] for n in (1, 2, 3)] == [6, 8, 7]
    game.do("hire-mercenary").do("recruit-wolf").do("change-hero", hero="hero-2", **{"class": "wizard"})
    assert (game["mercenary.attack"], game["wolf-1.body"], game["hero-2.name"]) == (4, 5, "Wizard")
    assert game.warns("recruit-wolf", hero="hero-1")
    assert Play("heroquest/tumultuous-halls", heroes=4).run("undo").warns("recruit-wolf")


@pytest.mark.parametrize(("armour", "body"), [("none", 7), ("metal", 6), ("plate", 5)])
def test_a_pit_of_darkness(game, armour, body):
    assert game.do("fall-into-pit", hero="hero-1", armour=armour)["hero-1.body"] == body


def test_a_stone_door_takes_two_skulls_and_not_the_wizard(game):
    assert game.warns("open-stone-door", hero="hero-4")
    assert game.do("open-stone-door", skulls=1).do("open-stone-door", skulls=2)["stone-doors-opened"] == 1


def test_a_failed_disarming_swings_the_blade_at_each_hero_under_it(game):
    assert "disarmed" in game.do("swinging-blade", what="dwarf").says
    game.send("do swinging-blade what=tool-kit disarm-skulls=1")
    for answer in ("hero-1", 2, 1, "hero-3", 2, 0, "none"):
        game.send(f"answer {answer}")
    assert (game["hero-1.body"], game["hero-3.body"]) == (7, 4)


def test_crates_and_treasure_cards_are_counted(game):
    assert game.do("search-treasure", note="gold-35").asked == ["note"]
    game.do("open-supply-crate").do("search-treasure", note="crate").do("search-treasure", note="c", card="wandering")
    assert (game["potions-found"], game["gold-found"], game["dread-warrior-2.body"]) == (8, 35, 3)


def test_a_secret_monster_is_shown_only_when_zargon_reveals_it():
    game = Play("heroquest/lair-of-the-ogre-horde").do("read-note", note="d")
    assert "Nexrael" not in repr(game.players)
    shown = repr(game.do("read-note", note="nexrael").players)
    assert ["Nexrael" in shown, "nexrael.body" in shown, "note-d" in shown, "Burst" in shown] == [True] + [False] * 3


def test_mind_burst_cuts_both_ways_and_zero_mind_is_shock(game):
    game.do("cast-mind-burst", target="hero-4", caster_skulls=1, target_skulls=3)
    assert (game["festral.mind"], game["festral.mind-burst"], game["hero-4.mind"]) == (6, 2, 6)
    assert game.warns("cast-dominate")
    assert game.warns("attack", attacker="festral")
    game.until("zargon").do("cast-mind-burst", target="hero-1", caster_skulls=5)
    assert "Barbarian loses 2 Mind" in game.says
    assert [game[f"hero-1.{stat}"] for stat in ("mind", "shock", "attack", "defend")] == [0, True, 1, 2]
    assert game.set("hero-1.mind", 1)["hero-1.attack"] == 3


def test_mind_lock_counts_down_can_be_broken_and_dies_with_its_caster(game):
    game.do("cast-mind-lock", target="hero-1", caster_skulls=4)
    assert (game.until("zargon").asked, game["hero-1.frozen"], game["hero-1.defend"]) == ([], 3, 1)
    game.do("cast-mind-lock", target="hero-4", caster_skulls=5).until("zargon", break_skulls=2)
    assert game["hero-4.frozen"] == 4
    assert game.until("zargon", break_skulls=3)["hero-4.frozen"] == 0
    assert game.do("defeat", target="festral")["hero-1.frozen"] == 0


@pytest.mark.parametrize(("reading", "frozen"), [("none", 4), ("shields", 3), ("skulls", 2)])
def test_the_defence_against_mind_lock(game, reading, frozen):
    game.set("lock-defence", reading).do("cast-mind-lock", caster_skulls=4, target_shields=1, target_skulls=2)
    assert game["hero-1.frozen"] == frozen


def test_by_ruling_lock_cards_are_a_pool(game):
    game.set("lock-cards", "pool").do("cast-mind-lock", caster_skulls=6)
    assert (game["hero-1.frozen"], game["festral.mind-lock"]) == (3, 3)


@pytest.mark.parametrize(("reading", "condition"), [("none", "dominated"), ("shields", "")])
def test_dominate_takes_two_skulls_and_ends_with_the_turn(game, reading, condition):
    game.set("dominate-defence", reading).do("cast-dominate", caster_skulls=2, target_shields=1)
    assert (game["hero-1.conditions"], game.next()["hero-1.conditions"]) == (condition, "")


def test_safeguards_are_off_until_asked_for(game):
    assert "trapped" not in game.next().says
    assert "trapped" in game.do("toggle-safeguards").says


def test_tempest_and_courage_run_out_and_sleep_needs_a_mind(game):
    game.set("festral.conditions", "tempest").set("hero-1.conditions", "courage").do("attack", attacker="hero-1").next()
    assert (game["festral.conditions"], game["hero-1.conditions"]) == ("", "")
    assert game.do("place-monsters", monsters="1 zombie").warns("condition", target="zombie-1", condition="asleep")
