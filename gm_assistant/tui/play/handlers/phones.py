"""Letting the players' phones in."""

from gm_assistant.engine.errors import AssistantError
from gm_assistant.tui.play.state import PlayState


def show(play: PlayState) -> None:
    play.app.call_next(_show, play)


async def _show(play: PlayState) -> None:
    from gm_assistant.tui.dialogs.phones import PhonesDialog  # It brings in the server, and so aiohttp.

    try:
        server = await play.hosting.start(play.game)
    except AssistantError as problem:
        play.say(error=str(problem))
        return

    async def closed(order: str | None) -> None:
        server.on_change = play.on_change
        if order:
            await play.hosting.stop(for_good=order == "new-code")
        play.say("The phones are off." if order == "stop" else None)
        if order == "new-code":
            show(play)

    def changed() -> None:
        play.on_change()
        dialog.redraw()

    dialog = PhonesDialog(server, keep_sheets=lambda: play.send("set", "sheets", "yes"))
    await play.app.push_screen(dialog, closed)
    server.lobby.on_step = play.hear_of
    server.on_change = changed
    changed()
