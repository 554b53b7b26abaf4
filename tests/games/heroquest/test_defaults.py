"""What enter picks, and what the table is told without asking."""

from tests.support import Play

DUNGEON = "heroquest/beyond-the-gate"


def default_of(game, action, **given):
    game.send(" ".join(["do", action, *(f"{name}={each}" for name, each in given.items())]))
    default = game.view.question.default
    game.send("cancel")
    return default


def test_the_attacker_is_of_the_side_whose_turn_it_is_and_has_not_attacked():
    game = Play(DUNGEON).do("place-monsters", monsters="1 orc")
    assert default_of(game, "attack") == "hero-1"
    assert default_of(game.do("attack", skulls=0), "attack") == "hero-2"
    assert default_of(game.next(), "attack") == "orc-1"


def test_whoever_is_acting_is_the_next_to_attack():
    game = Play(DUNGEON).do("place-monsters", monsters="1 orc").do("move", target="hero-3")
    assert default_of(game, "attack") == "hero-3"


def test_a_chest_in_the_arena_has_no_default_roll():
    game = Play("heroquest/glory-and-gold")
    game.send("do search-chest hero=hero-1")
    assert (game.view.question.deliberate, game.view.question.roll.size) == (True, 2)


def test_drinking_starts_on_the_most_hurt():
    game = Play(DUNGEON).do("open-supply-crate").do("damage", target="hero-2", amount=3)
    assert default_of(game, "drink") == "hero-2"


def test_a_sheet_lists_the_spells_that_are_left():
    game = Play(DUNGEON)
    assert "Press z to record which spells the Elf takes" in game.checklist
    game.do("choose-elements", element="earth").do("cast", caster="hero-3", spell="heal-body")
    assert set(game["hero-3.spells-left"].split(", ")) == {"Pass Through Rock", "Rock Skin"}


def test_what_is_found_goes_to_its_finder():
    game = Play("heroquest/glory-and-gold").set("sheets", True).do("search-chest", hero="hero-2", roll=7)
    assert game["hero-2.items"] == "Shortsword, Bone battleaxe"


def test_resilience_never_takes_back_an_earlier_blow():
    game = Play("heroquest/glory-and-gold").do("damage", target="gruzbella", amount=3)
    assert "use-resilience" not in game.do("defeat", target="gruzbella").asked


def test_a_dead_hero_has_no_turn():
    game = Play(DUNGEON).do("defeat", target="hero-1")
    assert [each.status for each in game.view.units[:2]] == [None, "current"]


def test_with_no_zargon_the_players_are_told_why_a_move_is_forbidden():
    game = Play(DUNGEON, enemy_played_by="assistant").do("condition", target="hero-4", condition="asleep")
    game.send("do cast caster=hero-4")
    assert game.players.question.text.startswith("Wizard cannot act.")
