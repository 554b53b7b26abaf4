"""What is read out of prose and QuestDown, and how a mistake in a file is named. All the texts are our own."""

from pathlib import Path

import pytest
import tomli_w
from hypothesis import given, settings
from hypothesis import strategies as st

from gm_assistant.engine.errors import DataError
from gm_assistant.games.heroquest.files import heroscribe, hquestbuilder, native, report
from gm_assistant.games.heroquest.files.mistakes import mistakes
from gm_assistant.games.heroquest.files.quest_file import Named, Payment, WrittenNote
from gm_assistant.games.heroquest.files.reading import finds, foes, goals, prose
from gm_assistant.games.heroquest.files.rules import KEYS, WORDS
from gm_assistant.games.heroquest.files.sentences import rule_in_words
from tests.games.heroquest.dungeons import move, written
from tests.games.heroquest.test_files import STAIRS, hqb, survives, xml
from tests.games.heroquest.test_quest_rules import MAP


@pytest.mark.parametrize(
    ("text", "facts"),
    [
        ("Under the straw a searcher finds 1,200 gold coins.", {"gold": 1200}),
        ("One box holds 40 gold coins. The other contains 25 gold.", {"gold": 65}),
        ("Each chest has 60 gold coins in it.", {"gold": 180}),
        ("A crack conceals four rubies worth 75 gold coins each.", {"gold": 300}),
        ("The chest holds 90 gold coins. The finder keeps the 90 gold coins.", {"gold": 90}),
        ("The sacks hold 900 gold coins. Later they prove to be worthless.", {}),
        ("The miller pays 50 gold coins for each tail that is found.", {}),
        ("On a roll of 6 he finds 100 gold coins.", {}),
        ("In der Truhe liegen 70 Goldmünzen und ein Heiltrank.", {"gold": 70, "potions": 1}),
        ("The shelf holds two healing potions and a Potion of Speed.", {"potions": 2, "items": ("Potion of Speed",)}),
        ("A searcher finds a rusty key and 2 daggers.", {"items": ("Rusty key", "Dagger", "Dagger")}),
        ("The urn contains the Lamp of Dusk. See its card.", {"items": ("Lamp of Dusk",)}),
        ("The urn contains a helmet for the Dwarf, or a staff for the Elf.", {}),
        ("The chest is trapped. Whoever searches it first loses two Body Points.", {"trap": 2}),
        ("Unless the chest is disarmed, all Heroes here lose 1 Body Point.", {"trap": 1, "trap_all": True}),
        ("The chest is trapped. Roll a die, and lose 1 Body Point for a skull.", {}),
        ("The ledge is icy. A hero who slips loses 1 Body Point.", {}),
    ],
)
def test_finds(text, facts):
    assert finds.read(text, chests=3) == WrittenNote(**facts)


@pytest.mark.parametrize(
    ("text", "figure"),
    [
        ("The orc here is Murk. MOVEMENT 6 ATTACK 4 DEFEND 5 BODY 3 MIND 4", Named("Murk", "orc", 4, 5, 6, 3, 4)),
        ("This is the lair of Vex. Attack 3 dice Defend 4 dice Move 8", Named("Vex", "", 3, 4, 8)),
        (
            "Vex knows these spells: Fear, Rust. Move Attack Defend 7 2 3",
            Named("Vex", "", 2, 3, 7, spells=("Fear", "Rust")),
        ),
        ("This Fimir is old. It attacks with 2 dice.", Named("Abomination", "abomination", 2)),
        ("A hero who drinks here attacks with 2 dice against the orc.", None),
        ("The orc may move 2 squares before it wakes.", None),
    ],
)
def test_foes(text, figure):
    foe = foes.read(text, text)
    assert (foe and foe.figure) == figure


@pytest.mark.parametrize(
    ("introduction", "reward"),
    [
        ("The guild will pay 200 gold coins, to be shared.", Payment(200)),
        ("Each of you will receive 75 gold coins.", Payment(75, "hero")),
        ("The bounty is 10 gold coins for every monster.", Payment(10, "kill")),
        ("The bounty is 10 gold coins for every goblin.", Payment()),
        ("They stole 500 gold coins from the mill.", Payment()),
    ],
)
def test_rewards(introduction, reward):
    assert goals.reward_in(introduction) == reward


