"""Saves as editors leave them, files that are no save at all, and fuzzing."""

import contextlib

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from gm_assistant.engine.model.visibility import Audience
from gm_assistant.engine.run.commands import VERBS
from gm_assistant.library.dispatch import run_line
from gm_assistant.storage import SaveError
from tests.tui.driver import playing

FUZZING = settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=150)
ODD_VALUES = ["0", "-1", "1e999", "nan", "true", '""', '"x"', "[]", "[[1]]", '["x"]', "{}", "{a={}}", "1979-05-27"]


@pytest.fixture
def file(library):
    return playing(library, "heroquest/beyond-the-gate", "set hero-1.name Zoë", "next", "do damage").app.game


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_a_save_opens_however_an_editor_encodes_it(library, file, encoding, ending):
    text = file.path.read_text(encoding="utf-8").replace("[state]", "# it's mine\n[state]  # here").replace("→", "to")
    file.path.write_bytes(text.replace("\n", ending).encode(encoding))
    assert library.read(file.path).session.view() == file.session.view()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("a" + ".a" * 50_000 + " = 1", "dotted key"),
        ("[" + '"a" . ' * 5000 + "b]", "dotted key"),
        ("x = {" + "a." * 5000 + "a = 1}", "dotted key"),
        ("x = " + "{a = " * 5000, "nested too deeply"),
        ("x = [" + "[]," * 500_000 + "]", "more keys and values"),
        ("x = " + "9" * 5000, "more than 100 digits"),
        ("x = [1, # and\n 0x" + "f" * 5000 + "]", "more than 100 digits"),
        ('x = "' + "\\n" * 2_000_001 + '"', "text in double quotes"),
        ("#" * 16_000_001, "16 MB"),
    ],
    ids=lambda each: each[:12],
)
def test_a_hostile_file_is_refused_with_its_cause(library, tmp_path, text, cause):
    (path := tmp_path / "bad.toml").write_text(text, encoding="utf-8")
    with pytest.raises(SaveError, match=cause):
        library.open(path)
    assert list(tmp_path.iterdir()) == [path]


def test_dots_in_what_users_type_are_not_a_dotted_key(library, file):
    dotty = "a." * 20 + "a"
    for line in (f"note \"''' {dotty}\"", f"set hero-1.name '\" {dotty}'"):
        assert run_line(file, line).error is None
    assert library.read(file.path).session.view() == file.session.view()


@FUZZING
@given(st.integers(0, 10**6), st.sampled_from(ODD_VALUES) | st.text(max_size=8))
def test_a_mangled_save_opens_and_plays_or_gives_our_own_error(library, file, tmp_path, where, value):
    lines = file.path.read_text(encoding="utf-8").splitlines()
    at = where % len(lines)
    lines[at] = f"{lines[at].partition(' = ')[0]} = {value}" if " = " in lines[at] else value
    (path := tmp_path / "mangled.toml").write_text("\n".join(lines), encoding="utf-8")
    with contextlib.suppress(SaveError):
        again = library.read(path)
        for line in ("cancel", "undo", "next"):
            run_line(again, line)
        assert again.session.view(Audience.PLAYERS).step is None


@FUZZING
@given(
    st.sampled_from([each for each in VERBS if each != "save"]) | st.text(max_size=5),
    st.lists(st.sampled_from(["damage", "round", "hero-1.body", "=", "²", "9" * 5000, "'"]) | st.text(), max_size=3),
)
def test_any_line_is_carried_out_or_changes_nothing(file, verb, words):
    before = file.session.view()
    if run_line(file, " ".join([verb, *words])).error:
        assert file.session.view() == before
