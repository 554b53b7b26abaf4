"""The Dread spells that a file may give a monster."""

from gm_assistant.api.game import slug

from ..magic import dread_spells, mind_spells
from .keys import squeezed

SPELLS = (*dread_spells.SPELLS, *mind_spells.SPELLS.values())
SPELLINGS = {slug(each): each for each in SPELLS} | {"cloud-of-chaos": "Cloud of Dread", "mind-blast": "Mind Burst"}
"""Each spell by its name as a slug, and by its name in 1990."""


def as_we_spell(name: str) -> str:
    """Any other name stays as it is."""
    return next((each for form, each in SPELLINGS.items() if squeezed(form) == squeezed(name)), name)
