"""The board as a grid: its printed rooms, a quest's plan laid over them, and what the heroes have seen of it."""
