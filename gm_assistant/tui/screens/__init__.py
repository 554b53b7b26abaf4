"""The three whole screens: start, play, and the players' own."""
