"""A map as lines of characters, each with its ink and the point that it stands for."""
