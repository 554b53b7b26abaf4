"""What the app's own keys do. Each function is given the play screen, and `keys` is the table of them all."""
