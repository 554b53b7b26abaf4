"""Ticking off heroes and groups, reinforcements, and an encounter from another book."""

import pytest

from tests.support import Play


def worms():
    return Play("descent/food-for-worms", heroes=2, names="Grisban,Jain")


def test_a_group_is_ticked_off_whole_and_shows_a_card_for_each_rank():
    game = worms().until("overlord").do("activate", target="zombie-2")
    assert [game[f"{each}.activated"] for each in ("zombie-1", "elite-zombie", "bolgoreth")] == [True, True, False]
    assert "Zombie: Speed 3 · defence brown" in game.says
    assert "Elite zombie: Speed 3" in game.says
    assert game.warns("activate", target="zombie-1")
    assert game.until("heroes")["zombie-1.activated"] is False


def test_a_turn_is_offered_only_to_those_who_have_yet_to_act():
    game = worms().do("activate", target="hero-1")
    rows = [(figure, row) for figure, menu in game.view.menus.items() for row in menu if row.action == "activate"]
    assert [figure for figure, row in rows if not row.is_forbidden] == ["hero-2"]
    assert game.warns("activate", target="zombie-1")


@pytest.mark.parametrize(
    ("figure", "condition", "passed", "value", "after", "left"),
    [
        ("hero-1", "poisoned", False, "health", 13, "poisoned"),
        ("hero-1", "poisoned", True, "health", 14, ""),
        ("hero-1", "diseased", False, "fatigue", 1, "diseased"),
        ("hero-1", "stunned", False, "health", 14, ""),
        ("zombie-1", "diseased", True, "health", 2, "diseased"),
        ("bolgoreth", "diseased", False, "health", 11, "diseased"),
        ("bolgoreth", "poisoned", True, "health", 12, ""),
    ],
)
def test_a_condition_is_resolved_as_a_turn_starts(figure, condition, passed, value, after, left):
    game = worms().do("condition", target=figure, condition=condition)
    if not figure.startswith("hero"):
        game.until("overlord")
    game.do("activate", target=figure, passed=passed)
    assert (game[f"{figure}.{value}"], game[f"{figure}.conditions"]) == (after, left)


def test_disease_past_stamina_is_damage():
    game = worms().set("hero-1.fatigue", 4).do("condition", target="hero-1", condition="diseased")
    assert game.do("activate", target="hero-1", passed=False)["hero-1.health"] == 13


def test_immobilized_ends_with_the_figures_own_turn():
    game = worms().do("condition", target="hero-1", condition="immobilized").do("activate", target="hero-1")
    assert game["hero-1.conditions"] == "immobilized"
    assert game.do("activate", target="hero-2")["hero-1.conditions"] == ""
    game.do("condition", target="hero-1", condition="immobilized").until("overlord")
    assert game["hero-1.conditions"] == "immobilized"


def test_a_knocked_out_hero_spends_the_turn_standing_up():
    game = worms().do("defeat", target="hero-2").do("activate", target="hero-2", hearts=4)
    assert (game["hero-2.health"], game["hero-2.activated"]) == (4, True)


def test_a_reinforcement_takes_one_key_and_keeps_to_both_limits():
    game = Play("descent/food-for-worms", heroes=4).do("defeat", target="zombie-1").until("overlord")
    assert [each.id for each in game.view.actions if each.key == "p"] == ["reinforce"]
    assert game.do("reinforce").asked == []
    assert (game["zombie-5.health"], game["zombie-6.health"]) == (3, None)
    game.do("defeat", target="zombie-2").do("defeat", target="zombie-3").do("reinforce")
    assert (game["zombie-6.health"], game["zombie-7.health"]) == (3, None)
    assert "reinforce" not in game.offered


def test_an_open_group_is_named_from_the_checklist():
    game = Play("descent/ghost-town").run("undo")
    assert [each.id for each in game.view.actions if each.key == "p"] == ["open-group"]
    assert game.do("open-group", at="campsite", monster="ettin")["elite-ettin.health"] == 8


def test_any_encounter_takes_groups_and_figures_from_other_boxes():
    game = Play("descent/encounter", heroes=3, act=2).do("add-group", monster="barghest")
    assert (game["barghest-2.health"], game["elite-barghest.health"]) == (6, 8)
    game.do("add-group", monster="other", name="Fire Imp", normal=2, normal_health=2, elite=1, elite_health=4)
    game.do("add-figure", role="lieutenant", name="Splig", health=9)
    assert [game[f"{each}.health"] for each in ("fire-imp-2", "fire-imp-3", "figure-1")] == [2, 4, 9]
    assert game.until("overlord").do("activate", target="fire-imp-1")["fire-imp-3.activated"] is True
    assert game.do("clear-the-map")["barghest-2.health"] is None


def test_an_encounter_counts_towards_the_rumor_campaigns_act():
    game = Play("descent/rumor-campaign", heroes=2).do("play-encounter", name="A Fat Goblin").next()
    assert game.view.title == "A Fat Goblin"
    game.do("end", result="heroes").do("next-quest")
    assert [game[f"campaign.{each}"] for each in ("act-quests", "hero-xp", "overlord-xp")] == [1, 1, 1]
    assert game["campaign.results"] == "A Fat Goblin: the heroes win"
