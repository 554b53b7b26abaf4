"""Timings of real processes on a pseudo-terminal, as ratios to a stock Textual app in the same run."""
