"""The base game with no expansion, a quest's own monster, and a second encounter."""

from dataclasses import dataclass
from typing import ClassVar

import pytest

from gm_assistant.api import Quest
from gm_assistant.api.descent import BASE_GAME, DESCENT, HEROES_WIN, BaseState, DescentState, Monster, Stats
from gm_assistant.engine.run.scenario import Scenario
from gm_assistant.engine.views.rule_search import topics
from tests.support import Play

CARD = Stats(speed=3, health=7, defence="black", attack="blue red", abilities="Reach; Cackle")
HAG = Monster("Hag of the bog", "Hags of the bog", 1, (1, 2, 3), (1, 1, 1), (CARD, CARD), (CARD, CARD))


def crypt(game, base):
    @dataclass
    class State(base):
        OWN_MONSTERS: ClassVar = {"hag": HAG}

    quest = Quest(game, "Crypt", State)
    first = quest.encounter("Above")
    quest.encounter("Below")
    bog = first.place("Bog")
    first.setup(lambda table: table.state.muster("hag", bog))
    first.ending(HEROES_WIN, "She is dead.", holds=lambda s: s.is_defeated("elite-hag"), rule="Victory")
    return Play(Scenario("descent/crypt", quest), heroes=3, names="Grisban")


def headings(game):
    return {each.heading: each.text for each in topics(game.session.viewer(), game.view)}


def test_the_base_game_has_nothing_of_the_trollfens():
    game = crypt(BASE_GAME, BaseState)
    assert game.asked == []
    assert "Secret Passage" not in game.checklist
    assert "explore-secret-room" not in game.offered
    assert "Zombie" in headings(game)
    assert {"Harpy", "Bol'Goreth", "Secret Rooms"}.isdisjoint(headings(game))


@pytest.mark.parametrize("box", [(BASE_GAME, BaseState), (DESCENT, DescentState)])
def test_a_quests_own_monster_is_mustered_reinforced_and_looked_up(box):
    game = crypt(*box)
    assert [game["hag-2.health"], game["hag-3.health"], game["elite-hag.name"]] == [7, None, "Elite hag of the bog"]
    assert game.warns("place-monster", monster="hag")
    assert game.do("defeat", target="hag-1").do("place-monster", monster="hag")["hag-3.place"] == "bog"
    assert "Health 7" in headings(game)["Hag of the bog"]


def test_a_card_with_an_unknown_die_is_refused():
    with pytest.raises(ValueError, match='not "gray"'):
        Stats(speed=3, health=7, defence="gray", attack="blue", abilities="")


def test_heroes_keep_their_wounds_into_the_next_encounter_and_monsters_stay_behind():
    game = crypt(DESCENT, DescentState).do("damage", target="hero-1", amount=5).do("explore-secret-room")
    game.do("defeat", target="elite-hag")
    assert (game["hero-1.health"], game["hero-1.place"], game["hag-1.status"]) == (9, "entrance", "gone")
    assert game["secret-room-open"] is False
