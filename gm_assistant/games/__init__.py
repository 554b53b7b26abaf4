"""One package for each game: its turn structure, its shared mechanics, and its numbers as TOML."""
