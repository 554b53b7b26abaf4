"""`import`, `add`, `edit` and `export`, and quests that are TOML files in a folder."""

import json

import pytest

from gm_assistant.games.heroquest.files import heroscribe, native
from tests.games.heroquest.test_files import CELLAR, hqb, xml

PARTY = ("--set", "heroes=2", "--set", "names=", "--json")
CAMPAIGN_OF_THE_CELLAR = ("heroquest/own-campaign", "--set", "quest=heroquest/cellar")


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


@pytest.mark.parametrize("mishap", ["renamed", "deleted", "mistyped"])
@pytest.mark.parametrize("start", [("heroquest/cellar",), CAMPAIGN_OF_THE_CELLAR])
def test_a_save_does_not_need_its_quest_file(run, cellar, tmp_path, start, mishap):
    folder = ("--scenarios", cellar.parents[1])
    run("new", *start, *folder, *PARTY, "--save", tmp_path / "game.toml", typed="next\n")
    if mishap == "mistyped":
        cellar.write_text(CELLAR.replace("map = [", "map = "), encoding="utf-8")
    else:
        cellar.rename(cellar.with_name("vault.toml") if mishap == "renamed" else tmp_path / "gone")
    view = last(run("open", tmp_path / "game.toml", *folder, "--json", typed="do look square=5,3\n")[1])
    assert (view["scenario"], view["title"]) == ("heroquest/cellar", "The Cellar")
    assert view["values"]["named-a.square"] == "8,3"


def test_a_lost_quest_is_played_again_without_its_file(run, cellar, tmp_path):
    start = (*CAMPAIGN_OF_THE_CELLAR, "--scenarios", cellar.parents[1])
    lost = "next\ndo end result=zargon confirm-outcome=yes\n"
    run("new", *start, *PARTY, "--save", tmp_path / "game.toml", typed=lost)
    view = last(run("open", tmp_path / "game.toml", "--json", typed="do replay\nnext\ndo look square=5,3\n")[1])
    assert (view["error"], view["values"]["named-a.body"]) == (None, 3)


def test_a_fault_in_a_quests_map_is_named_by_the_list_and_on_starting(run, cellar):
    folder = ("--scenarios", cellar.parents[1])
    cellar.write_text(CELLAR.replace("Orc 8 3", "Orc"), encoding="utf-8")
    _, listed, warnings = run("list", *folder)
    assert "heroquest/cellar" not in listed
    assert 'cellar.toml cannot be loaded. The map has "Orc"' in warnings
    assert 'cellar.toml cannot be loaded. The map has "Orc"' in run("new", "heroquest/cellar", *folder, "--json")[2]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_quest_file_is_listed_however_it_was_saved(run, cellar, encoding):
    cellar.write_bytes(CELLAR.replace("The Cellar", "Café").replace("\n", "\r").encode(encoding))
    assert "Café" in run("list", "--scenarios", cellar.parents[1])[1]


def test_a_quest_that_is_added_twice_is_listed_once(run, pack):
    run("add", pack)
    assert "heroquest/pack-2 is in the list already." in run("add", pack)[1]
    assert run("list")[1].count("Second") == 1


def test_another_quest_of_the_same_title_is_announced(run, cellar):
    run("add", cellar)
    cellar.write_text(CELLAR.replace("Orc 8 3", "Orc 9 2"), encoding="utf-8")
    assert 'Added heroquest/the-cellar-2. heroquest/the-cellar is called "The Cellar" too.' in run("add", cellar)[1]


def test_add_expands_a_wildcard_that_the_shell_has_left(run, tmp_path):
    for name in ("One", "Two"):
        (tmp_path / f"{name}.xml").write_text(xml().replace("Mill", name), encoding="utf-8")
    assert run("add", tmp_path / "*.xml")[1].splitlines() == ["Added heroquest/one.", "Added heroquest/two."]
    assert "Cannot import" in run("add", tmp_path / "*.hqb")[2]
