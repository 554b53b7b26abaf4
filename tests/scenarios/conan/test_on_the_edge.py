import pytest

from tests.support import Play


def start(**given):
    return Play("conan/on-the-edge", **given)


def armed(**given):
    return start(**given).do("event", times=4).do("defeat", target="champion").next()


@pytest.mark.parametrize(("heroes", "life", "points"), [(3, 8, 2), (4, 12, 4)])
def test_four_player_mode(heroes, life, points):
    game = start(heroes=heroes)
    assert (game.view.phase, game["champion.life"]) == ("overlord", life)
    assert f"{points} reinforcement" in game.do("event").says


def test_hard_mode_a_substitute_and_play_outside_the_campaign():
    game = start(hard=True, in_campaign=False)
    assert all(
        words in game.checklist for words in ("Haunter of the Pits", "Children of Gullah", "Tribal Mace", "Set's Halo")
    )
    assert game.run("undo").do("substitute")["servant.name"] == "Dragon"
    assert game.do("end", result="heroes").rewards == set()


@pytest.mark.parametrize(("reading", "free"), [("at-once", True), ("event", False)])
def test_the_event_and_the_roll_feed_the_same_gems(reading, free):
    game = (
        start(breakout=reading)
        .do("event", times=2)
        .do("servant-activates", symbols=1)
        .do("servant-activates", times=2, symbols=2)
    )
    assert (game["chain-gems"], game["servant-free"]) == (4, free)
    assert (game.do("event")["servant.place"], "reinforcement" in game.says) == ("well", True)


def test_the_servant_weakens_but_does_not_die():
    game = start().do("damage", target="servant", amount=9)
    lost = [
        game["servant.dice-lost"],
        *(game.do("damage", target="servant", amount=n)["servant.dice-lost"] for n in (1, 9)),
    ]
    assert (lost, game["servant.status"]) == ([0, 1, 2], "in-play")
    assert game.warns("defeat", target="servant")


def test_corpses_and_poison():
    game = start().do("deep-one-killed").do("defeat", target="champion").do("poison", stench=3).do("poison", stench=1)
    assert (game["corpses"], game["hero-1.poison"], game.do("remove-corpse")["corpses"]) == (2, 1, 1)


def test_chain_anchor_and_cliff_must_meet_in_one_turn():
    assert start().warns("constrict-servant")
    assert start().warns("anchor-wound")
    game = armed().do("constrict-servant").until("heroes").do("anchor-wound").do("constrict-servant", by_cliff=False)
    assert game.outcome is None
    assert game.do("constrict-servant").rewards == {("heroes", "1 Victory Point"), ("heroes", "Dagon's Circlet")}


def test_the_rulings_on_the_kill():
    assert armed(same_turn="chain-first").warns("anchor-wound")
    assert armed(anchor_at_zero="literal").set("servant.life", 0).warns("anchor-wound")
    game = armed(same_turn="one-hero").do("anchor-wound", hero="hero-1").do("constrict-servant", hero="hero-2")
    assert (game.outcome, game.do("constrict-servant", hero="hero-1").outcome) == (None, "heroes")


def test_defeat():
    game = start(heroes=2).do("defeat", target="hero-1")
    assert game.outcome is None
    assert game.set("defeat", "any-dead").rewards == {("heroes", "-1 Victory Point")}
    assert game.run("undo").do("defeat", target="hero-2").outcome == "overlord"


def test_the_anchor_still_warns_while_the_champion_holds_it():
    assert start().set("servant-free", True).warns("anchor-wound")


def test_with_the_dragon_nothing_says_servant():
    game = start(substitutes="dragon")
    said = [game.says, game.do("dragon-activates", symbols=2).says, game.do("event", times=3).says]
    said += [game.set("servant.life", 5).next().says, *(each.label for each in game.view.actions if each.is_listed)]
    assert "The Dragon breaks free" in said[2]
    assert "Servant" not in " ".join(said)


def test_reinforcement_names_its_key():
    assert "press p" in start().do("event").says
