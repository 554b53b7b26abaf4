import pytest

from gm_assistant.engine.asking import _detail
from gm_assistant.engine.questions import Question


@pytest.mark.parametrize(
    ("name", "kind", "text", "detail"),
    [
        ("confirm-move", "yes-no", "He moves to the Inn. Is that right?", "yes: He moves to the Inn. Is that right?"),
        ("turned", "yes-no", "Draw a card. Has the tide turned? It takes no action.", "yes: Has the tide turned?"),
        ("ship-location", "number", "Turn the card. Which Location is highest?", "4: Which Location is highest?"),
        ("alarm-roll", "number", "Roll 1 red die. A 6 wakes them.", "4: Roll 1 red die"),
        ("amount", "number", "How much damage?", "amount: 4"),
    ],
)
def test_the_log_gives_an_answer_in_the_words_of_its_question(name, kind, text, detail):
    answer = "yes" if kind == "yes-no" else "4"
    assert _detail(Question(id=name, text=text, kind=kind, default=0), answer) == detail


def test_the_log_uses_the_wording_that_the_players_may_read():
    question = Question(id="trap", text="Is he on the trap?", public_text="Is he there?", kind="yes-no", default=False)
    assert _detail(question, "no") == "no: Is he there?"
