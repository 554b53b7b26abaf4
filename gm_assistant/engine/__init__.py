"""Rules as transactions over plain data. It does no I/O and knows no game.

From the bottom up, its folders are `dice`, `maps`, `model`, `declare`, `run`, `views` and `session`. Each imports only
from those before it. Games and quests reach it through `gm_assistant.api`.
"""
