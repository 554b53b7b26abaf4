"""The parts of the play screen, one to a file."""
