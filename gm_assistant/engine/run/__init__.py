"""Carries out one command on a draft of the state."""
