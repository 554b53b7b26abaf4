"""Look-up entries for the unit tiles and the skills, written out from their data."""

from gm_assistant.api.game import Rules, load_data

from .cards import UNITS, UnitCard
from .state import ConanState

RULES: Rules[ConanState] = Rules()
SKILLS = load_data(__file__, "skills.toml", dict[str, str])
_COLOURS = {"R": "red", "O": "orange", "Y": "yellow"}


def _die(code: str) -> str:
    return _COLOURS[code[0]] + (" with a free reroll" if code.endswith("*") else "")


def _describe(unit: UnitCard) -> str:
    dice = ", ".join(map(_die, unit.melee.split()))
    skills = " ".join(f"{name}: {SKILLS[name]}" for name in unit.skills.split(", "))
    return f"Move {unit.move}, armour {unit.armour}. Melee dice: {dice}. {skills}"


# Some scenarios have a rule named after a unit, so a tile's heading is not the bare name.
for _unit in UNITS.values():
    RULES.section(f"{_unit.name} tile", _describe(_unit))
for _skill, _effect in SKILLS.items():
    RULES.section(_skill, _effect)
