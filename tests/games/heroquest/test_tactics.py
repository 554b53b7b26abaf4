"""What the assistant proposes for one monster."""

from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gm_assistant.api.game import edge, square_name
from gm_assistant.games.heroquest.board.fixtures import SIDES, Fixture
from gm_assistant.games.heroquest.board.floor import steps_apart
from gm_assistant.games.heroquest.board.standing import is_beside, is_in_sight, stand
from gm_assistant.games.heroquest.data.cards import HEROES, MONSTERS, UNNAMED
from gm_assistant.games.heroquest.dungeon.state import DungeonState
from gm_assistant.games.heroquest.enemy.turns import propose
from gm_assistant.games.heroquest.fighter import CHALLENGERS, Fighter
from tests.games.heroquest.dungeons import dungeon


def lined_up(monster, at, *lines, dwarf=None):
    game = dungeon(*lines, at="1,1")
    if dwarf:
        game.do("move-on-board", square=dwarf, target="hero-2")
    return game.do("place-here", square=at, monster=monster).until("zargon")


def proposed(game, monster):
    game.send(f"do monster-turn target={monster}")
    return game.view.question.text


def test_it_prefers_a_kill_then_more_harm_then_the_nearest():
    game = lined_up("orc", "5,1", dwarf="11,1")
    assert proposed(game, "orc-1") == "Orc 3 goes to 2,1 and attacks Barbarian: the nearest."
    game.send("cancel")
    assert "attacks Dwarf: the easiest to hurt" in proposed(game.set("hero-1.defend-dice", 4), "orc-1")
    game.send("cancel")
    assert "attacks Barbarian: the likeliest to fall" in proposed(game.set("hero-1.body", 3), "orc-1")


def test_the_path_is_drawn_while_the_table_is_asked_and_the_attack_follows():
    game = lined_up("orc", "5,1")
    proposed(game, "orc-1")
    assert [game.view.grid.squares[x, 1].glyph for x in (2, 3, 4)] == [" •"] * 3
    game.send("cancel")
    game.do("monster-turn", skulls=2, shields=1)
    assert (game["orc-1.square"], game["hero-1.body"], game.view.grid.squares[3, 1].glyph) == ("2,1", 7, " ·")
    assert game.warns("monster-turn")


def test_out_of_reach_it_comes_by_the_way_that_it_must_walk():
    game = lined_up("zombie", "2,2", "OpenDoor 5 1").do("look", square="3,3").do("monster-turn")
    assert (game["zombie-1.square"], "skulls" in game.asked) == ("4,1", False)


def test_behind_a_shut_door_it_stays():
    game = lined_up("zombie", "2,2", "Door 5 1").do("look", square="3,3").do("monster-turn")
    assert (game["zombie-1.square"], "cannot reach anybody" in game.says) == ("2,2", True)


def test_an_archer_keeps_a_line_and_its_distance():
    game = lined_up("ranged-orc", "2,1").do("monster-turn", skulls=3)
    assert (game["ranged-orc-1.square"], game["hero-1.body"]) == ("10,1", 5)


@pytest.mark.parametrize(
    ("answers", "square", "bodies"),
    [
        ({"proposal": "nothing"}, "5,1", (8, 7)),
        ({"proposal": "victim", "victim": "hero-2"}, "10,1", (8, 6)),
        ({"proposal": "square", "to": "7,1"}, "7,1", (8, 7)),
        ({"proposal": "square", "to": "10,1"}, "10,1", (8, 6)),
    ],
)
def test_a_proposal_can_be_changed(answers, square, bodies):
    game = lined_up("orc", "5,1", dwarf="11,1").do("monster-turn", skulls=1, **answers)
    assert (game["orc-1.square"], (game["hero-1.body"], game["hero-2.body"])) == (square, bodies)


def test_a_sorcerer_casts_only_when_that_is_worth_more():
    game = lined_up("goblin", "5,1").set("goblin-1.dread-spells", "Ball of Flame")
    assert "casts Ball of Flame on Barbarian" in proposed(game, "goblin-1")
    game.send("cancel")
    assert "attacks Barbarian" in proposed(game.set("goblin-1.attack-dice", 6), "goblin-1")


squares = st.tuples(st.integers(1, 12), st.integers(1, 10))
doors = st.lists(
    st.builds(
        Fixture.door, st.sampled_from(["Door", "OpenDoor", "OpenDoor", "SecretDoor"]), squares, st.sampled_from(SIDES)
    ),
    max_size=25,
)
things = st.lists(
    st.builds(Fixture, st.sampled_from(["Throne", "Table", "SingleBlockedSquare", "Abyss"]), squares), max_size=5
)
kinds = st.lists(st.sampled_from([each for each in MONSTERS if each != UNNAMED]), min_size=4, max_size=4)


@given(doors, things, st.lists(squares, min_size=7, max_size=7, unique=True), kinds)
def test_no_proposal_breaks_a_rule_of_movement_or_reach(doors, things, places, kinds):
    state = DungeonState(
        plan_lines=[each.line for each in (*doors, *things) if each.doorway or set(places).isdisjoint(each.squares)]
    )
    for kind, at in zip(("barbarian", "elf", "wizard"), places, strict=False):
        state.add(
            Fighter(id=kind, kind=kind, role="hero", team=CHALLENGERS, square=square_name(at)).adopt(HEROES[kind])
        )
    monsters = [state.muster({kind: 1})[0] for kind in kinds]
    for monster, at in zip(monsters, places[3:], strict=True):
        monster.square = square_name(at)
    for monster in monsters:
        stand(state, monster, monster.covers[0])
    plan = state.plan
    for monster in monsters:
        proposal = propose(state, monster)
        trail = (monster.covers[0], *proposal.path)
        assert len(proposal.path) <= monster.move
        for here, onward in pairwise(trail):
            door = plan.doors.get(edge(here, onward))
            assert steps_apart(here, onward) == 1
            assert door.id == "OpenDoor" if door else plan.regions[here] == plan.regions[onward]
            assert not plan.at(onward)
            assert onward not in places[:3]
        if proposal.path:
            stand(state, monster, trail[-1], trail[-2])
        others = [at for each in state.fighters if each is not monster for at in each.covers]
        assert set(monster.covers).isdisjoint(others)
        if proposal.target:
            is_adjacent = is_beside(state, monster, proposal.target, diagonally=monster.large)
            assert is_adjacent or (monster.ranged and is_in_sight(state, monster, proposal.target))
            assert proposal.dice == (1 if monster.ranged and is_adjacent else monster.attack)
