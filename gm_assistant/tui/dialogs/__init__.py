"""What opens over a screen: lists, lines to type, the help, the look-up, the roller and the recap."""
