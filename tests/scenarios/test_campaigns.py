"""Each campaign to its end down every branch, with the save reopened between quests."""

from itertools import product

import pytest

from gm_assistant.engine.model.visibility import Audience
from gm_assistant.storage import SessionFile, fresh_path
from tests.support import Play


@pytest.fixture
def onward(library, tmp_path):
    def onward(game, **answers):
        file = SessionFile(fresh_path(tmp_path, "campaign"), game.session)
        file.save()
        before, game.session = game.view, library.open(file.path).session
        assert game.view == before
        game.do("next-quest", **answers)
        return game.next() if game.view.phase == "setup" else game

    return onward


@pytest.mark.parametrize("finale", ["heroes", "overlord"])
@pytest.mark.parametrize("winners", list(product(["heroes", "overlord"], repeat=3)), ids="-".join)
def test_the_mini_campaign_pays_xp_and_picks_its_finale_by_majority(onward, winners, finale):
    game = Play("descent/mini-campaign", heroes=3)
    assert (game["campaign.gold"], game["campaign.hero-xp"]) == (300, 4)
    for winner in winners:
        onward(game.do("end", result=winner))
    ring_twice = winners[0] if winners[0] == winners[1] else None
    assert game["campaign.hero-xp"] == 4 + 3 + (ring_twice == "heroes")
    assert game["campaign.overlord-xp"] == 4 + 3 + winners.count("overlord") + (ring_twice == "overlord")
    ring = {"heroes": ("hero", "Craftsman"), "overlord": ("overlord", "Taskmaster")}[winners[1]]
    assert ring[1] in game[f"campaign.{ring[0]}-relics"]
    assert (game["campaign.hero-relics"] + game["campaign.overlord-relics"]).count("Ring") == 1
    expected = "source-of-sickness" if winners.count("heroes") > 1 else "spreading-affliction"
    assert (game.view.scenario, game["campaign.act"], game["heroes"]) == (f"descent/{expected}", 2, 3)
    assert "next-quest" not in game.do("end", result=finale).offered
    assert f"goes to the {finale}" in game.says


def test_spending_names_and_undo_across_quests(onward):
    game = (
        Play("descent/mini-campaign", heroes=2, names="Jain, Bo")
        .do("damage", target="hero-1")
        .do("end", result="heroes")
    )
    game.do("spend-gold", amount=150, item="Crossbow").do("spend-xp", who="hero-2", amount=3)
    assert (game.warns("spend-gold", amount=51), game.warns("spend-xp", who="hero-2", amount=3)) == (True, True)
    assert ("Crossbow" in game["campaign.items"], "Jain has 5, Bo has 2" in game.says) == (True, True)
    before = game.view
    assert (onward(game)["hero-1.health"], game["hero-2.name"]) == (8, "Bo")
    assert game.run("undo", times=2).view == before


def test_a_ruling_can_be_switched_while_a_campaigns_quest_is_being_set_up():
    game = Play("descent/mini-campaign", survivor_arrives="at-once")
    assert game["survivor-arrives"] == "at-once"
    game.set("campaign.ghost-town", "heroes").do("end", result="heroes").set("campaign.food-for-worms", "heroes")
    game.send("do next-quest")
    game.send("set chikriy-hiding must-return")
    game.send("answer unknown")
    assert game["chikriy-hiding"] == "must-return"


def rumors(**given):
    return Play(
        "descent/rumor-campaign",
        heroes=2,
        rumor_1="ghost-town",
        rumor_2="food-for-worms",
        rumor_3="other-act-1",
        **given,
    )


def test_the_rumor_hand_is_secret_and_one_is_played_a_phase():
    game = rumors()
    assert "ghost" not in repr([game.players, game.session.history.done[0].public]).lower()
    game.do("play-rumor", rumor="ghost-town")
    assert "Forest, Road, Road" in repr(game.session.view(Audience.PLAYERS).prompts)
    assert game.warns("play-rumor")
    assert not game.next(name="A Fat Goblin").warns("play-rumor", rumor="other-act-1")


