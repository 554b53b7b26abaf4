"""Quest files of each format: what is made of them, that they survive an export, and that none crashes."""

import json
import re
import socket
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

import pytest
from defusedxml.ElementTree import fromstring
from hypothesis import given, settings
from hypothesis import strategies as st

from gm_assistant.engine.errors import DataError
from gm_assistant.games.heroquest.board.fixtures import Fixture
from gm_assistant.games.heroquest.board.plan import printed_regions
from gm_assistant.games.heroquest.files import checks, heroscribe, hquestbuilder, native
from gm_assistant.games.heroquest.files.quest_file import Named, QuestFile, WrittenNote
from gm_assistant.games.heroquest.files.reading import prose
from tests.games.heroquest.dungeons import move, written

MANUAL = (Path(__file__).parents[3] / "docs/games/heroquest-quests.md").read_text(encoding="utf-8")
CELLAR = re.search(r"```toml\n(.*?)```", MANUAL, re.S)[1]
STAIRS = '<object id="Stairway" left="2" top="2"/>'


def xml(objects=STAIRS, rest="", size=""):
    return f'<quest name="Mill" {size}><board>{objects}</board>{rest}</quest>'


def hqb(squares, notes="", **more):
    quest = {"title": "Caf%C3%A9", "notes": quote(notes), "wanderingMonster": "ORC", "map": squares, **more}
    return json.dumps([["an id"], quest])


TRIGGERS = hqb(
    {
        "B2": {"annotation": "letterX"},
        "C3": {"annotation": "letterA", "furniture": "chestN"},
        "B4": {"annotation": "letterB"},
        "C5": {"door": "doorE", "annotation": "letterC"},
        "D4": {"door": "secretdoorS"},
        "F4": {"creature": "goblin", "annotation": "letterD"},
        "D2": {"tile": "blockedwall", "homebrew": "http://example.invalid/a.png"},
        "A1": {},
    },
    """{[[(X), START]] Begin.} {[[(A), ON_SEARCH_TREASURE]] You find 30 gold. [[REMOVE(D2)]]}
    {[[(B), ON_STEP]] A click. [[OPEN(D4)]]} {[[(C), ON_OPEN]] [[LOCKED: It is barred.]]}
    {[[(D), MONSTER_ON(F4,NAME=Nib,BODY=4)]]}
    {[[(E), ON_DEATH(F4)]] He drops a key. [[QUEST_COMPLETE]]}<br>F) Plain.""",
)


def test_the_manuals_quest_is_played_to_its_end():
    game = written(CELLAR).do("look", square="5,3")
    assert (game["named-a.name"], game["named-a.square"], game["named-a.body"], game["named-a.attack"]) == (
        "Snag",
        "8,3",
        3,
        3,
    )
    assert game.warns("leave")
    game.do("defeat", target="named-a").do("search-here", square="8,4", hero="hero-1").do("leave")
    assert (game["hero-1.body"], game["gold-found"], game.outcome) == (7, 80, "heroes")


@pytest.mark.parametrize(
    "typed",
    [
        CELLAR.replace("\n", "\r\n").encode("utf-8-sig"),
        CELLAR.encode("utf-16"),
        CELLAR.replace("PitTrap 6 3", " pit trap  6,3")
        .replace("LetterA", "letter a")
        .replace("notes.A", "notes.a")
        .encode(),
        CELLAR.replace("= 80", '= "80"').replace("rightward", "Rightward").encode(),
    ],
)
def test_a_quest_as_people_type_it_is_the_same_quest(typed):
    assert native.read(typed) == native.read(CELLAR.encode())


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("quest-format = 1", "", "no quest-format"),
        ("quest-format = 1", "quest-format = 2", 'quest-format "2"'),
        ("gold", "glod", 'Note A: There is no key "glod". Did you mean gold'),
        ("Orc 8 3", "Orc 8", '"Orc 8", which is not an object'),
        ("Orc 8 3", "Orc 80 3", "off the board"),
        ("defeat A", "win", "needs takes"),
        ("notes.A", "notes.AA", "one letter"),
        ("[notes.A]", "boards = [9, 1]\n[notes.A]", "the most is 4 by 4"),
        ("body = 3 }", "body = 3", "cut short"),
    ],
)
def test_a_mistake_in_a_quest_is_named(old, new, cause):
    with pytest.raises(DataError, match=cause):
        native.read(CELLAR.replace(old, new).encode())


