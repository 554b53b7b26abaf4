"""The geometry of maps. Nothing here draws.

There are two kinds, a `Grid` and a `Graph`. A cursor asks the same things of both, by points.
"""

from .graph import Graph
from .grid import Grid

Map = Grid | Graph
