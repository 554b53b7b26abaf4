"""Importing this declares every ability of the base game."""

from . import common, gear, healers, heroes, mages, monsters, overlord, scouts, warriors

__all__ = ["common", "gear", "healers", "heroes", "mages", "monsters", "overlord", "scouts", "warriors"]