@pytest.mark.parametrize(
    ("text", "team"),
    [
        ("1 Orc and 2 Goblins", [(1, "orc"), (2, "goblin")]),
        ("two Mummies.", [(2, "mummy")]),
        ("2 Elite Chaos Warriors", [(2, "dread warrior")]),
        ("Goblin Archer", [(1, "ranged goblin")]),
        ("1 of the Sorcerers", [(1, "sorcerer")]),
        ("A ghost appears, laughs, and is gone", []),
        ("None", []),
    ],
)
def test_wandering_monsters_are_read_from_words(text, team):
    assert prose.monsters_in(text) == team


def test_a_wandering_monster_with_no_card_is_a_figure():
    game = written(xml(rest="<note>Wandering Monsters in these Quests: 2 Trolls</note>"), ".xml").do(
        "wandering-monster"
    )
    assert (game["monster-2.name"], bool(game["monster-2.square"])) == ("Troll 4", True)


def test_a_heading_ends_a_note_and_a_letter_with_none_is_pointed_out():
    marks = "".join(f'<object id="Letter{each}" left="{x}" top="4"/>' for x, each in enumerate("ABX", 3))
    notes = "<note>A  A chest.</note><note>Note: it is locked.</note><note>THE MILLER: he snores.</note>"
    quest = heroscribe.read(xml(STAIRS + marks, notes).encode())
    assert {letter: each.text for letter, each in quest.notes.items()} == {
        "a": "A chest. Note: it is locked.",
        "general": "THE MILLER: he snores.",
    }
    game = written(xml(STAIRS + marks, notes), ".xml")
    assert "There is no note for letter B." in game.checklist
    assert "X" not in game.says


def test_the_start_is_where_a_note_says_and_a_map_with_none_says_so():
    second = '<object id="Stairway" left="22" top="16"/><object id="LetterA" left="24" top="16"/>'
    assert written(xml(STAIRS + second, "<note>A: The heroes begin here.</note>"), ".xml")["hero-1.square"] == "22,16"
    assert "Of its 2 stairways" in written(xml(STAIRS + second), ".xml").checklist
    assert "no starting square" in written(xml('<object id="Orc" left="2" top="2"/>'), ".xml").checklist


def test_an_unknown_door_is_a_way_through_and_any_other_unknown_is_zargons():
    unknown = '<object id="IronDoor" left="5" top="3" rotation="rightward"/><object id="Gong" left="7" top="3"/>'
    game = written(xml(STAIRS + unknown), ".xml").do("look", square="5,3")
    assert "The assistant has no rule for these: 1 gong (7,3)." in game.says
    assert "gong" not in str(game.players)


def test_the_forks_dialect_is_read():
    text = """<quest boardName="HeroQuest"><title>Fork</title><board><object id="Bridge" left="6" top="5"/></board>
    <notes><mark id="A">A drop.</mark></notes><wanderingmonster><monster id="Fimir"/></wanderingmonster></quest>"""
    quest = heroscribe.read(text.encode())
    assert (quest.title, quest.notes["a"].text, quest.wandering, quest.warnings) == (
        "Fork",
        "A drop.",
        "abomination",
        [],
    )
    assert len(quest.plan.floor().area((6, 5))) == 20


def test_boards_that_are_declared_and_missing_are_left_out():
    quest = heroscribe.read(xml(size='width="1" height="3"').encode())
    assert (quest.boards, "holds 1" in quest.warnings[0]) == ([1, 1], True)


@pytest.mark.parametrize(
    ("note", "gold", "draws"),
    [
        ("It holds 1,200 gold coins.", 1200, False),
        ("This chest is empty.", 0, False),
        ("The mummy is strong.", 0, True),
    ],
)
def test_a_search_offers_a_notes_gold_or_else_draws_a_card(note, gold, draws):
    game = written(xml(STAIRS + '<object id="LetterA" left="4" top="4"/>', f"<note>A: {note}</note>"), ".xml")
    assert ("card" in game.do("search-here", square="4,4").asked, game["gold-found"]) == (draws, gold)


