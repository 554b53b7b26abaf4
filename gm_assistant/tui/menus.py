"""What the app's own keys do. Each method is named in the table of keys."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from gm_assistant.engine.commands import VERBS
from gm_assistant.engine.errors import AssistantError
from gm_assistant.engine.lookup import Held
from gm_assistant.engine.recap import recap
from gm_assistant.engine.rulebook import topics
from gm_assistant.engine.session import Reply
from gm_assistant.engine.view import Gauge, Piece
from gm_assistant.engine.viewing import Viewer
from gm_assistant.engine.words import word

from .keys import APP_KEYS
from .messages import BackToStart, ThemeToggled
from .ports import Shelf
from .screens.dialogs import Picker, Prompt, Row, typed_path
from .screens.help import HelpScreen
from .screens.recap import RecapScreen
from .screens.rulebook import RulebookScreen

if TYPE_CHECKING:
    from .screens.play import PlayScreen


class Menus:
    def __init__(self, screen: PlayScreen, shelf: Shelf) -> None:
        self._screen, self._shelf = screen, shelf

    @property
    def _viewer(self) -> Viewer:
        return self._screen.game.session.viewer(self._screen.audience)

    def _pick(self, picker: Picker, chosen: Callable[[str], object]) -> None:
        def closed(row: str | None) -> None:
            if row is not None:
                chosen(row)

        self._screen.app.push_screen(picker, closed)

    # Turns and history

    def next(self) -> None:
        if self._screen.game.session.pending:
            self._screen.say(Reply(notice="Answer first, or go back with esc."))
        elif self._screen.view.outcome and any(each.id == "next-quest" for each in self._screen.view.actions):
            self._screen.act("next-quest")
        else:
            self._screen.selection.name = None
            self._screen.send("next")

    def undo(self) -> None:
        self._screen.send("undo")

    def redo(self) -> None:
        self._screen.send("redo")

    def log(self) -> None:
        history, audience = self._screen.game.session.history, self._screen.audience
        rows = [
            Row(
                str(step),
                line,
                f"round {entry.round}" if entry.round else "set-up",
                about=line,
                faint=step > len(history.done),
            )
            for step, entry in enumerate([*history.done, *reversed(history.undone)], 1)
            if (line := entry.line(audience))
        ]
        now = next((row.id for row in reversed(rows) if not row.faint), None)
        picker = Picker("Log, newest first", rows[::-1], verb="jump to just after it", start=now)
        self._pick(picker, lambda step: step == now or self._screen.send("jump", step))

    def note(self) -> None:
        def write(text: str) -> str | None:
            error = self._screen.send("note", text).error
            self._screen.say(Reply(notice=None if error else "Noted in the game master's log."))
            return error

        self._screen.app.push_screen(Prompt("Note", "It goes in the game master's log.", "", write))

    # Values

    def adjust(self, by: int) -> None:
        selected = self._screen.selection.item(self._screen.view)
        name = selected.name if isinstance(selected, Gauge) else selected.life_name if selected else None
        held = self._viewer.held.get(name or "")
        if held is None:
            self._screen.say(Reply(notice="Its life is not tracked yet. Damage it to start."))
            return
        now, options = held.value.read(held.owner), list(held.value.options_for(held.owner))
        if held.value.kind in ("tags", "text"):
            self._edit(held)
        elif options:
            self._screen.send("set", held.name, options[(options.index(str(now)) + by) % len(options)])
        elif isinstance(now, bool):
            self._screen.send("set", held.name, word(not now))
        elif int(now) + by >= held.value.least:
            self._screen.send("set", held.name, str(int(now) + by))

    def set_value(self) -> None:
        selected = self._screen.selection.item(self._screen.view)
        known = self._viewer.held
        if isinstance(selected, Gauge):
            self._edit(known[selected.name])
            return
        prefix = f"{selected.id}." if isinstance(selected, Piece) else ""
        rows = [
            Row(name, each.label, "covered" if each.value.covered else each.shown())
            for name, each in known.items()
            if name.startswith(prefix)
            and not (each.value.inputs or each.value.fixed or each.value.section == "rulings")
        ]
        start = selected.life_name if selected else None
        self._pick(Picker("Set by hand", rows, start=start), lambda name: self._edit(known[name]))

    def campaign_sheet(self) -> None:
        known = {each.name: each for each in self._viewer.held.values() if each.name.startswith("campaign.")}
        if not known:
            self._screen.say(Reply(notice="This quest is not part of a campaign."))
            return
        rows = [
            Row(name, each.label, each.shown(), each.shown().replace("; ", "\n") or " ") for name, each in known.items()
        ]
        rows.sort(key=lambda row: row.id != "campaign.next")
        picker = Picker(f"{self._screen.view.campaign}: the sheet", rows, verb="correct")
        self._pick(picker, lambda name: self._edit(known[name]))

    def _edit(self, held: Held) -> None:
        screen, value = self._screen, held.value
        now, options = word(value.read(held.owner)), value.options_for(held.owner)
        if value.inputs:
            screen.send("set", held.name, now)  # Its error names what to change instead.
        elif value.kind in ("choice", "flag"):
            rows = [Row(*each) for each in (options or {"yes": "Yes", "no": "No"}).items()]
            self._pick(Picker(held.label, rows, start=now), lambda typed: screen.send("set", held.name, typed))
        else:
            about = f"Any of these, with commas: {', '.join(options)}" if options else f"It is now {now}."
            screen.app.push_screen(
                Prompt(held.label, about, now, lambda text: screen.send("set", held.name, text).error)
            )

    def rulings(self, start: str | None = None) -> None:
        known = {each.name: each for each in self._viewer.held.values() if each.value.section == "rulings"}
        if not known:
            self._screen.say(Reply(notice="This quest has no rulings to switch."))
            return

        def switch(name: str) -> None:
            held = known[name]
            readings = list(held.value.options_for(held.owner))
            following = readings[(readings.index(str(held.value.read(held.owner))) + 1) % len(readings)]
            was_waiting = self._screen.game.session.pending
            self._screen.send("set", name, following)
            if was_waiting or not self._screen.game.session.pending:
                self.rulings(name)

        rows = [Row(name, each.label, each.shown(), _explained(each)) for name, each in known.items()]
        self._pick(Picker("Rulings: where the book leaves a gap", rows, verb="switch", start=start), switch)

    def mute(self) -> None:
        showing = [Row(p.reminder, p.text, "showing") for p in self._screen.view.prompts if p.reminder]
        muted = [Row(each.id, f"{each.rule}: {each.id.replace('-', ' ')}", "muted") for each in self._viewer.muted()]
        picker = Picker("Reminders", [*showing, *muted], verb="mute or unmute")
        self._pick(picker, lambda name: self._screen.send("mute", name))

    # The app

    def toggle_secrets(self) -> None:
        game = self._screen.game
        game.hide_secrets = not game.hide_secrets
        self._screen.selection.name = None
        game.save()
        self._screen.say(Reply())

    def toggle_board(self) -> None:
        screen = self._screen
        has_grid = screen.game.session.scenario.game.grid is not None
        screen.pointer.full_screen = has_grid and not screen.pointer.full_screen
        screen.say(Reply(notice=None if has_grid else "This game's map is a list of places."))

    def attach_map(self) -> None:
        game = self._screen.game

        def attach(typed: str) -> str | None:
            try:
                warnings = self._shelf.attach_map(game.session, typed_path(typed))
            except AssistantError as problem:
                return str(problem)
            game.save()
            self._screen.say(Reply(notice=warnings or "The map is attached."))
            return None

        about = "The path of a quest file. Its layout is used, with this quest's own notes and rules."
        self._screen.app.push_screen(Prompt("Attach a map", about, "", attach))

    def roll(self) -> None:
        from .screens.roller import Roller  # The first frame should not wait for it.

        game, audience = self._screen.game, self._screen.audience
        roller = Roller(
            self._viewer, lambda pool: game.run(f"roll {' '.join(pool)}", audience), self._screen.selection.name
        )
        self._screen.app.push_screen(roller)

    def palette(self) -> None:
        screen = self._screen
        rows = [
            Row(f"do {a.id}", a.label, f"{'forbidden now  ' * bool(a.warning)}{a.key or ''}")
            for a in screen.view.actions
        ]
        rows += [Row(f"app {each.command}", each.label, each.key or "") for each in APP_KEYS if each.key != ":"]

        def typed_row(typed: str, found: bool) -> Row | None:
            verb, _, rest = typed.strip().partition(" ")
            whole = verb in VERBS and (rest or verb in ("cancel", "back"))
            if whole or not found:
                return Row(f"run {typed}", typed, VERBS[verb].usage if verb in VERBS else "no match")
            return None

        def chosen(row: str) -> None:
            kind, _, rest = row.partition(" ")
            runners: dict[str, Callable[[str], object]] = {
                "do": screen.act,
                "run": screen.send_line,
                "app": lambda command: getattr(self, command)(),
            }
            runners[kind](rest)

        self._pick(Picker("Palette: pick, or type a command", rows, verb="run", typed_row=typed_row), chosen)

    def help(self) -> None:
        self._screen.app.push_screen(HelpScreen(self._screen.view))

    def look_up(self) -> None:
        self._screen.app.push_screen(RulebookScreen(topics(self._viewer, self._screen.view)))

    def recap(self) -> None:
        game, app = self._screen.game, self._screen.app
        markdown = recap(game.session, self._screen.audience)
        app.copy_to_clipboard(markdown)
        try:
            written = f"It is also in {game.export('.recap.md', markdown)}."
        except AssistantError as problem:
            written = str(problem)
        app.push_screen(RecapScreen(markdown, f"Sent to the clipboard, if this terminal allows that. {written}"))

    def save_copy(self) -> None:
        game = self._screen.game

        def write(typed: str) -> str | None:
            error = self._screen.send("save", str(typed_path(typed)) if typed.strip() else "").error
            if error:
                self._screen.say(Reply())
            return error

        about = f"A name in {game.path.parent}, or a whole path."
        self._screen.app.push_screen(Prompt("Save a copy", about, self._shelf.name_for(game.session).name, write))

    def open(self) -> None:
        self._leave(lambda: self._screen.post_message(BackToStart()))

    def quit(self) -> None:
        self._leave(self._screen.app.exit)

    def _leave(self, go: Callable[[], object]) -> None:
        """Every command is saved as it happens, so leaving needs a question only if that has failed."""
        game = self._screen.game
        if game.unsaved:
            game.save()
        if not game.unsaved:
            go()
            return
        rows = [Row("save", "Save it somewhere else"), Row("lose", "Leave, and lose what is not saved")]
        self._pick(Picker("This game is not saved", rows), lambda row: self.save_copy() if row == "save" else go())

    def toggle_theme(self) -> None:
        self._screen.post_message(ThemeToggled())


def _explained(held: Held) -> str:
    value = held.value
    now = value.read(held.owner)
    readings = [
        f"{'●' if name == now else '○'} {label}{' (default)' * (at == 0)}"
        for at, (name, label) in enumerate(value.options_for(held.owner).items())
    ]
    return "\n".join([f"{value.rule}: {value.about}", "", *readings])