def things(*lines):
    return STAIRS + "".join('<object id="{}" left="{}" top="{}"/>'.format(*each.split()) for each in lines)


def imported(lines, introduction, *notes):
    paragraphs = "".join(f"<note>{each}</note>" for each in notes)
    return heroscribe.read(xml(things(*lines), f"<speech>{introduction}</speech>{paragraphs}").encode())


@pytest.mark.parametrize(
    ("introduction", "note", "needs"),
    [
        ("Go down and slay Murk.", "The orc here is Murk. Attack 4", "defeat a"),
        ("Go down and destroy Murk's altar.", "The orc here is Murk. Attack 4", ""),
        ("Slay Grit, a sly Goblin.", "Bare.", "defeat b"),
        ("Recover the Wand of Dusk.", "The desk holds the Wand of Dusk.", "find a"),
        ("Rescue Wren.", "This is Wren. She is moved by the hero who frees her. Defend 2 Body 2", "escort a"),
        ("Kill all the monsters.", "Bare.", "clear"),
    ],
)
def test_goals(introduction, note, needs):
    assert imported(["Orc 8 3", "LetterA 8 4", "Goblin 7 2"], introduction, f"A. {note}").needs == needs


def test_a_foe_with_no_letter_is_placed_by_a_guess_that_is_reported_and_kept():
    quest = imported(["Orc 3 4", "Orc 5 4"], "Slay Murk.", "MURK: Use an Orc figure for him.", "Attack 5 Body 2")
    assert (quest.needs, quest.plan.marked("a"), quest.notes["a"].monster.body) == ("defeat a", [(5, 4)], 2)
    assert "letter A is our guess" in written(native.write(quest)).checklist


def test_a_track_of_empty_cells_is_a_body_only_after_that_word():
    cells = "<table><td/><td/><th/></table>"
    quest = imported(["LetterA 8 4"], "", f"OGRE BODY POINTS: {cells}", "A. This is the lair of Vex.", f"Body {cells}")
    assert [each.monster.body for each in quest.notes.values() if each.monster] == [3]


@pytest.mark.parametrize(("letters", "gold"), [("AB", {"b": 30}), ("ABC", {})])
def test_a_paragraph_that_has_lost_its_letter_is_never_read_as_the_note_before(letters, gold):
    marks = [f"Letter{each} {x} 4" for x, each in enumerate(letters, 3)]
    quest = imported(marks, "", "A. A bare room.", "This chest holds 30 gold coins.")
    assert {at: each.gold for at, each in quest.notes.items() if each.gold} == gold


def test_a_whole_kind_and_a_rooms_group_get_their_numbers():
    notes = "All Goblins in this Quest are bold. They attack and defend with 4 dice.", "A. The Orcs in here have bows."
    quest = imported(["Goblin 3 4", "Orc 4 4", "LetterA 5 4"], "", *notes)
    game = written(native.write(quest))
    assert (game["goblin-1.defend"], game.session.viewer().state.figures["orc-1"].ranged) == (4, True)


@pytest.mark.parametrize(
    ("text", "team"),
    [("ChaosWarrior", [(1, "dread warrior")]), ("2 Orcs with bows", [(2, "ranged orc")]), ("zwei Orks", [(2, "orc")])],
)
def test_wanderers(text, team):
    assert prose.monsters_in(text) == team


@pytest.mark.parametrize(("words", "lines"), [("Dread Warrior", 1), ("2 dread warriors", 2)])
def test_an_export_names_the_wanderer_as_heroscribe_reads_it(words, lines):
    quest = native.read(MAP.replace("1 zombie", words).encode())
    text = heroscribe.write(quest)
    assert ("Wandering Monster in this quest: ChaosWarrior<" in text, text.count("<note>")) == (True, lines)
    assert heroscribe.read(text.encode()) == quest


def test_the_report_tells_zargon_all_and_the_players_only_a_number():
    notes = "A. The chest holds 30 gold coins.", "B. Whoever sits here is teleported."
    quest = imported(["LetterA 3 4", "LetterB 4 4", "Orc 23 16"], "", *notes)
    assert list(report.for_zargon(quest))[:3] == [
        "Understood: A, 30 gold.",
        "Only text, for a person to apply: note B.",
        "Unreachable, though something is in it: the room at 22,15.",
    ]
    told = " ".join(report.for_the_players(quest))
    assert ("cannot run 1 note" in told, any(each in told for each in ("30", "22,15", "note B"))) == (True, False)


