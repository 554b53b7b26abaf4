"""Saves hold the ids of places, markers, endings and cards, so no label may decide one."""

import ast
from dataclasses import replace
from pathlib import Path

from msgspec import structs

from gm_assistant.api.game import Catalogue
from gm_assistant.engine.run.scenario import Scenario
from tests.support import PLUGINS, Play

ROOT = Path(__file__).parents[2]
SAVED_BY_ID = ("Place", "place", "marker", "ending", "encounter")


def test_no_id_that_a_save_may_hold_has_changed(snapshot):
    ids = {
        each.id: [
            " ".join(each.place_names),
            " ".join(each.quest.markers),
            " ".join(ending.id for ending in each.endings),
        ]
        for each in PLUGINS.catalogue(unlisted=True).scenarios
    }
    assert ids == snapshot


def catalogues():
    return [
        (name, each) for name, game in PLUGINS.games().items() for each in (game.sheets.items, *game.sheets.catalogues)
    ]


def test_no_cards_id_has_changed(snapshot):
    assert {f"{game}: {each.label}": " ".join(each.entries) for game, each in catalogues()} == snapshot


def test_every_bundled_id_is_written_out():
    sources = [*(ROOT / "scenarios").rglob("*.py"), *(ROOT / "gm_assistant" / "games").rglob("*.py")]
    calls = [(path, node) for path in sources for node in ast.walk(ast.parse(path.read_bytes()))]
    declared = [
        (path, node)
        for path, node in calls
        if isinstance(node, ast.Call) and ast.unparse(node.func).rpartition(".")[2] in SAVED_BY_ID
    ]
    assert len(declared) > 100
    assert [(path.name, node.lineno) for path, node in declared if "id" not in [k.arg for k in node.keywords]] == []
    assert [card.name for _, each in catalogues() for card in each if not card.given_id] == []


def test_a_card_that_is_reworded_is_still_on_the_sheet_with_its_numbers():
    game = Play("heroquest/tumultuous-halls", heroes=2).do("give-item", hero="hero-1", item="helmet")
    game.do("give-item", hero="hero-1", item="Gran's ladle")
    saved = game.session.document
    assert saved["figures"]["hero-1"]["belongings"] == ["broadsword", "helmet", "Gran's ladle"]
    quest = game.session.scenario.quest_to_lend()
    items = [structs.replace(each, name=each.name.replace("Helmet", "Iron hat")) for each in quest.game.sheets.items]
    quest.game = replace(quest.game, sheets=replace(quest.game.sheets, items=Catalogue("Item", items)))
    hero = Scenario("heroquest/reworded", quest).decode(saved).figures["hero-1"]
    assert (hero.belongings, hero.defend) == (["Broadsword", "Iron hat", "Gran's ladle"], 3)