@pytest.mark.parametrize(
    ("layer", "name", "line"),
    [
        ("furniture", "tableN", "Table 12 9"),
        ("furniture", "tableE", "Table 13 9 rightward"),
        ("furniture", "tableS", "Table 12 10"),
        ("furniture", "tableW", "Table 12 9 rightward"),
        ("furniture", "tombN", "Tomb 12 9 rightward"),
        ("furniture", "bookcaseE", "Bookcase 13 9 rightward"),
        ("tile", "blockedwalldoubleN", "DoubleBlockedSquare 12 10"),
        ("door", "staircaseS", "Stairway 12 9"),
        ("door", "doorW", "Door 12 10 rightward"),
        ("annotation", "letterN", "LetterN 13 10"),
        ("tile", "icetrap", "IceTrap 13 10"),
    ],
)
def test_hquestbuilders_pieces_are_anchored(layer, name, line):
    assert hquestbuilder.read(hqb({"J13": {layer: name}}).encode()).lines == [line]


def test_triggers_are_played(monkeypatch):
    monkeypatch.setattr(socket, "socket", None)
    game = written(TRIGGERS, ".hqb")
    assert (game.view.title, game["hero-1.square"], game["gold-found"]) == ("Café", "2,2", 0)
    assert "example.invalid" not in str(game.session.document)
    assert game.warns("look", square="5,3")
    game.do("search-here", square="3,2")
    assert (game["gold-found"], "blocked" in game.view.grid.about((2, 4))) == (30, False)
    move(game, "hero-1", "4,2")
    assert (game["named-d.name"], game["named-d.body"], game["named-d.square"]) == ("Nib", 4, "4,6")
    assert "Plain." in game.do("read-note", note="f").says
    assert game.do("defeat", target="named-d").outcome == "heroes"


def test_a_note_can_end_the_quest():
    assert written(CELLAR.replace("gold = 80", "wins = true")).do("look", square="5,3").outcome == "heroes"


WIDE = f"""<quest name="Wide ?&gt; &amp; &quot;" width="2" height="1"><board>{STAIRS}
<dark left="20" top="1" width="7" height="3"/>
</board><board><object id="DoorIn" left="0" top="4" rotation="leftward"/><object id="Gong" left="4" top="4"/></board>
<bridge column="1" row="1" position="10" orientation="horizontal"/><note>A Goblin is loose.</note></quest>"""
SAMPLES = [
    (native, CELLAR),
    (native, CELLAR.replace("drive out", "?> ]]> <b>")),
    (hquestbuilder, TRIGGERS),
    (heroscribe, WIDE),
]


@pytest.mark.parametrize("target", [native, heroscribe])
@pytest.mark.parametrize(("source", "text"), SAMPLES, ids=range(len(SAMPLES)))
def test_a_quest_survives_export_and_import(source, text, target):
    quest = source.read(text.encode())
    assert target.read(target.write(quest).encode()) == quest


def test_the_checks_find_rooms_letters_and_miniatures():
    more = '"Gargoyle 23 17", "Gargoyle 3 4", "LetterB 4 4", "Orc 8 3"'
    found = list(
        checks.findings(native.read(CELLAR.replace('"Orc 8 3"', more).replace('"LetterA 8 4", ', "").encode()))
    )
    assert found == [
        "Unreachable, though something is in it: the room at 22,15.",
        "Unreachable, and not rock: 19 empty rooms. Press g to fill them.",
        "There is no note for letter B.",
        "The map has no letter for note A.",
        "The map has 2 gargoyles and the box holds 1: reuse the fallen.",
    ]


def survives(reader, data):
    """Either it is refused with a message, or it can be checked and written, and comes back the same."""
    with suppress(DataError):
        quest = reader.read(data)
        list(checks.findings(quest))
        written_out = native.write(quest).encode()
        return native.write(native.read(written_out)).encode() == written_out
    return True


SCRAPS = [
    *"[]{}(),=:\"'\\%\n-0",
    "999",
    "null",
    "true",
    "[[",
    "]]",
    "1e999",
    "\\ud800",
    "\\u0000",
    "Rock",
    " 99x99",
    "%7B",
    "<!--",
    "é",
]
edits = st.lists(
    st.tuples(st.integers(0, 2000), st.integers(0, 12), st.sampled_from(SCRAPS) | st.text(max_size=3)), max_size=3
)


@pytest.mark.parametrize(("reader", "text"), SAMPLES[::2] + SAMPLES[3:], ids=["toml", "hqb", "xml"])
@settings(max_examples=200)
@given(edits)
def test_a_damaged_file_never_crashes_its_reader(reader, text, changes):
    for at, cut, scrap in changes:
        text = text[: at % len(text)] + scrap + text[at % len(text) + cut :]
    assert survives(reader, text.encode())


