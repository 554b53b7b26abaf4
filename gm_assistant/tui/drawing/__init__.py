"""Pure functions from a model and some room to lines of styled text, one file for each panel."""
