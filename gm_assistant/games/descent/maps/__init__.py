"""A quest's map: its tiles, what stands on them, and the editor for a map that we do not have."""
