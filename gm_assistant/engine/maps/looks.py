"""What kind of thing something on a map is, for whatever draws it to choose its colours by."""

from typing import Literal

Ink = Literal["plain", "faint", "friend", "foe", "thing", "danger", "mark", "wall", "door", "sleeper", "rock"]
Tint = Literal["", "bare", "brown", "blue", "green", "plum", "water"]
"""The colour of a floor."""
