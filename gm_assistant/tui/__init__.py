"""The Textual app. It draws a view and sends commands, and knows no game."""
