"""A text is kept whole, or refused with its limit, or shortened with a warning."""

import shlex

import pytest

from gm_assistant.games.heroquest.files import heroscribe, hquestbuilder, native
from gm_assistant.library.dispatch import run_line
from gm_assistant.library.editing import edit_file
from tests.games.heroquest.dungeons import written
from tests.games.heroquest.test_files import CELLAR, STAIRS, hqb, xml
from tests.tui.driver import Terminal, in_the_app

SNAGS_NOTE = "Snag sleeps on the miller's savings."


def words(length):
    return ("The miller's cat sleeps. " * length)[: length - 1] + "!"


def editing(library, folder, text=CELLAR):
    (folder / "quest.toml").write_text(text, encoding="utf-8")
    return edit_file(library, folder / "quest.toml")


def answer(draft, *answers):
    """Returns the last answer's error."""
    *earlier, last = [run_line(draft, shlex.join(["answer", each])).error for each in answers]
    assert not any(earlier)
    return last


def on_disk(draft):
    return native.read(draft.path.read_bytes())


@pytest.mark.parametrize(
    ("reader", "source"),
    [
        (native, lambda text: f'quest-format = 1\ntitle = "{text}"\nintroduction = "{text}"\nnotes.A = "{text}"'),
        (heroscribe, lambda text: xml(rest=f"<speech>{text}</speech><note>A: {text}</note>").replace("Mill", text, 1)),
        (hquestbuilder, lambda text: hqb({}, f"A) {text}", title=text, narrative=text)),
    ],
    ids=["toml", "xml", "hqb"],
)
def test_an_import_keeps_long_texts_whole(reader, source):
    text = words(60_000)
    quest = reader.read(source(text).encode())
    assert (quest.title, quest.speech, quest.notes["a"].text, quest.warnings) == (text, text, text, [])


def test_texts_that_no_save_has_room_for_are_shortened_with_a_warning():
    game = written(xml(rest=f"<note>A: {words(1_000_001)}</note><note>B: Short.</note>"), ".xml")
    assert game.warnings == "A quest has room for 1000000 characters, so only the first 50000 of note A are kept."
    assert game.session.viewer().state.notes == {"a": words(1_000_001)[:50_000].strip(), "b": "Short."}


def test_an_objects_long_name_survives_an_export():
    name = "Gong" * 30
    quest = heroscribe.read(xml(f'<object id="{name}" left="3" top="3"/>').encode())
    assert native.read(native.write(quest).encode()).lines == [f"{name} 3 3"]


def test_every_object_off_the_board_is_named_or_counted():
    strays = "".join(f'<object id="Orc" left="{40 + each}" top="1"/>' for each in range(7))
    quest = heroscribe.read(xml(strays, '<bridge column="3" row="1" position="1"/>').encode())
    assert quest.warnings[4:] == [
        "The Orc at 44,1 is off the board, and is left out.",
        "The same goes for 3 more objects.",
    ]


def test_every_bridge_is_read():
    bridges = [
        f'<bridge column="{column}" row="{row}" position="{position}" orientation="horizontal"/>'
        for column in (1, 2)
        for row in (1, 2, 3)
        for position in range(1, 20)
    ]
    text = xml(rest="<board/>" * 8 + "".join(bridges), size='width="3" height="3"')
    assert sum(each.startswith("Bridge") for each in heroscribe.read(text.encode()).lines) == 114


def test_a_second_wandering_monster_does_not_erase_the_first():
    quest = heroscribe.read(
        xml(rest="<note>Wandering Monster: Orc</note><note>Wandering Monster: Mummy</note>").encode()
    )
    assert (quest.wandering, quest.notes["general"].text) == ("Mummy", "Wandering Monster: Orc")


def test_every_kind_of_wandering_monster_comes():
    kinds = ("Orc", "Goblin", "Mummy", "Zombie", "Skeleton", "Gargoyle", "Fimir")
    monsters = "".join(f'<monster id="{each}"/>' for each in kinds)
    game = written(xml(rest=f"<wanderingmonster>{monsters}</wanderingmonster>"), ".xml").do("wandering-monster")
    assert len(game.session.viewer().state.members("defenders")) == 7


def test_a_horde_of_wanderers_is_told_to_be_too_many():
    game = written(CELLAR.replace("2 goblins", "61 goblins")).do("wandering-monster")
    assert (game["goblin-60.name"], game["goblin-61.name"]) == ("Goblin 62", None)
    assert "Only the first 60 are brought into play." in game.says


