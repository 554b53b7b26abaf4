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
    count,
    hurt,
    joined,
    slug,
    with_aside,
)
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
        ignored = pierce_on(self.abilities) + sum(each.pierce for each in self.spent) + _weakness(self.target)
        return 0 if self.misses else max(0, hearts - max(0, self.rolled["shield"] - ignored))

    def spending(self, surge: Surge) -> "Attack":
        return replace(self, spent=[*self.spent, surge])


def _weakness(figure: BaseFigure) -> int:
    return int("weakened" in figure.conditions)


def _attackers(state: AnyState) -> list[BaseFigure]:
    return [each for each in state.figures.values() if each.standing and (each.hostile or each.is_hero)]


@RULES.action("a", "Attack", log="{attacker} attacks {target}", offered=lambda s: len(_attackers(s)) > 1)
def attack(table: Table[AnyState]) -> None:
    state = table.state
    attacker = _ask_for_the_attacker(table)
    others = [each for each in state.figures.values() if each.standing and each is not attacker]
    foes = [each for each in others if each.hostile != attacker.hostile or each.role == "object"]
    target = table.ask.figure("target", f"Whom does {attacker.name} attack?", foes or others)
    learn_monster_health(table, attacker)
    table.emit(DAMAGING, target)
    blow = _declare(table, attacker, target)
    if not _roll(table, blow):
        table.log("it is a miss")
        return
    _spend_surges(table, blow)
    state.now_attacking = attacker.id
    _land(table, blow)
    state.now_attacking = ""


def _ask_for_the_attacker(table: Table[AnyState]) -> BaseFigure:
    """The attacker is likeliest to be whoever was last ticked off, or else a figure of the side whose turn it is."""
    state = table.state
    able = _attackers(state)
    likeliest = [*acting_with(state, state.now_acting), *(each for each in able if each.side == state.phase)]
    return table.ask.figure("attacker", "Who attacks?", able, default=next(iter(likeliest), None))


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
        question = "How many spaces away? Leave it at 1 to judge the range yourselves."
        blow.distance = table.ask.number("distance", question, range(1, 30), _distance(attacker, target))
    shadows = [each for each in state.monsters if (it := each.stats(state)) and "Shadow" in it.abilities]
    if attacker.is_hero and shadows:
        is_beside = target in shadows and blow.distance == 1
        blow.in_shadow = table.ask.yes("shadow", f"Is {attacker.name} beside a monster with Shadow?", is_beside)
    return blow


def _weapon(table: Table[AnyState], hero: BaseFigure) -> Item | None:
    weapons = {each.id: each for each in hero.gear if each.attack}
    if hero.weapon is None:
        return None
    names = {at: each.name for at, each in weapons.items()}
    return weapons[table.ask.choice("weapon", "With what?", names, hero.weapon.id, logged=False)]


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
        blow.rolled["shield"] = table.ask.number("shields", question, range(20))
    return True


def _ask_for(table: Table[AnyState], blow: Attack, symbol: str, question: str) -> int:
    """The assistant's roll is drawn from the throws that agree with the answers so far, so together they are one."""
    name = symbol if symbol == "range" else f"{symbol}s"
    if blow.dice:
        throws = list(_throws(blow.dice))
        agreeing = [each for each in throws if all(each.get(it, 0) == n for it, n in blow.rolled.items())]
        roll = Roll([Die("attack", agreeing or [each for each in throws if each])], symbol)
        most = Roll([Die("attack", throws)], symbol).most + (1 if symbol == "surge" else LEEWAY)
        amount = table.ask.roll(name, question, roll, 0, bonus=most - roll.most, penalty=roll.least)
    else:
        amount = table.ask.number(name, question, range(4) if symbol == "surge" else range(30))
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
            f"{count(blow.surges_left, 'surge')} to spend, and {_result(blow)} so far. On what?",
            [*choices, Choice("none", "Spend no more")],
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
    return bool(leaders) and table.ask.yes("led", "It is Cowardly. Is an elite or a lieutenant within 3 spaces?", True)


def _counted(table: Table[AnyState], surge: Surge) -> Surge:
    """With the hearts that only the table can count."""
    if surge is _OTHER:
        return surge._replace(hearts=table.ask.number("extra", "How many hearts does it add?", range(10)))
    if surge.text == "Swarm":
        return surge._replace(
            hearts=table.ask.number("swarm", "How many other monsters are beside the target?", range(8))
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
        _show_the_sum(table, blow)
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


def _show_the_sum(table: Table[AnyState], blow: Attack) -> None:
    rolled = f"{count(blow.rolled['heart'], 'heart')} against {count(blow.rolled['shield'], 'shield')}"
    bought = [each.label for each in blow.spent if each is not _SHADOW]
    falls = ", and falls" if 0 < blow.target.health <= blow.damage else ""
    table.tell(f"{blow.target.name} takes {blow.damage}{falls}: {joined(rolled, *bought, between=', ')}.")
