"""The form for a figure's gems, Poison and Life. A gem that leaves one zone enters another, so it is Conan's own."""

from collections.abc import Mapping

from gm_assistant.api.game import Choice, MenuEntry, Rules, Table, Who, count, hurt, joined, series
from gm_assistant.api.internal import Withdrawn

from .character import Character
from .gems import spend, spenders, take_back
from .state import ConanState

RULES: Rules[ConanState] = Rules()
EVERYONE = "all"
_GEMS = range(21)
_CHANGES = range(-20, 21)
_FIELDS = {
    "fatigue": ("spend", "How many gems are spent, from Reserve to Fatigue?", _GEMS),
    "reserve": ("recover", "How many gems are recovered, from Fatigue to Reserve?", _GEMS),
    "poison": ("Poison", "How many Poison tokens are gained? A loss has a minus.", _CHANGES),
    "life": ("Life", "How much Life is gained? A loss has a minus.", _CHANGES),
}


def _with_tracks(state: ConanState) -> list[Character]:
    return [each for each in state.figures.values() if each.standing and (each.is_hero or each.has_zones)]


def _entries(state: ConanState, figure: Character) -> list[MenuEntry]:
    return [MenuEntry("Spend or recover gems")] if figure.has_zones else []


_WHO = Who(_with_tracks, "Who spends or recovers gems?", entries=_entries, acts=False)


@RULES.action("t", "Gems", who=_WHO, listed=lambda s: bool(spenders(s)), log="", rule="Gems")
def change_tracks(table: Table[ConanState]) -> None:
    figures = _ask_whose(table)
    with table.ask.form(f"The gems of {series(each.name for each in figures)}", dice=False) as form:
        changes = {
            name: table.ask.number(name, text, among, 0, label=label)
            for name, (label, text, among) in _FIELDS.items()
            if all(_has(each, name) for each in figures)
        }
        form.show(joined(*(_foreseen(each, changes) for each in figures), between=". "))
    if not any(changes.values()):
        raise Withdrawn
    for figure in figures:
        _change(table, figure, changes)


def _ask_whose(table: Table[ConanState]) -> list[Character]:
    state = table.state
    figures = _with_tracks(state)
    choices = [Choice(each.id, each.name, is_figure=each.targetable) for each in figures]
    if len(state.living_heroes) > 1 or (state.living_heroes and table.ask.is_given(_WHO.id)):
        choices.append(Choice(EVERYONE, "Every hero"))
    likeliest = state.likeliest_of(figures)
    answer = table.ask.choice(_WHO.id, _WHO.question, choices, likeliest.id if likeliest else None)
    if answer == EVERYONE:
        return state.living_heroes
    table.begin_acting(state.figures[answer])
    return [state.figures[answer]]


def _has(figure: Character, track: str) -> bool:
    return {"poison": figure.is_hero, "life": figure.full_life > 0}.get(track, figure.has_zones)


def _spent(changes: Mapping[str, int]) -> int:
    return changes.get("fatigue", 0) - changes.get("reserve", 0)


def _foreseen(figure: Character, changes: Mapping[str, int]) -> str:
    spent = max(-figure.fatigue, min(_spent(changes), figure.reserve))
    life = max(-figure.life, min(changes.get("life", 0), figure.full_life - figure.life))
    from_fatigue = max(0, min(-life, figure.fatigue + spent))
    poison = max(-figure.poison, changes.get("poison", 0))
    readings = (
        ("Reserve", figure.reserve, life + from_fatigue - spent, figure.has_zones),
        ("Fatigue", figure.fatigue, spent - from_fatigue, figure.has_zones),
        ("Wound", figure.wounds, -life, figure.has_zones and figure.targetable),
        ("Life", figure.life, life, life and not figure.has_zones),
        ("Poison", figure.poison, poison, poison or not figure.has_zones),
    )
    shown = (f"{name} {now} → {now + by}" if by else f"{name} {now}" for name, now, by, applies in readings if applies)
    return f"{figure.name}: {', '.join(shown)}"


def _change(table: Table[ConanState], figure: Character, changes: Mapping[str, int]) -> None:
    spent, poison, life = _spent(changes), changes.get("poison", 0), changes.get("life", 0)
    if spent > 0:
        table.log(f"{figure.name} spends {count(spent, 'gem')}")
        spend(table, figure, spent)
    elif spent < 0:
        take_back(table, figure, -spent)
    if poison:
        figure.poison = max(0, figure.poison + poison)
        table.log(f"{figure.name} has {count(figure.poison, 'Poison token')}")
    if life < 0:
        hurt(table, figure, -life, hazard=True)
    elif life > 0:
        figure.life = min(figure.full_life, figure.life + life)
        table.log(f"{figure.name} is healed to {figure.life} Life")
