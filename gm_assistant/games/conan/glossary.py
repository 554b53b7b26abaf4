"""Look-up entries for the unit tiles and the skills, written out from their data."""

from gm_assistant.api.game import Rules

from .cards import SKILLS, UNITS, UnitCard
from .state import ConanState

RULES: Rules[ConanState] = Rules()


def _describe(unit: UnitCard) -> str:
    skills = " ".join(f"{name}: {SKILLS[name]}" for name in unit.skills.split(", "))
    return f"{unit.numbers()}. {skills}"


# Some scenarios have a rule named after a unit, so a tile's heading is not the bare name.
for _unit in UNITS.values():
    RULES.section(f"{_unit.name} tile", _describe(_unit))
for _skill, _effect in SKILLS.items():
    RULES.section(_skill, _effect)
