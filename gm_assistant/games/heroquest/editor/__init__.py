"""The quest editor. It is played like a quest, so it has the same cursor, questions and undo."""
