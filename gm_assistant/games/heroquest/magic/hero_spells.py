"""The heroes' spells. Each is cast once in a quest."""

from collections.abc import Iterator

from gm_assistant.api.game import (
    AFFLICTING,
    ANY_TIME,
    SETUP,
    Choice,
    MenuEntry,
    Rules,
    Table,
    Who,
    adding,
    entries,
    series,
)

from ..board.standing import out_of_sight
from ..combat import ATTACKING, strike
from ..data.catalogues import ELEMENTS, SPELLS, Spell
from ..fighter import CASTERS, Fighter
from ..state import HeroQuestState, if_helpless
from .fire import burn

RULES: Rules[HeroQuestState] = Rules()
NOBODY = "nobody"

RULES.section("Hero Spells")


def _casters(state: HeroQuestState) -> list[Fighter]:
    return [each for each in state.living_heroes if each.kind in CASTERS]


def _knows(state: HeroQuestState, caster: Fighter, spell: Spell) -> bool:
    """Until the elements are shared out, any that nobody else has will do."""
    if "druid" in (caster.kind, spell.element):
        return caster.kind == spell.element
    if caster.elements:
        return spell.element in caster.elements
    return not any(spell.element in each.elements for each in state.party)


def _ready(state: HeroQuestState, caster: Fighter) -> list[Spell]:
    spent = entries(caster.spent_spells)
    return [each for each in SPELLS if _knows(state, caster, each) and each.name not in spent]


def _spells_to_cast(state: HeroQuestState, caster: Fighter) -> list[MenuEntry]:
    ready = [MenuEntry(f"Cast {each.name}", {"spell": each.id}, each.summary()) for each in _ready(state, caster)]
    return ready or [MenuEntry("Cast a spell, though none is left")]


@RULES.action(
    "z",
    "Cast",
    who=Who(_casters, "Who casts a spell?", "caster", if_helpless, entries=_spells_to_cast),
    log="",
    on_sheet=True,
    offered=lambda s: s.round > 0,
)
def cast(table: Table[HeroQuestState]) -> None:
    caster = table.ask.who()
    table.emit(ATTACKING, caster)
    spent = entries(caster.spent_spells)
    ready = _ready(table.state, caster)
    warnings = {
        each.id: f"{each.name} has been cast in this quest."
        if each.name in spent
        else f"{caster.name} does not have it."
        for each in SPELLS
        if each not in ready
    }
    name = table.ask.entry("spell", "Which spell?", SPELLS, ready or SPELLS, warnings=warnings)
    caster.spent_spells = adding(caster.spent_spells, name)
    spell = SPELLS.find(name)
    target = _ask_target(table, caster, spell) if spell else None
    # The damage names its target, and the line must leave room for a kill.
    on_whom = f" on {target.name}" if spell and target and not (spell.damage or spell.attack) else ""
    table.log(f"{caster.name} casts {name}{on_whom}")
    if spell and target:
        _carry_out(table, caster, spell, target)


def _ask_target(table: Table[HeroQuestState], caster: Fighter, spell: Spell) -> Fighter | None:
    if spell.on == "nobody":
        return None
    targets = [each for each in table.state.revealed if (each.team == caster.team) == (spell.on == "friend")]
    unseen = out_of_sight(table.state, caster, targets)
    choices = [Choice(each.id, each.name, warning=unseen.get(each.id), is_figure=True) for each in targets]
    if spell.may_be_untargeted or spell.on == "foe" or not choices:
        choices.append(Choice(NOBODY, "Something that is not listed"))
    return table.state.figures.get(
        table.ask.choice("target", f"On whom does {caster.name} cast {spell.name}?", choices)
    )


def _carry_out(table: Table[HeroQuestState], caster: Fighter, spell: Spell, target: Fighter) -> None:
    target.body = max(target.body, min(target.full_life, target.body + spell.heals))
    if spell.condition:
        target.bear(spell.condition)
        table.emit(AFFLICTING, target)
    if spell.damage:
        burn(table, target, spell.damage, spell.soak)
    if spell.attack:
        strike(table, f"the {spell.name}", spell.attack, target, attacker=caster)


def _choosers(state: HeroQuestState) -> list[Fighter]:
    return [each for each in state.party if each.kind in ("wizard", "elf")]


def _living_choosers(state: HeroQuestState) -> list[Fighter]:
    return [each for each in _choosers(state) if each.standing]


def _are_unshared(state: HeroQuestState) -> bool:
    return any(not each.elements for each in _choosers(state))


def _has_an_elf(state: HeroQuestState) -> bool:
    return any(each.kind == "elf" for each in state.party)


@RULES.action(
    "z",
    "Share out the spells",
    who=Who(_living_choosers, acts=False),
    log="",
    during=ANY_TIME,
    on_sheet=True,
    offered=lambda s: bool(_living_choosers(s)),
    listed=lambda s: _are_unshared(s) or s.phase == SETUP.id,
    footer=lambda s: s.phase == SETUP.id,
    minor=True,
)
def choose_elements(table: Table[HeroQuestState]) -> None:
    """The Elf has one of the four, and the Wizard the other three."""
    taker = "the Elf take" if _has_an_elf(table.state) else "the Wizard leave out"
    element = table.ask.choice("element", f"Which element's spells does {taker}?", ELEMENTS)
    for hero in _choosers(table.state):
        hero.elements = [each for each in ELEMENTS if (each == element) == (hero.kind == "elf")]
        table.log(f"{hero.name} has {series(ELEMENTS[each] for each in hero.elements)}")


@RULES.reminder(SETUP, rule="Setup")
def elements_to_share(state: HeroQuestState) -> Iterator[str]:
    if _are_unshared(state):
        taker = "the Elf takes" if _has_an_elf(state) else "the Wizard leaves out"
        yield f"Share out the spell cards. Press z to record which spells {taker}."
