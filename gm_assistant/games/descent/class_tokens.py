"""The Prophet's insight token, the Stalker's traps and the Infector's infection tokens."""

from gm_assistant.engine import Rules, Table, never

from .state import INFECTION_TOKENS, TRAPS, DescentState, Model

RULES: Rules[DescentState] = Rules()


@RULES.action("i", "Insight", rule="The Insight Token", offered=lambda s: s.prophet)
def give_insight(table: Table[DescentState]) -> None:
    holders = {hero.id: hero.name for hero in table.state.party} | {"prophet": "Discard it"}
    table.state.insight = table.ask.choice("hero", "Who gains the insight token?", holders)


@RULES.action(
    "t",
    "Lay a trap",
    rule="Trap Tokens",
    offered=lambda s: s.stalker,
    warning=lambda s: None if s.trap_tokens else "The Stalker has no trap token left.",
)
def place_trap(table: Table[DescentState]) -> None:
    table.state.trap_tokens = max(0, table.state.trap_tokens - 1)
    table.tell("Place the trap: one to a space. It blocks neither movement nor sight.")


@RULES.action(
    None,
    "Take a trap back",
    rule="Trap Tokens",
    offered=lambda s: s.stalker and s.trap_tokens < TRAPS,
    footer=never,
)
def return_trap(table: Table[DescentState]) -> None:
    table.state.trap_tokens += 1


@RULES.action(
    "j",
    "Infect",
    rule="Infection Tokens",
    offered=lambda s: s.infector,
    warning=lambda s: None if s.infection_tokens else "The supply of infection tokens is empty.",
)
def infect(table: Table[DescentState]) -> None:
    table.ask.figure("hero", "Who is infected?", table.state.party).infection += 1
    table.state.infection_tokens = max(0, table.state.infection_tokens - 1)


def _infected(state: DescentState) -> list[Model]:
    return [hero for hero in state.party if hero.infection]


@RULES.action(
    None,
    "Discard an infection token",
    rule="Infection Tokens",
    offered=lambda s: bool(_infected(s)),
    footer=never,
)
def discard_infection(table: Table[DescentState]) -> None:
    table.ask.figure("hero", "Who discards an infection token?", _infected(table.state)).infection -= 1
    table.state.infection_tokens = min(INFECTION_TOKENS, table.state.infection_tokens + 1)
