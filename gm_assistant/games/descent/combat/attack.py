"""An attack, from the dice to the damage and conditions."""

from dataclasses import dataclass, field, replace

from gm_assistant.api.game import (
    AFFLICTING,
    DAMAGING,
    Choice,
    Roll,
    Rules,
    Table,
    count,
    hurt,
    joined,
    sentence,
    slug,
    with_aside,
)
from gm_assistant.api.internal import Question, left_after, the
from gm_assistant.games.descent.acting import ask_who_acts
from gm_assistant.games.descent.data.cards import DICE, dice_in_words
from gm_assistant.games.descent.data.catalogues import Item
from gm_assistant.games.descent.model import BaseFigure
from gm_assistant.games.descent.overlord.monsters import learn_monster_health
from gm_assistant.games.descent.state import AnyState

from .conditions import CONDITIONS
from .odds import defence_dice
from .surges import Surge, pierce_on, surges_on
from .targets import ATTACKER, FARTHEST, ask_for_the_target, attackers, distance_between
from .throws import roll_for

RULES: Rules[AnyState] = Rules()
LEEWAY = 9
"""How far skills and Overlord cards may raise a typed result above what the dice can show."""
LEAST_RANGE = 2
"""On the blue die, so that a nearer target is always in range."""
_SHADOW = Surge("Pay for Shadow")
_REST = Surge("Recover 1 fatigue")
_OTHER = Surge("Another card's ability")

RULES.section(
    "Attacks",
    "An X misses, and so does a ranged attack whose range falls short of the distance. Damage is hearts less shields, "
    "and Pierce ignores that many shields. Surges are spent with both rolls in view, each ability once. A hero may "
    "spend 1 to recover 1 fatigue. A condition needs at least 1 damage.",
)


@dataclass
class Attack:
    attacker: BaseFigure
    target: BaseFigure
    dice: list[str]
    """Empty if we do not have the weapon."""
    abilities: str
    is_ranged: bool
    distance: int = 1
    in_shadow: bool = False
    rolled: dict[str, int] = field(default_factory=dict)
    """What the attack dice show."""
    shields_rolled: int = 0
    spent: list[Surge] = field(default_factory=list)

    @property
    def surges_left(self) -> int:
        return self.rolled["surge"] - sum(each.cost for each in self.spent)

    @property
    def shortfall(self) -> int:
        return max(0, self.distance - self.rolled.get("range", self.distance) - sum(each.range for each in self.spent))

    @property
    def misses(self) -> bool:
        return self.shortfall > 0 or (self.in_shadow and _SHADOW not in self.spent)

    @property
    def damage(self) -> int:
        hearts = self.rolled["heart"] + sum(each.hearts for each in self.spent) - _weakness(self.attacker)
        return 0 if self.misses else max(0, hearts - self.shields)

    @property
    def pierce(self) -> int:
        return pierce_on(self.abilities) + sum(each.pierce for each in self.spent)

    @property
    def shields(self) -> int:
        """Those that count."""
        return max(0, self.shields_rolled - self.pierce - _weakness(self.target))

    def spending(self, surge: Surge) -> "Attack":
        return replace(self, spent=[*self.spent, surge])


def _weakness(figure: BaseFigure) -> int:
    return int("weakened" in figure.conditions)


@RULES.action("a", "Attack", who=ATTACKER, log="", offered=lambda s: len(attackers(s)) > 1)
def attack(table: Table[AnyState]) -> None:
    state = table.state
    attacker = ask_who_acts(table)
    if attacker is None:
        return
    target = ask_for_the_target(table, attacker)
    learn_monster_health(table, attacker)
    table.emit(DAMAGING, target)
    weapons = [each for each in attacker.gear if each.attack]
    armed = f" with {the(weapons[0].name)}" if len(weapons) == 1 else ""
    with table.ask.form(sentence(f"{attacker.in_a_sentence} attacks {target.in_a_sentence}{armed}")) as form:
        blow = _declare(table, attacker, target)
        if is_rolled := _roll(table, blow):
            _spend_surges(table, blow)
        form.show(_the_sum(blow) if is_rolled else "It is a miss.")
    if not is_rolled or blow.misses:
        table.log(f"{attacker.in_a_sentence} misses {target.in_a_sentence}")
        return
    state.now_attacking = attacker.id
    _land(table, blow)
    state.now_attacking = ""


