"""The printed boards, as areas with the borders between them."""

from functools import cache

from gm_assistant.api.game import Card, load_data

MOST_AREAS = 34
MOST_CHAMBERS = 5
"""As many as the Citadel has trap doors."""


class BoardArea(Card, frozen=True):
    at: tuple[int, int]
    level: int = 0
    about: str = ""
    sees: tuple[int, ...] = ()


class Board(Card, frozen=True):
    links: dict[str, list[tuple[int, int]]]
    areas: dict[int, BoardArea]


@cache
def boards() -> dict[str, Board]:
    return load_data(__file__, "boards.toml", dict[str, Board])


def area_id(number: int) -> str:
    return f"area-{number}"


def chamber_id(number: int) -> str:
    return f"chamber-{number}"
