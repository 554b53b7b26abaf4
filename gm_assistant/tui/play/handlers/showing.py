"""What is on the screen: secrets, the theme, the dice and the rules."""

from gm_assistant.engine.views.rule_search import topics
from gm_assistant.library.dispatch import run_line
from gm_assistant.tui.dialogs.roller import Roller
from gm_assistant.tui.dialogs.rule_search import RuleSearch
from gm_assistant.tui.messages import PageWanted, ThemeToggled
from gm_assistant.tui.play.state import PlayState

SECRETS_HIDDEN = "Secrets are hidden, and some keys with them. H shows them."


def toggle_secrets(play: PlayState) -> None:
    """Showing them takes a second key, since Caps Lock turns a heal into this."""
    if play.game.session.is_unattended:
        play.say("The assistant is keeping the secrets. T gives them back to a game master.")
    elif play.game.hide_secrets:
        play.insist(
            "Show the secrets? Press y once the players are not looking.", "y", lambda: _hide(play, hidden=False)
        )
    else:
        _hide(play, hidden=True)


def _hide(play: PlayState, *, hidden: bool) -> None:
    play.game.hide_secrets = hidden
    play.selection.name = None
    play.unread = ()
    play.answering = None  # A form that was filled in for one audience is not for the other.
    play.game.save()
    play.say()


def scroll(play: PlayState, key: str) -> None:
    play.app.screen.post_message(PageWanted(1 if key == "pagedown" else -1))


def toggle_theme(play: PlayState) -> None:
    play.app.post_message(ThemeToggled())


def roll(play: PlayState) -> None:
    game = play.game
    audience = play.audience
    roller = Roller(
        play.viewer,
        lambda pool: run_line(game, f"roll {' '.join(pool)}", audience),
        play.figure_in_mind or play.view.acting,
    )
    play.app.push_screen(roller)


def look_up(play: PlayState) -> None:
    play.app.push_screen(RuleSearch(topics(play.viewer, play.view)))
