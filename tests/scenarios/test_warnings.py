"""What the book forbids draws a warning, whenever what is tracked shows it."""

import pytest

from tests.support import Play


def test_reinforcements_past_the_turns_limit():
    game = Play("descent/food-for-worms", heroes=4)
    for number in (1, 2, 3):
        game.do("defeat", target=f"zombie-{number}")
    game.until("overlord").do("place-monster", times=2, monster="zombie")
    assert game.warns("place-monster", monster="zombie")
    assert game.until("heroes").warns("place-monster", monster="zombie")
    assert not game.until("overlord").warns("place-monster", monster="zombie")


@pytest.mark.parametrize(("quest", "allowed"), [("ghost-town", 1), ("three-heads-one-mind", 2)])
def test_harpies_past_the_turns_limit(quest, allowed):
    game = Play(f"descent/{quest}", heroes=4)
    for number in (1, 2, 3):
        game.do("defeat", target=f"harpy-{number}")
    assert (
        game.until("overlord")
        .do("place-monster", times=allowed, monster="harpy")
        .warns("place-monster", monster="harpy")
    )


def test_a_second_worm_or_a_second_free_unchaining_in_one_turn():
    assert (
        Play("descent/source-of-sickness", heroes=2).until("overlord", villager_to_worm=True).warns("villager-to-worm")
    )
    game = Play("descent/spreading-affliction", heroes=3).do("defeat", target="bolgoreth").until("overlord")
    assert game.do("unchain").warns("unchain")


def test_a_second_bait_in_one_phase():
    game = Play("degenerates/rise-of-the-megaverm").do("win-fight", meat=4).do("drop-bait", place="ghostgate")
    assert game.warns("drop-bait")
    assert "drop 1 meat" not in game.says
    assert not game.until("map-action").warns("drop-bait")


def test_an_actor_who_is_dead_or_off_the_map():
    game = Play("descent/ghost-town").do("defeat", target="elite-sarcomant").until("overlord")
    assert game.warns("contaminate")
    assert "contaminates" not in game.says
    assert Play("descent/three-heads-one-mind").warns("swap-keys")
    assert Play("heroquest/beyond-the-gate", heroes=1).warns("swinging-blade", what="dwarf")


def test_leaving_without_the_survivor_only_if_carrying_is_tracked():
    def found():
        return Play("descent/ghost-town").set("heroes-tokens", 5).until("heroes")

    assert found().do("pick-up-survivor", hero="hero-1").do("defeat", target="hero-1").warns("escape-with-survivor")
    assert found().do("escape-with-survivor").outcome == "heroes"


def test_an_infected_monster_that_is_too_large():
    game = Play("descent/spreading-affliction")
    assert game.warns("damage", target="infected-1", monster="shadow-dragon")
    assert not game.warns("damage", target="infected-1", monster="ettin")


@pytest.mark.parametrize(
    ("action", "answers"),
    [("open-stone-door", {"hero": "hero-1"}), ("move", {"target": "hero-1"}), ("attack", {"attacker": "hero-1"})],
)
def test_a_frozen_hero(action, answers):
    game = Play("heroquest/pit-of-dread").do("read-note", note="a").until("zargon")
    assert game.do("cast-mind-lock", target="hero-1", caster_skulls=3).until("heroes").warns(action, **answers)


def test_casting_after_attacking_lasts_one_turn():
    game = Play("heroquest/pit-of-dread").do("read-note", note="a").until("zargon").do("attack", attacker="festral")
    assert game.warns("cast-mind-burst")
    assert not game.until("zargon").warns("cast-mind-burst")


def test_sleep_is_doubted_only_of_a_monster_known_to_be_mindless():
    game = Play("heroquest/tumultuous-halls").do("place-monsters", monsters="1 monster, 1 skeleton")
    assert game.warns("condition", target="skeleton-1", condition="asleep")
    assert not game.set("monster-1.mind", 4).warns("condition", target="monster-1", condition="asleep")
    assert game.set("monster-1.mind", 0)["monster-1.shock"]


def test_the_chamber_is_not_clear_while_a_tracked_monster_stands_in_it():
    game = Play("heroquest/beyond-the-gate").do("read-note", note="c").do("place-monsters", to="note-c")
    assert game.warns("chamber-cleared")
    assert game.do("move", target="goblin-1", to="on-the-board").do("chamber-cleared")["chamber"] == "cleared"
    assert game.do("move", target="goblin-1", to="note-c")["chamber"] == "occupied"


@pytest.mark.parametrize(
    ("quest", "action", "face", "copies"),
    [
        ("conan/citadel-of-horrors", "search-for-well", {"token": 2}, 1),
        ("conan/citadel-of-horrors", "check-trap", {"token": 2}, 4),
        ("conan/citadel-of-horrors", "open-trap-door", {}, 5),
        ("heroquest/tournament", "challengers-take-trophy", {"tile": "healing-potion"}, 2),
    ],
)
def test_a_token_that_is_not_in_the_supply(quest, action, face, copies):
    assert Play(quest).do(action, times=copies, **face).warns(action, **face)


def test_a_token_that_has_been_turned_is_not_the_default():
    game = Play("conan/citadel-of-horrors").do("search-for-well", times=3)
    assert not game["well-found"]
    assert game.do("search-for-well")["well-found"]
