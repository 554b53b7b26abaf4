"""The Dread spells: Mind Burst, Mind Lock and Dominate. Each caster has a reserve, and his spells die with him."""

from collections.abc import Iterator
from dataclasses import dataclass

from gm_assistant.api.game import ALL, DEFEATED, GM, Rules, Table, count, ruling, series

from ..board.standing import out_of_sight
from ..combat import dice
from ..data.cards import Profile, combat_dice
from ..dungeon.state import HEROES, ZARGON, DungeonState
from ..fighter import CHALLENGERS, Fighter
from ..monsters import named

SPELLS = {"mind_burst": "Mind Burst", "mind_lock": "Mind Lock", "dominate": "Dominate"}
TO_BREAK_FREE = 3
TO_DOMINATE = 2


@dataclass
class SorceryState(DungeonState):
    """The state of a quest that has a Dread Sorcerer in it."""

    lock_defence: str = ruling(
        "The target's roll against Mind Lock",
        {"none": "Counts for nothing", "shields": "White shields cancel skulls", "skulls": "Skulls cancel skulls"},
        about="Both sides roll, but as printed only the caster's skulls matter.",
        rule="Mind Lock",
        visible=GM,
    )
    dominate_defence: str = ruling(
        "The target's roll against Dominate",
        {"none": "Counts for nothing", "shields": "White shields cancel skulls"},
        about="Both sides roll, but as printed the caster needs only two skulls, whoever the target is.",
        rule="Dominate",
        visible=GM,
    )
    lock_cards: str = ruling(
        "A caster's Mind Lock cards",
        {"casts": "Each is one casting", "pool": "A pool, lent out as frozen turns"},
        about="The cards count a hero's frozen turns, yet the notes also give each caster a number of them.",
        rule="Mind Lock",
        visible=GM,
    )

    @property
    def sorcerers(self) -> list[Fighter]:
        return [each for each in self.fighters if each.sorcerer]

    def castings(self, caster: Fighter, spell: str) -> int:
        lent = sum(each.frozen for each in self.fighters) if spell == "mind_lock" and self.lock_cards == "pool" else 0
        return max(0, int(getattr(caster, spell)) - lent)


def sorcerer(
    figure_id: str, profile: Profile, *, burst: int = 0, lock: int = 0, dominate: int = 0, secret: bool = True
) -> Fighter:
    """A named monster with so many cards of each Dread spell. Its quest needs a `SorceryState`."""
    figure = named(figure_id, profile, secret=secret, miniature="dread-sorcerer")
    figure.sorcerer = True
    figure.mind_burst = burst
    figure.mind_lock = lock
    figure.dominate = dominate
    return figure


RULES: Rules[SorceryState] = Rules()


def _can_aim(state: SorceryState) -> bool:
    return bool(state.sorcerers and state.members(CHALLENGERS))


def _spent(state: SorceryState, spell: str) -> str | None:
    if any(state.castings(each, spell) for each in state.sorcerers):
        return None
    return f"{series(each.name for each in state.sorcerers)} has no {SPELLS[spell]} card."


def _begin(table: Table[SorceryState], spell: str) -> tuple[Fighter, Fighter, int]:
    """Name the caster and the target, spend the card, and roll the caster's dice."""
    state = table.state
    caster = table.ask.figure("caster", "Who casts it?", state.sorcerers)
    table.warn_if(caster.has_cast, f"{caster.name} has already cast a spell this turn.")
    table.warn_if(caster.has_attacked, f"{caster.name} has attacked this turn, and may not also cast.")
    table.warn_if(caster.unrevealed, f"{caster.name}'s room has not been opened.")
    table.warn_if(not caster.can_act, f"{caster.name} cannot act.")
    heroes = state.members(CHALLENGERS)
    target = table.ask.figure("target", "On which hero in sight?", heroes, out_of_sight(state, caster, heroes))
    caster.has_cast = True
    if spell != "mind_lock" or state.lock_cards == "casts":
        setattr(caster, spell, max(0, getattr(caster, spell) - 1))
    return caster, target, _mind_roll(table, "caster-skulls", caster, "skull")


def _mind_roll(table: Table[SorceryState], name: str, figure: Fighter, symbol: str) -> int:
    text = f"How many {symbol}s does {figure.name} roll on {dice(figure.mind)}?"
    is_secret = figure.veiled and table.state.is_unattended
    return (
        table.ask.roll(name, text, combat_dice(figure.mind, symbol), visible=GM if is_secret else None)
        if figure.mind
        else 0
    )


def _resisted(table: Table[SorceryState], target: Fighter, defence: str) -> int:
    if defence == "none":
        return 0
    return _mind_roll(table, f"target-{defence}", target, "white shield" if defence == "shields" else "skull")


