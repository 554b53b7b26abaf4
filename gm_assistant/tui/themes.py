"""Two themes: lamplight on a dark table, and ink on parchment."""

from textual.theme import Theme

DARK = Theme(
    name="lamplight",
    primary="#e0b35c",
    secondary="#7fb5ad",
    accent="#f0883e",
    success="#9cc177",
    warning="#f0c05a",
    error="#f07a6e",
    foreground="#e9e1d0",
    background="#16130f",
    surface="#201c16",
    panel="#332b20",
    variables={"frame": "#6b5c45", "quiet": "#a3977f"},
)

LIGHT = Theme(
    name="parchment",
    primary="#7d4e07",
    secondary="#1d6259",
    accent="#a8430b",
    success="#3b6a1b",
    warning="#7d5700",
    error="#a82317",
    foreground="#2a2218",
    background="#f8f1e1",
    surface="#f0e6cf",
    panel="#e2d3b0",
    dark=False,
    variables={"frame": "#a8956f", "quiet": "#6b5d45"},
)
