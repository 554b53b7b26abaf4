"""A row for every change to a figure's dice or movement, with when it ends.

The Barbarian is on 3,3 with an orc beside him, a goblin at his corner and a mummy across the room.
"""

import pytest

from gm_assistant.games.heroquest.data.catalogues import ITEMS, SPELLS
from gm_assistant.games.heroquest.effects import EFFECTS
from tests.games.heroquest.dungeons import dungeon, in_the_app, size_of_the_roll
from tests.support import Play

ROOM = ("Orc 4 3", "Goblin 2 2", "Mummy 5 4")
NEXT_TO, CORNER, FAR = "orc-1", "goblin-1", "mummy-1"


def laid_out(*steps, name="barbarian"):
    """`+item` gives hero 1 an item, `drink potion` gives and drinks one, and `cast spell` is the Wizard's on hero 1."""
    game = dungeon(*ROOM, at="3,3", names=f"{name}, wizard").set("sheets", True)
    for step in steps:
        verb, _, word = step.partition(" ")
        if step.startswith("+"):
            game.do("give-item", hero="hero-1", item=step[1:])
        elif verb == "drink":
            game.do("give-item", hero="hero-1", item=next(each.id for each in ITEMS if each.potion == word))
            game.do("drink", hero="hero-1", potion=word)
        elif verb == "cast":
            game.do("cast", caster="hero-1" if word == "shapeshift" else "hero-2", spell=word, target="hero-1")
        elif verb == "is":
            game.set("hero-1.conditions", word)
        else:
            game.run(step)
    return game


def attack(game, target=NEXT_TO):
    return size_of_the_roll(game, f"do attack attacker=hero-1 target={target}", "skulls")


def defence(game):
    return size_of_the_roll(game, "do attack attacker=orc-1 target=hero-1 skulls=1", "shields", shields=1)


def movement(game):
    in_the_app(game)
    return size_of_the_roll(game, "do step hero=hero-1 toward=west", "movement")


@pytest.mark.parametrize(
    ("name", "steps", "target", "first", "second"),
    [
        ("barbarian", [], NEXT_TO, 3, 3),
        ("barbarian", ["+battle-axe"], NEXT_TO, 4, 4),
        ("barbarian", ["+battle-axe", "+shield", "do equip hero=hero-1 item=shield"], NEXT_TO, 3, 3),
        ("barbarian", ["do discard-item hero=hero-1 item=broadsword"], NEXT_TO, 1, 1),
        ("barbarian", ["+staff"], CORNER, 1, 1),
        ("elf", ["+longsword"], CORNER, 3, 3),
        ("elf", ["+crossbow"], NEXT_TO, 2, 2),
        ("elf", ["+crossbow"], CORNER, 3, 3),
        ("elf", ["+crossbow"], FAR, 3, 3),
        ("elf", ["+crossbow", "set hero-1.attack-dice 3"], FAR, 4, 4),
        ("barbarian", ["+handaxe", "+dagger"], FAR, 2, 1),
        ("barbarian", ["+spirit-blade"], NEXT_TO, 3, 3),
        ("barbarian", ["+spirit-blade", "set mummy-1.square 3,4"], FAR, 4, 4),
        ("barbarian", ["+orcs-bane"], NEXT_TO, 2, 2),
        ("wizard", ["+wizards-staff"], CORNER, 2, 2),
        ("barbarian", ["drink strength"], NEXT_TO, 5, 3),
        ("barbarian", ["cast courage"], NEXT_TO, 5, 3),
        ("barbarian", ["cast courage", "drink strength"], NEXT_TO, 7, 3),
        ("druid", ["cast shapeshift"], NEXT_TO, 2, 2),
        ("druid", ["cast shapeshift"], FAR, 1, None),
        ("druid", ["cast shapeshift", "do damage target=hero-1 amount=1"], NEXT_TO, 1, 1),
        ("barbarian", ["is in-a-pit"], NEXT_TO, 2, 2),
        ("wizard", ["is in-a-pit"], NEXT_TO, 1, 1),
        ("barbarian", ["is afraid"], NEXT_TO, 1, 1),
        ("barbarian", ["+battle-axe", "set hero-1.mind 0"], NEXT_TO, 1, 1),
        ("barbarian", ["set hero-1.mind 0", "cast courage"], NEXT_TO, 3, 1),
    ],
)
def test_the_dice_of_an_attack_and_of_the_next(name, steps, target, first, second):
    game = laid_out("set orc-1.square 3,2", *steps, name=name)
    assert attack(game, target) == first
    assert game.warns("attack", attacker="hero-1", target=target) if second is None else attack(game, target) == second


