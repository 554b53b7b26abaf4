"""What is on the screen: secrets, the board, the theme, the dice and the rules."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gm_assistant.dispatch import Reply, run_line
from gm_assistant.engine.views.rule_search import topics
from gm_assistant.tui.messages import ThemeToggled
from gm_assistant.tui.screens.roller import Roller
from gm_assistant.tui.screens.rulebook import RulebookScreen

if TYPE_CHECKING:
    from gm_assistant.tui.screens.play import PlayScreen

SECRETS_HIDDEN = "Secrets are hidden, and some keys with them. H shows them."


def toggle_secrets(screen: PlayScreen) -> None:
    game = screen.game
    game.hide_secrets = not game.hide_secrets
    screen.selection.name = None
    game.save()
    screen.say(Reply())


def toggle_board(screen: PlayScreen) -> None:
    has_grid = screen.game.session.scenario.game.grid is not None
    screen.pointer.full_screen = has_grid and not screen.pointer.full_screen
    screen.say(Reply(notice=None if has_grid else "This game's map is a list of places."))


def toggle_theme(screen: PlayScreen) -> None:
    screen.post_message(ThemeToggled())


def roll(screen: PlayScreen) -> None:
    game = screen.game
    audience = screen.audience
    roller = Roller(
        screen.viewer, lambda pool: run_line(game, f"roll {' '.join(pool)}", audience), screen.selection.name
    )
    screen.app.push_screen(roller)


def look_up(screen: PlayScreen) -> None:
    screen.app.push_screen(RulebookScreen(topics(screen.viewer, screen.view)))
