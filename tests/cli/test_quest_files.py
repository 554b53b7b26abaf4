"""`import`, `add`, `edit` and `export`, and quests that are TOML files in a folder."""

import json

import pytest

from gm_assistant.games.heroquest.files import heroscribe, native
from tests.games.heroquest.test_files import CELLAR, hqb, xml

PARTY = ("--set", "heroes=2", "--set", "names=", "--json")


@pytest.fixture
def cellar(tmp_path):
    path = tmp_path / "own" / "heroquest" / "cellar.toml"
    path.parent.mkdir(parents=True)
    path.write_text(CELLAR, encoding="utf-8")
    return path


@pytest.fixture
def pack(tmp_path):
    path = tmp_path / "pack.hqb"
    path.write_text(hqb({})[:-1] + ', {"title": "Second", "map": {}}]', encoding="utf-8")
    return path


def last(output):
    return json.loads(output.splitlines()[-1])


def test_a_toml_quest_is_listed_and_a_game_keeps_the_map_it_began_with(run, cellar, tmp_path):
    folder = ("--scenarios", cellar.parents[1])
    cellar.with_name("prices.toml").write_text("sword = 3", encoding="utf-8")
    _, listed, warnings = run("list", *folder)
    assert ("heroquest/cellar" in listed, "prices" in listed, warnings) == (True, False, "")
    run("new", "heroquest/cellar", *folder, *PARTY, "--save", tmp_path / "game.toml", typed="next\n")
    cellar.write_text(CELLAR.replace("Orc 8 3", "Orc 9 2"), encoding="utf-8")
    played = run("open", tmp_path / "game.toml", *folder, "--json", typed="do look square=5,3\n")[1]
    assert last(played)["values"]["named-a.square"] == "8,3"


@pytest.mark.parametrize(("name", "reader"), [("out.toml", native), ("out.xml", heroscribe)])
def test_an_export_is_the_quest_unplayed_and_never_overwrites(run, cellar, tmp_path, name, reader):
    moves = "next\ndo look square=5,3\ndo move-on-board square=2,2 to=6,3\ndo defeat target=named-a\n"
    run("import", cellar, *PARTY, "--save", tmp_path / "game.toml", typed=moves)
    assert run("export", tmp_path / "game.toml", tmp_path / name)[0] == 0
    assert reader.read((tmp_path / name).read_bytes()) == native.read(CELLAR.encode())
    status, _, error = run("export", tmp_path / "game.toml", tmp_path / name)
    assert (status, "already exists" in error) == (1, True)


@pytest.mark.parametrize(
    ("quest", "name", "cause"),
    [
        ("descent/ghost-town", "out.xml", "cannot be exported"),
        ("heroquest/pit-of-dread", "out.pdf", "end in .toml or .xml"),
    ],
)
def test_an_export_that_cannot_be_made_says_why(run, tmp_path, quest, name, cause):
    run("new", quest, "--json", "--save", tmp_path / "game.toml")
    assert cause in run("export", tmp_path / "game.toml", tmp_path / name)[2]
    assert not (tmp_path / name).exists()


def test_pick_chooses_among_a_files_quests(run, pack):
    assert "--pick chooses among 1 Café and 2 Second" in last(run("import", pack, "--json")[1])["notice"]
    assert last(run("import", pack, "--pick", 2, "--json")[1])["title"] == "Second"
    assert "no quest 3" in run("import", pack, "--pick", 3, "--json")[2]


def test_added_quests_are_played_as_a_campaign(run, pack):
    assert "Added heroquest/pack-1." in run("add", pack)[1]
    moves = "next\ndo leave confirm-outcome=yes\ndo next-quest\n"
    played = run("new", "heroquest/own-campaign", "--set", "quest=heroquest/pack-1", *PARTY, typed=moves)[1]
    assert last(played)["question"]["default"] == "heroquest/pack-2"


def test_an_attached_map_is_kept_for_every_later_game(run, tmp_path):
    (tmp_path / "map.xml").write_text(xml(), encoding="utf-8")
    run(
        "import",
        tmp_path / "map.xml",
        "--quest",
        "heroquest/pit-of-dread",
        "--json",
        "--save",
        tmp_path / "a" / "1.toml",
    )
    for saved in ((), ("--save", tmp_path / "b" / "2.toml")):
        played = run("new", "heroquest/pit-of-dread", *PARTY, *saved, typed="next\n")[1]
        assert last(played)["values"]["hero-1.square"] == "2,2"


def test_what_a_script_draws_in_a_folder_of_its_own_stays_there(run, tmp_path):
    start = ("new", "heroquest/pit-of-dread", *PARTY)
    run(*start, "--save", tmp_path / "a" / "1.toml", typed="next\ndo draw-here square=2,2 what=stairway\n")
    assert "hero-1.square" not in last(run(*start, typed="next\n")[1])["values"]
    assert "hero-1.square" in last(run(*start, "--save", tmp_path / "a" / "2.toml", typed="next\n")[1])["values"]


def test_a_map_drawn_afresh_leaves_a_copy_of_the_one_before(run, tmp_path):
    again = ("new", "heroquest/pit-of-dread", *PARTY)
    run(*again, typed="next\ndo draw-here square=3,3 what=throne\n")
    run(*again, typed="undo\nnext\ndo draw-here square=4,4 what=rock\n")
    [copy] = tmp_path.rglob("as-it-was-*")
    assert "Throne 3 3" in copy.read_text(encoding="utf-8")
