"""The icons on each quest's card, which the heroes follow when it is played as a Rumor."""

ICONS = {
    "ghost-town": ("Forest", "Road", "Road"),
    "food-for-worms": ("Forest", "Water", "Water"),
    "three-heads-one-mind": ("Water", "Road", "Mountain"),
    "source-of-sickness": ("Water", "Forest", "Water"),
    "spreading-affliction": ("Road", "Mountain", "Mountain"),
}
