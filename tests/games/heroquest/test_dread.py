"""The base game's Dread spells."""

import pytest

from tests.games.heroquest.dungeons import dungeon, move


@pytest.fixture
def game():
    """An orc shaman at 5,2, with a goblin and the Barbarian in a line from him. The Dwarf is next door."""
    game = dungeon(at="2,2").do("move-on-board", square="7,3", target="hero-2")
    return game.do("place-here", square="5,2", monster="orc").do("place-here", square="3,2", monster="goblin")


def cast(game, spell, **answers):
    return game.do("cast-dread-spell", caster="orc-1", spell=spell, **answers)


def bodies(game):
    return [game[f"{each}.body"] for each in ("hero-1", "hero-2", "goblin-1", "orc-1")]


def test_firestorm_burns_everyone_else_in_the_room(game):
    assert bodies(cast(game, "firestorm", soaked=1)) == [6, 7, 0, 1]


def test_lightning_passes_through_figures_and_stops_at_a_wall(game):
    move(game, "hero-2", "1,2")
    assert bodies(cast(game, "lightning-bolt", target="hero-1")) == [6, 7, 0, 1]


def test_a_spell_on_one_hero_needs_sight_and_is_cast_once(game):
    assert game.warns("cast-dread-spell", caster="orc-1", spell="ball-of-flame", target="hero-1")
    cast(game.do("defeat", target="goblin-1"), "ball-of-flame", target="hero-1", soaked=1).until("heroes")
    assert game["hero-1.body"] == 7
    assert game.warns("cast-dread-spell", caster="orc-1", spell="ball-of-flame", target="hero-1")


@pytest.mark.parametrize(
    ("spell", "broke_free", "condition"),
    [
        ("sleep", False, "asleep"),
        ("sleep", True, ""),
        ("cloud-of-dread", False, "asleep"),
        ("command", False, "commanded"),
        ("fear", True, "afraid"),
        ("tempest", True, "tempest"),
    ],
)
def test_what_holds_a_hero_and_what_can_be_broken_at_once(game, spell, broke_free, condition):
    cast(game.do("defeat", target="goblin-1"), spell, target="hero-1", broke_free=broke_free)
    assert (game["hero-1.conditions"], game["hero-2.conditions"]) == (condition, "")


def test_a_hero_who_is_afraid_attacks_with_one_die(game):
    game.do("condition", target="hero-1", condition="afraid").send("do attack attacker=hero-1 target=goblin-1")
    assert "on 1 die" in game.view.question.text


@pytest.mark.parametrize(
    ("spell", "roll", "last"),
    [
        ("summon-orcs", 3, "orc-5"),
        ("summon-orcs", 6, "orc-7"),
        ("summon-undead", 2, "skeleton-4"),
        ("summon-undead", 5, "mummy-2"),
    ],
)
def test_a_summons_stands_round_the_caster(game, spell, roll, last):
    kind, _, number = last.partition("-")
    cast(game, spell, roll=roll)
    assert game[f"{last}.square"]
    assert game[f"{kind}-{int(number) + 1}.body"] is None


def test_rust_takes_a_helmet_and_its_die(game):
    game.do("defeat", target="goblin-1").set("hero-1.items", "Helmet, Shield")
    assert (cast(game, "rust", target="hero-1")["hero-1.items"], game["hero-1.defend"]) == ("Shield", 3)


def test_escape_hides_the_caster_in_a_room_that_is_not_revealed(game):
    assert cast(game, "escape", to="23,17")["orc-1.square"] == "23,17"
    assert "orc-1.body" not in game.players.values


def test_zargon_is_reminded_of_the_cards_that_are_left(game):
    game.set("orc-1.dread-spells", "Summon Orcs, Fear, Rust")
    assert "Fear or Rust." in cast(game, "summon-orcs").next(3).says
