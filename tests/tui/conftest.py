"""Screens are compared as plain text."""

import pytest
from syrupy.extensions.single_file import SingleFileSnapshotExtension, WriteMode


class Text(SingleFileSnapshotExtension):
    _write_mode, file_extension = WriteMode.TEXT, "txt"


@pytest.fixture
def screen(snapshot):
    return snapshot.use_extension(Text)
