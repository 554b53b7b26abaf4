"""The heroes' spells. Each is cast once in a quest."""

from collections.abc import Iterator

from gm_assistant.api.game import (
    AFFLICTING,
    ANY_TIME,
    SETUP,
    Choice,
    Rules,
    Table,
    adding,
    count,
    entries,
    hurt,
    never,
    series,
)

from ..board.standing import out_of_sight
from ..combat import strike
from ..data.catalogues import ELEMENTS, SPELLS, Spell
from ..fighter import CASTERS, Fighter
from ..state import HeroQuestState, helpless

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


@RULES.action(
    "*", "Cast", log="", on_sheet=True, minor=True, shares_key=True, offered=lambda s: s.round > 0 and bool(_casters(s))
)
def cast(table: Table[HeroQuestState]) -> None:
    state = table.state
    caster = table.ask.figure("caster", "Who casts a spell?", _casters(state), helpless(_casters(state)))
    spent = entries(caster.spent_spells)
    ready = [each for each in SPELLS if _knows(state, caster, each) and each.name not in spent]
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
    table.log(f"{caster.name} casts {name} on {target.name}" if target else f"{caster.name} casts {name}")
    if spell and target:
        _carry_out(table, caster, spell, target)


def _ask_target(table: Table[HeroQuestState], caster: Fighter, spell: Spell) -> Fighter | None:
    if spell.on == "nobody":
        return None
    targets = [each for each in table.state.revealed if (each.team == caster.team) == (spell.on == "friend")]
    unseen = out_of_sight(table.state, caster, targets)
    choices = [Choice(each.id, each.name, warning=unseen.get(each.id), is_figure=True) for each in targets]
    if spell.may_be_untargeted or spell.on == "foe":
        choices.append(Choice(NOBODY, "Something that is not tracked"))
    return table.state.figures.get(table.ask.choice("target", "On whom?", choices))


def _carry_out(table: Table[HeroQuestState], caster: Fighter, spell: Spell, target: Fighter) -> None:
    target.body = max(target.body, min(target.full_life, target.body + spell.heals))
    if spell.condition:
        target.bear(spell.condition)
        table.emit(AFFLICTING, target)
    if spell.damage:
        text = f"How many 5s and 6s does {target.name} roll on {count(spell.soak, 'red die', 'red dice')}?"
        hurt(table, target, spell.damage - table.ask.number("soaked", text, range(spell.soak + 1)), hazard=True)
    if spell.attack:
        strike(table, f"the {spell.name}", spell.attack, target, attacker=caster)


def _choosers(state: HeroQuestState) -> list[Fighter]:
    return [each for each in state.party if each.kind in ("wizard", "elf")]


@RULES.action(
    "*",
    "Share out the elements",
    log="",
    during=ANY_TIME,
    on_sheet=True,
    footer=never,
    minor=True,
    shares_key=True,
    offered=lambda s: bool(_choosers(s)),
)
def choose_elements(table: Table[HeroQuestState]) -> None:
    """The Elf has one of the four, and the Wizard the other three."""
    has_an_elf = any(each.kind == "elf" for each in table.state.party)
    text = "Which element is the Elf's?" if has_an_elf else "Which element does the Wizard go without?"
    element = table.ask.choice("element", text, ELEMENTS)
    for hero in _choosers(table.state):
        hero.elements = [each for each in ELEMENTS if (each == element) == (hero.kind == "elf")]
        table.log(f"{hero.name} has {series(ELEMENTS[each] for each in hero.elements)}")


@RULES.reminder(SETUP, rule="Setup")
def elements_to_share(state: HeroQuestState) -> Iterator[str]:
    if any(not each.elements for each in _choosers(state)):
        yield "Share out the spell cards. To have them counted here, press * and name the element that goes apart."
