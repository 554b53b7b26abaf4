"""The Dread spells: Mind Burst, Mind Lock and Dominate. Each caster has a reserve, and his spells die with him."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from gm_assistant.api.game import ALL, DEFEATED, GM, MenuEntry, Rules, Table, Who, count, ruling, series

from ..board.standing import out_of_sight
from ..data.cards import Profile, combat_dice, dice
from ..dungeon.state import HEROES, ZARGON, DungeonState
from ..fighter import CHALLENGERS, Fighter
from ..monsters import named
from .dread_spells import why_it_cannot_cast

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
Effect = Callable[[Table[SorceryState]], None]


def _an_action_for(spell: str) -> Callable[[Effect], Effect]:
    """It is on the menu of each sorcerer who has a card of it."""
    name = SPELLS[spell]

    def why_not(state: SorceryState, caster: Fighter) -> str | None:
        has_a_card = state.castings(caster, spell)
        return why_it_cannot_cast(state, caster) if has_a_card else f"{caster.name} has no {name} card."

    def entries(state: SorceryState, caster: Fighter) -> list[MenuEntry]:
        left = state.castings(caster, spell)
        return [MenuEntry(f"Cast {name}", detail=f"{count(left, 'card')} left")] if left else []

    return RULES.action(
        "z",
        name,
        who=Who(lambda s: s.sorcerers, "Who casts it?", "caster", why_not, entries=entries),
        log=f"{{caster}} casts {name} on {{target}}",
        visible=GM,
        offered=lambda s: bool(s.members(CHALLENGERS)),
    )


def _begin(table: Table[SorceryState], caster: Fighter, spell: str) -> Fighter:
    """Spend the card, and return the target."""
    state = table.state
    heroes = state.members(CHALLENGERS)
    question = f"On which hero in sight does {caster.name} cast {SPELLS[spell]}?"
    target = table.ask.figure("target", question, heroes, out_of_sight(state, caster, heroes))
    caster.has_cast = True
    if spell != "mind_lock" or state.lock_cards == "casts":
        setattr(caster, spell, max(0, getattr(caster, spell) - 1))
    return target


def _mind_roll(table: Table[SorceryState], name: str, figure: Fighter, symbol: str = "skull") -> int:
    if not figure.mind:
        return 0
    text = f"How many {symbol}s does {figure.name} roll on {dice(figure.mind)}?"
    label = f"{figure.name}'s {symbol}s on {dice(figure.mind)}"
    is_secret = figure.veiled and table.state.is_unattended
    return table.ask.roll(name, text, combat_dice(figure.mind, symbol), visible=GM if is_secret else None, label=label)


def _resisted(table: Table[SorceryState], target: Fighter, defence: str) -> int:
    if defence == "none":
        return 0
    return _mind_roll(table, f"target-{defence}", target, "white shield" if defence == "shields" else "skull")


# The summaries are in dungeon.toml, since the players must find them in a quest with no sorcerer too.
RULES.section("Mind Burst")


@_an_action_for("mind_burst")
def cast_mind_burst(table: Table[SorceryState]) -> None:
    mind_burst(table, table.ask.who())


def mind_burst(table: Table[SorceryState], caster: Fighter) -> None:
    target = _begin(table, caster, "mind_burst")
    with table.ask.form(f"{caster.name} casts Mind Burst on {target.name}") as form:
        skulls = _mind_roll(table, "caster-skulls", caster)
        resisted = _mind_roll(table, "target-skulls", target)
        margin = skulls - resisted
        loser = target if margin > 0 else caster
        lost = min(loser.mind, abs(margin))
        result = f"{loser.name} loses {lost} Mind" if margin else "nobody is hurt"
        form.show(f"{count(skulls, 'skull')} against {resisted}: {result}.", visible=GM)
    loser.mind -= lost
    if margin > 0:
        table.tell(f"Mind Burst: {target.name} loses {lost} Mind.", visible=ALL)
    else:
        table.tell(f"It rebounds: {caster.name} loses {lost} Mind." if margin else "A tie: nobody is hurt.")


RULES.section("Mind Lock")


@_an_action_for("mind_lock")
def cast_mind_lock(table: Table[SorceryState]) -> None:
    mind_lock(table, table.ask.who())


def mind_lock(table: Table[SorceryState], caster: Fighter) -> None:
    state = table.state
    target = _begin(table, caster, "mind_lock")
    with table.ask.form(f"{caster.name} casts Mind Lock on {target.name}") as form:
        turns = max(0, _mind_roll(table, "caster-skulls", caster) - _resisted(table, target, state.lock_defence))
        if state.lock_cards == "pool":
            turns = min(turns, state.castings(caster, "mind_lock"))
        form.show(f"{target.name} is frozen for {count(turns, 'turn')}." if turns else "It fails.", visible=GM)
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


@_an_action_for("dominate")
def cast_dominate(table: Table[SorceryState]) -> None:
    dominate(table, table.ask.who())


def dominate(table: Table[SorceryState], caster: Fighter) -> None:
    target = _begin(table, caster, "dominate")
    with table.ask.form(f"{caster.name} casts Dominate on {target.name}") as form:
        skulls = _mind_roll(table, "caster-skulls", caster) - _resisted(table, target, table.state.dominate_defence)
        fails = skulls < TO_DOMINATE
        form.show(f"It needs {TO_DOMINATE} skulls, and fails." if fails else f"{target.name} is Dominated.", visible=GM)
    if fails:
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
            yield f"{caster.name} may cast one spell instead of attacking (z): {', '.join(cards)}."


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
