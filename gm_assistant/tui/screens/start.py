"""The start screen: carry on with the latest game, look after the others, or begin a quest."""

from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal

from gm_assistant.engine.errors import AssistantError, CommandError
from gm_assistant.engine.model.visibility import Audience
from gm_assistant.engine.run.scenario import Scenario
from gm_assistant.engine.words import clean, count, joined
from gm_assistant.library import editing
from gm_assistant.library.saves import Library
from gm_assistant.storage.folder import Listing
from gm_assistant.storage.session_file import SessionFile
from gm_assistant.tui.dialogs.picker import WINDOW, Picker, Row, pick
from gm_assistant.tui.dialogs.quest_file import EVERY_QUEST, ask_for_a_quest_file
from gm_assistant.tui.dialogs.text import TextDialog
from gm_assistant.tui.drawing.bars import FooterKeys, Hint, Title
from gm_assistant.tui.drawing.start import Preview, Saves, when
from gm_assistant.tui.drawing.text import KEY, clickable, styled
from gm_assistant.tui.keys import key_name
from gm_assistant.tui.messages import Clicked, GameChosen, ThemeToggled
from gm_assistant.tui.widgets.play import Notice, TitleBar
from gm_assistant.tui.widgets.start import Banner, PreviewPanel, QuestList, SaveList

from ..drawing.start import Quests
from ..widgets.play import Footer
from .base import TOO_SMALL, WholeScreen

QUEST_KEYS = "1234567890abcdefghij"
BANNER = (
    "┌─┐┌┬┐   ┌─┐┌─┐┌─┐┬┌─┐┌┬┐┌─┐┌┐┌┌┬┐\n"
    "│ ┬│││───├─┤└─┐└─┐│└─┐ │ ├─┤│││ │ \n"
    "└─┘┴ ┴   ┴ ┴└─┘└─┘┴└─┘ ┴ ┴ ┴┘└┘ ┴ "
)  # fmt: skip
_KEYS = {
    "enter": "play",
    "up": "move",
    "down": "move",
    "pageup": "move",
    "pagedown": "move",
    "left": "game",
    "right": "game",
    "tab": "other-list",
    "shift+tab": "other-list",
    "N": "name",
    "X": "delete",
    "delete": "delete",
    "u": "undelete",
    "R": "backup",
    "I": "import",
    "E": "edit",
    "A": "unattended",
    "D": "draw",
    "t": "theme",
    "escape": "return",
    "Q": "quit",
    "q": "quit",
}
_MOVES = {"up": -1, "down": 1, "pageup": -10, "pagedown": 10}


