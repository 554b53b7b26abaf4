"""The Prophet's insight token, the Stalker's traps and the Infector's infection tokens."""

from gm_assistant.api.game import Choice, MenuEntry, Rules, Table, Who, never, slug
from gm_assistant.games.descent.sheets import CLASS_CHANGED

from .state import INFECTION_TOKENS, TRAPS, DescentState, Model

RULES: Rules[DescentState] = Rules()
_CLASSES = ("prophet", "stalker")
_TOKENS = {
    "prophet": "The Prophet's insight token",
    "stalker": "The Stalker's traps",
    "infector": "The Infector's infection tokens",
}
"""By the option that has them tracked."""


def _of_class(state: DescentState, hero_class: str) -> list[Model]:
    return [each for each in state.party if slug(each.hero_class) == hero_class]


@RULES.setup
def a_class_brings_its_tokens(table: Table[DescentState]) -> None:
    for hero_class in (each for each in _CLASSES if _of_class(table.state, each)):
        setattr(table.state, hero_class, True)


@RULES.on(CLASS_CHANGED, rule="Setup")
def tokens_follow_the_class(table: Table[DescentState], given_up: str) -> None:
    if slug(given_up) in _CLASSES:
        setattr(table.state, slug(given_up), False)
    a_class_brings_its_tokens(table)


def _untracked(state: DescentState) -> dict[str, str]:
    return {option: label for option, label in _TOKENS.items() if not getattr(state, option)}


@RULES.action(
    None,
    "Track Prophet, Stalker or Infector tokens",
    log="Now tracked: {tokens}",
    rule="Setup",
    offered=lambda s: bool(_untracked(s)),
    footer=never,
    minor=True,
)
def track_class_tokens(table: Table[DescentState]) -> None:
    setattr(table.state, table.ask.choice("tokens", "Which tokens are in play?", _untracked(table.state)), True)


RULES.section(
    "The Insight Token",
    "There is one. It lies on a hero's sheet or, once discarded, with the Prophet, whose skills alone give it an "
    "effect. It does not stay on a sheet from one quest to the next.",
)


def _insight_entries(state: DescentState, hero: Model) -> list[MenuEntry]:
    if state.insight == hero.id:
        return [MenuEntry("Discard the insight token", {"hero": "prophet"})]
    return [MenuEntry("Gain the insight token")]


@RULES.action(
    "z",
    "Insight token",
    who=Who(lambda s: s.party, entries=_insight_entries, acts=False),
    log="The insight token goes to {hero}",
    offered=lambda s: s.has_a_prophet,
)
def give_insight(table: Table[DescentState]) -> None:
    holders = [Choice(hero.id, hero.name, is_figure=True) for hero in table.state.party]
    holders.append(Choice("prophet", "the Prophet", "discard it"))
    table.state.insight = table.ask.choice("hero", "Who gains the insight token?", holders)


RULES.section(
    "Trap Tokens", f"The Stalker has {TRAPS}. A space holds one at most, and it blocks neither movement nor sight."
)


def _stalkers(state: DescentState) -> list[Model]:
    """Any hero may be the one, if no sheet says."""
    return [each for each in _of_class(state, "stalker") or state.party if each.standing]


@RULES.action(
    "z",
    "Lay a trap",
    who=Who(_stalkers),
    log="The Stalker lays a trap",
    offered=lambda s: s.has_a_stalker,
    warning=lambda s: None if s.trap_tokens else "No trap is left.",
)
def place_trap(table: Table[DescentState]) -> None:
    table.state.trap_tokens = max(0, table.state.trap_tokens - 1)
    table.tell("Place the trap on a space that has none. It blocks neither movement nor sight.")


@RULES.action(
    "z",
    "Take a trap back",
    who=Who(_stalkers, acts=False),
    log="The Stalker takes a trap back",
    offered=lambda s: s.has_a_stalker and s.trap_tokens < TRAPS,
    minor=True,
)
def return_trap(table: Table[DescentState]) -> None:
    table.state.trap_tokens += 1


RULES.section(
    "Infection Tokens",
    f"There are {INFECTION_TOKENS}. A hero with any is infected, and loses them between quests; we let them outlast a "
    "knock-out. Infector cards that stay in play lie face up until the quest ends.",
)


@RULES.action(
    "z",
    "Gain an infection token",
    who=Who(lambda s: s.party, "Who is infected?", acts=False),
    log="{hero} is infected",
    offered=lambda s: s.infector,
    warning=lambda s: None if s.infection_tokens else "No infection token is left.",
)
def infect(table: Table[DescentState]) -> None:
    table.ask.who().infection += 1
    table.state.infection_tokens = max(0, table.state.infection_tokens - 1)


def _infected(state: DescentState) -> list[Model]:
    return [hero for hero in state.party if hero.infection]


@RULES.action(
    "z",
    "Discard an infection token",
    who=Who(_infected, "Who discards an infection token?", acts=False),
    log="{hero} discards an infection token",
    minor=True,
)
def discard_infection(table: Table[DescentState]) -> None:
    table.ask.who().infection -= 1
    table.state.infection_tokens = min(INFECTION_TOKENS, table.state.infection_tokens + 1)
