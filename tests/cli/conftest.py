import io

import pytest

from gm_assistant.cli import main


@pytest.fixture
def run(monkeypatch, capsys):
    def run(*arguments, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        status = main([str(each) for each in arguments])
        return status, *capsys.readouterr()

    return run