@pytest.mark.parametrize(("winner", "finale"), [("heroes", "source-of-sickness"), ("overlord", "spreading-affliction")])
def test_rumors_through_a_whole_campaign(onward, winner, finale):
    game = rumors().do("play-rumor", rumor="ghost-town").next().do("play-rumor", rumor="food-for-worms").next(2)
    assert ("override" in game.next().asked, game["campaign.act"]) == (True, 1)
    onward(game.do("attempt-quest-card", quest="ghost-town").next().do("end", result=winner))
    assert (game["campaign.available"], game["campaign.act-quests"], game.warns("attempt-quest-card")) == (
        finale,
        3,
        True,
    )
    assert (game.next()["campaign.act"], game["campaign.hand"]) == (2, "")
    assert "all the Act I items" in game.says
    onward(game.do("attempt-quest-card").next().do("end", result=winner))
    assert "shop from 5 cards" in game.says
    assert (game["campaign.available"], game.next(3).outcome, game.next(winner=winner).outcome) == ("", None, winner)
    assert game["campaign.results"].count(";") == 9


@pytest.mark.parametrize("first", [1, 4])
def test_the_ogre_horde_to_its_conclusion_with_a_replay(onward, first):
    game = Play("heroquest/campaign", heroes=3, start_at=first)
    lost = game.view.scenario
    assert onward(game.do("end", result="zargon")).view.scenario == lost
    played = [game.view.scenario]
    while "next-quest" in game.do("end", result="heroes").offered:
        played.append(onward(game).view.scenario)
    assert (len(set(played)), played[-1]) == (11 - first, "heroquest/flight-to-the-surface")
    assert (game["campaign.gold"], "complete" in game.says) == (1000 * (first == 1), True)


def test_gold_gear_deaths_and_allies_carry(onward):
    game = Play("heroquest/campaign", heroes=3, start_at=4).run("undo").do("recruit-wolf").next()
    game.do("search-treasure", note="a").set("hero-1.attack-dice", 4).set("hero-1.mind", 0).set("hero-2.defend-dice", 4)
    onward(game.do("defeat", target="hero-2").do("leave").do("hire-mercenary"))
    carried = (
        "campaign.gold",
        "campaign.potions",
        "campaign.items",
        "campaign.deaths",
        "hero-1.attack",
        "hero-2.defend",
        "wolf-1.body",
    )
    assert [game[name] for name in carried] == [50, 2, "Crossbow", 1, 4, 2, 5]
    onward(game.do("search-treasure", note="a").do("end", result="heroes").do("hire-mercenary"))
    assert game["campaign.gold"] == 275
    assert game.do("defeat", target="mercenary").do("end", result="heroes").do("hire-mercenary")["campaign.gold"] == 125


@pytest.mark.parametrize(("first", "second"), list(product(["heroes", "overlord"], repeat=2)))
def test_conan_carries_victory_points_and_what_was_won(onward, first, second):
    game = onward(Play("conan/campaign", heroes=2, victory_points=3).do("end", result=first))
    game.do("open-chest", item="lockpick", override=True).do("end", result=second)
    assert game["campaign.victory-points"] == 3 + sum(1 if each == "heroes" else -1 for each in (first, second))
    assert ("Circlet" in game["campaign.equipment"], "Lockpick" in game["campaign.lost"]) == (
        first == "heroes",
        second != "heroes",
    )
    assert (game["heroes"], "next-quest" in game.offered) == (2, False)


def served(*deeds):
    game = Play("degenerates/campaign", heroes=2).set("bounty", 4)
    for deed in deeds:
        game.do(deed)
    return game.do("rest-with-king")


@pytest.mark.parametrize(
    ("deeds", "choice", "luck"),
    [
        (["destroy-rebel"], None, 3),
        (["offering"], None, 2),
        (["destroy-rebel", "offering"], "blow-them-to-bits", 3),
        (["destroy-rebel", "offering"], "a-gift-for-the-queen", 2),
    ],
)
def test_the_mission_path(onward, deeds, choice, luck):
    game = onward(served(*deeds), **({"mission": choice} if choice else {}))
    if luck == 3:
        onward(game.do("defeat", target="bandit-king").do("defeat", target="emissary").do("rest-with-king"))
    game.do("feed-children").until("map-action", clue_card="hunt-lodge").do("give-gift").do("rest-with-king")
    onward(game)
    assert [game[name] for name in ("bounty", "doom-green", "general.place", "campaign.luck")] == [
        4,
        -1,
        "hunt-lodge",
        luck,
    ]
    assert game.next()["general.distance"] == 4
    assert "campaign is complete" in game.do("end", result="victory").says


@pytest.mark.parametrize(
    ("action", "book"),
    [("betray-the-king", "Establish a Base"), ("accept-wanderers-deal", "Tear Open the Gates or Establish a Base")],
)
def test_the_paths_exits(onward, action, book):
    game = onward(served("destroy-rebel")).do(action)
    assert (game["campaign.exit"], "next-quest" in game.offered) == (book, False)
