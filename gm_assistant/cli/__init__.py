"""The command line: its arguments, its subcommands, and the plain and JSON ways to play."""

from .main import main

__all__ = ["main"]