def test_a_trigger_keeps_all_its_squares_and_a_long_name_goes_in_its_note():
    squares = ",".join(f"{row}{column}" for row in "ABC" for column in range(1, 21))
    name = words(70)
    notes = f"{{[[(A), ON_SHOW]] [[OPEN({squares})]]}} {{[[(B), MONSTER_ON(F4,NAME={name})]]}}"
    quest = hquestbuilder.read(hqb({}, notes).encode())
    assert (len(quest.rules[0].do), quest.notes["b"].text) == (60, f"(Its full name is {name}.)")
    assert quest.warnings == ["A monster's name has at most 60 characters, so note B has the whole."]


@pytest.mark.parametrize("length", [4400, 50_000])
def test_one_letter_of_a_long_note_is_changed(library, tmp_path, length):
    draft = editing(library, tmp_path, CELLAR.replace(SNAGS_NOTE, words(length)))
    run_line(draft, "do write-note square=8,4")
    changed = draft.session.view().question.default[:-1] + "?"
    assert answer(draft, changed, "done") is None
    assert on_disk(draft).notes["a"].text == words(length)[:-1] + "?"


def test_a_note_too_long_for_the_editor_stays_whole_while_its_gold_is_changed(library, tmp_path):
    draft = editing(library, tmp_path, CELLAR.replace(SNAGS_NOTE, words(50_001)))
    run_line(draft, "do write-note square=8,4")
    assert "over 50000" in draft.session.view().question.text
    assert answer(draft, "", "gold", "5", "done") is None
    assert (on_disk(draft).notes["a"].text, on_disk(draft).notes["a"].gold) == (words(50_001), 5)


@pytest.mark.parametrize(
    ("answers", "limit"),
    [
        ([words(50_001)], "at most 50000 characters"),
        (["Hm.", "items", ", ".join(["Key"] * 21)], "at most 20 items"),
        (["Hm.", "items", words(61)], "at most 60 characters"),
        (["Hm.", "monster", words(61)], "at most 60 characters"),
    ],
    ids=["note", "items", "item", "monster"],
)
def test_what_is_typed_past_a_limit_is_refused_and_asked_again(library, tmp_path, answers, limit):
    draft = editing(library, tmp_path)
    run_line(draft, "do write-note square=8,4")
    assert limit in answer(draft, *answers)
    assert len(draft.session.pending.answers) == len(answers) - 1


def test_a_twenty_first_spell_is_refused(library, tmp_path):
    draft = editing(library, tmp_path, CELLAR.replace("body = 3", f"spells = {[f'Hex {n}' for n in range(20)]}"))
    run_line(draft, "do write-note square=8,4")
    assert "at most 20 spells" in answer(draft, "Hm.", "monster", "Snag", *"11111", "sleep")


def test_the_editor_offers_a_notes_own_numbers_however_high(library, tmp_path):
    draft = editing(library, tmp_path, CELLAR.replace("trap = 1", "potions = 12"))
    run_line(draft, "do write-note square=8,4")
    answer(draft, "Hm.", "potions")
    assert draft.session.view().question.default == 12


@pytest.mark.parametrize("answers", [[words(61)], ["other", words(61)]], ids=["in the list", "something else"])
def test_an_items_long_name_is_refused_and_asked_again(library, answers):
    file = library.new("heroquest/tumultuous-halls", {"heroes": "2", "names": ""})
    run_line(file, "do give-item hero=hero-1")
    assert "at most 60 characters, not 61" in answer(file, *answers)
    assert answer(file, words(60)) is None
    assert file.session.viewer().state.party[0].belongings == ["Broadsword", words(60)]


@in_the_app
async def test_a_long_title_is_kept_and_breaks_neither_the_screen_nor_the_files_name(library, tmp_path):
    (tmp_path / "long.xml").write_text(xml(STAIRS).replace("Mill", words(5000)), encoding="utf-8")
    draft = edit_file(library, tmp_path / "long.xml")
    assert (on_disk(draft).title, len(draft.path.stem) <= 40) == (words(5000), True)
    async with Terminal(library, draft) as terminal:
        top, *rest = terminal.text.splitlines()
        assert "Editor" in top
        assert "p Monster" in "".join(rest)


def test_a_trigger_whose_text_is_too_long_for_a_rule_is_kept_whole_as_a_note():
    text = words(60_000)
    quest = hquestbuilder.read(hqb({}, f"{{[[(A), ON_SHOW]] {text}}}").encode())
    assert (quest.notes["a"].text, quest.rules) == (f"(On show:) {text}", [])
