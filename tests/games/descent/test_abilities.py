"""Every ability has a row in abilities.txt, which holds with it and fails without it.

The table has Grisban as hero 1, Syndrael as hero 2, two zombies, and `foe`: an elite zombie with 20 health.
`dice 3 1 0` is hearts, surges and shields. `hit` and `at` are hero 1 against the foe, and `struck` is a zombie
against hero 1.
"""

import re
import shlex
from pathlib import Path

import pytest

from gm_assistant.engine.views.cards import card_of
from gm_assistant.engine.words import word
from gm_assistant.games.descent.abilities.ability import ABILITIES
from gm_assistant.games.descent.abilities.words import unknown_words
from gm_assistant.games.descent.data.catalogues import MOMENTS, SEARCH_CARDS
from gm_assistant.games.descent.model import REANIMATE
from gm_assistant.games.descent.trollfens.state import OVERLORD_RELICS, DescentState, Model, bolgoreth_stats
from tests.support import Play

LINES = Path(__file__).with_name("abilities.txt").read_text(encoding="utf-8").splitlines()
CELLS = [[cell.strip() for cell in line.split("|")] for line in LINES if line and not line.startswith("#")]
ROWS = {ability: [[part.strip() for part in cell.split(";") if part] for cell in cells] for ability, *cells in CELLS}

PREPARATIONS = {
    "skill": "set hero-1.skills {0!r}",
    "item": "set hero-1.items {0!r}",
    "monster": "do add-group monster={0}",
    "place": "do place-monster monster={0} override=yes",
    "troll": "do add-figure role=bolgoreth",
    "hurt": "do damage target=hero-1 amount={0}",
    "tired": "set hero-1.fatigue {0}",
    "infected": "set hero-1.infection {0}",
    "found": "do draw-search-card hero=hero-1 card={0}",
}
SHORTHANDS = {
    r"^hit ": "attack attacker=hero-1 at ",
    r"^struck ": "attack attacker=zombie-1 target=hero-1 dice ",
    r"^use (\S+)": r"use-skill hero=hero-1 card=\1",
    r"^play (\S+)": r"play-overlord-card card=\1",
    r"^(elite-\S+|\S+-1|bolgoreth) (\S+)": r"use-skill hero=\1 card=\2",
    r" at ": " target=foe dice ",
    r"dice (\d) (\d) (\d)": r"hearts=\1 surges=\2 shields=\3",
    r"\bfoe\b": "elite-zombie",
    r"^(?!next)": "do ",
}


def laid_out(preparations):
    given = dict(each.partition(" ")[::2] for each in preparations)
    second = "Syndrael" if given.get("hero") != "Syndrael" else "Grisban"
    names = f"{given.get('hero', 'Grisban')},{second}"
    game = Play("descent/encounter", heroes=2, names=names, act=given.get("act", 1))
    game.set("prophet", True).set("stalker", True).set("infector", True).set("sheets", True)
    game.do("add-group", monster="zombie").set("elite-zombie.max-health", 20)
    for what, detail in given.items():
        if what in PREPARATIONS:
            game.run(PREPARATIONS[what].format(detail))
    if "hand" in given:
        game.set("overlord-deck", "assistant").set("cards-in-hand", given["hand"])
    if "map" in given:
        game.do("lay-tile", square="1,1", tile="yard", shape="6x6")
        for column, figure in enumerate(given["map"].replace("foe", "elite-zombie").split(), 1):
            game.set(f"{figure}.square", f"{column},1")
    return game


def play(game, step):
    """Returns the questions that it asked. Every answer that the row gives must be wanted."""
    for short, long in SHORTHANDS.items():
        step = re.sub(short, long, step)
    words = step.split()
    answers = dict(each.split("=") for each in words if "=" in each)
    game.send(" ".join(each for each in words if "=" not in each))
    asked, ids = [], []
    while question := game.view.question:
        asked.append(question.text)
        ids.append(question.id)
        key = question.id if ids.count(question.id) == 1 else f"{question.id}#{ids.count(question.id)}"
        game.send(shlex.join(["answer", answers.pop(key, word(question.default))]))
    assert answers.keys() <= {"hero", "attacker", "target", "relic"}, "These were not asked for."
    return asked


def shown(game, figure):
    piece = game.view.pieces[figure]
    card = card_of(game.session.viewer(), piece)
    return " ".join([card.numbers, *(f"{name}: {meaning}" for name, meaning in card.abilities)])


def check(ability):
    preparations, steps, outcomes = ROWS[ability]
    game = laid_out(preparations)
    asked = "\n".join(question for step in steps for question in play(game, step))
    for outcome in outcomes:
        verb, _, words = outcome.partition(" ")
        figure, _, rest = words.partition(" ")
        if verb == "shows":
            assert rest in shown(game, figure) if figure in game.view.pieces else words in shown(game, "hero-1")
        elif verb in ("says", "asks", "never-asks"):
            assert (words in (game.says if verb == "says" else asked)) == (verb != "never-asks"), (game.says, asked)
        else:
            name, _, value = outcome.replace("foe.", "elite-zombie.").partition("=")
            assert word(game.view.values.get(name, "")) == value, name


def test_every_ability_has_a_row():
    assert ROWS.keys() == ABILITIES.keys()
    assert len(ROWS) == len(CELLS)


@pytest.mark.parametrize("ability", ROWS)
def test_a_row_holds_and_fails_once_its_ability_is_deleted(ability, monkeypatch):
    check(ability)
    monkeypatch.delitem(ABILITIES, ability)
    with pytest.raises(Exception):  # noqa: B017, PT011 - the row may fail at any of its steps
        check(ability)


def test_every_word_on_a_card_is_an_ability():
    box = Model.BOX
    monsters = [card for each in DescentState.MONSTERS.values() for card in (*each.normal_cards, *each.elite_cards)]
    cards = [*box.items, *box.skills, *box.overlord_cards, *SEARCH_CARDS, *OVERLORD_RELICS, *monsters, REANIMATE]
    texts = [each.abilities for each in (*cards, bolgoreth_stats(1, 2), bolgoreth_stats(2, 2))]
    texts += [text for each in Model.HERO_SHEETS.values() for text in (each.ability, each.feat)]
    assert [word for text in texts for word in unknown_words(text)] == []
    assert {each.when for each in box.overlord_cards} == MOMENTS.keys()
