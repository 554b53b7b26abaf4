"""What the named actions do. Each is given the `Play`, and some an argument: the key, or what was clicked."""
