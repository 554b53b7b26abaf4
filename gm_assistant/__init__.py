"""A terminal app that does the game master's remembering."""

__version__ = "0.1.0"
