"""The rules that every game gets: actions on figures and sheets, ticking turns off, and packing away."""
