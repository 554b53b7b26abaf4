"""`gm-assistant sheet`, on a frozen save that has sheets and is packed away."""

from pathlib import Path

from gm_assistant.cli import main

SAVE = str(Path(__file__).parents[1] / "frozen" / "format-1-sheets.toml")


def test_it_prints_each_hero_and_the_notes_for_laying_out(capsys):
    assert main(["sheet", SAVE]) == 0
    printed = capsys.readouterr().out
    assert all(each in printed for each in ("## Barbarian", "Helmet", "Heal Body", "Rooms: hall", "Traps: pit"))


def test_the_players_copy_has_no_secret_note(capsys):
    assert main(["sheet", SAVE, "--players"]) == 0
    printed = capsys.readouterr().out
    assert "Rooms: hall" in printed
    assert "Traps" not in printed
