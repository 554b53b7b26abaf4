"""Tools for people who write quests: `scaffold` and `check`."""
