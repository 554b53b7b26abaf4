import pytest

from gm_assistant.engine.model.visibility import Audience
from tests.support import Play

Q4, Q5, Q6, Q7 = "infiltrating-the-fortress", "beyond-the-gate", "lair-of-the-ogre-horde", "tumultuous-halls"
Q8, Q9, Q10 = "pit-of-dread", "fortress-of-the-ogre-lord", "flight-to-the-surface"


def start(quest, **given):
    return Play(f"heroquest/{quest}", **given)


@pytest.mark.parametrize(
    ("quest", "letter", "words", "gold", "potions", "body"),
    [
        (Q4, "a", "crossbow", 200, 2, 8),
        (Q4, "b", "swinging blade", 50, 0, 8),
        (Q4, "c", "orc in here can attack diagonally", 60, 0, 8),
        (Q4, "d", "Attack 3, Defend 5, move 0, Body 2, Mind 0", 0, 0, 8),
        (Q5, "a", "emeralds", 300, 0, 8),
        (Q5, "b", "300 gold", 300, 0, 8),
        (Q5, "c", "whole turn", 600, 1, 8),
        (Q5, "d", "opens the secret door", 0, 0, 8),
        (Q6, "a", "200 gold", 200, 0, 8),
        (Q6, "b", "1 or 2", 0, 0, 8),
        (Q6, "c", "Attack 6, Defend 5, move 4, Body 6, Mind 2", 0, 0, 8),
        (Q6, "d", "Attack 3, Defend 4, move 8, Body 1, Mind 5", 150, 2, 8),
        (Q6, "e", "spear", 900, 0, 7),
        (Q7, "a", "right-hand door", 0, 0, 8),
        (Q7, "b", "200 gold", 200, 0, 8),
        (Q7, "c", "chainmail", 0, 2, 8),
        (Q7, "d", "fireplace", 500, 0, 8),
        (Q8, "a", "Attack 4, Defend 5, move 6, Body 3, Mind 8", 0, 0, 8),
        (Q8, "b", "hollow book", 750, 0, 8),
        (Q8, "c", "abyss", 0, 0, 8),
        (Q9, "a", "jewelled cat", 200, 0, 8),
        (Q9, "b", "Attack 2, Defend 4, move 6, Body 1, Mind 4", 0, 0, 8),
        (Q9, "c", "poison gas", 2100, 0, 6),
        (Q9, "d", "Attack 6, Defend 6, move 4, Body 10, Mind 5", 0, 0, 8),
        (Q10, "a", "3 spare orcs", 0, 0, 8),
        (Q10, "b", "falling block", 0, 0, 8),
        (Q10, "c", "No monster may follow", 0, 0, 8),
    ],
)
def test_each_note_is_zargons_and_pays_once(quest, letter, words, gold, potions, body):
    game = start(quest).do("read-note", note=letter)
    assert words in game.says
    public = repr(
        [game.players, game.session.viewer(Audience.PLAYERS).explanations(), game.session.history.done[-1].public]
    )
    assert not any(secret in public for secret in (words, "Note ", "note-", "ffigy", "Nexrael", "Tograk", "Xenloth"))
    game.do("search-treasure", times=2, note=letter)
    assert (game["gold-found"], game["potions-found"], game["hero-1.body"]) == (gold, potions, body)


@pytest.mark.parametrize(
    ("quest", "words"),
    [
        (Q4, "4 goblins"),
        (Q5, "1 dread warrior"),
        (Q6, "3 orcs"),
        (Q7, "2 abominations"),
        (Q8, "2 dread warriors"),
        (Q9, "1 ogre warrior"),
        (Q10, "wake 1 room"),
    ],
)
def test_wandering_monsters_and_defeat(quest, words):
    game = start(quest, heroes=1).do("wandering-monster")
    assert words in game.says
    assert game.do("defeat", target="hero-1").outcome == "zargon"


def test_the_effigy_burns_and_by_ruling_must_fall():
    game = start(Q4, gate="destroy-effigy").do("read-note", note="d").next()
    assert (game["effigy.shock"], game.do("effigy-fire", skulls=3, shields=1)["hero-1.body"]) == (False, 6)
    assert game.warns("condition", target="effigy")
    assert game.warns("leave")
    assert game.do("defeat", target="effigy").do("leave").outcome == "heroes"


def test_a_chests_blade_swings_only_if_armed():
    assert "blade" in start(Q4).do("search-treasure", note="b", disarmed=False).says
    assert "blade" not in start(Q4).do("search-treasure", note="b", disarmed=True).says


