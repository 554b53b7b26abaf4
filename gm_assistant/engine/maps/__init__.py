"""The geometry of maps. Nothing here draws."""
