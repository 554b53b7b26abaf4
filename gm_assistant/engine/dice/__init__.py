"""Dice, their exact distributions, and the odds of a roll."""
