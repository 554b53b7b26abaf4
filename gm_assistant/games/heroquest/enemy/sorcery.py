"""Which spell is worth most to a sorcerer, and casting it. The worth of what deals no damage is our own guess."""

from collections.abc import Iterator
from typing import cast

from gm_assistant.api.game import Table, beyond, slug, totals

from ..data.cards import combat_dice
from ..dungeon.state import DungeonState
from ..fighter import DEFENDERS, Fighter
from ..magic import dread_spells, mind_spells
from ..magic.mind_spells import SorceryState
from ..state import HeroQuestState
from .tactics import (
    Proposal,
    Stance,
    Worth,
    allowance,
    best_attack,
    foes_of,
    sees_from,
    stances,
    standing_off,
    worth_of,
)

_BOOK_SPELLS = {
    "Mind Burst": mind_spells.mind_burst,
    "Mind Lock": mind_spells.mind_lock,
    "Dominate": mind_spells.dominate,
}
_SOAKED = {0: 4 / 9, 1: 4 / 9, 2: 1 / 9}
_HOLDS = {"Sleep": ("asleep", 2.0), "Command": ("commanded", 2.0), "Fear": ("afraid", 1.0), "Tempest": ("tempest", 0.8)}
_REASON = "that does the most harm"
_OUT_OF_PLACE = 0.5
_A_SUMMONS = Worth(harm=3)


def _cards(state: HeroQuestState, caster: Fighter) -> list[str]:
    left = dread_spells.cards_left(caster)
    if isinstance(state, SorceryState):
        left += [name for spell, name in mind_spells.SPELLS.items() if state.castings(caster, spell)]
    return left


def _burning(damage: int, hero: Fighter) -> Worth:
    return worth_of({damage - soaked: share for soaked, share in _SOAKED.items()}, hero.body)


def _burst(caster: Fighter, hero: Fighter) -> Worth:
    """Lost Mind costs a hero nothing until the last of it goes. Shock then takes away dice, turn after turn."""
    margins = beyond(totals(combat_dice(caster.mind)), totals(combat_dice(hero.mind)))
    shocks = sum(ways for margin, ways in margins.items() if margin >= hero.mind) / margins.total()
    dice_lost = 1 + max(0, hero.attack - 1) + max(0, hero.defend - 2)
    return Worth(harm=0 if hero.shock else shocks * dice_lost + max(0, caster.mind - hero.mind) / 20)


def _domination(state: HeroQuestState, caster: Fighter, hero: Fighter) -> Worth:
    """The hero's best blow at a friend, and then its being out of place, if two skulls come up."""
    friends = [each for each in foes_of(state, caster) if each is not hero]
    among = stances(state, hero, allowance(hero)) if hero.can_act else []
    blows = [blow.worth for each in friends if among and (blow := best_attack(state, hero, among, only=each))]
    if not blows:
        return Worth()
    skulls = totals(combat_dice(caster.mind))
    works = sum(ways for number, ways in skulls.items() if number >= mind_spells.TO_DOMINATE) / skulls.total()
    return Worth(max(blows).kill * works, (max(blows).harm + _OUT_OF_PLACE) * works)


def _worth(spell: str, caster: Fighter, hero: Fighter) -> Worth:
    """Of a spell on one hero. Half the faces of a combat die are skulls, and a red die shows a 6 once in six."""
    if spell in _HOLDS:
        condition, harm = _HOLDS[spell]
        return Worth(harm=0 if condition in hero.conditions else harm * (5 / 6) ** hero.mind)
    worths = {
        "Ball of Flame": _burning(2, hero),
        "Mind Burst": _burst(caster, hero),
        "Mind Lock": Worth(harm=0 if hero.frozen else min(caster.mind / 2, 3) * hero.attack / 6),
        "Rust": Worth(harm=1.2 * bool(dread_spells.what_can_rust(hero))),
    }
    return worths.get(spell, Worth())


def _aimed(state: HeroQuestState, caster: Fighter, among: list[Stance], cards: list[str]) -> Iterator[Proposal]:
    heroes = foes_of(state, caster)
    for hero in heroes:
        stance = max(sees_from(state, caster, hero, among), key=lambda each: standing_off(each, heroes), default=None)
        for spell in cards if stance else ():
            worth = _domination(state, caster, hero) if spell == "Dominate" else _worth(spell, caster, hero)
            yield Proposal(stance.path if stance else (), _REASON, hero, spell=spell, worth=worth)


def _from_where_it_stands(state: DungeonState, caster: Fighter, cards: list[str]) -> Iterator[Proposal]:
    heroes = foes_of(state, caster)
    area = state.floor.area(caster.covers[0])
    near = [each for each in heroes if area.intersection(each.covers)]
    is_alone = state.standing_in(area, DEFENDERS) == [caster] and not dread_spells.is_in_a_corridor(state, caster)
    burnt = [_burning(3, each) for each in near if is_alone]
    worths = {
        "Firestorm": Worth(max((each.kill for each in burnt), default=0), sum(each.harm for each in burnt)),
        "Cloud of Dread": Worth(harm=sum(_worth("Sleep", caster, each).harm for each in near)),
        "Summon Orcs": _A_SUMMONS if near else Worth(),
        "Summon Undead": _A_SUMMONS if near else Worth(),
        "Escape": Worth(harm=2.5 * bool(near and caster.body == 1 < caster.full_life and state.plan.marked("x"))),
    }
    yield from (Proposal((), _REASON, spell=each, worth=worths[each]) for each in cards if each in worths)
    for hero in heroes if "Lightning Bolt" in cards else ():
        line = dread_spells.line_through(state, caster, hero)
        if line and state.standing_in(line, DEFENDERS) == [caster]:
            yield Proposal((), _REASON, hero, spell="Lightning Bolt", worth=worth_of({2: 1}, hero.body))


def best_spell(state: HeroQuestState, caster: Fighter, among: list[Stance]) -> Proposal | None:
    cards = _cards(state, caster)
    if not cards or not isinstance(state, DungeonState):
        return None
    options = [*_aimed(state, caster, among, cards), *_from_where_it_stands(state, caster, cards)]
    return max((each for each in options if each.worth > Worth()), key=lambda each: each.worth, default=None)


def cast_it(table: Table[HeroQuestState], caster: Fighter, proposal: Proposal) -> None:
    """By the same rules as Zargon's own keys, with their questions about the spell and its target already answered."""
    answers = {"spell": slug(proposal.spell)}
    answers |= {"target": proposal.target.id} if proposal.target else {}
    with table.ask.settled(**answers):
        _BOOK_SPELLS.get(proposal.spell, dread_spells.cast_a_card)(cast(Table[SorceryState], table), caster)
