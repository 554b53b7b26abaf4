"""The look-up entries of HeroQuest, Tainted Grail and Dungeon Degenerates: complete, and giving nothing away."""

import pytest

from gm_assistant.engine.visibility import Audience
from tests.support import PLUGINS, SCENARIOS, Play

GAMES = ("heroquest", "tainted-grail", "degenerates")
QUESTS = [each for each in SCENARIOS if each.startswith(GAMES) and not each.endswith("/campaign")]
DUNGEONS = (
    "infiltrating-the-fortress", "beyond-the-gate", "lair-of-the-ogre-horde", "tumultuous-halls", "pit-of-dread",
    "fortress-of-the-ogre-lord", "flight-to-the-surface",
)  # fmt: skip
ARENAS = ("tournament", "tournament-gauntlet", "proven-worthy", "glory-and-gold")


def entries(game, audience=Audience.GAME_MASTER):
    return {each.rule: each.text for each in game.session.viewer(audience).explanations()}


@pytest.mark.parametrize("quest", [*QUESTS, "heroquest/imported"])
def test_every_cited_heading_has_one_entry(quest):
    scenario = PLUGINS.find(quest)
    headings = [each.rule for each in scenario.explanations]
    cited = {each.rule for each in scenario.rules} | {each.rule for each in scenario.schema.values.values()}
    assert cited - set(headings) - {"", None, "Setup", "Ending by hand"} == set()
    assert len(headings) == len(set(headings))


@pytest.mark.parametrize("quests", [DUNGEONS, ARENAS])
def test_the_players_list_is_the_same_whatever_the_quest_holds(quests):
    first, *others = (entries(Play(f"heroquest/{each}"), Audience.PLAYERS) for each in quests)
    assert all(each == first for each in others)


def test_zargon_can_look_up_a_note_and_its_monsters():
    game = Play("heroquest/fortress-of-the-ogre-lord")
    found = entries(game)
    assert all(words in found["Note D"] for words in ("Ekur's hall", "Body 10", "450 gold"))
    assert "Body 10" in found["Ekur"]
    assert "Body 10" not in repr(entries(game, Audience.PLAYERS))


def test_a_monster_goes_by_its_old_name_too():
    found = entries(Play("heroquest/tournament"), Audience.PLAYERS)
    assert found["Abomination"] == "Attack 3, Defend 3, move 6, Body 2, Mind 3. Also called Fimir."


def test_only_the_errands_that_were_rolled_are_listed():
    found = entries(Play("degenerates/serve-the-scroglin-king", purple_die=1, green_die=6))
    errands = {"Crush the Rebels", "Hunter Hunted", "Offerings for the Swamp Spirits", "Escort the Young"}
    assert errands & found.keys() == {"Crush the Rebels", "Escort the Young"}
