"""A drawn graph is read back as a person would read it: each piece belongs to the nearest name."""

import re
from itertools import accumulate
from random import Random

import pytest
from msgspec.structs import replace

from gm_assistant.api.game import Graph, Node
from gm_assistant.engine.maps.graph import Token
from gm_assistant.engine.views.maps import graph
from gm_assistant.engine.views.maps.graph_layout import natural_size
from gm_assistant.engine.views.maps.text import as_text
from tests.support import Play

QUESTS = [
    "conan/on-the-edge",
    "conan/citadel-of-horrors",
    "conan/depths-of-the-lost-citadel",
    "degenerates/blow-them-to-bits",
    "degenerates/rise-of-the-megaverm",
]
PIECE = re.compile("§[a-z]")


def board_of(quest):
    play = Play(quest)
    return (play.set("track-board", "yes") if "megaverm" in quest else play).view.graph


def scattered(board, rng):
    """The board with new pieces, some of them in a crowd. Also the place of each."""
    places = rng.choices(rng.sample(board.nodes, rng.randint(1, 5)), k=rng.randint(1, 9))
    homes = {f"§{letter}": node for letter, node in zip("abcdefghi", places, strict=False)}
    nodes = [
        replace(node, tokens=[Token(glyph, "foe", glyph) for glyph, home in homes.items() if home is node])
        for node in board.nodes
    ]
    return replace(board, nodes=nodes), homes


def names_in(lines, board):
    """By place, the cells of its name."""
    labels = {each.at: each.label for each in board.nodes}
    return {
        run.at: [(x + along, y) for along in range(len(run.text))]
        for y, line in enumerate(lines)
        for x, run in zip(accumulate((len(each.text) for each in line), initial=0), line, strict=False)
        if run.at and run.text == labels[run.at]
    }


def check_the_pieces(picture, board, homes):
    """Returns those that are drawn."""
    names = names_in(picture.lines, board)
    assert len(names) == len(board.nodes)
    drawn = []
    for y, line in enumerate(picture.lines):
        text = "".join(each.text for each in line)
        for group in re.finditer(r"\[?§[a-z]( §[a-z])*]?", text):
            start, end = group.span()
            assert not text[max(0, start - 1) : start].strip() + text[end : end + 1].strip(), text
            away = {
                at: min(max(0, start - x, x - end + 1) + 3 * abs(y - row) for x, row in cells)
                for at, cells in names.items()
            }
            [nearest] = [at for at, each in away.items() if each == min(away.values())]
            assert away[nearest] <= 3
            assert {homes[each].at for each in PIECE.findall(group[0])} == {nearest}, text
        drawn += PIECE.findall(text)
    return drawn


@pytest.mark.parametrize("quest", QUESTS)
def test_every_piece_is_beside_its_own_name_or_else_is_listed(quest):
    rng = Random(quest)
    empty = board_of(quest)
    verdicts = set()
    for _ in range(30):
        board, homes = scattered(empty, rng)
        room = rng.randint(30, 130), rng.randint(3, 32)
        picture = graph.picture(board, room, {})
        drawn = check_the_pieces(picture, board, homes)
        listed = [each.glyph for tokens in picture.left_out.values() for each in tokens]
        assert sorted(drawn + listed) == sorted(homes)
        verdicts.add(is_true := graph.reads_truly(board, room, {}))
        assert is_true == (not listed and picture.width <= room[0] and len(picture.lines) <= room[1])
    assert verdicts == {True, False}


@pytest.mark.parametrize("quest", QUESTS)
def test_a_bundled_map_reads_truly_at_its_own_size(quest):
    board = board_of(quest)
    assert graph.reads_truly(board, natural_size(board), {})


@pytest.mark.parametrize("card", [None, (11, 3)])
def test_the_plain_board_lists_a_crowd_that_it_cannot_draw(card):
    crowd = [Token("rr", "foe", f"Rat {each}") for each in range(40)]
    lines = as_text(Graph([Node("mill", "The mill", (5, 1), "Mill", tokens=crowd)], [], card=card))
    assert lines[-1].startswith("… The mill: Rat ")
    assert lines[-1].count("Rat") + "".join(lines[:-1]).count("rr") == 40
