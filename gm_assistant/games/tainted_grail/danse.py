"""The Danse Macabre: a hazard from entry 100 and, from Verse 820, the players' own piece."""

import re
from collections.abc import Iterator

from gm_assistant.engine import Place, Rules, Table

from .state import JOINED, LEVELS, ONCE_JOINED, ONCE_MET, ROAMING, SIDES, RedDeathState

RULES: Rules[RedDeathState] = Rules()
CARD, ACTIONS = "Danse Macabre Card", "Verse 870"
GOLDEN_ALLEY = 436
VOLITION = {"low": 12, "medium": 9, "high": 6}


def _drawn_route(state: RedDeathState) -> list[str]:
    stops = [f"[{each}]" if each == state.danse_location else str(each) for each in state.route]
    off = [] if state.danse_location in state.route else [f"at [{state.danse_location}]"]
    return [SIDES[state.danse_side], *off, *("›".join(stops[at : at + 10]) for at in range(0, len(stops), 10))]


PROCESSION = Place("Danse", _drawn_route, ONCE_MET)


def _location(table: Table[RedDeathState], name: str, text: str, default: int) -> int:
    return table.ask.number(name, text, range(1000), default)


def _following(state: RedDeathState) -> int | None:
    """The Location after this one on the face-up side."""
    return dict(zip(state.route, state.route[1:], strict=False)).get(state.danse_location)


def _flip(table: Table[RedDeathState]) -> None:
    table.state.danse_side = "up" if table.state.danse_side == "down" else "down"
    table.tell(f"Flip the card to {SIDES[table.state.danse_side]}.")


@RULES.action("v", "Sent to a verse", rule="Book of Secrets")
def go_to_verse(table: Table[RedDeathState]) -> None:
    verse = table.ask.number("verse", "Which verse or entry of the Book of Secrets?", range(1, 1000))
    if verse == 100 and table.state.danse_stage < ROAMING:
        _meet(table)
    elif verse == 820 and table.state.danse_stage < JOINED:
        _join(table)
    else:
        table.tell(f"Read Verse {verse}.")


# As a hazard


def _meet(table: Table[RedDeathState]) -> None:
    state = table.state
    question = (
        "Turn the Danse Macabre card to Up the City. "
        "Of its Locations, which is the highest revealed with no Character? If none, its first."
    )
    state.danse_location = _location(table, "danse-location", question, 408)
    state.danse_stage, state.danse_side = ROAMING, "up"
    table.record("The Danse Macabre appears")
    table.tell(f"Place the model in Location {state.danse_location}.", rule=CARD)
    table.tell("If the Chapter 3: Part 1 card sent you here, resolve Part 2 now.", rule=CARD)


def _roaming(state: RedDeathState) -> bool:
    return state.danse_stage == ROAMING


@RULES.action("j", "Danse moves", rule="Danse Macabre vs Characters", visible=ONCE_MET, offered=_roaming)
def danse_moves(table: Table[RedDeathState]) -> None:
    state = table.state
    if state.route[-1:] == [state.danse_location] and table.ask.yes(
        "flip", "It is at the end of this side. Flip the card?", True
    ):
        _flip(table)
    state.danse_location = _following(state) or _location(
        table, "to", "Which Location is next on the card?", state.danse_location
    )
    table.tell(
        f"Move it to {state.danse_location}, or to that number on the card if the Location is not revealed.", rule=CARD
    )
    table.tell(
        "There: Characters go to Verse 109, and Guardians are discarded. Adjacent: 1 Terror, unless holding Secret 115."
    )


@RULES.reminder(rule="Danse Macabre", visible=ONCE_MET)
def keep_away(state: RedDeathState) -> Iterator[str]:
    if _roaming(state):
        yield f"Entering {state.danse_location} means Verse 109. Walking in beside it is 1 Terror, without Secret 115."


RULES.explain(
    "The model is either in a revealed Location or on the card, pointing at a number. If its Location is discarded it "
    "goes to that number on the card, and it comes back when that Location is attached again. A Guardian that shares "
    "its Location is discarded.",
    rule=CARD,
    visible=ONCE_MET,
)


RULES.explain(
    "A procession that walks the route on its card, Up the City and then back down. It starts in the highest-numbered "
    "Location of the Up side that is revealed and has no Character. Also called the Dance Macabre.",
    rule="Danse Macabre",
    visible=ONCE_MET,
)
RULES.explain(
    "Characters in its Location go to Verse 109 at once. Those who walk into a Location adjacent to it, or are "
    "adjacent after it moves, gain 1 Terror unless they have Secret 115.",
    rule="Danse Macabre vs Characters",
    visible=ONCE_MET,
)


