"""Odds against brute force: every way that the dice can fall is played out by the rule."""

import json
from collections import Counter
from fractions import Fraction
from itertools import combinations, product

import pytest

from gm_assistant.api.descent import DESCENT
from gm_assistant.cli import main
from gm_assistant.engine.dice.chart import bars, percent
from gm_assistant.engine.model.visibility import Audience
from gm_assistant.engine.views.matchup import matchups
from gm_assistant.games.descent.data.cards import DICE
from tests.support import SCENARIOS, Play

COMBAT = "SSSWWB"
CONAN = {"yellow": (0, 0, 0, 1, 1, 2), "orange": (0, 0, 1, 1, 2, 2), "red": (0, 1, 1, 2, 2, 3)}


@pytest.fixture
def odds(capsys):
    def ask(line):
        assert main(["odds", *line.split(), "--json"]) == 0
        answer = json.loads(capsys.readouterr().out)
        return {
            name: Fraction(each) if name == "mean" else {key: Fraction(value) for key, value in each.items()}
            for name, each in answer.items()
        }

    return ask


def shares(results):
    counted = Counter(results)
    return {str(result): Fraction(number, counted.total()) for result, number in counted.items()}


def throws(names):
    return [sum(map(Counter, faces), Counter()) for faces in product(*(DICE[n].faces for n in names.split(",")))]


@pytest.mark.parametrize(("defender", "shield"), [("monster", "B"), ("hero", "W"), ("ally", "W")])
def test_a_heroquest_defender_blocks_with_its_own_colour(odds, defender, shield):
    expected = shares(max(0, r[:3].count("S") - r[3:].count(shield)) for r in product(COMBAT, repeat=5))
    answer = odds(f"heroquest 3 {defender}:2 life=2")
    assert answer["damage"] == expected
    assert answer["chances"]["defeat"] == expected["2"] + expected["3"]


def test_the_dread_spells_and_a_stone_door(odds):
    rolls = [(r[:3].count("S"), r[3:].count("S"), r[3:].count("W")) for r in product(COMBAT, repeat=5)]
    assert odds("heroquest mind-burst 3 2")["mind-lost"] == shares(cast - skulls for cast, skulls, _ in rolls)
    assert odds("heroquest mind-lock 3 2")["turns"] == shares(cast for cast, _, _ in rolls)
    assert odds("heroquest mind-lock 3 2 resist=skulls")["turns"] == shares(max(0, c - s) for c, s, _ in rolls)
    resisted = shares(cast - shields >= 2 for cast, _, shields in rolls)["True"]
    assert odds("heroquest dominate 3 2 resist=shields")["chances"] == {"dominated": resisted}
    assert odds("heroquest dominate 4 6")["chances"] == {"dominated": Fraction(11, 16)}
    assert [odds(f"heroquest stone-door {n}")["chances"]["opens"] * 4 for n in (1, 2, 3)] == [0, 1, 2]


@pytest.mark.parametrize(
    ("extras", "abilities", "distance", "weakened", "toll"),
    [
        ("", [], 0, 0, 0),
        ("distance=5", [], 5, 0, 0),
        ("surges=+1,range2,pierce2 distance=6", [(1, 1, 0, 0), (1, 0, 2, 0), (1, 0, 0, 2)], 6, 0, 0),
        ("surges=+3/2,+1 weakened=yes target-weakened=yes", [(2, 3, 0, 0), (1, 1, 0, 0)], 0, 1, 0),
        ("surges=+2 shadow=yes", [(1, 2, 0, 0)], 0, 0, 1),
    ],
)
def test_descent_spends_surges_for_the_most_damage(odds, extras, abilities, distance, weakened, toll):
    def damage(attack, defence, usable):
        results = [0]
        for spent in (each for size in range(4) for each in combinations(usable, size)):
            cost, hearts, reach, pierce = (sum(each[at] for each in spent) for at in range(4))
            if not attack["miss"] and cost + toll <= attack["surge"] and attack["range"] + reach >= distance:
                results.append(attack["heart"] + hearts - weakened - max(0, defence["shield"] - weakened - pierce))
        return max(results)

    rolls = list(product(throws("blue,yellow,green"), throws("black")))
    answer = odds(f"descent blue,yellow,green black {extras}")
    assert answer["final"] == shares(damage(*each, abilities) for each in rolls)
    assert answer["damage"] == shares(damage(*each, []) for each in rolls)


def test_descent_attribute_tests(odds):
    assert [odds(f"descent might {n}")["chances"]["pass"] * 36 for n in range(1, 7)] == [4, 8, 19, 26, 33, 35]


@pytest.mark.parametrize(("pool", "rerolls"), [("red,red,red", 0), ("red*,red,red", 1), ("red*,red*,red", 2)])
def test_conan_rerolls_its_lowest_poor_dice(odds, pool, rerolls):
    def kept(roll):
        first = sorted(roll[:3])
        return [roll[3 + at] if at < rerolls and each < 1.5 else each for at, each in enumerate(first)]

    rolls = [(each[:3], kept(each)) for each in product(CONAN["red"], repeat=3 + rerolls)]
    answer = odds(f"conan {pool} orange armour=2")
    assert answer["damage"] == shares(max(0, sum(r) - 2 - guard) for r, _ in rolls for guard in CONAN["orange"])
    assert answer["final"] == shares(max(0, sum(r) - 2 - guard) for _, r in rolls for guard in CONAN["orange"])
    assert answer["chances"]["a-die-at-2"] == shares(max(r) >= 2 for _, r in rolls)["True"]


