"""An attack, its odds, and the surges and conditions that come with it."""
