"""Finds and loads quests. Bundled ones, a user's and those of installed packages all come by the same route."""

from .finding import FoundQuests, Plugins, id_of

__all__ = ["FoundQuests", "Plugins", "id_of"]
