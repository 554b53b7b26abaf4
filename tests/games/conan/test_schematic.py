"""The schematics, and what the table marks on them."""

from gm_assistant.games.conan.boards import boards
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
