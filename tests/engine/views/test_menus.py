"""What each figure's menu and the quest's list, from the one record of who may take an action."""

import pytest

from gm_assistant.api import Choice, MenuEntry, Who
from gm_assistant.engine.model.events import ACTING
from gm_assistant.engine.views.json_view import as_data
from tests import toy
from tests.support import Play


def keepers(state):
    return [each for each in state.figures.values() if each.id != "kraken"]


def too_wet(state, keeper):
    return f"{keeper.name} is wet." if keeper.conditions else None


@pytest.fixture
def game():
    quest = toy.lighthouse()

    @quest.setup
    def hire(table):
        table.state.add(toy.Keeper(id="hero-2", name="Bo", grit=3, full_life=3, conditions=["wet"]))

    @quest.action("r", "Rest", who=Who(keepers, "Who rests?", warning=too_wet), rule="Rest", log="{hero} rests")
    def rest(table):
        table.ask.who().grit += 1

    def tools(state, keeper):
        return [MenuEntry(f"Use the {each}", {"tool": each}) for each in ("oar", "boat hook")]

    @quest.action("i", "Use a tool", who=Who(keepers, "Who?", entries=tools), rule="Tools")
    def use_tool(table):
        table.ask.who()
        table.ask.choice("tool", "Which?", {"oar": "Oar", "boat-hook": "Boat hook"})

    @quest.action("w", "Wind the lamp", who=Who(keepers), rule="Lamp")
    def wind(table):
        table.state.oil += 1

    @quest.action(None, "Hail", rule="Ships", picks=lambda s: [Choice("hero-1", "Ada"), Choice("brig", "The brig")])
    def hail(table):
        table.ask.choice("whom", "Whom?", {"hero-1": "Ada", "brig": "The brig"})

    @quest.action(",", "Count the gulls", rule="Gulls")
    def count_gulls(table):
        table.tell("Nine.")

    @quest.action("g", "Polish", rule="Lamp", listed=lambda s: False)
    def polish(table):
        table.tell("It shines.")

    @quest.on(ACTING, rule="Turns")
    def stir(table, figure):
        table.tell(f"{figure.name} stirs.")

    return Play(toy.scenario(quest))


def menu(view, figure=None):
    data = as_data(view)
    return {each["label"]: (each["key"], each["line"]) for each in data["menus"].get(figure, data["quest-menu"])}


def test_an_entry_is_a_line_that_asks_only_for_what_is_left(game):
    assert menu(game.view, "hero-1")["Use the boat hook"] == ("i", "do use-tool hero=hero-1 'tool=boat hook'")
    game.run(menu(game.view, "hero-1")["Use the boat hook"][1])
    assert game.asked == []
    assert game.session.history.done[-1].log == "Use a tool: Ada, Boat hook"


def test_what_the_rules_forbid_a_figure_is_off_its_menu_and_never_the_default_but_can_be_overridden(game):
    assert "Rest" in menu(game.view, "hero-1")
    assert "Rest" not in menu(game.view, "hero-2")
    game.do("use-tool", hero="hero-2").send("do rest")
    assert game.view.question.default == "hero-1"
    game.send("cancel")
    assert game.do("rest", hero="hero-2", override=True)["hero-2.grit"] == 4


def test_the_default_is_whoever_acted_last_in_this_phase(game):
    game.do("use-tool", hero="hero-2").do("damage", target="hero-1").send("do use-tool")
    assert game.view.question.default == "hero-2"
    game.send("cancel")
    game.next().send("do use-tool")
    assert game.view.question.default == "hero-1"


def test_an_event_that_asks_nobody_still_has_the_figure_act_when_it_comes_from_a_menu(game):
    assert game.send(menu(game.view, "hero-2")["Wind the lamp"][1]) is None
    assert (game["oil"], game.says, game.view.acting) == (4, "Bo stirs.", "hero-2")
    assert game.do("wind").asked == []
    assert game.says == ""


def test_the_quests_menu_has_its_own_actions_and_whatever_no_figure_has(game):
    labels = menu(game.view)
    assert {"Rest", "Fish", "End the quest by hand", "Hail: The brig"} <= labels.keys()
    assert "Damage" not in labels
    assert labels["Count the gulls"] == (None, "do count-gulls")


def test_a_pick_answers_the_first_question_whatever_that_is_called(game):
    game.run(menu(game.view, "hero-1")["Hail"][1])
    assert game.session.history.done[-1].log == "Hail: Ada"


def test_an_unlisted_action_is_only_a_command(game):
    assert "Polish" not in menu(game.view)
    assert [each.key for each in game.view.actions if each.id == "polish"] == [None]
    assert game.do("polish").says == "It shines."


def test_the_players_have_no_menu_for_a_hidden_figure_and_no_secret_entry(game):
    assert game.view.menus.keys() - game.players.menus.keys() == {"kraken"}
    assert menu(game.view).keys() - menu(game.players).keys() == {"Shift the wreck"}


def test_a_figure_has_the_number_of_its_key_in_its_name_until_the_table_names_it():
    quest = toy.lighthouse()

    @quest.action("g", "Gull", rule="Gulls")
    def gull(table):
        number = table.state.next_number("gull")
        landed = table.state.add(toy.Keeper(id=f"gull-{number}", name=f"Gull {number}", grit=1, full_life=1))
        table.tell(f"{landed.name} lands.")

    game = Play(toy.scenario(quest)).do("gull", 11)
    assert game.says == "Gull 12 lands."
    assert [(each.digit, each.name) for each in game.view.units][2::10] == [("2", "Gull 2"), ("12", "Gull 12")]
    game.set("gull-2.name", "Gull 99").do("defeat", target="Gull 2").do("gull")
    assert (game["gull-1.status"], game["gull-2.name"], game["gull-12.name"]) == ("defeated", "Gull 99", "Gull 2")