def _declare(table: Table[AnyState], attacker: BaseFigure, target: BaseFigure) -> Attack:
    state = table.state
    card = attacker.stats(state)
    weapon = _weapon(table, attacker)
    if card:
        abilities = joined(card.abilities, state.extra_abilities(attacker), between="; ")
        monster = state.monster_cards.get(attacker.kind)
        return Attack(attacker, target, card.attack.split(), abilities, bool(monster and monster.ranged))
    if weapon:
        return Attack(attacker, target, weapon.attack.split(), weapon.about, weapon.slot == "ranged")
    return Attack(attacker, target, [], state.extra_abilities(attacker), is_ranged=False)


def _weapon(table: Table[AnyState], hero: BaseFigure) -> Item | None:
    weapons = {each.id: each for each in hero.gear if each.attack}
    if hero.weapon is None:
        return None
    names = {at: each.name for at, each in weapons.items()}
    return weapons[table.ask.choice("weapon", "With which weapon?", names, hero.weapon.id, logged=False)]


def _roll(table: Table[AnyState], blow: Attack) -> bool:
    """Returns False for an X.

    The app has the distance last, so that every attack is typed alike, unless the defence dice depend on it.
    """
    card = blow.target.stats(table.state)
    is_stalking = card is not None and "Night Stalker" in card.abilities
    is_distance_last = blow.is_ranged and not is_stalking and table.ask.from_lists
    if not is_distance_last:
        _ask_where_they_stand(table, blow)
    hearts = with_aside(f"How many hearts does {blow.attacker.in_a_sentence} roll", dice_in_words(" ".join(blow.dice)))
    if not _ask_for(table, blow, "heart", f"{hearts}? Enter 0 for a miss."):
        return False
    _ask_for_range(table, blow)
    _ask_for(table, blow, "surge", "How many surges?")
    _ask_for_shields(table, blow, ["brown"] if is_stalking and blow.distance > 1 else [])
    if is_distance_last:
        _ask_where_they_stand(table, blow)
        _ask_for_range(table, blow)
    return True


def _ask_where_they_stand(table: Table[AnyState], blow: Attack) -> None:
    state, attacker, target = table.state, blow.attacker, blow.target
    if blow.is_ranged:
        question = "How many spaces away is the target? Leave it at 1 to judge the range yourselves."
        by_the_map = distance_between(attacker, target)
        blow.distance = table.ask.number("distance", question, range(1, FARTHEST + 1), by_the_map, label="spaces away")
    shadows = [each for each in state.monsters if (it := each.stats(state)) and "Shadow" in it.abilities]
    if attacker.is_hero and shadows:
        is_beside = target in shadows and blow.distance == 1
        blow.in_shadow = table.ask.yes(
            "shadow", f"Is {attacker.name} beside a monster with Shadow?", is_beside, label="beside Shadow"
        )


def _ask_for_range(table: Table[AnyState], blow: Attack) -> None:
    if blow.distance > LEAST_RANGE:
        _ask_for(table, blow, "range", "How much range do the dice show?")


def _ask_for_shields(table: Table[AnyState], blow: Attack, extra_dice: list[str]) -> None:
    dice = [*defence_dice(table.state, blow.target), *extra_dice]
    question = with_aside(f"How many shields does {blow.target.in_a_sentence} roll", dice_in_words(" ".join(dice)))
    if dice:
        roll = Roll([DICE[each] for each in dice], "shield")
        blow.shields_rolled = table.ask.roll("shields", f"{question}?", roll, bonus=LEEWAY)
    else:
        blow.shields_rolled = table.ask.number("shields", f"{question}?", range(20), deliberate=True)


def _ask_for(table: Table[AnyState], blow: Attack, symbol: str, question: str) -> int:
    """One of the symbols on the attack dice."""
    name = symbol if symbol == "range" else f"{symbol}s"
    if blow.dice:
        roll = roll_for(symbol, blow.dice, blow.rolled)
        most = roll_for(symbol, blow.dice, {}).most + (1 if symbol == "surge" else LEEWAY)
    else:
        roll, most = None, 3 if symbol == "surge" else 29
    asked = Question(id=name, text=question, kind="number", default=0, most=most, roll=roll, deliberate=True)
    amount = int(table.ask.question(asked))
    blow.rolled[symbol] = amount
    return amount


