"""What opens over a screen: lists, lines to type, the help, the look-up, the roller and the recap.

A dialog that has one use is imported where it opens, so that the first frame does not wait for it.
"""
