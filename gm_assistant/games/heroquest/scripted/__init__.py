"""A quest that comes from a file, and the running of its rules."""