SQUARES = {
    "B2": {"door": "staircaseN"},
    "C5": {"door": "doorE", "annotation": "letterA"},
    "D4": {"annotation": "number2"},
    "D8": {"creature": "orc"},
}


def test_questdown_asks_before_it_unlocks():
    notes = "{[[(A), ON_OPEN]] [[ASK: Have you the key?]] [[OPEN]] [[ELSE]] [[LOCKED: No luck.]] [[END]]}"
    game = written(hqb(SQUARES, notes), ".hqb").do("look", square="5,3", choice=False)
    assert (game["orc-1.body"], "No luck." in game.says) == (None, True)
    assert game.do("look", square="5,3", choice=True)["orc-1.body"] == 1


def test_questdowns_ally_loses_the_quest_by_falling():
    npc = "[[ADD_NPC(D7, NAME=Wren, MOV=1, ATK=0, DEF=0, BODY=2, MIND=2, ON_DEATH=[[QUEST_FAILED]])]]"
    game = written(hqb(SQUARES, f"{{[[(A), ON_DEATH(D8)]] {npc}}}"), ".hqb").do("look", square="5,3")
    assert game["wren-1.body"] is None
    assert (game.do("defeat", target="orc-1")["wren-1.square"], game["wren-1.name"]) == ("7,4", "Wren")
    assert game.do("defeat", target="wren-1").outcome == "zargon"


def test_questdowns_way_out_waits_for_the_objective():
    notes = "{[[(2), ON_STEP]] [[QUEST_COMPLETE]]} {[[(A), ON_OPEN]] [[QUEST_OBJECTIVE_COMPLETED]]}"
    game = move(written(hqb(SQUARES, notes), ".hqb"), "hero-1", "4,4")
    assert game.outcome != "heroes"
    move(game.do("look", square="5,3"), "hero-1", "4,3")
    assert move(game, "hero-1", "4,4").outcome == "heroes"


def test_questdown_that_is_not_in_its_manual_is_kept_as_words_and_does_nothing():
    quest = hquestbuilder.read(hqb(SQUARES, "{[[(A), ON_SHOW]] [[OPEN]] Hark. [[SET(bells, 2)]]}").encode())
    assert (quest.rules, quest.notes["a"].when, "Hark. (set(bells, 2))" in quest.notes["a"].text) == ([], "asked", True)


RULE = """
[[rules]]
when = { step = "B" }
if = { has = "Spirit Blade" }
do = [{ roll = 1 }, { spawn = "2 goblins", at = "7,2", on = "1-3" }, { open-door = "5,3" }, { wake = "A and orc" }]
"""


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('step = "B"', 'Step = " b "'),
        ("[[rules]]", "[[Rules]]"),
        ("open-door", '"Open Door"'),
        ("open-door", "open_door"),
        ('"7,2"', '"7, 2"'),
        ('"7,2"', "[7, 2]"),
        ('"1-3"', '"1 to 3"'),
        ("roll = 1", 'roll = "1"'),
        ("Spirit Blade", "spirit  blade"),
        ("Spirit Blade", "spiritblade"),
        ("A and orc", "a, Orcs"),
        ("\n", "\r\n"),
        ("\n", "\r"),
    ],
)
def test_a_rule_as_people_type_it_is_the_same_rule(old, new):
    assert native.read((MAP + RULE.replace(old, new)).encode()) == native.read((MAP + RULE).encode())


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("step", "stpe", 'Rule 1: There is no key "stpe". Did you mean step'),
        ('"B"', '"Bob"', "Rule 1: step takes a letter or a square"),
        ("{ roll = 1 }, ", "", 'Rule 1: spawn is done on "1-3", so roll or skulls must come first'),
        ("roll = 1", "roll = 0", "roll takes a whole number from 1 to 9"),
        ("roll = 1", "roll = 1, at = 'A'", "at does not go with roll"),
        ('when = { step = "B" }', "", "It needs one trigger"),
        ("wake = ", "tactic = 'flea', who = ", "Did you mean flee"),
        ("[[rules]]", "reward = { gold = 5, per = 'heros' }\n[[rules]]", "The reward: per takes.*Did you mean hero"),
        ("[[rules]]", "[notes.A]\ngold = 'lots'\n[[rules]]", "Note A: gold takes a whole number"),
    ],
)
def test_a_mistake_names_its_rule_or_note(old, new, cause):
    with pytest.raises(DataError, match=cause):
        native.read((MAP + RULE.replace(old, new)).encode())