words = st.lists(
    st.sampled_from(
        [*SCRAPS, "{[[(A), ", "ON_STEP", "MONSTER_ON(", "START", "]] ", "OPEN(", "B2", "Z99", "NAME=", "}", "A) "]
    )
)
anything = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.text(max_size=8)
    | st.sampled_from(["doorN", "staircaseE", "tableW", "letterA", "rock"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["door", "tile", "annotation"]), inner),
    max_leaves=6,
)


@settings(max_examples=200)
@given(st.dictionaries(st.sampled_from(["A1", "S26", "B2", "T1", "a0", ""]), anything), words.map("".join), anything)
def test_any_json_is_read_or_refused(squares, notes, title):
    assert survives(hquestbuilder, hqb(squares, notes, title=title).encode())


@pytest.mark.parametrize("reader", [native, hquestbuilder])
@given(st.binary(max_size=40))
def test_any_bytes_are_refused(reader, data):
    with pytest.raises(DataError):
        reader.read(data)


@pytest.mark.parametrize(
    ("reader", "text", "cause"),
    [
        (heroscribe, xml(rest="<note>A x</note>" * 2001), "2000 paragraphs"),
        (hquestbuilder, hqb({}, "{[[(A), ON_SHOW]] x}" * 501), "500 triggers"),
        (hquestbuilder, "[" * 100_000, "not JSON"),
        (
            native,
            f"quest-format = 1\ntitle = 'x'\nboards = [4, 4]\nmap = {[f'Orc {n % 90} {n // 90}' for n in range(2001)]}",
            "2000 objects",
        ),
    ],
    ids=["paragraphs", "triggers", "nesting", "pieces"],
)
def test_a_file_past_a_limit_is_refused(reader, text, cause):
    with pytest.raises(DataError, match=cause):
        reader.read(text.encode())


def declaring(encoding, title):
    return f'<?xml version="1.0" encoding="{encoding}"?>\n{xml().replace("Mill", title)}'


@pytest.mark.parametrize(
    ("reader", "data", "title"),
    [
        (heroscribe, declaring("ISO-8859-2", "Młyn").encode("iso-8859-2"), "Młyn"),
        (heroscribe, declaring("UTF-16", "Młyn").encode("utf-16"), "Młyn"),
        (heroscribe, declaring("UTF-8", "Młyn").encode("utf-16"), "Młyn"),
        (heroscribe, declaring("UTF-8", "Café’s").encode("windows-1252"), "Café’s"),
        (heroscribe, f"\r\n{declaring('UTF-8', 'Młyn')}".encode("utf-8-sig"), "Młyn"),
        (hquestbuilder, '{"title": "Café’s", "map": {}}'.encode("windows-1252"), "Café’s"),
        (hquestbuilder, '{"title": "Młyn", "map": {}}'.encode("utf-16"), "Młyn"),
    ],
    ids=range(7),
)
def test_a_file_is_read_in_any_usual_encoding(reader, data, title):
    assert reader.read(data).title == title


def test_rock_is_exported_a_square_at_a_time_and_the_fullest_quest_comes_back():
    quest = QuestFile("Full", [4, 4])
    orcs = [Fixture("Orc", at) for at in list(printed_regions(4, 4))[:2000]]
    quest.draw([*orcs, *(Fixture("Rock", at) for at in printed_regions(4, 4))])
    text = heroscribe.write(quest)
    darks = [(each.get("width"), each.get("height")) for each in fromstring(text).iter("dark")]
    assert darks == [("1", "1")] * (16 * 26 * 19)
    assert heroscribe.read(text.encode()) == quest


def test_an_export_draws_tiles_first_and_letters_last():
    quest = QuestFile("Layers", lines=["LetterA 7 7", "Orc 7 7", "Door 7 7", "Table 7 7", "BattleRoom 6 5"])
    objects = fromstring(heroscribe.write(quest)).iter("object")
    drawn = [each.get("id") for each in sorted(objects, key=lambda each: float(each.get("zorder")))]
    assert drawn == ["BattleRoom", "Table", "Door", "Orc", "LetterA"]


@pytest.mark.parametrize("target", [native, heroscribe])
def test_every_text_of_an_export_is_clean(target):
    def quest(text):
        note = WrittenNote(text, items=(text,), monster=Named(text))
        return QuestFile(text, lines=[f"{text} 3 3"], speech=text, notes={"a": note}, wandering=text, goal=text)

    assert target.write(quest("Sn\x9bag")) == target.write(quest("Snag"))
