"""What the log, the prompts and the map say of an action."""

from gm_assistant.engine.model.visibility import Audience
from gm_assistant.engine.run.commands import parse
from tests.games.heroquest.dungeons import dungeon
from tests.support import Play

GATE = "heroquest/beyond-the-gate"


def logged(game):
    return game.session.history.done[-1].log


def with_an_orc():
    return Play(GATE).do("place-monsters", monsters="1 orc")


def test_with_no_monster_an_attack_places_one():
    game = Play(GATE).do("attack", attacker="hero-1", skulls=0)
    assert (game["goblin-1.body"], logged(game)) == (1, "Barbarian attacks: Goblin 5 takes no damage")


def test_a_blow_that_kills_says_so():
    assert "= 2. Orc 5 falls." in with_an_orc().do("attack", attacker="hero-1", skulls=2, shields=0).says


def test_a_spell_that_kills_is_logged_in_one_line():
    game = with_an_orc().do("cast", caster="hero-4", spell="ball-of-flame", target="orc-1", soaked=0)
    assert logged(game) == "Wizard casts Ball of Flame; Orc 5 takes 2 damage. Orc 5 falls"


def test_a_spell_can_be_cast_with_no_friend_in_sight():
    game = Play(GATE, heroes=1, names="Mira wizard")
    game.session.amend("he hides", lambda state: state.conceal(state.figures["hero-1"]))
    assert game.do("cast", caster="hero-1", spell="heal-body")["hero-1.spent-spells"] == "Heal Body"


def test_the_log_names_the_hero_from_whose_menu_it_was_done():
    game = Play(GATE)
    assert logged(game.run("do search-treasure hero=hero-2 note=gold-15")).startswith("Dwarf searches for treasure")
    assert logged(game.run("do step-on-x hero=hero-1")) == "Barbarian steps on the X"


def test_a_dead_wizard_does_not_share_out_the_spells():
    menus = Play(GATE).do("defeat", target="hero-4").view.menus
    assert [it for it in menus if any(each.action == "choose-elements" for each in menus[it])] == ["hero-3"]


def test_a_treasure_card_can_be_drawn_with_secrets_hidden():
    game = Play(GATE)
    [line] = [each.line for each in game.players.menus["hero-2"] if each.action == "draw-treasure-card"]
    game.session.run(parse(line), Audience.PLAYERS)
    game.session.run(parse("answer gold-25"), Audience.PLAYERS)
    assert game.players.values["gold-found"] == 25


def test_what_is_to_be_put_on_the_board_is_lit_until_the_next_step():
    game = dungeon("Stairway 2 2", "Door 5 3 rightward", "Orc 8 3", "TreasureChest 9 2", "PitTrap 7 3", at="5,3")
    game.do("look", square="5,3")
    assert set(game.players.grid.lit) == set(game.view.grid.lit) == {(8, 3), (9, 2)}
    assert not game.next().view.grid.lit
