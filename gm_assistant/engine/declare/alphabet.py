"""The letters that mean the same in every game."""

from msgspec import Struct


class Verb(Struct, frozen=True):
    word: str
    """For a letter that several actions share."""
    meaning: str
    also: str = ""
    """Other words that a player might search for."""


ALPHABET = {
    "a": Verb("Attack", "Attack", "hit fight shoot strike"),
    "m": Verb("Move", "Move, or travel", "walk go"),
    "s": Verb("Search", "Search, or explore", "treasure find"),
    "r": Verb("Rest", "Rest", "sleep"),
    "z": Verb("Spell or skill", "A spell, skill or feat", "cast magic ability"),
    "i": Verb("Items", "Items: use, equip, hand over, gain", "drink potion give drop gear weapon"),
    "t": Verb("Tracks", "Tracks: what a sheet counts", "spend gain lose"),
    "o": Verb("Open", "Open, or reveal", "door flip"),
    "l": Verb("Leave", "Leave the map", "escape exit flee"),
    "p": Verb("Place", "Place something on the board", "add spawn monster"),
    "b": Verb("Shop", "Buy and sell", "market"),
    "d": Verb("Damage", "Damage", "wound hurt"),
    "h": Verb("Heal", "Heal", "recover cure"),
    "k": Verb("Defeat", "Defeat", "kill slay dead dies knock out"),
    "c": Verb("Condition", "Condition", "status effect"),
}
EVENT_KEYS = "efgjvw"
"""The letters that are kept for a quest's own events."""
BEGIN_TURN = "enter"
"""The key, on a figure's menu, of the action that ticks it off."""