def test_a_conan_reroll_is_for_its_own_colour(odds):
    assert odds("conan red,yellow* none")["mean"] == Fraction(3, 2) + 1


def test_degenerates_tests_and_the_assault(odds):
    assert odds("degenerates 7")["chances"] == {"pass": Fraction(21, 36)}
    lowest = shares(sum(each) - max(each) for each in product(range(1, 7), repeat=3))
    assert odds("degenerates test 7 performer=yes")["total"] == lowest
    assert odds("degenerates assault 2 5")["chances"] == {"breaks-in": Fraction(4, 6)}


@pytest.mark.parametrize("line", ["heroquest 20 hero:20", "descent blue,19xyellow 20xblack", "conan 20xred* 20xred*"])
def test_the_largest_pools_add_up(odds, line):
    assert sum(odds(line)["final"].values()) == 1


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("chess 1 1", "no game"),
        ("descent", "odds descent might ATTRIBUTE"),
        ("descent blue,rde grey", "Did you mean red?"),
        ("descent grey blue", "cannot hold"),
        ("descent blue grey distanse=3", "Did you mean distance?"),
        ("conan 1000000xred none", "at most 20"),
        ("heroquest 3 goblin:2", "monster, hero or ally"),
        (f"heroquest {'9' * 5000} monster:2", "from 0 to 20"),
        ("heroquest -1 monster:²", "from 0 to 20"),
    ],
    ids=lambda each: each[:30],
)
def test_a_bad_roll_is_refused_in_words(capsys, line, says):
    assert main(["odds", *line.split()]) == 1
    printed = capsys.readouterr()
    assert says in printed.err
    assert not printed.out


def test_the_chart_in_text(capsys):
    assert main(["odds", "heroquest", "1", "monster:0", "life=1"]) == 0
    assert capsys.readouterr().out.splitlines()[-1] == "Mean 0.50 · Defeat 50.0%"


def test_a_long_chart_gathers_its_ends_and_never_rounds_to_certainty():
    kind = DESCENT.odds[0]
    rows = bars(kind.odds(kind.read(["10xred", "none"])), 10, 7)
    assert [len(rows), rows[0].label[0], rows[-1].label[0]] == [7, "≤", "≥"]
    assert [percent(Fraction(n, 10**6)) for n in (0, 1, 10**6 - 1, 10**6)] == ["0%", "<0.1%", ">99.9%", "100%"]


def attack_in(play, chosen):
    return matchups(play.session.viewer(Audience.GAME_MASTER), chosen)[1]


def test_descent_figures_fill_in_the_terms():
    play = Play("descent/food-for-worms", heroes=3).do("condition", target="bolgoreth", condition="weakened")
    attack = attack_in(play, "bolgoreth")
    attacker, target = attack.kind.roles
    attack.assign(attacker, attack.cast[target])
    assert attack.inputs == attack.kind.defaults | {
        "attack": ("blue", "red"),
        "surges": ("+1/2",),
        "weakened": "yes",
        "defence": ("grey", "brown"),
        "target-weakened": "yes",
        "life": play["bolgoreth.health"],
        "cards": {},
    }
    attack.assign(target, None)
    assert (attack.inputs["defence"], attack.inputs["life"]) == ((), 0)


def test_the_wounded_servant_rolls_fewer_dice_and_is_not_defeated_by_damage():
    attack = attack_in(Play("conan/on-the-edge").set("servant.life", 5), "servant")
    attacker, target = attack.kind.roles
    attack.assign(attacker, attack.cast[target])
    assert (attack.inputs["attack"], attack.inputs["armour"]) == (("red",) * 3, 4)
    assert "defeat" not in attack.odds().chances


def test_a_sleeper_has_no_defence():
    play = Play("heroquest/pit-of-dread").do("condition", target="hero-1", condition="asleep")
    inputs = attack_in(play, "hero-1").inputs
    assert (inputs["defence"], inputs["as"], inputs["life"]) == (0, "hero", play["hero-1.body"])


def test_the_players_are_offered_no_secret_figure_number_or_spell():
    play = Play("heroquest/pit-of-dread")
    for audience, shown in ((Audience.GAME_MASTER, True), (Audience.PLAYERS, False)):
        viewer = play.session.viewer(audience)
        viewer.state.figures["hero-1"].secret = viewer.state.figures["hero-2"].veiled = True
        every = matchups(viewer, "hero-2")
        offered = {figure.id for each in every for found in each.candidates.values() for figure in found}
        assert "hero-3" in offered
        assert {"hero-1" in offered, "hero-2" in offered, any(e.kind.id == "dominate" for e in every)} == {shown}


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_every_figure_can_play_its_parts(scenario):
    for matchup in matchups(Play(scenario).session.viewer(Audience.GAME_MASTER)):
        assert sum(matchup.odds().spread.values()) == 1
        for role, figures in matchup.candidates.items():
            for figure in figures:
                matchup.assign(role, figure)
                assert sum(matchup.odds().spread.values()) == 1