@pytest.mark.parametrize(
    ("more", "finding"),
    [
        ('needs = "defeat E"', "The goal is to defeat E, and there is no note E."),
        ('notes.A.monster = { name = "Snag", miniature = "orc", square = "99,99" }', "99,99, which is off the board"),
        ('notes.A.monster = { name = "Snag", miniature = "gargoil" }', "will be made up. Did you mean gargoyle?"),
        (RULE.replace("goblins", "gobblins"), "no kind of monster or hero. Did you mean goblin?"),
        (RULE.replace("Spirit Blade", "Bras Key") + "[notes.A]\nitems = 'Brass Key'", "Did you mean Brass Key?"),
        (RULE.replace("step", "spring"), "Rule 1 names a trap at B, where there is none."),
        (RULE.replace("A and orc", "9,2"), "names the monster at 9,2, where none is drawn."),
        (RULE.replace('"B"', '"Q"'), "Rule 1 names Q, which is not on the map."),
        (RULE.replace('has = "Spirit Blade"', 'flag = "up"'), 'the flag "up", which no rule raises'),
    ],
)
def test_what_a_file_names_and_lacks_is_said_at_set_up(more, finding):
    assert finding in written(MAP + more).checklist


@pytest.mark.parametrize(("name", "text"), [("q.toml.txt", MAP), ("q.json", hqb(SQUARES)), ("q", xml())])
def test_a_file_is_known_by_its_contents_if_not_by_its_name(library, tmp_path, name, text):
    (tmp_path / name).write_text(text, encoding="utf-8")
    assert library.import_quest(tmp_path / name).session.view().title in ("The Bell", "Café", "Mill")


VALUES = st.sampled_from(
    ["A", "b", "5,3", "99,99", "heroes", "orc", "flee", "fear", "zargon", "Door 2 4", "2 orcs", "x y", "", 1, -1, True]
)


def tables(part):
    beside = st.dictionaries(st.sampled_from([*KEYS, "on"]), VALUES, max_size=1)
    return st.builds(lambda word, value, more: {word: value} | more, st.sampled_from(list(WORDS[part])), VALUES, beside)


@settings(max_examples=400)
@given(tables("when"), tables("if"), tables("do"), st.sampled_from(["when", "if", "do"]))
def test_any_rule_is_refused_or_can_be_said_saved_and_played(when, condition, effect, varied):
    rule = {"when": "start", "do": "alarm"} | {varied: {"when": when, "if": condition, "do": effect}[varied]}
    text = MAP + tomli_w.dumps({"rules": [rule]})
    assert survives(native, text.encode())
    try:
        quest = native.read(text.encode())
    except DataError:
        return
    assert rule_in_words(quest.rules[0], {}).startswith("When")
    assert heroscribe.read(heroscribe.write(quest).encode()).rules == quest.rules
    assert written(text).view.round == 1


SCRAPS = "The|chest|holds|finds|5|99999|gold|each|Body|Attack|Murk|orc|MURK:|is|.|a|key|trap|loses|Slay|All|Orcs|are|’s"


@settings(max_examples=200)
@given(st.lists(st.lists(st.sampled_from(SCRAPS.split("|")), max_size=14).map(" ".join), min_size=3, max_size=3))
def test_any_prose_gives_a_quest_that_can_be_kept(texts):
    quest = imported(["Orc 4 4", "LetterA 5 4", "LetterB 3 4"], texts[0], texts[1], f"A. {texts[2]}")
    assert native.read(native.write(quest).encode()) == quest
    assert not any("The goal" in each for each in mistakes(quest))


def test_the_manual_has_every_word_and_its_example_is_sound():
    manual = (Path(__file__).parents[3] / "docs/games/heroquest-rules.md").read_text(encoding="utf-8")
    assert [word for words in WORDS.values() for word in words if f"`{word}`" not in manual] == []
    assert mistakes(native.read((MAP + manual.split("```")[1].removeprefix("toml")).encode())) == []