@pytest.mark.parametrize(
    ("name", "steps", "first", "second"),
    [
        ("barbarian", [], 2, 2),
        ("barbarian", ["+helmet", "+shield", "+chain-mail"], 5, 5),
        ("barbarian", ["+chain-mail", "+plate-mail"], 4, 4),
        ("barbarian", ["+borins-armor"], 4, 4),
        ("barbarian", ["+shield", "+battle-axe"], 2, 2),
        ("barbarian", ["+shield", "+battle-axe", "do equip hero=hero-1 item=broadsword"], 3, 3),
        ("wizard", ["+wizards-cloak", "+bracers"], 4, 4),
        ("barbarian", ["drink defense"], 4, 2),
        ("barbarian", ["cast rock-skin"], 3, 3),
        ("barbarian", ["cast rock-skin", "do damage target=hero-1 amount=1"], 2, 2),
        ("druid", ["cast shapeshift"], 3, 3),
        ("barbarian", ["is in-a-pit"], 1, 1),
        ("barbarian", ["is asleep"], None, None),
        ("barbarian", ["+plate-mail", "set hero-1.mind 0"], 2, 2),
        ("barbarian", ["set hero-1.frozen 2"], 1, 1),
    ],
)
def test_the_dice_of_a_defence_and_of_the_next(name, steps, first, second):
    game = laid_out(*steps, name=name)
    assert (defence(game), defence(game)) == (first, second)


@pytest.mark.parametrize(
    ("steps", "first", "second"),
    [
        ([], 2, 2),
        (["+plate-mail"], 1, 1),
        (["+borins-armor"], 2, 2),
        (["+plate-mail", "+borins-armor"], 2, 2),
        (["set hero-1.mind 0"], 1, 1),
        (["drink speed"], 4, 2),
        (["cast swift-wind"], 4, 2),
        (["cast swift-wind", "next", "next"], 4, 2),
        (["+plate-mail", "cast swift-wind"], 2, 1),
    ],
)
def test_the_dice_of_a_move_and_of_the_next_turns(steps, first, second):
    game = laid_out(*steps)
    assert movement(game) == first
    assert movement(game.until("heroes").set("hero-1.square", "3,3")) == second


def squares_left(game):
    return game.session.viewer().state.figures["hero-1"].squares_left


@pytest.mark.parametrize(("item", "squares"), [("helmet", 8), ("plate-mail", 4)])
def test_each_die_is_a_4_while_no_monster_is_active(item, squares):
    game = in_the_app(dungeon(at="3,3").do("give-item", hero="hero-1", item=item))
    game.do("step", hero="hero-1", toward="west")
    assert ("movement" in game.asked, squares_left(game)) == (False, squares - 1)


def test_dexterity_adds_5_squares_to_one_move():
    game = in_the_app(laid_out("drink dexterity")).do("step", hero="hero-1", toward="west", movement=3)
    assert (squares_left(game), game.until("heroes")["hero-1.conditions"]) == (7, "")


def test_dexterity_may_clear_one_pit_instead():
    game = dungeon("PitTrap 3 1", at="2,1").do("search-here", square="2,1", **{"for": "traps"})
    game.do("give-item", hero="hero-1", item="potion-of-dexterity").do("drink", hero="hero-1", use="sure-jump")
    assert "jump-skulls" not in game.do("step", hero="hero-1", toward="east").asked
    assert (game["hero-1.square"], "jump-skulls" in game.do("step", hero="hero-1", toward="west").asked) == (
        "4,1",
        True,
    )


def test_veil_of_mist_passes_a_monster_for_one_move():
    game = laid_out("cast veil-of-mist").do("step", hero="hero-1", toward="east", times=2)
    assert game["hero-1.square"] == "5,3"
    assert "skulls" in game.until("heroes").do("step", hero="hero-1", toward="west").asked


def test_a_smoke_bomb_opens_a_way_through_one_monster_until_its_turn():
    game = laid_out("+smoke-bomb").do("use-item", hero="hero-1", target=NEXT_TO)
    assert game.do("step", hero="hero-1", toward="east", times=2)["hero-1.square"] == "5,3"
    assert game.until("heroes")["orc-1.conditions"] == ""


@pytest.mark.parametrize(("lines", "status"), [([], "in-play"), (["Rock 6 3"], "defeated")])
def test_pass_through_rock_crosses_a_wall_and_must_not_end_in_rock(lines, status):
    game = dungeon(*lines, at="5,3", names="barbarian, wizard")
    assert game.warns("step", hero="hero-1", toward="east")
    game.do("cast", caster="hero-2", spell="pass-through-rock", target="hero-1").do(
        "step", hero="hero-1", toward="east"
    )
    game.next(override=True)
    assert (game["hero-1.square"], game["hero-1.status"], game["hero-1.conditions"]) == ("6,3", status, "")


