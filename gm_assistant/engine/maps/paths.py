"""Shortest ways, across any kind of map."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

T = TypeVar("T", bound=Hashable)


def paths_from(start: T, onward: Callable[[T], Iterable[T]]) -> dict[T, tuple[T, ...]]:
    """A shortest path to everywhere that can be reached, nearest first. A path leaves out its start."""
    paths: dict[T, tuple[T, ...]] = {start: ()}
    frontier = deque([start])
    while frontier:
        here = frontier.popleft()
        for step in onward(here):
            if step not in paths:
                paths[step] = (*paths[here], step)
                frontier.append(step)
    return paths
