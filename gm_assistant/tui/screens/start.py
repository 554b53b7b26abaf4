"""The start screen: carry on with the latest game, open another, or begin a quest."""

from collections.abc import Callable, Iterator
from datetime import date

from textual import events
from textual.geometry import Region

from gm_assistant.engine.errors import AssistantError
from gm_assistant.engine.model.visibility import Audience
from gm_assistant.engine.run.scenario import Scenario
from gm_assistant.engine.words import series, typed_path
from gm_assistant.library import Library
from gm_assistant.storage.folder import Listing
from gm_assistant.storage.session_file import SessionFile
from gm_assistant.tui.canvas import Canvas, Placed, columns, is_tall, rows
from gm_assistant.tui.messages import GameChosen, ThemeToggled
from gm_assistant.tui.panels.bars import FOOTER, TITLE_BAR, Footer, Notice, TitleBar
from gm_assistant.tui.panels.frame import BARE, BOXED, LIT
from gm_assistant.tui.panels.start import Entry, Listed, ListPanel, Preview, PreviewPanel

from .dialogs import Prompt

QUEST_KEYS = "1234567890abcdefghij"
BANNER = (
    "┌─┐┌┬┐   ┌─┐┌─┐┌─┐┬┌─┐┌┬┐┌─┐┌┐┌┌┬┐\n"
    "│ ┬│││───├─┤└─┐└─┐│└─┐ │ ├─┤│││ │ \n"
    "└─┘┴ ┴   ┴ ┴└─┘└─┘┴└─┘ ┴ ┴ ┴┘└┘ ┴ "
)  # fmt: skip