@RULES.action("q", "Type the route", rule=CARD, visible=ONCE_MET, footer=lambda s: not s.route)
def enter_route(table: Table[RedDeathState]) -> None:
    state = table.state
    side = table.ask.choice("side", "Which side of the card?", SIDES, state.danse_side)
    known = " ".join(map(str, state.routes.get(side, [])))
    typed = table.ask.text("route", "Its Location numbers, in order, with spaces between them.", known)
    words = [each for each in re.split(r"[\s,;>›→-]+", typed) if each]
    if odd := [each for each in words if not re.fullmatch("[0-9]{3}", each)]:
        table.refuse(f"A Location number has three digits, unlike {odd[0]}.")
    state.routes[side] = list(map(int, words))


# Under the players' control


def _join(table: Table[RedDeathState]) -> None:
    state = table.state
    state.danse_stage, state.danse_location, state.danse_side = JOINED, GOLDEN_ALLEY, "down"
    state.volition, state.acting = VOLITION[state.miasma_level], next(iter(state.party or state.figures.values())).id
    table.record("The party joins the dance")
    table.tell(
        f"Put the model in {GOLDEN_ALLEY}, Golden Alley, and the card on Down the City. It is your only piece now.",
        rule="Verse 820",
    )
    table.tell(
        f"With {LEVELS[state.miasma_level]} Miasma, take {state.volition} Volition. Gain Secret 113.", rule="Verse 820"
    )


def _pass_on(state: RedDeathState) -> None:
    seats = list(state.figures)
    at = seats.index(state.acting) + 1
    state.acting = next((each for each in seats[at:] + seats[:at] if state.is_in_play(each)), state.acting)


@RULES.action(
    "j",
    "Travel",
    rule=ACTIONS,
    visible=ONCE_JOINED,
    shares_key=True,
    warning=lambda s: None if s.volition else "Volition has run out.",
)
def danse_travel(table: Table[RedDeathState]) -> None:
    state, onward = table.state, _following(table.state)
    to = _location(table, "to", "To which adjacent Location? Ignore its printed rules.", onward or state.danse_location)
    if state.route:
        free = to == onward or (to in state.route and state.danse_location not in state.route)
    else:
        free = table.ask.yes("free", "Is it next on the card, or a step from off the card on to it?", True)
    state.danse_location, state.volition = to, max(0, state.volition - (not free))
    table.tell(f"Move to {to}. {'That is free' if free else 'Lose 1 Volition'}.")
    _pass_on(state)


def _mid_route(state: RedDeathState) -> str | None:
    at_an_end = not state.route or state.danse_location in (state.route[0], state.route[-1])
    return None if at_an_end else "It can turn only at the card's first or last Location."


@RULES.action("t", "Turn around", rule=ACTIONS, shares_key=True, visible=ONCE_JOINED, warning=_mid_route)
def danse_turn_around(table: Table[RedDeathState]) -> None:
    _flip(table)
    _pass_on(table.state)


@RULES.action("e", "Explore", rule=ACTIONS, shares_key=True, visible=ONCE_JOINED)
def danse_explore(table: Table[RedDeathState]) -> None:
    table.tell(f"Read the upside-down Danse Macabre section of the Journal's page for {table.state.danse_location}.")
    _pass_on(table.state)


@RULES.reminder(rule=ACTIONS, visible=ONCE_JOINED)
def the_dance(state: RedDeathState) -> Iterator[str]:
    if not state.volition:
        yield "Volition has run out. Your Event card says what happens next."
        return
    onward = f" {_following(state)} is free." if _following(state) else ""
    yield f"{state.figures[state.acting].name}: Travel, Turn around or Explore.{onward}"


RULES.explain(
    "The players share one Volition pool, and act in turn. Travel is free to the next Location on the "
    "face-up side, or from off the card on to it, and otherwise costs 1. It turns only at the first or last.",
    rule=ACTIONS,
    visible=ONCE_JOINED,
)
RULES.explain(
    "The model goes to 436, Golden Alley, with the card on Down the City, and is the players' only piece from then "
    "on. They share 12 Volition with Low Miasma, 9 with Medium or 6 with High, and gain Secret 113.",
    rule="Verse 820",
    visible=ONCE_JOINED,
)
