"""Energy, Food and Terror on the sheets."""

import pytest

from tests.support import Play


def with_beor(**given):
    return Play("tainted-grail/red-death", heroes=2, **given).do("choose-character", character="beor")


def tracks(game):
    return tuple(game[f"hero-1.{each}"] for each in ("health", "energy", "terror", "food"))


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ((7, 3, 2, 1), (8, 6, 1, 0)),  # He eats, and all his Energy comes back.
        ((9, 1, 0, 2), (9, 5, 0, 1)),  # Exhausted, he gains only 4.
        ((9, 3, 0, 0), (9, 4, 0, 0)),  # Hunger takes his Energy first.
        ((9, 0, 0, 0), (8, 4, 0, 0)),  # With none to take, it takes Health.
        ((2, 2, 0, 1), (3, 3, 0, 0)),  # His Energy cannot pass his Health.
    ],
)
def test_the_rest_at_the_end_of_a_day(before, after):
    game = with_beor()
    for name, value in zip(("health", "energy", "terror", "food"), before, strict=True):
        game.set(f"hero-1.{name}", value)
    assert tracks(game.do("eat-and-rest")) == after
    assert game.warns("eat-and-rest")


@pytest.mark.parametrize("rests", [True, False])
def test_exhaustion_costs_one_miasma_whether_or_not_the_rest_is_entered(rests):
    game = with_beor(coffin_dance=True, coffin_exhaustion=True).do("reveal-miasma").set("hero-1.energy", 1)
    assert game.do("eat-and-rest", times=int(rests)).next()["miasma-dial"] == 2


def test_a_wound_holds_energy_down_and_there_is_no_travel_without_any():
    game = with_beor().do("damage", target="hero-1", amount=7)
    assert tracks(game)[:2] == (2, 2)
    assert game.set("hero-1.energy", 0).warns("travel", to=408)


def test_an_affinity_icon_and_a_secret_go_to_one_character():
    game = with_beor().do("affinity-icon", icon="terror", hero="hero-2").do("gain-secret", number=115, holder="hero-2")
    assert (game["hero-2.terror"], game["hero-2.secrets"], game["secrets"]) == (1, "115", "")


def test_the_next_pick_is_for_the_first_empty_seat():
    game = with_beor().do("choose-character", character="ailei")
    assert (game["hero-1.name"], game["hero-2.name"]) == ("Beor", "Ailei")


def test_ending_the_day_eats_and_rests_once():
    tired = with_beor().set("hero-1.energy", 2).set("hero-1.health", 7)
    assert tracks(tired.next()) == (8, 6, 0, 2)
    assert tracks(with_beor().do("eat-and-rest").next()) == (9, 6, 0, 2)
    assert tracks(with_beor().next(all_eat=False)) == (9, 4, 0, 3)


def test_a_characters_menu_has_only_what_fits_the_moment():
    def menu(game):
        watched = {"choose-character", "affinity-icon", "travel", "explore"}
        return {each.action for each in game.view.menus["hero-1"]} & watched

    assert menu(with_beor()) == {"travel", "explore"}
    assert menu(with_beor().do("start-encounter", value=5)) == {"affinity-icon"}