def test_the_chamber_must_be_held_for_a_whole_later_turn():
    game = start(Q5).do("chamber-cleared")
    assert game.warns("leave")
    assert game.do("monster-enters-chamber").warns("chamber-held")
    assert game.do("chamber-cleared").do("chamber-held", hero_inside=False)["chamber"] == "cleared"
    assert game.do("chamber-held").do("monster-enters-chamber").do("leave").outcome == "heroes"


def test_the_chambers_rulings():
    assert (
        start(Q5, chamber_turn="killing", chamber_needs="no-monster").do("chamber-cleared", hero_inside=False)[
            "chamber"
        ]
        == "held"
    )
    assert (
        start(Q5, chamber_turn="resets")
        .do("chamber-cleared")
        .do("chamber-held")
        .do("monster-enters-chamber")
        .warns("leave")
    )
    assert "secret door" in start(Q5).do("step-on-x").says


def test_the_alarm_sounds_on_one_or_two_and_only_once():
    game = start(Q6)
    assert game.until("zargon", hero_in_corridor=False).asked == ["hero-in-corridor"]
    assert game.until("zargon", hero_in_corridor=True, alarm_roll=3)["alarm"] is False
    assert game.until("zargon", hero_in_corridor=True, alarm_roll=2)["alarm"] is True
    assert game.until("zargon").asked == []
    assert game.do("read-note", note="d").warns("cast-mind-lock")
    assert game.do("leave").outcome == "heroes"


def test_by_ruling_each_hero_rolls_for_the_alarm():
    game = start(Q6, alarm_rolls="each-hero").next(hero_in_corridor=True, heroes_there=3, alarm_roll=6)
    assert game.asked.count("alarm-roll") == 3


def test_the_trapped_door_and_an_objective_of_zargons_own():
    game = start(Q7).do("open-trapped-door")
    assert "blade" in game.says
    assert game.set("ending", "own-objective").warns("leave")
    assert game.set("ending", "exit").do("leave").outcome == "heroes"


def test_only_the_ring_ends_the_pit():
    game = start(Q8).do("read-note", note="a").do("place-monsters", monsters="2 dread-warrior", to="note-a")
    assert (game["dread-warrior-2.attack"], game["dread-warrior-2.defend"]) == (5, 5)
    assert game.do("defeat", target="festral").warns("destroy-pit")
    assert game.do("search-treasure", note="b").warns("leave")
    assert game.do("destroy-pit").do("leave").rewards == {("heroes", "750 gold")}


@pytest.mark.parametrize(
    ("reading", "dominated", "grace"), [("dominated", True, True), ("dominated", False, False), ("anyone", False, True)]
)
def test_the_pit_consumes(reading, dominated, grace):
    game = start(Q8, heroes=1, pit_grace=reading).next().do("enter-pit", dominated=dominated)
    if grace:
        assert "must leave the Pit" in game.next().says
        game.next(climbed_out=False)
    assert game.outcome == "zargon"


@pytest.mark.parametrize(
    ("reading", "outcome", "body"), [("ring-stays", None, 0), ("quest-fails", "zargon", 0), ("no-forced-fall", None, 8)]
)
def test_the_ring_bearer_and_the_abyss(reading, outcome, body):
    game = start(Q8, ring_bearer=reading).do("search-treasure", note="b").set("hero-1.conditions", "dominated")
    game.do("fall-into-abyss", target="hero-1", had_ring=True, override=False)
    assert (game.outcome, game["hero-1.body"]) == (outcome, body)


def test_the_crown_and_the_stairs_wait_for_ekurs_death():
    game = start(Q9).do("read-note", note="d").do("search-treasure", note="d")
    assert game.warns("leave")
    assert game.do("defeat", target="ekur").do("search-treasure", note="d").do("leave").rewards == {
        ("heroes", "450 gold")
    }


def test_rooms_wake_orcs_follow_and_every_living_hero_gets_out():
    game = start(Q10, heroes=3).next(room_roll=6)
    assert (game["rooms-to-wake"], "orcs" in game.says) == (2, False)
    game.do("heroes-leave-start-room").until("zargon", room_roll=5)
    assert (game["rooms-to-wake"], "3 orcs" in game.says) == (1, True)
    assert "open-trapped-door" not in game.do("open-trapped-door").offered
    assert game.do("hero-escapes", hero="hero-1").do("defeat", target="hero-2").outcome is None
    assert game.do("hero-escapes").outcome == "heroes"


def test_by_ruling_each_heros_turn_wakes_a_room():
    assert start(Q10, heroes=3, room_rolls="each-hero").next(room_roll=6)["rooms-to-wake"] == 6


def test_a_frozen_hero_cannot_climb_out_of_the_pit():
    game = start(Q8, heroes=1).do("read-note", note="a").next().do("cast-mind-lock", caster_skulls=1)
    assert game.do("enter-pit", dominated=True).next(2).outcome == "zargon"