def _spend_surges(table: Table[AnyState], blow: Attack) -> None:
    unspent = list(surges_on(blow.abilities))
    if blow.in_shadow:
        unspent.insert(0, _SHADOW)
    if blow.attacker.is_hero:
        unspent.append(_REST)
    while blow.surges_left and _may_use_surges(table, blow):
        usable = {slug(each.label): each for each in (*unspent, _OTHER) if each.cost <= blow.surges_left}
        choices = [Choice(at, each.label, _effect(blow, each)) for at, each in usable.items()]
        best = max(usable, key=lambda at: _worth(blow, usable[at]))
        answer = table.ask.choice(
            "surge",
            f"That is {_result(blow)} so far, with {count(blow.surges_left, 'surge')} left. What is the next spent on?",
            [*choices, Choice("none", "Nothing")],
            "none" if usable[best] is _OTHER else best,
            logged=False,
        )
        if answer == "none":
            return
        if usable[answer] is not _OTHER:
            unspent.remove(usable[answer])
        blow.spent.append(_counted(table, usable[answer]))


def _may_use_surges(table: Table[AnyState], blow: Attack) -> bool:
    if blow.spent or "Cowardly" not in blow.abilities:
        return True
    leaders = [each for each in table.state.monsters if each.elite or each.role == "lieutenant"]
    return bool(leaders) and table.ask.yes(
        "led", "It is Cowardly. Is an elite or a lieutenant within 3 spaces?", True, label="leader within 3"
    )


def _counted(table: Table[AnyState], surge: Surge) -> Surge:
    """With the hearts that only the table can count."""
    if surge is _OTHER:
        return surge._replace(
            hearts=table.ask.number("extra", "How many hearts does it add?", range(10), label="hearts added")
        )
    if surge.text == "Swarm":
        return surge._replace(
            hearts=table.ask.number(
                "swarm",
                "How many other monsters are beside the target?",
                range(8),
                label="other monsters beside the target",
            )
        )
    return surge


def _result(blow: Attack) -> str:
    return "a miss" if blow.misses else f"{blow.damage} damage"


def _effect(blow: Attack, surge: Surge) -> str:
    changed = _result(blow.spending(surge))
    return joined("2 surges" if surge.cost == 2 else "", "" if changed == _result(blow) else f"makes {changed}")


def _worth(blow: Attack, surge: Surge) -> tuple[bool, int, int, bool]:
    """First to hit, and then to do the most damage."""
    then = blow.spending(surge)
    return surge is _SHADOW, -then.shortfall, then.damage, surge is not _OTHER and not (surge.range or surge.pierce)


def _land(table: Table[AnyState], blow: Attack) -> None:
    attacker, target = blow.attacker, blow.target
    table.log(f"{attacker.in_a_sentence} attacks")
    table.tell(_the_sum(blow))
    hurt(table, target, blow.damage)
    if _REST in blow.spent:
        attacker.fatigue = max(0, attacker.fatigue - 1)
    attacker.health = max(attacker.health, min(attacker.full_life, attacker.health + sum(it.mend for it in blow.spent)))
    inflicted = [condition for each in blow.spent for condition in each.conditions]
    for condition in inflicted if blow.damage and target.standing else ():
        if condition not in target.conditions and not table.state.is_immune(target, condition):
            target.conditions.append(condition)
            table.log(f"the hit inflicts {CONDITIONS[condition]}")
            table.emit(AFFLICTING, target)


def _the_sum(blow: Attack) -> str:
    """The attack worked out in a line, with what it leaves of the target."""
    if blow.shortfall:
        return f"It is a miss: the range is {blow.shortfall} short."
    if blow.misses:
        return "It is a miss: no surge is spent on Shadow."
    bought = sum(each.hearts for each in blow.spent)
    shields = with_aside(count(blow.shields, "shield"), _lost_shields(blow))
    terms = joined(
        count(blow.rolled["heart"], "heart"),
        f"+ {bought} (surge)" if bought else "",
        "− 1 (Weakened)" if _weakness(blow.attacker) else "",
        f"− {shields}",
        between=" ",
    )
    left = left_after(blow.target, blow.damage).replace(blow.target.name, blow.target.in_a_sentence, 1)
    return f"{terms} = {blow.damage}. {sentence(left)}".strip()


def _lost_shields(blow: Attack) -> str:
    rolled = blow.shields_rolled
    pierced = min(rolled, blow.pierce)
    is_weakened = _weakness(blow.target) and rolled > pierced
    return joined(f"{pierced} pierced" if pierced else "", "1 lost to Weakened" if is_weakened else "", between=", ")