class StartScreen(WholeScreen):
    """The list that has the focus has the cursor. It starts on the latest save, so enter alone resumes."""

    def __init__(self, library: Library, left: Path | None = None) -> None:
        """`left` is the game that was being played, to which escape returns."""
        super().__init__()
        self._library = library
        self._left = left

        self._game = 0
        self._quest = 0
        self._save = 0

        self._notice = ""
        self._is_unattended = False
        self._clicked: tuple[bool, int, int] | None = None
        self._list_quests()
        self._list_saves()

    def _list_quests(self) -> None:
        catalogue = self._library.catalogue()
        self._games: dict[str, list[Scenario]] = {}
        for scenario in catalogue.scenarios:
            self._games.setdefault(scenario.game.title, []).append(scenario)
        self._error = " ".join(catalogue.warnings)

    def _list_saves(self) -> None:
        self._saves = self._library.saves()
        self._summary = cache(self._library.summary)  # Each row is painted many times, and reading it takes a parse.
        self._save = max(0, min(self._save, len(self._saves) - 1))

    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield Banner(BANNER)
        yield PreviewPanel()
        with Horizontal(id="lists"):
            yield QuestList()
            yield SaveList()
        yield Footer()
        yield Notice(TOO_SMALL)

    def on_mount(self) -> None:
        playable = (
            at for at, each in enumerate(self._saves) if not each.is_example and self._summary(each.path).readable
        )
        latest = next(playable, None)
        self._save = latest or 0
        last_played = "" if latest is None else self._summary(self._saves[latest].path).game
        self._game = next((at for at, title in enumerate(self._games) if title == last_played), 0)
        self._focus(saves=latest is not None)
        self._redraw()

    def on_key(self, event: events.Key) -> None:
        event.stop()
        event.prevent_default()
        key = key_name(event)
        if self.is_too_small and _KEYS.get(key) != "quit":
            return
        if key in list(QUEST_KEYS[: len(self._scenarios)]):
            self._focus(saves=False)
            self._quest = QUEST_KEYS.index(key)
            key = "enter"
        self._perform(_KEYS.get(key, ""), key)

    def on_clicked(self, message: Clicked) -> None:
        self._perform(message.action, message.argument)

    def on_descendant_focus(self) -> None:
        self._redraw()

    def _perform(self, action: str, argument: str) -> None:
        actions: dict[str, Callable[[], object]] = {
            "play": self._play,
            "move": lambda: self._move(_MOVES[argument]),
            "game": lambda: self._turn(1 if argument == "right" else -1),
            "other-list": lambda: self._focus(saves=not self._on_saves),
            "quest": lambda: self._click(int(argument), saves=False),
            "save": lambda: self._click(int(argument), saves=True),
            "name": self._rename,
            "delete": self._delete,
            "undelete": self._undelete,
            "backup": lambda: self._begin(self._library.open_backup(self._marked_save.path)),
            "import": self._import,
            "edit": self._edit,
            "unattended": self._toggle_unattended,
            "draw": lambda: self._begin(editing.edit_file(self._library)),
            "theme": lambda: self.post_message(ThemeToggled()),
            "return": self._return,
            "quit": self.app.exit,
        }
        self._error = ""
        self._notice = ""
        try:
            if action in actions:
                actions[action]()
            else:
                self._notice = f"{argument} does nothing here.{' Is Caps Lock on?' if argument.isupper() else ''}"
        except AssistantError as problem:
            self._error = str(problem)
        self._redraw()

    # The cursor

    @property
    def _scenarios(self) -> list[Scenario]:
        return list(self._games.values())[self._game]

    @property
    def _on_saves(self) -> bool:
        return isinstance(self.focused, SaveList) and bool(self._saves)

    @property
    def _marked_save(self) -> Listing:
        if not self._on_saves:
            raise CommandError("Pick a saved game first: tab moves to them.")
        return self._saves[self._save]

    def _focus(self, *, saves: bool) -> None:
        self.set_focus(self.query_one(SaveList if saves and self._saves else QuestList))

    def _move(self, by: int) -> None:
        if self._on_saves:
            self._save = max(0, min(self._save + by, len(self._saves) - 1))
        else:
            self._quest = (self._quest + by) % len(self._scenarios)

    def _turn(self, by: int) -> None:
        self._game = (self._game + by) % len(self._games)
        self._quest = 0
        self._focus(saves=False)

    def _click(self, row: int, *, saves: bool) -> None:
        """A first click shows what a row is, and a second opens it."""
        again = self._clicked == (saves, self._game, row)
        self._clicked = (saves, self._game, row)
        if saves:
            self._save = row
        else:
            self._quest = row
        self._focus(saves=saves)
        if again:
            self._play()

    # Opening a game

    def _begin(self, game: SessionFile) -> None:
        self.post_message(GameChosen(game))

    def _play(self) -> None:
        if not self._on_saves:
            scenario = self._scenarios[self._quest]
            self._begin(self._library.new(scenario.id, self._given(scenario)))
        elif self._marked_save.is_example:
            self._begin(self._library.open_copy(self._marked_save.path))
        else:
            self._begin(self._library.open(self._marked_save.path))

    def _given(self, scenario: Scenario) -> Mapping[str, str]:
        return scenario.game.unattended if self._is_unattended else {}

    def _toggle_unattended(self) -> None:
        if not self._scenarios[self._quest].game.unattended:
            raise CommandError("The assistant cannot play this game's enemy.")
        self._is_unattended = not self._is_unattended

    def _return(self) -> None:
        if self._left is None:
            raise CommandError("There is no game to go back to. Q quits.")
        if not self._left.exists():
            raise CommandError("That game has been deleted. u brings it back.")
        self._begin(self._library.open(self._left))

    def _import(self) -> None:
        def take(path: Path, pick: int) -> None:
            if pick != EVERY_QUEST:
                self.app.call_later(
                    self._begin,
                    self._library.import_quest(path, None, self._given(self._library.import_target(path)), pick=pick),
                )
                return
            added = list(editing.add(self._library, path))
            self._list_quests()
            self._game, self._quest = next(
                (game, at)
                for game, quests in enumerate(self._games.values())
                for at, each in enumerate(quests)
                if each.id == added[0].id
            )
            self._notice = f"{count(sum(each.is_new for each in added), 'quest')} added."
            self._error = " ".join(str(each) for each in added if each.warnings or not each.is_new)
            self._focus(saves=False)
            self._redraw()

        ask_for_a_quest_file(
            self.app, "Import a quest", self._library.import_target, take, self._complain, offer_all=True
        )

    def _complain(self, error: str) -> None:
        self._error = error
        self._redraw()

    def _edit(self) -> None:
        if self._on_saves:
            raise CommandError("Pick a quest first: tab moves to them. D draws a new one.")
        self._begin(editing.edit_quest(self._library, self._scenarios[self._quest]))

    # Looking after the saves

    def _rename(self) -> None:
        save = self._marked_save
        if save.is_example:
            raise CommandError("An example keeps its name. Open it, and name your copy.")

        def write(typed: str) -> str | None:
            try:
                self._library.rename(save.path, typed)
            except AssistantError as problem:
                return str(problem)
            self._list_saves()
            self._redraw()
            return None

        self.app.push_screen(
            TextDialog("Name this game", "Such as the group's name.", self._summary(save.path).name, write)
        )

    def _delete(self) -> None:
        path = self._marked_save.path
        name = self._summary(path).name
        self._library.delete(path)
        self._list_saves()
        self._focus(saves=True)
        self._notice = f"Deleted {name}. u brings it back."

    def _undelete(self) -> None:
        deleted = {str(each.path): each for each in self._library.deleted()[:WINDOW]}
        if not deleted:
            raise CommandError("No game has been deleted.")
        rows = []
        for path, listing in deleted.items():
            summary = self._library.summary(listing.path)
            rows.append(Row(path, summary.name, joined(summary.group, summary.stage, when(listing))))
        pick(self.app, Picker("Deleted games", rows, verb="bring back"), self._restore)

    def _restore(self, path: str) -> None:
        try:
            restored = self._library.restore(Path(path))
        except AssistantError as problem:
            self._error = str(problem)
        else:
            self._list_saves()
            self._save = [each.path for each in self._saves].index(restored)
            self._focus(saves=True)
        self._redraw()

    # Drawing

    def _redraw(self) -> None:
        on_saves = self._on_saves
        self.query_one(TitleBar).show(Title("You play. It remembers.", "an unofficial aid"))
        quests = self.query_one(QuestList)
        title = styled(list(self._games)[self._game], "bold")
        quests.entitle(
            clickable(styled("‹ ", KEY), "game", "left") + clickable(title + styled(" ›", KEY), "game", "right")
        )
        quests.show(Quests(QUEST_KEYS, [each.title for each in self._scenarios], None if on_saves else self._quest))
        self.query_one(SaveList).show(Saves(self._saves, self._summary, self._save if on_saves else None))
        preview = self.query_one(PreviewPanel)
        preview.entitle("Where we were" if on_saves else "New game", styled(self._notice, "not bold $secondary"))
        preview.show(self._where_we_were(self._marked_save) if on_saves else self._blurb())
        self.query_one(Footer).show(self._footer())

    def _footer(self) -> FooterKeys:
        if self._on_saves:
            hints = [Hint("enter", "Carry on", "play"), Hint("N", "Name", "name"), Hint("X", "Delete", "delete")]
            hints += [Hint("u", "Undelete", "undelete"), Hint("tab", "New", "other-list")]
        else:
            hints = [Hint("enter", "Start", "play"), Hint("tab", "Saves", "other-list")]
        hints.append(Hint("←→", "Game", "game", "right"))
        quest = self._scenarios[self._quest].quest
        if not self._on_saves and quest.game.editor:
            hints.insert(1, Hint("E", "Edit" if quest.played_as else "Its map", "edit"))
        if not self._on_saves and quest.game.unattended:
            hints.insert(1, Hint("A", f"Auto enemy: {'on' if self._is_unattended else 'off'}", "unattended"))
        hints.append(Hint("D", "Draw", "draw"))
        always = [Hint("I", "Import", "import"), Hint("t", "Theme", "theme"), Hint("Q", "Quit", "quit")]
        return FooterKeys(hints, [Hint("esc", "Back", "return"), *always] if self._left else always)

    def _blurb(self) -> Preview:
        scenario = self._scenarios[self._quest]
        alone = "The assistant will play the enemy." if self._given(scenario) else ""
        return Preview(scenario.title, joined(scenario.quest.about, alone, between=" "), error=self._error)

    def _where_we_were(self, save: Listing) -> Preview:
        """It shows what the players may see, and the game master's last note unless secrets are hidden."""
        try:
            game = self._library.read(save.path, with_undo=False)
            view = game.session.view(Audience.PLAYERS)
        except AssistantError as problem:
            return Preview("", error=str(problem))
        history = game.session.history
        remarks = {
            "Note": None if game.hide_secrets else history.last_note(),
            "Open": view.question.text if view.question else None,
            "Last": next((each.public for each in reversed(history.done) if each.public), None),
        }
        played = "An example. You will play on in a copy." if save.is_example else f"{save.modified:%A %d %B, %H:%M}"
        known = [(label, line) for label, line in remarks.items() if line]
        return Preview(view.heading, joined(played, clean(save.path.name)), view, known, self._error)
