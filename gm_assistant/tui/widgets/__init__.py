"""One thin widget for each panel. What they draw is in `drawing`, and where they go is in app.tcss."""
