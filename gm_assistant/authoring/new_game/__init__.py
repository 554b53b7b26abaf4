"""The files that `scaffold --new-game` copies."""
