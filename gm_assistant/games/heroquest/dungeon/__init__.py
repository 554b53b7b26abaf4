"""A dungeon quest: its round, its hazards, its treasure and its notes. The grid under it is in `board`."""
