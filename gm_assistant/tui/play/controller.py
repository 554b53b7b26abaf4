"""Decides which named action a key or a click stands for, and runs it."""

from gm_assistant.engine.views.view import Gauge
from gm_assistant.tui.keys import is_digit

from .actions import ACTIONS, actions_of, quest_keys
from .handlers.showing import SECRETS_HIDDEN
from .state import PlayState


class Controller:
    def __init__(self, play: PlayState) -> None:
        self.play = play

    def press(self, key: str) -> None:
        play = self.play
        if play.was_just_interrupted:
            return
        insistence, play.insistence = play.insistence, None
        confirmation = "y" if key == "Y" else key  # For Caps Lock. Any other capital is a key of its own.
        if insistence and confirmation == insistence.key:
            insistence.then()
            return
        if insistence:
            play.say()  # The key that its warning names would no longer work.
        if meaning := self._meaning(key):
            self._run(*meaning)
        else:
            play.say(self._why_nothing(key))

    def perform(self, action: str, argument: str = "") -> None:
        """For a click, or anything else that names its action. One that has warned goes ahead the second time."""
        insistence, self.play.insistence = self.play.insistence, None
        if insistence and (action == "insist" or insistence.key in ACTIONS[action].keys):
            insistence.then()
            return
        if insistence:
            self.play.say()
        if action in ACTIONS:
            self._run(action, argument)

    def _run(self, action: str, argument: str) -> None:
        if self.play.card_of and action != "scroll":
            self.play.card_of = None
            self.play.on_change()
        ACTIONS[action].run(self.play, argument)

    def _meaning(self, key: str) -> tuple[str, str] | None:
        """The open question has first call on a key, then the quest, and then the app."""
        play = self.play
        if play.answering and play.answering.takes(key) and not (play.selected and key in _FOR_A_SELECTION):
            return "type", key
        if play.asks_for_a_square and key == play.began_with:
            return "accept", key
        offer = quest_keys(play).get(key)
        if offer and not (key == "enter" and isinstance(play.selected, Gauge)):
            play.began_with = key
            return "do", offer.id
        action = next((each for each in actions_of(play) if key in each.keys), None)
        return (action.name, key) if action and not (play.is_waiting and is_digit(key)) else None

    def _why_nothing(self, key: str) -> str:
        if len(key) == 1 and key.isupper():
            return f"{key} does nothing here. Is Caps Lock on?"
        if self.play.game.hide_secrets and len(key) == 1 and key.isalpha():
            return SECRETS_HIDDEN  # Said of every letter alike, so that it tells the players nothing.
        if self.play.is_waiting:
            return f"{key} does not answer this. esc goes back."
        return f"{key} does nothing here. ? lists the keys."


_FOR_A_SELECTION = ("up", "down", "left", "right", "+", "-", "enter", "escape")
