"""The Prophet's insight token, the Stalker's traps and the Infector's infection tokens."""

from gm_assistant.api.game import Choice, Rules, Table

from .state import INFECTION_TOKENS, TRAPS, DescentState, Model

RULES: Rules[DescentState] = Rules()

RULES.section(
    "The Insight Token",
    "There is one. It lies on a hero's sheet or, once discarded, with the Prophet, whose skills alone give it an "
    "effect. It does not stay on a sheet from one quest to the next.",
)


@RULES.action("i", "Insight", log="The insight token goes to {hero}", offered=lambda s: s.has_a_prophet)
def give_insight(table: Table[DescentState]) -> None:
    holders = [Choice(hero.id, hero.name, is_figure=True) for hero in table.state.party]
    holders.append(Choice("prophet", "the Prophet", "discard it"))
    table.state.insight = table.ask.choice("hero", "Who gains the insight token?", holders)


RULES.section(
    "Trap Tokens", f"The Stalker has {TRAPS}. A space holds one at most, and it blocks neither movement nor sight."
)


@RULES.action(
    "t",
    "Lay a trap",
    log="The Stalker lays a trap",
    offered=lambda s: s.has_a_stalker,
    warning=lambda s: None if s.trap_tokens else "No trap is left.",
)
def place_trap(table: Table[DescentState]) -> None:
    table.state.trap_tokens = max(0, table.state.trap_tokens - 1)
    table.tell("Place the trap on a space that has none. It blocks neither movement nor sight.")


@RULES.action(
    "#",
    "Trap back",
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
    "j",
    "Infect",
    log="{hero} is infected",
    offered=lambda s: s.infector,
    warning=lambda s: None if s.infection_tokens else "No infection token is left.",
)
def infect(table: Table[DescentState]) -> None:
    table.ask.figure("hero", "Who is infected?", table.state.party).infection += 1
    table.state.infection_tokens = max(0, table.state.infection_tokens - 1)


def _infected(state: DescentState) -> list[Model]:
    return [hero for hero in state.party if hero.infection]


@RULES.action(
    "%",
    "Spend infection",
    log="{hero} discards an infection token",
    offered=lambda s: bool(_infected(s)),
    minor=True,
)
def discard_infection(table: Table[DescentState]) -> None:
    table.ask.figure("hero", "Who discards an infection token?", _infected(table.state)).infection -= 1
    table.state.infection_tokens = min(INFECTION_TOKENS, table.state.infection_tokens + 1)