@pytest.mark.parametrize(
    ("steps", "target", "attacks"),
    [([], NEXT_TO, 1), (["drink heroic-brew"], NEXT_TO, 2), (["+orcs-bane"], NEXT_TO, 2)],
)
def test_how_many_attacks_a_turn_has(steps, target, attacks):
    game = in_the_app(laid_out(*steps).set("enemy-played-by", "assistant").until("heroes", skulls=0))
    game.do("attack", attacks, attacker="hero-1", target=target, skulls=0)
    assert game.warns("attack", attacker="hero-1", target=target)


@pytest.mark.parametrize("step", ["drink battle", "+fortunes-longsword"])
def test_a_reroll_is_pointed_out_with_the_roll(step):
    game = laid_out(step, name="dwarf")
    game.send("do attack attacker=hero-1 target=orc-1")
    assert "rolled again" in game.says or "reroll" in game.says


@pytest.mark.parametrize(("item", "spells"), [("dagger", 1), ("wand-of-magic", 2)])
def test_how_many_spells_a_turn_has(item, spells):
    game = in_the_app(dungeon(at="3,3", heroes=1, names="wizard", enemy_played_by="assistant"))
    game.do("give-item", hero="hero-1", item=item)
    for spell in ("rock-skin", "swift-wind")[:spells]:
        game.do("cast", spell=spell)
    assert game.warns("cast", spell="veil-of-mist")


def test_a_spell_ring_holds_one_spell():
    game = laid_out("+spell-ring", name="elf").do("cast", 2, caster="hero-1", spell="rock-skin")
    assert game.do("cast", caster="hero-1", spell="swift-wind").warns("cast", caster="hero-1", spell="swift-wind")


def test_courage_ends_as_its_hero_loses_sight_of_every_monster():
    game = dungeon("Door 5 3 rightward", "Orc 9 3", at="5,3", names="barbarian, wizard").do("look", square="5,3")
    game.do("cast", caster="hero-2", spell="courage", target="hero-1")
    assert game.do("step", hero="hero-1", toward="west")["hero-1.conditions"] == "courage"
    assert game.do("step", hero="hero-1", toward="north")["hero-1.conditions"] == ""


def test_shapeshift_comes_back_at_full_body():
    game = laid_out("cast shapeshift", "do damage target=hero-1 amount=1", name="druid")
    assert "Shapeshift" not in game["hero-1.spells-left"]
    assert "Shapeshift" in game.do("heal", target="hero-1", amount=1)["hero-1.spells-left"]


@pytest.mark.parametrize(("wakes", "conditions"), [(True, ""), (False, "asleep")])
def test_a_sleeper_rolls_at_once(wakes, conditions):
    game = laid_out().do("cast", caster="hero-2", spell="sleep", target=NEXT_TO, wakes=wakes)
    assert game["orc-1.conditions"] == conditions


def test_a_tempest_costs_a_monster_one_turn():
    game = laid_out().do("cast", caster="hero-2", spell="tempest", target=NEXT_TO).until("zargon")
    assert game.warns("attack", attacker=NEXT_TO)
    assert not game.until("zargon").warns("attack", attacker=NEXT_TO)


def arena(tiles):
    game = Play("heroquest/tournament", heroes=4, defenders="2 ogre-warrior").do("activate", target="ogre-warrior-1")
    return game.set("challenger-trophies", tiles)


@pytest.mark.parametrize(("tile", "body"), [("skull", 3), ("double-skull", 2)])
@pytest.mark.parametrize("from_the_menu", [True, False])
def test_a_tile_adds_skulls(tile, body, from_the_menu):
    game = arena(tile).do("use-trophy", tile=tile) if from_the_menu else arena(tile)
    game.do(
        "attack",
        attacker="hero-1",
        target="ogre-warrior-1",
        skulls=1,
        shields=0,
        skull_tile="none" if from_the_menu else tile,
    )
    assert (game["ogre-warrior-1.body"], game["challenger-trophies"]) == (body, "")


@pytest.mark.parametrize(("tile", "body"), [("white-shield", 6), ("double-white-shield", 7)])
def test_a_tile_adds_shields(tile, body):
    game = arena(tile).do("activate", target="hero-2")
    game.do("attack", attacker="ogre-warrior-2", target="hero-1", skulls=3, shields=0, white_shield_tile=tile)
    assert game["hero-1.body"] == body


def test_any_tile_adds_2_squares():
    game = in_the_app(arena("riposte").do("move-on-board", square="7,2", target="hero-1"))
    game.do("use-trophy", use="speed", target="hero-1").do("step", hero="hero-1", toward="east", movement=4)
    assert squares_left(game) == 5


def test_every_potion_and_spell_has_an_effect_that_the_assistant_knows():
    potions = [each for each in ITEMS if each.potion not in ("", "healing", "magic") and not each.heals]
    spells = [each for each in SPELLS if not (each.heals or each.damage or each.attack)]
    assert {each.condition for each in (*potions, *spells)} <= EFFECTS.keys()
