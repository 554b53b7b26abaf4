"""The main screens as text. After a deliberate change, run `scripts/test --snapshot-update` and read the diff."""

import pytest

from tests.tui.driver import Terminal, in_the_app, playing

MID_QUEST = ("do defeat target=lock", "do free-villager", "do damage target=bolgoreth amount=5", "set clock 6")


@pytest.mark.parametrize(("name", "keys"), [("start", ""), ("set-up", "1 2 3 1"), ("checklist", "1 2 3 1 enter enter")])
@in_the_app
async def test_before_play(library, screen, name, keys):
    async with Terminal(library) as terminal:
        assert await terminal.press(keys) == screen


@pytest.mark.parametrize(
    ("name", "keys"),
    [
        ("overlord", "space y"),
        ("question", "d"),
        ("menu", "5"),
        ("quests-menu", "enter"),
        ("form", "a 5 1 3 2 1"),
        ("rewards", "w y"),
        ("help", "question_mark"),
        ("rulings", "T"),
    ],
)
@in_the_app
async def test_in_play(library, screen, name, keys):
    async with playing(library, "descent/food-for-worms", *MID_QUEST) as terminal:
        assert await terminal.press(keys) == screen


@in_the_app
async def test_large(library, screen):
    async with playing(library, "descent/food-for-worms", *MID_QUEST, size=(140, 40)) as terminal:
        assert await terminal.press("space y") == screen


@pytest.mark.parametrize(
    ("name", "keys"),
    [
        ("roster", "2 a 4 enter enter"),
        ("arena", "2 2 4 enter enter enter enter space 5 enter 1 enter"),
    ],
)
@in_the_app
async def test_tournament(library, screen, name, keys):
    async with Terminal(library) as terminal:
        assert await terminal.press(keys) == screen
