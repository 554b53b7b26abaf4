"""Exploring, and the notes that a long campaign keeps."""

from gm_assistant.engine.model.visibility import Audience
from gm_assistant.engine.views.rule_search import search, topics
from tests.support import Play
from tests.tui.driver import in_the_app, playing

QUEST = "tainted-grail/red-death"
TRAYS = ("do choose-character hero=hero-1 character=beor", "do choose-character hero=hero-2 character=ailei")


def with_trays():
    game = Play(QUEST, heroes=2)
    for line in TRAYS:
        game.run(line)
    return game


def found(game, query):
    every = topics(game.session.viewer(Audience.PLAYERS), game.players)
    return {each.heading: each.text for each in search(every, query)}


def test_exploring_costs_each_explorer_1_energy_and_warns_at_none():
    game = with_trays().do("explore").do("explore", hero="hero-2")
    assert (game["hero-1.energy"], game["hero-2.energy"]) == (5, 5)
    assert game.set("hero-1.energy", 0).warns("explore", hero="hero-1")


def test_a_location_keeps_its_name_note_and_day_once_it_is_discarded():
    game = with_trays().next().run("do reveal-location number=402 name=Docks").do("travel", to="402").do("explore")
    game.do("note-location", text="a boat under the pier").do("travel", to="401").do("discard-location", number="402")
    assert found(game, "pier") == {"Location 402, Docks": "explored on day 2 · a boat under the pier"}
    assert found(game, "old port")["Location 408, Old Port"] == "not explored"
    assert "a boat" not in game.says
    assert "402 Docks: explored on day 2 · a boat under the pier" in game.do("travel", to="402").says


def test_with_no_map_exploring_asks_where_and_a_note_goes_to_that_location():
    game = with_trays().next().do("explore", number="417").do("note-location", text="a well")
    assert found(game, "a well")["Location 417"] == "explored on day 2 · a well"


def test_statuses_and_secrets_are_found_and_laid_out_too():
    game = with_trays().do("gain-status", status="Old Debt", part=4).do("gain-secret", number=62, holder="hero-2")
    assert found(game, "debt") == {"Status: Old Debt": "The party has part 4 of this status."}
    assert found(game, "secret 62")["Secret 62"] == "Ailei has it."
    laid_out = game.do("note-location", text="fog").do("give-item", hero="hero-1", item="Axe").do("pack-away").says
    for known in ("Age 2, Old Debt 4", "Secret 62", "401 Mist-Covered Sea: fog", "Beor has Axe", "Beor has 3 Food"):
        assert known in laid_out


def test_the_title_bar_keeps_the_danse_and_volition_in_sight():
    game = with_trays().do("go-to-verse", verse=100, danse_location=430)
    assert game.view.caption == "Danse 430, Up the City"
    assert game.do("go-to-verse", verse=820).view.caption == "Danse 436, Down the City · 12 Volition"


@in_the_app
async def test_travel_to_a_number_that_is_typed_places_and_names_it(library):
    async with playing(library, QUEST, *TRAYS, heroes="2") as terminal:
        await terminal.press("m 4 0 5 enter tab tab D o c k s enter enter")
        assert (terminal.view.values["hero-2.location"], terminal.view.values["hero-2.energy"]) == (405, 6)
        assert "405 Docks" in [each.name for each in terminal.view.graph.nodes]


@in_the_app
async def test_a_fight_starts_from_one_form_and_space_passes_the_activation(library):
    async with playing(library, QUEST, *TRAYS, heroes="2") as terminal:
        assert "could be Fear or Ferocity" in await terminal.press("e 8 tab e l space f e")
        assert "It is Ailei's Activation" in await terminal.press("r tab 4 tab right enter")
        await terminal.press("a 3 enter d enter 2 enter space")
        expected = {
            "traits": "elusive, ferocity",
            "ferocity": 4,
            "combat-pool": 3,
            "hero-2.health": 5,
            "active": "hero-1",
        }
        assert expected.items() <= terminal.view.values.items()
