"""Equipping, exhausting and refreshing cards, and the abilities that a quest adds."""

from dataclasses import dataclass

import pytest

from gm_assistant.api import Quest
from gm_assistant.api.descent import (
    DEFENCE_ROLLED,
    DESCENT,
    ON_THE_MAP,
    Ability,
    DescentState,
    Gain,
    Monster,
    Stats,
)
from gm_assistant.cli import main
from gm_assistant.engine.run.scenario import Scenario
from tests.support import Play


def fight(items="", skills=""):
    game = Play("descent/encounter", heroes=2, names="Grisban,Jain").do("add-group", monster="zombie")
    return game.set("hero-1.items", items).set("hero-1.skills", skills).set("elite-zombie.max-health", 20)


def equipped(game):
    return {each.name for each in game.session.viewer().state.figures["hero-1"].equipped}


@pytest.mark.parametrize(
    ("items", "in_use"),
    [
        ("Iron Shield, Iron Spear, Sling", {"Iron Spear", "Sling"}),
        ("Iron Shield, Iron Battleaxe", {"Iron Battleaxe"}),
        ("Iron Battleaxe, Iron Shield", {"Iron Battleaxe"}),
        ("Chainmail, Leather Armor", {"Leather Armor"}),
        ("Lucky Charm, Ring of Power, Mapstone", {"Ring of Power", "Mapstone"}),
        ("Belt of Alchemy, Belt of Strength", {"Belt of Strength"}),
    ],
)
def test_a_hero_equips_two_hands_one_armour_and_two_others(items, in_use):
    assert equipped(fight(items)) == in_use


def test_only_equipped_armour_adds_health():
    game = fight("Leather Armor, Chainmail")
    assert game["hero-1.max-health"] == 14
    assert game.do("equip", hero="hero-1", item="leather-armor")["hero-1.max-health"] == 15


def test_an_exhausted_card_is_not_offered_until_its_owners_next_turn():
    game = fight("Wooden Shield").until("overlord")
    blow = {"attacker": "zombie-1", "target": "hero-1", "hearts": 2, "shields": 0}
    assert game.do("attack", wooden_shield=True, **blow)["hero-1.health"] == 13
    assert "wooden-shield" not in game.do("attack", **blow).asked
    assert "wooden-shield" in game.until("overlord").do("attack", **blow).asked


def test_a_feat_is_used_once_in_an_encounter():
    feat = {"hero": "hero-1", "card": "heroic-feat", "target": "elite-zombie", "hearts": 2}
    game = fight().do("use-skill", **feat).until("heroes")
    assert game.warns("use-skill", **feat)


def test_a_skill_that_would_pass_stamina_warns():
    game = fight("Iron Spear", "Rage").set("hero-1.fatigue", 4)
    assert game.warns("use-skill", hero="hero-1", card="rage")


def test_a_surge_for_range_is_the_default_when_it_saves_the_shot():
    dice = {"distance": 4, "range": 3, "hearts": 3, "surges": 1, "shields": 1}
    game = fight("Arcane Bolt").do("attack", attacker="hero-1", target="elite-zombie", **dice)
    assert game["elite-zombie.health"] == 18


IRONSKIN = Ability("Ironskin", "it ignores Pierce, and gains no condition", immune_to=["stunned"])


@IRONSKIN.on(DEFENCE_ROLLED)
def ironskin(attack, use):
    return Gain(ignores_pierce=True)


def test_a_quest_adds_an_ability_in_one_place():
    golem = Stats(speed=3, health=9, defence="black", attack="blue red", abilities="Ironskin; surge: +2")

    @dataclass
    class State(DescentState):
        OWN_ABILITIES = (IRONSKIN,)
        OWN_MONSTERS = {"golem": Monster("Golem", "Golems", 1, (1, 1, 1), (0, 0, 0), (golem, golem), (golem, golem))}  # noqa: RUF012

    quest = Quest(DESCENT, "The Foundry", State)
    quest.section("Set-up")
    quest.setup(lambda table: table.state.muster("golem", ON_THE_MAP))
    game = Play(Scenario("descent/foundry", quest), heroes=2, names="Grisban,Jain")
    blow = {"attacker": "hero-1", "target": "golem-1", "hearts": 4, "shields": 2}
    assert game.set("hero-1.items", "Iron Battleaxe").do("attack", surges=0, **blow)["golem-1.health"] == 7
    game.set("hero-1.items", "Iron Mace").do("attack", surges=1, surge="stun", **blow)
    assert (game["golem-1.health"], game["golem-1.conditions"]) == (5, "")


def test_check_names_a_word_that_is_no_ability(tmp_path, capsys):
    path = tmp_path / "foundry.py"
    path.write_text(
        """
from dataclasses import dataclass
from gm_assistant.api import Quest
from gm_assistant.api.descent import DESCENT, DescentState, Monster, Stats

HAG = Stats(speed=3, health=7, defence="black", attack="blue red", abilities="Peirce 1")

@dataclass
class State(DescentState):
    OWN_MONSTERS = {"hag": Monster("Hag", "Hags", 1, (1, 2, 3), (1, 1, 1), (HAG, HAG), (HAG, HAG))}

quest = Quest(DESCENT, "The Foundry", State)
""",
        encoding="utf-8",
    )
    assert main(["check", str(path)]) == 1
    printed = "".join(capsys.readouterr())
    assert "Peirce 1" in printed
    assert "Did you mean Pierce?" in printed


def test_a_shield_and_the_skill_that_spares_it_do_not_add_up():
    blow = {"attacker": "zombie-1", "target": "hero-1", "hearts": 3, "shields": 0}
    game = fight("Wooden Shield", "Defense Training").do("attack", wooden_shield=True, defense_training=True, **blow)
    assert game["hero-1.health"] == 12


def test_a_surge_goes_on_damage_for_the_others_that_are_hit():
    game = fight("Chipped Greataxe", "Whirlwind")
    game.do("use-skill", hero="hero-1", card="whirlwind", target="zombie-1", hearts=3, surges=1, shields=0, also="all")
    assert game["elite-zombie.health"] == 16


def test_a_hero_is_told_what_new_armour_puts_out_of_use():
    assert "puts away the Arcane Bolt" in fight("Iron Mace, Arcane Bolt").do("give-item", item="chainmail").says
