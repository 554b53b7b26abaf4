"""Finds and loads quests. Bundled ones, a user's and those of installed packages all come by the same route."""

from .finding import Catalogue, Plugins, id_of

__all__ = ["Catalogue", "Plugins", "id_of"]
