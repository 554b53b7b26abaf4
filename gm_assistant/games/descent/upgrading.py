"""What has changed in a Descent save since format 1."""

from collections.abc import Mapping
from typing import Any

from .data.cards import HeroSheet


def upgrade(hero_sheets: Mapping[str, HeroSheet], document: dict[str, Any]) -> None:
    for figure in document.get("figures", {}).values():
        if figure.get("kind") in hero_sheets and not figure.get("stamina"):
            figure["stamina"] = hero_sheets[figure["kind"]].stamina
