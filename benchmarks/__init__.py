"""Timings of real processes on a pseudo-terminal, as ratios to a bare Textual app in the same run."""
