"""The heroes: who is playing, and what they own."""
