"""What the author of a game, a quest or a campaign writes down."""
