"""Correcting things by hand: values, the campaign sheet, rulings and reminders."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gm_assistant.dispatch import Reply
from gm_assistant.engine.run.access import OwnedValue
from gm_assistant.engine.views.view import Gauge, Piece
from gm_assistant.engine.words import word
from gm_assistant.tui.screens.dialogs import Picker, Prompt, Row, pick

from .showing import SECRETS_HIDDEN

if TYPE_CHECKING:
    from gm_assistant.tui.screens.play import PlayScreen


def adjust(screen: PlayScreen, by: int) -> None:
    selected = screen.selection.item(screen.view)
    name = selected.name if isinstance(selected, Gauge) else selected.life_name if selected else None
    owned = screen.viewer.values.get(name or "")
    if owned is None:
        screen.say(Reply(notice="Its life is not tracked yet. Damage it to start."))
        return
    now = owned.value.read(owned.owner)
    options = list(owned.value.options_for(owned.owner))
    if owned.value.inputs or owned.value.kind in ("tags", "text"):
        _edit(screen, owned)
    elif options:
        screen.send("set", owned.name, options[(options.index(str(now)) + by) % len(options)])
    elif isinstance(now, bool):
        screen.send("set", owned.name, word(not now))
    elif int(now) + by >= owned.value.least:
        screen.send("set", owned.name, str(int(now) + by))


def set_value(screen: PlayScreen) -> None:
    selected = screen.selection.item(screen.view)
    known = screen.viewer.values
    if isinstance(selected, Gauge):
        _edit(screen, known[selected.name])
        return
    prefix = f"{selected.id}." if isinstance(selected, Piece) else ""
    rows = [
        Row(name, each.label, "covered" if each.value.covered else each.shown())
        for name, each in known.items()
        if name.startswith(prefix) and not (each.value.inputs or each.value.fixed or each.value.section == "rulings")
    ]
    start = selected.life_name if selected else None
    pick(screen.app, Picker("Set by hand", rows, start=start), lambda name: _edit(screen, known[name]))


def campaign_sheet(screen: PlayScreen) -> None:
    known = {each.name: each for each in screen.viewer.values.values() if each.name.startswith("campaign.")}
    if not known:
        screen.say(Reply(notice="This quest is not part of a campaign."))
        return
    rows = [
        Row(name, each.label, each.shown(), each.shown().replace("; ", "\n") or " ") for name, each in known.items()
    ]
    rows.sort(key=lambda row: row.id != "campaign.next")
    picker = Picker(f"{screen.view.campaign}: the sheet", rows, verb="correct")
    pick(screen.app, picker, lambda name: _edit(screen, known[name]))


def _edit(screen: PlayScreen, owned: OwnedValue) -> None:
    value = owned.value
    now = word(value.read(owned.owner))
    options = value.options_for(owned.owner)
    if value.inputs:
        screen.send("set", owned.name, now)  # Its error names what to change instead.
    elif value.kind in ("choice", "flag"):
        rows = [Row(*each) for each in (options or {"yes": "Yes", "no": "No"}).items()]
        pick(screen.app, Picker(owned.label, rows, start=now), lambda typed: screen.send("set", owned.name, typed))
    else:
        about = f"Any of these, with commas: {', '.join(options)}" if options else f"It is now {now}."
        screen.app.push_screen(Prompt(owned.label, about, now, lambda text: screen.send("set", owned.name, text).error))


def rulings(screen: PlayScreen, start: str | None = None) -> None:
    known = {each.name: each for each in screen.viewer.values.values() if each.value.section == "rulings"}
    if not known:
        screen.say(Reply(notice=SECRETS_HIDDEN if screen.game.hide_secrets else "This quest has no rulings to switch."))
        return

    def switch(name: str) -> None:
        owned = known[name]
        readings = list(owned.value.options_for(owned.owner))
        following = readings[(readings.index(str(owned.value.read(owned.owner))) + 1) % len(readings)]
        was_waiting = screen.game.session.pending
        screen.send("set", name, following)
        if was_waiting or not screen.game.session.pending:
            rulings(screen, name)

    rows = [Row(name, each.label, each.shown(), _explained(each)) for name, each in known.items()]
    pick(screen.app, Picker("Rulings: where the book leaves a gap", rows, verb="switch", start=start), switch)


def mute(screen: PlayScreen) -> None:
    showing = [Row(p.reminder, p.text, "showing") for p in screen.view.prompts if p.reminder]
    muted = [Row(each.id, f"{each.rule}: {each.id.replace('-', ' ')}", "muted") for each in screen.viewer.muted()]
    picker = Picker("Reminders", [*showing, *muted], verb="mute or unmute")
    pick(screen.app, picker, lambda name: screen.send("mute", name))


def _explained(owned: OwnedValue) -> str:
    value = owned.value
    now = value.read(owned.owner)
    readings = [
        f"{'●' if name == now else '○'} {label}{' (default)' * (at == 0)}"
        for at, (name, label) in enumerate(value.options_for(owned.owner).items())
    ]
    return "\n".join([f"{value.rule}: {value.about}", "", *readings])
