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
    variables={
        "frame": "#6b5c45",
        "quiet": "#a3977f",
        "sleeper": "#c08f88",
        "tint-bare": "#2a261f",
        "tint-brown": "#3b3026",
        "tint-blue": "#28323e",
        "tint-green": "#2d3727",
        "tint-plum": "#3a2a35",
        "tint-water": "#1d3d55",
        "tint-lit": "#54431a",
    },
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
    variables={
        "frame": "#a8956f",
        "quiet": "#6b5d45",
        "sleeper": "#8c5048",
        "tint-bare": "#ebe2cc",
        "tint-brown": "#ead4b2",
        "tint-blue": "#d5dfe8",
        "tint-green": "#d9e3c2",
        "tint-plum": "#e9d5df",
        "tint-water": "#b3d5ea",
        "tint-lit": "#f5dc8c",
    },
)
