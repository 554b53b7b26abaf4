"""An attack, from the dice to the damage and conditions."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import product

from gm_assistant.api.game import (
    AFFLICTING,
    DAMAGING,
    Choice,
    Die,
    Roll,
    Rules,
    Table,
    Who,
    count,
    hurt,
    joined,
    slug,
    with_aside,
)
from gm_assistant.api.internal import Question, left_after, the
from gm_assistant.games.descent.data.cards import DICE
from gm_assistant.games.descent.data.catalogues import Item
from gm_assistant.games.descent.model import BaseFigure
from gm_assistant.games.descent.overlord.monsters import learn_monster_health
from gm_assistant.games.descent.state import AnyState

from .conditions import CONDITIONS, acting_with
from .odds import defence_dice
from .surges import Surge, pierce_on, surges_on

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
        return max(0, self.rolled["shield"] - self.pierce - _weakness(self.target))

    def spending(self, surge: Surge) -> "Attack":
        return replace(self, spent=[*self.spent, surge])


def _weakness(figure: BaseFigure) -> int:
    return int("weakened" in figure.conditions)


def _attackers(state: AnyState) -> list[BaseFigure]:
    return [each for each in state.figures.values() if each.standing and (each.hostile or each.is_hero)]


def _next_of_the_group(state: AnyState) -> BaseFigure | None:
    """A monster attacks once, so after one has, the next of its group is likelier."""
    last = state.figures.get(state.last_to_act)
    group = acting_with(state, state.last_to_act) if last and last.squad else []
    return next((each for each in group if _has_attacked(each) not in state.turn_tally), None)


def _has_attacked(figure: BaseFigure) -> str:
    return f"attack-by-{figure.id}"


@RULES.action(
    "a",
    "Attack",
    who=Who(_attackers, "Who attacks?", "attacker", likeliest=_next_of_the_group),
    log="{attacker} attacks {target}",
    offered=lambda s: len(_attackers(s)) > 1,
)
def attack(table: Table[AnyState]) -> None:
    state = table.state
    attacker: BaseFigure = table.ask.who()
    if not attacker.standing:  # A condition has felled it as its turn began.
        return
    others = [each for each in state.figures.values() if each.standing and each is not attacker]
    foes = [each for each in others if each.hostile != attacker.hostile or each.role == "object"]
    target = table.ask.figure("target", f"Whom does {attacker.name} attack?", foes or others)
    learn_monster_health(table, attacker)
    table.emit(DAMAGING, target)
    if attacker.squad:
        state.once_more(_has_attacked(attacker))
    weapons = [each for each in attacker.gear if each.attack]
    armed = f" with {the(weapons[0].name)}" if len(weapons) == 1 else ""
    with table.ask.form(f"{attacker.name} attacks {target.name}{armed}") as form:
        blow = _declare(table, attacker, target)
        if is_rolled := _roll(table, blow):
            _spend_surges(table, blow)
        form.show(_the_sum(blow) if is_rolled else "An X is a miss.")
    if not is_rolled:
        table.log("it is a miss")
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
        blow = Attack(attacker, target, card.attack.split(), abilities, bool(monster and monster.ranged))
    elif weapon:
        blow = Attack(attacker, target, weapon.attack.split(), weapon.about, weapon.slot == "ranged")
    else:
        blow = Attack(attacker, target, [], state.extra_abilities(attacker), is_ranged=False)
    if blow.is_ranged:
        question = "How many spaces away is the target? Leave it at 1 to judge the range yourselves."
        blow.distance = table.ask.number("distance", question, range(1, 30), _distance(attacker, target))
    shadows = [each for each in state.monsters if (it := each.stats(state)) and "Shadow" in it.abilities]
    if attacker.is_hero and shadows:
        is_beside = target in shadows and blow.distance == 1
        blow.in_shadow = table.ask.yes(
            "shadow", f"Is {attacker.name} beside a monster with Shadow?", is_beside, label="beside Shadow"
        )
    return blow


def _weapon(table: Table[AnyState], hero: BaseFigure) -> Item | None:
    weapons = {each.id: each for each in hero.gear if each.attack}
    if hero.weapon is None:
        return None
    names = {at: each.name for at, each in weapons.items()}
    return weapons[table.ask.choice("weapon", "With which weapon?", names, hero.weapon.id, logged=False)]


def _distance(attacker: BaseFigure, target: BaseFigure) -> int:
    """By the map, if both have been moved on it."""
    if attacker.unmoved or target.unmoved:
        return 1
    gaps = [max(abs(x - u), abs(y - v)) for (x, y), (u, v) in product(attacker.covers, target.covers)]
    return min(29, max(1, min(gaps, default=1)))


def _roll(table: Table[AnyState], blow: Attack) -> bool:
    """Returns False for an X."""
    dice = with_aside("", "+".join(blow.dice))
    if not _ask_for(table, blow, "heart", f"How many hearts for {blow.attacker.name}{dice}? 0 for a miss."):
        return False
    if blow.distance > LEAST_RANGE:
        _ask_for(table, blow, "range", "How much range?")
    _ask_for(table, blow, "surge", "How many surges?")
    defence = defence_dice(table.state, blow.target)
    card = blow.target.stats(table.state)
    if card and "Night Stalker" in card.abilities and blow.distance > 1:
        defence.append("brown")
    question = with_aside(f"How many shields for {blow.target.name}", "+".join(defence)) + "?"
    if defence:
        roll = Roll([DICE[each] for each in defence], "shield")
        blow.rolled["shield"] = table.ask.roll("shields", question, roll, bonus=LEEWAY)
    else:
        blow.rolled["shield"] = table.ask.number("shields", question, range(20), deliberate=True)
    return True


def _ask_for(table: Table[AnyState], blow: Attack, symbol: str, question: str) -> int:
    """The assistant's roll is drawn from the throws that agree with the answers so far, so together they are one."""
    name = symbol if symbol == "range" else f"{symbol}s"
    if blow.dice:
        throws = list(_throws(blow.dice))
        agreeing = [each for each in throws if all(each.get(it, 0) == n for it, n in blow.rolled.items())]
        roll = Roll([Die("attack", agreeing or [each for each in throws if each])], symbol, len(blow.dice))
        most = Roll([Die("attack", throws)], symbol).most + (1 if symbol == "surge" else LEEWAY)
    else:
        roll, most = None, 3 if symbol == "surge" else 29
    asked = Question(id=name, text=question, kind="number", default=0, most=most, roll=roll, deliberate=True)
    amount = int(table.ask.question(asked))
    blow.rolled[symbol] = amount
    return amount


