"""The heroes' spells, and those of Zargon's sorcerers."""
