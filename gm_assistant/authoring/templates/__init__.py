"""A starter quest for each game. `scaffold` copies one, and renames it."""
