import json
import sys

import pytest


@pytest.fixture
def save(run, tmp_path):
    path = tmp_path / "heads.toml"
    given = ["heroes=2", "play=rumor", "class-tokens=no", "names=", "key-holder=chikriy"]
    arguments = [each for pair in given for each in ("--set", pair)]
    assert run("new", "descent/three-heads-one-mind", "--json", "--save", path, *arguments, typed="next\n")[0] == 0
    return path


def test_list_gives_the_quests_in_book_order(run):
    listed = json.loads(run("list", "--json")[1])
    assert listed[0] == {"id": "descent/ghost-town", "title": "Ghost Town", "game": "descent", "campaign": False}
    assert "descent/spreading-affliction" in run("list")[1]


def test_json_answers_every_line_with_the_documented_keys(run, save):
    status, out, _ = run("open", save, "--json", typed="next\nnonsense\n\ndo damage\n")
    views = [json.loads(line) for line in out.splitlines()]
    assert status == 0
    assert [view["error"] is None for view in views] == [True, True, False, False, True]
    assert [view["step"] for view in views] == [2, 3, 3, 3, 3]
    assert views[1].keys() >= {
        "error", "notice", "step", "scenario", "round", "phase", "values", "prompts", "question", "actions",
        "outcome", "rewards", "menus", "quest-menu",
    }  # fmt: skip
    assert views[1]["prompts"][0].keys() >= {"text", "rule", "basis"}
    assert views[1]["actions"][0].keys() >= {"id", "key", "label", "warning"}
    assert views[4]["question"].items() >= {"id": "target", "kind": "choice", "default": "hero-1"}.items()


def test_show_never_writes_and_can_leave_secrets_out(run, save):
    before = save.stat().st_mtime_ns
    assert json.loads(run("show", save, "--json")[1])["values"]["key-holder"] == "chikriy"
    for flags in (["--json"], []):
        out = run("show", save, "--players", *flags)[1]
        assert "Three Heads" in out
        assert "holder" not in out
        assert '"step"' not in out
    assert save.stat().st_mtime_ns == before


def test_plain_mode_takes_bare_actions_and_answers_and_reports_changes(run, save):
    out = run("open", save, "--plain", typed="damage\ngrugnik\n\nquit\nnext\n")[1]
    assert "Question (target): Who takes damage?" in out
    assert "Foundations: Grug'nik (11 of 12)" in out
    assert out.count("Jewellery boxes") == 1
    assert "Round 1 · Overlord" not in out


@pytest.mark.parametrize("name", ["descent/spreading-affliction", "Affliction Spreads", "descent/affliction-spreads"])
def test_either_title_finds_a_quest_and_each_start_gets_its_own_file(run, tmp_path, name):
    for _ in range(2):
        assert json.loads(run("new", name, "--json")[1])["scenario"] == "descent/spreading-affliction"
    assert len(list((tmp_path / "saves").glob("*.toml"))) == 2


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["new", "descent/gost-town", "--json"], "Did you mean descent/ghost-town"),
        (["new", "descent/ghost-town", "--json", "--set", "heroes=9"], "from 2 to 4"),
        (["new", "descent/ghost-town", "--json", "--set", "heros=3"], "Did you mean heroes"),
        (["new", "descent/ghost-town"], "needs a terminal"),
        (["open", "missing.toml", "--json"], "Cannot open missing.toml."),
        (["show", "."], "not a file"),
    ],
)
def test_a_failure_is_one_message_and_leaves_no_file(run, tmp_path, arguments, cause):
    status, out, err = run(*arguments)
    assert (status, out) == (1, "")
    assert cause in err
    assert not (tmp_path / "saves").exists()


def test_new_never_overwrites(run, save):
    before = save.read_bytes()
    assert "already exists" in run("new", "descent/ghost-town", "--json", "--save", save)[2]
    assert save.read_bytes() == before


def test_bad_usage_exits_2(run):
    with pytest.raises(SystemExit, match="2"):
        run("new", "descent/ghost-town", "--set", "heroes")


def test_the_commands_that_scaffold_suggests_are_quoted_for_this_systems_shell(run, tmp_path):
    folder = tmp_path / "my quests"
    quote = '"' if sys.platform == "win32" else "'"
    assert f"--scenarios {quote}{folder}{quote}`" in run("scaffold", "descent", "mine", "--scenarios", folder)[1]
