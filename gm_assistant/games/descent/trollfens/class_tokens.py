"""The Prophet's insight token, the Stalker's traps and the Infector's infection tokens."""

from gm_assistant.api.game import Choice, MenuEntry, Rules, Table, Who, never, slug
from gm_assistant.games.descent.abilities.effects import wound
from gm_assistant.games.descent.abilities.in_play import fire
from gm_assistant.games.descent.overlord.deck import cards_in
from gm_assistant.games.descent.sheets import CLASS_CHANGED

from .abilities import infector, prophet, stalker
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
    return [] if _is_a_skill(state, "give-insight") else [MenuEntry("Gain the insight token")]


def _is_a_skill(state: DescentState, ability: str) -> bool:
    """Whether a hero's sheet has the skill for it. The menus then have only that, which also pays its cost."""
    return any(each.numbers_of(ability) for each in state.party)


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
    state = table.state
    answer = table.ask.choice("hero", "Who gains the insight token?", holders)
    if answer != prophet.NOBODY:
        prophet.hand_the_token_to(table, state.figures[answer])
    elif bearer := state.figures.get(state.insight):
        fire(table, prophet.INSIGHT_GIVEN_UP, bearer)
        prophet.spend_the_token(table, bearer)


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
    listed=lambda s: not _is_a_skill(s, "lay-a-trap"),
)
def place_trap(table: Table[DescentState]) -> None:
    stalker.lay_a_trap(table, "a space that has none")


def _snared(state: DescentState) -> list[Model]:
    return [each for each in state.monsters if state.trap_tokens < TRAPS and _is_a_skill(state, stalker.SNARE.id)]


@RULES.action(
    "z", "Step beside a trap", who=Who(_snared, "Which monster steps beside a trap?", "target"), log="", minor=True
)
def spring_trap(table: Table[DescentState]) -> None:
    monster = table.ask.who()
    table.log(f"{monster.name} springs a trap")
    wound(table, monster, max(number for each in table.state.party for number in each.numbers_of(stalker.SNARE.id)))
    stalker.lift_traps(table)
    table.tell("Take that trap off the map.")


@RULES.action(
    "z",
    "Take a trap back",
    who=Who(_stalkers, acts=False),
    log="The Stalker takes a trap back",
    offered=lambda s: s.has_a_stalker and s.trap_tokens < TRAPS,
    minor=True,
)
def return_trap(table: Table[DescentState]) -> None:
    stalker.lift_traps(table)


RULES.section(
    "Infection Tokens",
    f"There are {INFECTION_TOKENS}. A hero with any is infected, and loses them between quests; we let them outlast a "
    "knock-out. Infector cards that stay in play lie face up until the quest ends.",
)


@RULES.action(
    "z",
    "Gain an infection token",
    who=Who(lambda s: s.party, "Who is infected?", acts=False),
    log="",
    offered=lambda s: s.infector,
    warning=lambda s: None if s.infection_tokens else "No infection token is left.",
)
def infect(table: Table[DescentState]) -> None:
    infector.infect(table, table.ask.who())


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
    table.state.discard_infection(table.ask.who())


@RULES.when(lambda s: not s.infector and any(each.deck == "Infector" for each in cards_in(s, s.cards_in_play)))
def an_infector_card_brings_its_tokens(table: Table[DescentState]) -> None:
    table.state.infector = True
