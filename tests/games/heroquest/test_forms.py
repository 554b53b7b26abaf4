"""The rolls that are entered together, and the lists of set-up."""

from gm_assistant.engine.model.visibility import Audience
from gm_assistant.engine.session.session import Session
from tests.games.heroquest.dungeons import dungeon
from tests.support import PLUGINS, Play
from tests.tui.driver import in_the_app, playing

DUNGEON = "heroquest/tumultuous-halls"
ALONE = {"enemy_played_by": "assistant"}


def form(game, audience=Audience.GAME_MASTER, **entered):
    return game.session.try_the_form({name.replace("_", "-"): str(each) for name, each in entered.items()}, audience)


def test_an_attack_shows_its_sum_and_warns_of_more_than_the_dice_can_show():
    game = Play(DUNGEON).do("place-monsters", monsters="1 mummy")
    game.send("do attack attacker=hero-1 target=mummy-1")
    assert form(game, skulls=3, shields=2).result == "3 skulls − 2 shields = 1. Mummy 5 is left with 1 of 2."
    assert [len(form(game, skulls=a, shields=b).warnings) for a, b in ((3, 4), (4, 4), (3, 5))] == [0, 1, 1]


def test_the_sum_keeps_a_named_monsters_body_and_phases_to_itself():
    game = Play("heroquest/glory-and-gold").set("gruzbella.body", 1).do("activate", target="gruzbella")
    game.send("do attack attacker=hero-1 target=gruzbella")
    assert form(game, skulls=3, shields=0).result.endswith("Gruzbella drops to 0 Body.")
    assert form(game, Audience.PLAYERS, skulls=3).result == ""


def test_the_assistants_roll_is_a_field_that_is_filled_in():
    game = dungeon("Orc 3 2", at="2,2", **ALONE)
    game.send("next")
    own = str(game.players.question.default)
    assert form(game, Audience.PLAYERS).fields[0].value == own
    assert [each.value for each in form(game, Audience.PLAYERS, skulls=2).fields] == ["2", None]


def test_the_assistant_rolls_for_a_monster_against_fire():
    game = dungeon("Mummy 3 2", at="2,2", heroes=4, **ALONE)
    game.send("do cast caster=hero-4 spell=ball-of-flame target=mummy-1")
    assert (game.view.question.deliberate, game.view.question.roll.size) == (False, 2)
    assert form(game, soaked=1).result == "2 − 1 = 1. Mummy 5 is left with 1 of 2."


def test_mind_burst_is_one_form():
    game = Play("heroquest/pit-of-dread").do("read-note", note="a")
    game.send("do cast-mind-burst target=hero-4")
    assert form(game, caster_skulls=1, target_skulls=3).result == "1 skull against 3: Festral loses 2 Mind."


def from_lists(quest, *answers):
    game = Play.at(Session.start(PLUGINS.find(quest), {}))
    game.session.offer_lists()
    for each in answers:
        game.send(f"answer {each}")
    return game


def names(game):
    return [each.name for each in game.view.units if each.is_hero]


def test_the_usual_heroes_make_way_for_one_that_is_picked():
    assert names(from_lists(DUNGEON, 3, "skip", "little")) == ["Barbarian", "Dwarf", "Elf"]
    game = from_lists(DUNGEON, 3, "elf", "skip", "little")
    assert (names(game), game["hero-1.body"]) == (["Elf", "Barbarian", "Dwarf"], 6)


def test_a_newcomer_to_a_campaign_is_asked_and_nobody_else():
    game = from_lists("heroquest/campaign", 7, 1, "wizard", "little").next().do("leave").do("change-party", heroes=2)
    assert game.do("next-quest", plays="druid").asked == ["plays"]
    assert names(game) == ["Wizard", "Druid"]


@in_the_app
async def test_zargon_attacks_in_six_keys_and_a_hero_drinks_in_four(library):
    async with playing(
        library, DUNGEON, "do place-monsters monsters=orc to=on-the-board", "do open-supply-crate"
    ) as it:
        await it.press("4 a 1 3 0 enter")
        assert it.view.values["hero-1.body"] == 5
        await it.press("1 i 1 2")
        assert it.view.values["hero-1.body"] == 7
