"""The weapon that an attack is made with, which follows from where its target stands."""

from typing import Literal

from msgspec import Struct

from gm_assistant.api.game import Table, slug, with_aside

from ..board.standing import are_tracked, is_beside
from ..data.cards import dice
from ..data.catalogues import Item
from ..effects import attack_dice
from ..fighter import Fighter
from ..gear import BARE_HANDS
from ..state import HeroQuestState

Reach = Literal["adjacent", "diagonal", "shot", "thrown"]


class Strike(Struct, frozen=True):
    """One way to attack. With no weapon, it is with bare hands."""

    weapon: Item | None
    reach: Reach
    dice: int

    @property
    def id(self) -> str:
        return slug(self.words)

    @property
    def words(self) -> str:
        name = self.weapon.name if self.weapon else "bare hands"
        return f"throw {name}" if self.reach == "thrown" else name


def _strike(hero: Fighter, weapon: Item | None, reach: Reach, target: Fighter) -> Strike:
    """Dice that the table has added by hand go with any weapon."""
    printed = (target.is_undead and weapon.against_undead) or weapon.attack if weapon else BARE_HANDS
    by_hand = hero.attack_dice - (hero.weapon.attack if hero.weapon else BARE_HANDS)
    return Strike(weapon, reach, attack_dice(hero, max(0, printed + by_hand), is_adjacent=reach == "adjacent"))


def strikes_twice(strike: Strike, target: Fighter) -> bool:
    kind = (target.miniature or target.kind).removeprefix("ranged-")
    return strike.weapon is not None and strike.weapon.twice_against == kind != ""


def _ways(hero: Fighter, target: Fighter) -> dict[Reach, list[Strike]]:
    """For each reach, the best first. A shield rules out any two-handed weapon."""
    has_a_shield = any(each.slot == "shield" for each in hero.armour)
    weapons = [*{it.name: it for it in hero.gear if it.attack and not (it.two_handed and has_a_shield)}.values()]
    held = [hero.weapon] if hero.weapon and hero.weapon.name == hero.chosen_gear else []
    fit: dict[Reach, list[Item | None]] = {
        "adjacent": [*held] or [each for each in weapons if not each.ranged] or [None],
        "diagonal": [each for each in weapons if each.diagonal],
        "shot": [each for each in weapons if each.ranged],
        "thrown": [each for each in weapons if each.thrown],
    }

    def worth(strike: Strike) -> tuple[int, bool]:
        return strike.dice * (1 + strikes_twice(strike, target)), strike.weapon == hero.weapon

    return {
        reach: sorted((_strike(hero, each, reach, target) for each in among), key=worth, reverse=True)
        for reach, among in fit.items()
    }


def _in_reach(state: HeroQuestState, hero: Fighter, target: Fighter) -> list[Strike]:
    """The best first. If the board does not say where they stand, the first is for an adjacent target."""
    ways = _ways(hero, target)
    melee = ways["adjacent"][:1]
    from_afar = ways["shot"][:1] or ways["thrown"]
    if not are_tracked(state, hero, target):
        return [
            *melee,
            *(it for it in ways["diagonal"][:1] if it.weapon != melee[0].weapon),
            *ways["shot"][:1],
            *ways["thrown"],
        ]
    if is_beside(state, hero, target):
        return melee
    if is_beside(state, hero, target, diagonally=True) and ways["diagonal"]:
        return [max([ways["diagonal"][0], *ways["shot"][:1]], key=lambda each: each.dice)]
    return from_afar or melee


def ask_for_the_strike(table: Table[HeroQuestState], hero: Fighter, target: Fighter) -> Strike:
    """Until sheets are in use, the hero may have any weapon, and rolls its own dice."""
    if not table.state.sheets:
        return Strike(None, "adjacent", attack_dice(hero))
    strikes = {each.id: each for each in _in_reach(table.state, hero, target)}
    names = {at: with_aside(each.words, dice(each.dice)) for at, each in strikes.items()}
    return strikes[table.ask.choice("weapon", f"What does {hero.name} attack with?", names, logged=False)]


def most_dice(hero: Fighter) -> int:
    """Those of its strongest weapon, at any reach."""
    return max([hero.attack, *(each.attack for each in hero.gear)])
