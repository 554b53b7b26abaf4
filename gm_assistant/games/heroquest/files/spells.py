"""The Dread spells that a file may give a monster."""

from gm_assistant.api.game import slug

from ..magic import dread_spells, mind_spells

SPELLS = (*dread_spells.SPELLS, *mind_spells.SPELLS.values())
SPELLINGS = {slug(each): each for each in SPELLS} | {"cloud-of-chaos": "Cloud of Dread", "mind-blast": "Mind Burst"}
"""Each spell by its name as a slug, and by its name in 1990."""


def as_we_spell(name: str) -> str:
    """Any other name stays as it is."""
    squeezed = {form.replace("-", ""): each for form, each in SPELLINGS.items()}
    return squeezed.get(slug(name).replace("-", ""), name)