def _throws(dice: list[str]) -> Iterator[Mapping[str, int]]:
    """Every way for them to fall. One with an X shows nothing."""
    for faces in product(*(DICE[each].faces for each in dice)):
        total = sum(map(Counter, faces), Counter[str]())
        yield {} if total["miss"] else total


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
                "swarm", "How many other monsters are beside the target?", range(8), label="monsters beside it"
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
    if blow.misses:
        table.log("it is a miss")
    else:
        table.tell(_the_sum(blow))
        hurt(table, target, blow.damage)
    if _REST in blow.spent:
        attacker.fatigue = max(0, attacker.fatigue - 1)
    attacker.health = max(attacker.health, min(attacker.full_life, attacker.health + sum(it.mend for it in blow.spent)))
    inflicted = [condition for each in blow.spent for condition in each.conditions]
    for condition in inflicted if blow.damage and target.standing else ():
        if condition not in target.conditions and not table.state.is_immune(target, condition):
            target.conditions.append(condition)
            table.log(f"{target.name} is now {CONDITIONS[condition]}")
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
    return f"{terms} = {blow.damage}. {left_after(blow.target, blow.damage)}".strip()


def _lost_shields(blow: Attack) -> str:
    rolled = blow.rolled["shield"]
    pierced = min(rolled, blow.pierce)
    is_weakened = _weakness(blow.target) and rolled > pierced
    return joined(f"{pierced} pierced" if pierced else "", "1 lost to Weakened" if is_weakened else "", between=", ")
