"""The game as lines: plain text for screen readers and pipes, and JSON for programs."""
