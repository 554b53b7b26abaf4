import pytest

from tests.tui.driver import in_the_app, playing

RIVALS_DEAD = ("do defeat target=emissary", "do defeat target=bandit-king")


@pytest.mark.parametrize(
    ("scenario", "lines", "hints"),
    [
        ("conan/on-the-edge", ("set servant-free yes", "next"), ("z Chain constricts", "w Anchor wounds")),
        ("degenerates/blow-them-to-bits", ("set meeting in-progress", *RIVALS_DEAD), ("r Rest with the King",)),
        ("degenerates/a-gift-for-the-queen", ("set gift-given yes",), ("r Rest with the King",)),
        ("degenerates/serve-the-scroglin-king", ("set deeds spiker",), ("r Rest with the King",)),
    ],
)
@in_the_app
async def test_the_winning_keys_are_in_the_smallest_footer_when_they_apply(library, scenario, lines, hints):
    async with playing(library, scenario, *lines) as terminal:
        footer = "\n".join(terminal.text.splitlines()[-2:])
        assert all(each in footer for each in hints)