class StartScreen(Canvas):
    """One cursor runs over two lists. It starts on the latest save, so enter alone resumes."""

    def __init__(self, library: Library, left: SessionFile | None = None) -> None:
        """`left` is the game that was being played, to which escape returns."""
        super().__init__()
        self._library = library
        self._saves = library.saves()
        self._left = left
        catalogue = library.catalogue()
        self._titles = {each.id: each.title for each in catalogue.scenarios}
        self._games: dict[str, list[Scenario]] = {}
        for scenario in catalogue.scenarios:
            self._games.setdefault(scenario.game.title, []).append(scenario)
        playable = [at for at, each in enumerate(self._saves) if each.scenario and not each.is_example]
        self._on_saves = bool(playable)
        self._game = 0
        self._row = min(playable, default=0)
        self._error = " ".join(catalogue.warnings)
        self._bar = TitleBar()
        self._banner = Notice(BANNER, "$primary")
        self._footer = Footer()
        self._preview = PreviewPanel()
        self._quests = ListPanel()
        self._saved = ListPanel("Saved games")
        self._bar.show(("You play. It remembers.", "an unofficial aid", False))

    def lay_out(self, area: Region) -> Iterator[Placed]:
        keys = self._footer.height(area.width, FOOTER)
        bar, banner, preview, lists, footer = rows(area, 1, 5 if is_tall(area) else 3, 7, None, keys)
        quests, saves = columns(lists, 43, 37)
        yield self._bar, bar, TITLE_BAR
        yield self._banner, banner, BARE
        yield self._preview, preview, LIT
        yield self._quests, quests, BOXED
        yield self._saved, saves, BOXED
        yield self._footer, footer, FOOTER

    def on_mount(self) -> None:
        self._redraw()

    @property
    def _scenarios(self) -> list[Scenario]:
        return list(self._games.values())[self._game]

    def on_key(self, event: events.Key) -> None:
        key = event.key
        self._error = ""
        if key in ("up", "down"):
            length = len(self._saves if self._on_saves else self._scenarios)
            self._row = (self._row + (1 if key == "down" else -1)) % length
        elif key in ("left", "right"):
            self._game = (self._game + (1 if key == "right" else -1)) % len(self._games)
            self._on_saves = False
            self._row = 0
        elif key in ("tab", "shift+tab"):
            self._on_saves = bool(self._saves) and not self._on_saves
            self._row = 0
        elif key in list(QUEST_KEYS[: len(self._scenarios)]):
            self._on_saves = False
            self._row = QUEST_KEYS.index(key)
            self._play()
        elif key == "enter":
            self._play()
        else:
            others: dict[str, Callable[[], object]] = {
                "Q": self.app.exit,
                "q": self.app.exit,
                "escape": lambda: self._left and self.post_message(GameChosen(self._left)),
                "I": self._import,
                "R": lambda: self._play(restore=True) if self._on_saves else None,
                "t": lambda: self.post_message(ThemeToggled()),
            }
            others.get(key, lambda: None)()
        self._redraw()

    def _import(self) -> None:
        opened: list[SessionFile] = []

        def start(typed: str) -> str | None:
            try:
                opened.append(self._library.import_quest(typed_path(typed)))
            except AssistantError as problem:
                return str(problem)
            return None

        def closed(_: str | None) -> None:
            if opened:
                self.post_message(GameChosen(opened[0]))

        kinds = series((f"{each.name} {each.suffix}" for each in self._library.importers()), "or")
        prompt = Prompt("Import a quest", f"The path of a {kinds} file.", "", start)
        self.app.push_screen(prompt, closed)

    def _play(self, *, restore: bool = False) -> None:
        try:
            self.post_message(GameChosen(self._chosen(restore)))
        except AssistantError as problem:
            self._error = str(problem)

    def _chosen(self, restore: bool) -> SessionFile:
        if not self._on_saves:
            return self._library.new(self._scenarios[self._row].id)
        save = self._saves[self._row]
        if restore:
            return self._library.open_backup(save.path)
        return self._library.open_copy(save.path) if save.is_example else self._library.open(save.path)

    def _redraw(self) -> None:
        on_saves = self._on_saves
        title = list(self._games)[self._game]
        self._quests.title = f"‹ {title} ›" if len(self._games) > 1 else title
        quests = [Entry(QUEST_KEYS[at : at + 1] or " ", each.title) for at, each in enumerate(self._scenarios)]
        self._quests.show(Listed(quests, None if on_saves else self._row))
        self._saved.show(Listed(list(map(self._entry, self._saves)), self._row if on_saves else None, "None yet."))
        self._preview.title = "Where we were" if on_saves else "New quest"
        self._preview.show(self._where_we_were(self._saves[self._row]) if on_saves else self._blurb())
        keys = [("enter", "Carry on" if on_saves else "Start"), ("digit", "New quest"), ("↑↓", "Move")]
        keys += [("←→", "Game")] * (len(self._games) > 1) + [("tab", "Quests" if on_saves else "Saves")]
        self._footer.show(
            (keys, [*([("esc", "Back")] if self._left else []), ("I", "Import"), ("t", "Theme"), ("Q", "Quit")])
        )
        self.repaint()

    def _entry(self, save: Listing) -> Entry:
        if save.scenario is None:
            return Entry("", save.path.name, "cannot be read")
        stage = "ended" if save.over else f"round {save.round}" if save.round else "set-up"
        today = save.modified.date() == date.today()
        when = "example" if save.is_example else f"{save.modified:{'%H:%M' if today else '%d %b'}}"
        return Entry("", self._titles.get(save.scenario, save.path.name), f"{stage} {when:>7}")

    def _blurb(self) -> Preview:
        scenario = self._scenarios[self._row]
        return Preview(scenario.title, scenario.quest.about, error=self._error)

    def _where_we_were(self, save: Listing) -> Preview:
        try:
            session = self._library.read(save.path).session
            view = session.view(Audience.PLAYERS)
        except AssistantError as problem:
            return Preview("", error=str(problem))
        latest = [each.public for each in session.history.done[-20:] if each.public][-1:]
        text = "An example. You will play on in a copy." if save.is_example else f"{save.modified:%A %d %B, %H:%M}"
        return Preview(view.heading, f"{text} · {save.path.name}", view, latest, self._error)