# The summaries are in dungeon.toml, since the players must find them in a quest with no sorcerer too.
RULES.section("Mind Burst")


@RULES.action(
    "z",
    "Mind Burst",
    log="{caster} casts Mind Burst on {target}",
    visible=GM,
    offered=_can_aim,
    warning=lambda s: _spent(s, "mind_burst"),
)
def cast_mind_burst(table: Table[SorceryState]) -> None:
    caster, target, skulls = _begin(table, "mind_burst")
    margin = skulls - _mind_roll(table, "target-skulls", target, "skull")
    loser = target if margin > 0 else caster
    lost = min(loser.mind, abs(margin))
    loser.mind -= lost
    if margin > 0:
        table.tell(f"Mind Burst: {target.name} loses {lost} Mind.", visible=ALL)
    else:
        table.tell(f"It rebounds: {caster.name} loses {lost} Mind." if margin else "A tie: nobody is hurt.")


RULES.section("Mind Lock")


@RULES.action(
    "j",
    "Mind Lock",
    log="{caster} casts Mind Lock on {target}",
    visible=GM,
    offered=_can_aim,
    warning=lambda s: _spent(s, "mind_lock"),
)
def cast_mind_lock(table: Table[SorceryState]) -> None:
    state = table.state
    caster, target, skulls = _begin(table, "mind_lock")
    turns = max(0, skulls - _resisted(table, target, state.lock_defence))
    if state.lock_cards == "pool":
        turns = min(turns, state.castings(caster, "mind_lock"))
    target.frozen += turns
    effect = f"Hand {target.name} {count(turns, 'Mind Lock card')}." if turns else "The Mind Lock has no effect."
    table.tell(effect, visible=ALL)


@RULES.reminder(HEROES)
def frozen(state: SorceryState) -> Iterator[str]:
    for hero in state.fighters:
        if hero.frozen:
            yield f"{hero.name} is frozen for {count(hero.frozen, 'turn')}: no move, no action, 1 Defend die."


@RULES.on(HEROES.end)
def locks_weaken(table: Table[SorceryState]) -> None:
    for hero in (each for each in table.state.fighters if each.frozen):
        hero.frozen -= 1
        if hero.frozen and _breaks_free(table, hero):
            hero.frozen = 0
        if hero.frozen:
            table.tell(f"Take a Mind Lock card back from {hero.name}, who keeps {hero.frozen}.")
        else:
            table.tell(f"{hero.name} is free. Take back the Mind Lock cards.")


def _breaks_free(table: Table[SorceryState], hero: Fighter) -> bool:
    if hero.mind < TO_BREAK_FREE:
        return False
    question = f"How many skulls does {hero.name} roll on {dice(hero.mind)} to break free?"
    return table.ask.roll("break-skulls", question, combat_dice(hero.mind)) >= TO_BREAK_FREE


RULES.section("Dominate")


@RULES.action(
    "v",
    "Dominate",
    log="{caster} casts Dominate on {target}",
    visible=GM,
    offered=_can_aim,
    warning=lambda s: _spent(s, "dominate"),
)
def cast_dominate(table: Table[SorceryState]) -> None:
    _, target, skulls = _begin(table, "dominate")
    if skulls - _resisted(table, target, table.state.dominate_defence) < TO_DOMINATE:
        table.tell(f"Dominate needs {TO_DOMINATE} skulls, and fails.", visible=ALL)
        return
    target.bear("dominated")
    table.tell(f"{target.name} is Dominated: Zargon takes that hero's whole move and action now.", visible=ALL)


RULES.section("Dread Sorcerer Spells")


@RULES.reminder(ZARGON, visible=GM)
def reserves(state: SorceryState) -> Iterator[str]:
    for caster in state.sorcerers:
        cards = [f"{state.castings(caster, spell)} {name}" for spell, name in SPELLS.items() if getattr(caster, spell)]
        if caster.has_cast:
            yield f"{caster.name} has cast, and may move but not attack."
        elif cards and caster.can_act and not (caster.has_attacked or caster.unrevealed):
            yield f"{caster.name} may cast one spell instead of attacking: {', '.join(cards)}."


@RULES.on(DEFEATED)
def spells_die_with_their_caster(table: Table[SorceryState], figure: Fighter) -> None:
    figure.frozen = 0
    if not figure.sorcerer:
        return
    if held := [each for each in table.state.fighters if each.frozen or "dominated" in each.conditions]:
        table.tell(f"The caster is dead, which frees {series(each.name for each in held)}.", visible=ALL)
    for hero in held:
        hero.frozen = 0
        hero.shed("dominated")
