"""A game in progress, with its history and its unfinished command."""
