"""What has been sent to the terminal is always what a full repaint would send, whatever the keys."""

import asyncio
import re
import time
from random import Random

import pytest
from rich.cells import cell_len
from rich.console import Console
from textual import events
from textual.geometry import Size
from textual.screen import ModalScreen
from textual.widgets import Input

from tests.tui.driver import PATIENCE_S, in_the_app, playing, watching

SIZES = [(80, 24), (80, 24), (80, 27), (60, 20), (110, 34), (140, 40), (50, 15)]
KEYS = "space space d d h 1 2 4 5 enter escape u B V tab down right + pagedown pageup"
DIALOG_KEYS = "? : L T C R / K N"
KEYS_IN_A_DIALOG = "down e tab pagedown escape escape escape :next :next"
"""The game may move on under a dialog, as it does when a phone takes a step."""
KEYS_A_QUEST = 12
QUESTS = 3
_NAMES = {"?": "question_mark", ":": "colon", "/": "slash", "+": "plus"}
_TOKEN = re.compile(r"\x1b\[([0-9;]*)([Hm])|([^\x1b])")


class Glass:
    """A terminal's cells, built up from every update that the app sends to it."""

    def __init__(self, app):
        self.app = app
        self.cells = {}
        self._console = Console(color_system="truecolor", force_terminal=True, legacy_windows=False)
        app._display = self._take

    def _take(self, screen, update):
        if update is None or self.app._batch_count:
            return
        x, y, style = 0, 0, ""
        for numbers, command, character in _TOKEN.findall(update.render_segments(self._console)):
            if command == "H":
                y, x = (int(each) - 1 for each in numbers.split(";"))
            elif command == "m":
                style = numbers
            elif character != "\n":
                self.cells[x, y] = (character, style)
                x += cell_len(character)

    def lines(self, part):
        width, height = self.app.size
        return ["".join(self.cells.get((x, y), "??")[part] for x in range(width)) for y in range(height)]

    def _work_in_hand(self):
        app = self.app
        screens = [app.screen, *app._background_screens]
        widgets = [each for screen in screens for each in screen.walk_children()]
        return [
            *(
                [app]
                if app._resize_timer or (hasattr(app, "typeahead") and app.typeahead.waiting._unfinished_tasks)
                else []
            ),
            *(each for each in (app, *screens, *widgets) if each.message_queue_size),
            *(each for each in widgets if each._layout_required or each._repaint_required),
            *(each for each in screens if each._update_timer._active.is_set()),
        ]

    async def settle(self):
        deadline = time.monotonic() + PATIENCE_S
        quiet = 0
        while quiet < 3:
            await asyncio.sleep(0.001)
            work = self._work_in_hand()
            assert time.monotonic() < deadline, work
            quiet = 0 if work else quiet + 1

    async def check(self, story):
        """Hidden widgets are left alone, since repainting those would mend what a later key should show up."""
        await self.settle()
        for box in self.app.screen.query(Input):
            box.cursor_blink = False
        await self.settle()
        painted = self.lines(0), self.lines(1)
        self.cells.clear()
        for screen in (*self.app._background_screens, self.app.screen):
            if not isinstance(screen, ModalScreen):
                screen.redraw()
            for widget in screen._compositor.visible_widgets:
                widget.refresh(layout=True)
        await self.settle()
        assert "\n".join(painted[0]) == "\n".join(self.lines(0)), story
        assert painted[1] == self.lines(1), story

    def press(self, key):
        self.app.post_message(events.Key(_NAMES.get(key, key), key if len(key) == 1 else None))

    def resize(self, size):
        self.app._driver._size = size
        self.app.post_message(events.Resize(Size(*size), Size(*size)))


class Player:
    """Presses keys at random, checks the screen after each, and keeps every save for the players' screen."""

    def __init__(self, app, rng):
        self.app = app
        self.rng = rng
        self.glass = Glass(app)
        self.story = []
        self.saves = []
        self.dialogs = set()
        self.quests = set()

    @property
    def view(self):
        return self.app.game.session.view()

    @property
    def is_in_a_dialog(self):
        return isinstance(self.app.screen, ModalScreen)

    async def take(self, move):
        """A move is a size, a key, or a whole command that begins with a colon."""
        self.story.append(move)
        if isinstance(move, tuple):
            self.glass.resize(move)
        elif len(move) > 1 and move.startswith(":"):
            self.app.screen_stack[0].play.send_line(move[1:])
        else:
            self.glass.press(move)
        await self.glass.check(f"after {self.story}")
        if self.is_in_a_dialog:
            self.dialogs.add(type(self.app.screen))
        elif self.app.screen.play.in_play and self.view.units:
            self.quests.add(self.view.scenario)
        if (save := self.app.game.path.read_bytes()) not in self.saves[-1:]:
            self.saves.append(save)

    async def wander(self):
        for _ in range(KEYS_A_QUEST):
            chance = self.rng.random()
            keys = KEYS_IN_A_DIALOG if self.is_in_a_dialog else DIALOG_KEYS if chance > 0.8 else KEYS
            await self.take(self.rng.choice(SIZES if chance < 0.2 else keys.split()))
        await self.take(self.rng.choice(SIZES[:-1]))
        while self.is_in_a_dialog:
            await self.take("escape")

    async def go_on_to_another_quest(self):
        """Random keys alone would seldom end a quest."""
        played = len(self.quests)
        if self.view.question:
            await self.take(":cancel")
        for _ in range(60):
            view = self.view
            if view.question:
                is_for_victory = view.question.kind == "yes-no"
                await self.take(f':answer "{"yes" if is_for_victory else view.question.default}"')
            elif len(self.quests) > played:
                return
            elif view.onward or not self.app.screen.play.in_play:
                await self.take("space")
            else:
                await self.take(":do end")
        raise AssertionError(f"The campaign did not go on: {self.story}")


@pytest.mark.parametrize("campaign", ["descent/mini-campaign", "heroquest/campaign", "degenerates/campaign"])
@in_the_app
async def test_random_keys_through_a_campaign_leave_nothing_stale(library, monkeypatch, campaign):
    monkeypatch.setattr(
        "gm_assistant.tui.play.state.HASTY_S", 0
    )  # Otherwise a key's meaning would depend on the clock.
    rng = Random(campaign)
    terminal = playing(library, campaign, heroes=None)
    player = Player(terminal.app, rng)
    async with terminal:
        await player.take((80, 24))
        await player.wander()
        for _ in range(QUESTS - 1):
            await player.go_on_to_another_quest()
            await player.wander()
    assert len(player.quests) == QUESTS
    assert player.dialogs

    followed = library.folder / "followed.toml"
    followed.write_bytes(player.saves[0])
    app = watching(library, followed)
    glass = Glass(app)
    watched = set()
    async with app.run_test(size=(80, 24)):
        for number, save in enumerate(player.saves):
            followed.write_bytes(save)
            app.catch_up()
            await glass.check(f"save {number}")
            watched.add(app._follower.view.scenario)
            if (chance := rng.random()) < 0.15:
                glass.resize(rng.choice(SIZES))
            elif chance < 0.3:
                glass.press(rng.choice(["b", "pagedown", "pageup"]))
            else:
                continue
            await glass.check(f"after save {number}")
    assert watched >= player.quests
