"""The schematics, and what the table marks on them."""

from gm_assistant.games.conan.boards import boards
from gm_assistant.tui.play.answering import list_for
from tests.support import Play


def tokens(game, area):
    return [token.name for node in game.view.graph.nodes if node.id == area for token in node.tokens]


def test_every_line_of_sight_is_listed_from_both_ends():
    for board in boards().values():
        assert all(one in board.areas[other].sees for one, area in board.areas.items() for other in area.sees)


def test_figures_stand_where_their_place_is_marked_and_the_well_sees_the_chamber():
    game = Play("conan/on-the-edge", heroes=2)
    assert "hero-1" not in game.view.graph.placed()
    game.do("mark-here", area="area-9", what="well")
    assert tokens(game, "area-9") == ["Hero 1", "Hero 2"]
    assert game.send("measure hero-1 servant") == "From hero-1 to servant: 1 move, in sight."
    assert tokens(game.do("move", target="hero-2", to="area-13"), "area-13") == ["Hero 2"]


def test_a_token_is_asked_about_only_once_the_map_is_marked():
    game = Play("conan/on-the-edge")
    assert "token-at" not in game.do("deep-one-killed").asked
    game.do("mark-here", area="area-9", what="well", token_at="area-8").do("deep-one-killed", token_at="area-3")
    assert (tokens(game, "area-8"), tokens(game, "area-3")) == (["corpse"], ["corpse"])
    game.do("remove-corpse", token_at="area-3")
    assert (tokens(game, "area-8"), tokens(game, "area-3")) == (["corpse"], [])


def test_a_numbered_trap_door_brings_its_chamber_which_the_citadel_cannot_see_into():
    citadel = Play("conan/citadel-of-horrors").do("mark-here", area="area-3", what="trap-door-2")
    assert citadel.send("measure area-3 chamber-2").endswith("1 move, out of sight.")
    depths = Play("conan/depths-of-the-lost-citadel").do("mark-here", area="area-3", what="trap-door-2")
    depths.do("mark-here", area="area-30", what="yellow-trap-door")
    assert depths.send("measure area-30 chamber-2").endswith("1 move, in sight.")


def test_a_digit_marks_the_same_thing_whatever_has_been_marked():
    game = Play("conan/citadel-of-horrors").run("undo")
    listed = []
    for area in ("area-1", "area-2"):
        game.send("do mark-here")
        game.send(f"answer {area}")
        listed.append([each.id for each in game.view.question.choices])
        game.send(f"answer {game.view.question.default}")
    assert listed[0] == listed[1]


def picked_by_typing(game, number):
    choices = list_for(game.view.question, game.view.units)
    return next(filter(None, map(choices.press, [*str(number), "enter"])))


def test_typing_an_areas_number_picks_that_area():
    game = Play("conan/citadel-of-horrors").do("mark-here", area="area-5", what="location-1")
    game.do("mark-here", area="area-3", what="trap-door-2")
    for line in ("do move target=hero-1", "do mark-here", "do check-trap token=2 symbols=1"):
        game.send(line)
        assert [picked_by_typing(game, each) for each in range(1, 34)] == [f"area-{each}" for each in range(1, 34)]
        game.send("cancel")


def test_a_short_list_of_areas_has_their_own_numbers_as_keys():
    game = Play("conan/on-the-edge").do("mark-here", area="area-2", what="well")
    game.do("deep-one-killed", token_at="area-2").do("deep-one-killed", token_at="area-7").send("do remove-corpse")
    assert [picked_by_typing(game, each) for each in (2, 7)] == ["area-2", "area-7"]


def test_a_unit_has_the_same_number_on_the_map_as_on_its_key():
    game = Play("conan/on-the-edge", heroes=2).do("move", target="champion", to="area-7")
    glyphs = [token.glyph for node in game.view.graph.nodes if node.id == "area-7" for token in node.tokens]
    assert glyphs == ["d" + game.view.pieces["champion"].digit] == ["d4"]
