"""No text is cut in silence: it is kept, or refused with its limit."""

from xml.etree import ElementTree

import pytest

from gm_assistant.api import adding
from gm_assistant.api.game import Sheet
from gm_assistant.engine.errors import CommandError
from gm_assistant.library.dispatch import run_line
from gm_assistant.phones import picture
from tests.phones.table import run, under_way
from tests.support import Play


def test_a_list_grows_past_what_can_be_typed():
    assert adding("Rope, " * 400, "Lantern").split(", ") == [*["Rope"] * 400, "Lantern"]


def test_a_campaign_keeps_its_first_result():
    sheet = Sheet()
    for number in range(200):
        sheet.log_result(f"Quest {number}", "the heroes win")
    assert sheet.results.startswith("Quest 0: the heroes win; Quest 1:")


def test_a_long_list_is_saved_and_opens_again(library):
    bought = [f"do spend-gold amount=0 item={letter * 1500}" for letter in "ab"]
    file = run(library.new("heroquest/campaign"), "view", *bought)
    assert library.read(file.path).session.view().values["campaign.items"] == f"{'a' * 1500}, {'b' * 1500}"


def test_a_name_that_was_lengthened_by_hand_stays_whole(library):
    file = under_way(library)
    file.rename("Tuesday")
    file.path.write_text(file.path.read_text(encoding="utf-8").replace("Tuesday", "x" * 90), encoding="utf-8")
    again = library.open(file.path)
    run_line(again, "next")
    assert library.read(file.path).name == "x" * 90


@pytest.mark.parametrize(
    ("quest", "action", "answers", "limit"),
    [
        ("descent/encounter", "add-figure", {"role": "object", "name": "x" * 61}, 60),
        ("descent/source-of-sickness", "lay-tile", {"square": "2,2", "tile": "x" * 13}, 12),
        ("tainted-grail/red-death", "place-guardian", {"guardian": "new", "name": "x" * 61}, 60),
    ],
)
def test_a_typed_name_that_is_too_long_is_refused_with_its_limit(quest, action, answers, limit):
    with pytest.raises(CommandError, match=f"at most {limit} characters, not {limit + 1}"):
        Play(quest).do(action, **answers)


def test_a_character_that_xml_forbids_never_reaches_a_picture():
    view = Play("heroquest/tournament").set("hero-1.name", "Mi\uffffra").players
    assert view.values["hero-1.name"] == "Mira"
    assert "Mira" in "".join(str(each.attrib) for each in ElementTree.fromstring(picture.draw(view.map, view.digits)))
