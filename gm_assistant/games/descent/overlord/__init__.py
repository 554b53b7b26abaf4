"""The overlord's monsters: placing them, and bringing them back."""
