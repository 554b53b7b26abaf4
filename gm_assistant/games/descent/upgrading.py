"""What has changed in a Descent save since format 1."""

from collections.abc import Mapping
from typing import Any

from gm_assistant.api.game import slug

from .data.cards import HeroSheet

_SKILL_BONUSES = {
    "health": {"brute": 4, "stalwart": 2, "focused-insights": 2, "upper-hand": 2},
    "stamina": {"iron-will": 1, "upper-hand": 1},
}


def upgrade(hero_sheets: Mapping[str, HeroSheet], document: dict[str, Any]) -> None:
    for figure in document.get("figures", {}).values():
        if figure.get("kind") in hero_sheets and not figure.get("stamina"):
            figure["stamina"] = hero_sheets[figure["kind"]].stamina
        if figure.get("kind") in hero_sheets:
            _count_skills_added_by_hand(figure, hero_sheets[figure["kind"]])


def _count_skills_added_by_hand(figure: dict[str, Any], sheet: HeroSheet) -> None:
    """Skills now raise the maxima by themselves. One that the table had raised already is not raised twice."""
    skills = slug(figure.get("skills", ""))
    for track, maximum, printed in (("health", "full-life", sheet.health), ("stamina", "stamina", sheet.stamina)):
        due = sum(bonus for skill, bonus in _SKILL_BONUSES[track].items() if skill in skills)
        counted = figure.get(f"gear-{track}", 0)
        if by_hand := max(0, min(due, figure.get(maximum, 0) - printed - counted)):
            figure[f"gear-{track}"] = counted + by_hand
