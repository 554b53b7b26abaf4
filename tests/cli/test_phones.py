"""The phones in the line modes."""

import json
import socket

import pytest

NEW = ("new", "descent/ghost-town", "--phones", "--host", "127.0.0.1")


def test_only_the_game_masters_view_has_the_address(run):
    typed = "view players\nphones read-only yes\nphones free hero-1\n"
    status, out, _ = run(*NEW, "--port", 0, "--json", typed=typed)
    first, players, read_only, free = map(json.loads, out.splitlines())
    assert status == 0
    assert first["phones"]["url"].startswith("http://127.0.0.1:")
    assert "phones" not in players
    assert read_only["notice"] == "Seated: nobody. Read-only."
    assert free["error"].startswith("Usage: phones")


def test_plain_text_says_where_to_join(run):
    status, out, _ = run(*NEW, "--port", 0, "--plain", typed="phones\nquit\n")
    assert status == 0
    assert "Phones join at http://127.0.0.1:" in out
    assert "Seated: nobody." in out


def test_with_its_port_in_use_the_game_goes_on_without_phones(run):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        status, out, error = run(*NEW, "--port", busy.getsockname()[1], "--json")
    assert status == 0
    assert "is in use" in error
    assert "is in use" in json.loads(out)["notice"]
    assert "phones" not in json.loads(out)


def test_a_port_that_cannot_be_one_is_refused(run):
    with pytest.raises(SystemExit, match="2"):
        run(*NEW, "--port", 70000, "--json")
