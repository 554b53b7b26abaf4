"""The figures' menus, the keys, the forms and the defaults."""

import pytest

from gm_assistant.engine.model.visibility import Audience
from gm_assistant.engine.session.session import Session
from gm_assistant.engine.views.cards import card_of
from gm_assistant.plugins import Plugins
from tests.support import Play

QUESTS = ("ghost-town", "food-for-worms", "three-heads-one-mind", "source-of-sickness", "spreading-affliction")


def named(quest="ghost-town", heroes=2, **given):
    return Play(f"descent/{quest}", heroes=heroes, names="Grisban,Jain", **given)


def labels(game, figure):
    return [each.label for each in game.view.menus[figure] if not each.is_forbidden]


def pick(game, figure, label, **answers):
    return game.run(next(each.line for each in game.view.menus[figure] if each.label == label), **answers)


def on_key(game, key):
    return [each.id for each in game.view.actions if each.key == key]


def default_of(game, line):
    game.send(line)
    default = game.view.question.default
    game.send("cancel")
    return default


def card(game, figure):
    return card_of(game.session.viewer(), game.view.pieces[figure])


@pytest.mark.parametrize("quest", QUESTS)
def test_each_of_a_quests_entries_is_accepted_on_a_letter_that_is_the_quests(quest):
    game = named(quest)
    own = {each.id: each.key for each in game.view.actions if each.is_the_quests}
    assert set(own.values()) <= {None, *"efgjvw", *"los"}
    rows = [row for menu in game.view.menus.values() for row in menu if row.action in own]
    assert rows
    for row in {each.label: each for each in rows}.values():
        game.run(row.line, override=True, confirm_outcome=True).run("undo")
        assert game.view.round == 1


def test_the_app_does_not_ask_about_class_tokens_since_the_class_says_it():
    given = {"heroes": "2", "play": "rumor", "pick-from-lists": "yes", "plays": "jain", "class": "stalker"}
    game = Play.at(Session.start(Plugins().find("descent/ghost-town"), given, seed=1))
    game._settle({})
    assert (game.asked, game["stalker"]) == (["plays", "tracking"], True)


def test_a_card_is_in_words_with_its_abilities_explained():
    game = named().do("choose-class", hero="hero-1", **{"class": "berserker"})
    game.do("give-item", hero="hero-1", item="chainmail")
    assert [name for name, _ in card(game, "elite-harpy").abilities] == ["Fly", "Flock", "Swarm"]
    hero = card(game, "hero-1")
    assert hero.numbers.startswith("Berserker · Speed 3 · defence grey + grey · Chipped Greataxe: blue + red")
    assert dict(hero.abilities)["Rage"].endswith("1 fatigue: attack, +1 damage (melee weapon)")


def test_an_attack_names_its_weapon_and_logs_each_name_once():
    game = named().do("choose-class", hero="hero-1", **{"class": "berserker"})
    game.send("do attack attacker=hero-1 target=elite-harpy")
    assert game.view.question.form.title == "Grisban attacks the elite harpy with the Chipped Greataxe"
    game._settle({"hearts": "3", "surges": "1", "shields": "1"})
    assert game.send("log").endswith("Grisban attacks; Elite harpy takes 3 damage")
    assert game.do("attack", target="harpy-1", hearts=0).send("log").endswith("Grisban misses Harpy 1")


def test_a_ranged_attacks_form_has_the_distance_after_the_dice():
    game = named().do("choose-class", hero="hero-2", **{"class": "wildlander"})
    game.send("do attack attacker=hero-2 target=harpy-1")
    form = game.session.try_the_form({"hearts": "2", "distance": "4"}, Audience.GAME_MASTER)
    assert [each.question.id for each in form.in_order] == ["hearts", "surges", "shields", "distance", "range", "surge"]


def test_the_next_attacker_is_a_monster_that_has_not_attacked():
    game = named().until("overlord").do("attack", attacker="elite-harpy", target="hero-2", hearts=0)
    assert default_of(game, "do attack") == "harpy-1"
    assert default_of(game, "do attack attacker=harpy-1") == "hero-2"
    assert default_of(game.do("attack", hearts=0), "do attack") == "elite-sarcomant"


