import re
from pathlib import Path

import pytest

from gm_assistant.plugins import BUNDLED
from tests.support import PLUGINS

NAMES = [
    f"{game}/{path.stem.replace('_', '-')}"
    for game in ("descent", "conan")
    for path in sorted((BUNDLED / game).glob("[!_]*.py"))
]
GENERIC = {"Setup", "Ending by hand", "Turn order"}


def entries(name):
    return {each.rule: each.text for each in PLUGINS.find(name).explanations}


@pytest.mark.parametrize("name", NAMES)
def test_every_cited_heading_has_one_entry(name):
    scenario = PLUGINS.find(name)
    source = Path(BUNDLED, f"{name.replace('-', '_')}.py").read_text(encoding="utf-8")
    cited = {each.rule for each in scenario.rules} | set(re.findall(r'rule="([^"]+)"', source))
    # Conan has no conditions, and a campaign has no figures between its quests.
    unused = {"Combat", "Movement", "Conditions"} if scenario.is_camp else {"Conditions"} if "conan" in name else set()
    assert cited - GENERIC - unused - set(entries(name)) == set()
    assert len(entries(name)) == len(scenario.explanations)


@pytest.mark.parametrize(
    ("name", "heading", "words"),
    [
        ("descent/ghost-town", "Sarcomant", "Also called Flesh Moulder."),
        ("descent/ghost-town", "Sarcomant", "Act II elite: Health 7"),
        ("descent/ghost-town", "Shadow dragon", "Fire Breath: the attack covers"),
        ("descent/ghost-town", "Healing Vial", "Also called Curative Vial."),
        ("descent/ghost-town", "Poisoned", "A monster: takes 1 damage"),
        ("conan/on-the-edge", "Deep Ones tile", "Move 2, armour 3. Melee dice: red, yellow with a free reroll. Reach:"),
    ],
)
def test_entries_are_written_from_the_cards(name, heading, words):
    assert words in entries(name)[heading]