def test_the_acting_hero_stays_the_default_when_a_monster_is_moved():
    game = named().do("activate", target="hero-2").do("move-to-square", target="harpy-1", square="9,12")
    assert [default_of(game, f"do {each}") for each in ("attack", "rest", "move-to-square")] == ["hero-2"] * 3


def test_the_carried_survivor_is_never_the_default_target():
    game = named().set("heroes-tokens", 5).until("heroes").do("attack", attacker="harpy-1", target="survivor")
    game.do("pick-up-survivor", hero="hero-2").until("overlord")
    assert [default_of(game, each) for each in ("do attack attacker=harpy-1", "do damage")] == ["hero-1"] * 2


def test_a_monster_is_suggested_only_if_the_quest_allows_it():
    game = named()
    assert default_of(game, "do place-monster") == "open-group"
    assert default_of(game.do("defeat", target="harpy-1"), "do place-monster") == "harpy"
    game = named("spreading-affliction").do("defeat", target="harpy-1")
    game.send("do place-monster")
    assert game.view.question.deliberate


def test_a_hero_whom_poison_fells_as_the_turn_begins_does_nothing():
    game = named().set("hero-2.health", 1).set("hero-2.conditions", "poisoned")
    game.do("draw-search-card", hero="hero-2", passed=False)
    assert (game["hero-2.status"], game["hero-2.search-cards"]) == ("defeated", "")


def test_reviving_uses_the_neighbours_turn_and_standing_up_ones_own():
    game = named(sheets=True).do("defeat", target="hero-2")
    assert {"Stand up, which takes the whole turn", "Revived by a neighbour"} <= set(labels(game, "hero-2"))
    pick(game, "hero-1", "Revive Jain", hearts=4, surges=1)
    assert [game[f"hero-2.{each}"] for each in ("health", "fatigue", "activated")] == [4, 4, False]
    assert game["hero-1.activated"] is True


def test_standing_up_reads_hearts_and_surges_off_one_throw():
    """Only the red die's face with 3 hearts has a surge, so 2 hearts come with none."""
    game = named().do("defeat", target="hero-2")
    game.send("do stand-up")
    assert game.view.question.roll.size == 2
    game.send("answer 2")
    assert (game.view.question.id, game.view.question.roll.most) == ("surges", 0)


def test_m_asks_who_and_then_the_square_where_there_is_a_map():
    game = named()
    assert (on_key(game, "m"), on_key(named("source-of-sickness"), "m")) == (["move-to-square"], ["move"])
    assert game.do("move-to-square", target="hero-2", square="8,12").asked == ["target", "square"]
    assert (game["hero-2.square"], game["hero-2.activated"]) == ("8,12", True)
    assert game.run("do move-to-square square=8,12", to="9,12")["hero-2.square"] == "9,12"


def test_class_tokens_are_on_the_menus_of_those_who_have_them():
    game = named(class_tokens=True, infector=True).do("choose-class", hero="hero-2", **{"class": "stalker"})
    game.do("place-trap").do("infect", hero="hero-1")
    assert {"Set Trap (1 fatigue)", "Take a trap back"} <= set(labels(game, "hero-2")) - set(labels(game, "hero-1"))
    assert "1 infection token" in card(game, "hero-1").standing
    assert pick(game, "hero-1", "Discard an infection token")["infection-tokens"] == 16


@pytest.mark.parametrize(
    ("quest", "deed", "monster"),
    [
        ("three-heads-one-mind", "remove-jewelry-box", "chikriy-leaves"),
        ("source-of-sickness", "deliver", "worm-leaves"),
    ],
)
def test_in_the_overlords_turn_the_leave_key_is_the_monsters(quest, deed, monster):
    assert on_key(named(quest).do(deed).next(), "l") == [monster]


def test_a_porters_menu_delivers_what_it_carries():
    game = pick(named("source-of-sickness").next(), "bolgoreth", "Pick up a villager")
    assert default_of(game, "do deliver") == "villager"
    assert not [each for each in labels(game, "elite-plague-worm") if each.startswith("Deliver")]
    pick(game, "bolgoreth", "Deliver the villager")
    assert (game["score"], game["bolgoreth.markers"]) == (2, "")
