"""The Location cards on the table, and the Characters, Guardians and dials on them. Only what is typed in is known."""

from collections.abc import Mapping

from gm_assistant.api.game import LONGEST_NAME, Choice, Event, Point, Rules, Table, neighbours, series, slug

from .state import DAY, DIAL, FIRST_LOCATION, JOINED, Character, LocationDial, RedDeathState

RULES: Rules[RedDeathState] = Rules()
WALKED_IN: Event[Character] = Event("walked in")
SIDES = ("north", "east", "south", "west")
MOST_A_SIDE = 40
_APART = "none"


def _revealed(state: RedDeathState) -> dict[str, str]:
    return {str(each): str(each) for each in state.revealed}


def _any_revealed(state: RedDeathState) -> bool:
    return bool(state.laid_out)


RULES.section(
    "The map",
    "It is optional. Press p as each Location is revealed, and j when anyone travels. The palette has Guardians, dials "
    "and discarding. Once you use it, the rules go by it.",
    basis="house",
)


@RULES.action("p", "Place a Location", log="", shares_key=True, footer=lambda s: not s.in_encounter, minor=True)
def reveal_location(table: Table[RedDeathState]) -> None:
    state = table.state
    usual = next(each for each in range(FIRST_LOCATION + 1, 1000) if each not in state.revealed)
    number = table.ask.number("number", "Which Location is revealed?", range(1, 1000), usual)
    others = {name: spot for name, spot in state.laid_out.items() if name != str(number)}
    table.warn_if(number in state.revealed, f"{number} is on the table already, and would be moved.")
    here = next((str(each.location) for each in state.party), None)
    choices = {name: name for name in sorted(others)} | {_APART: "None: it lies apart"}
    beside = table.ask.choice("beside", f"Which Location is {number} attached to?", choices, here)
    if beside == _APART:
        spot = (max((x for x, _ in others.values()), default=-2) + 2, 0)
    else:
        spot = _ask_for_a_side(table, beside, others)
    spots = [*others.values(), spot]
    if any(max(each) - min(each) >= MOST_A_SIDE for each in zip(*spots, strict=True)):
        table.log(f"Location {number} does not fit")
        table.tell(f"With {number} the map would be over {MOST_A_SIDE} Locations a side. Discard some first.")
        return
    state.laid_out = {name: each for name, each in others.items() if each != spot} | {str(number): spot}
    state.map_in_use = True
    table.log(f"Location {number} is revealed")


def _ask_for_a_side(table: Table[RedDeathState], beside: str, others: Mapping[str, Point]) -> Point:
    """A card that is in the way is discarded, if the table insists."""
    lying = {spot: name for name, spot in others.items()}
    spots = dict(zip(SIDES, neighbours(others[beside]), strict=True))
    choices = [
        Choice(
            side,
            side.capitalize(),
            lying.get(spot, ""),
            f"{lying[spot]} already lies {side} of {beside}." if spot in lying else None,
        )
        for side, spot in spots.items()
    ]
    return spots[table.ask.choice("side", f"On which side of {beside}?", choices)]


@RULES.action(None, "Discard Locations", log="", offered=_any_revealed, minor=True)
def discard_location(table: Table[RedDeathState]) -> None:
    state = table.state
    choices = {"district": "The district: all that hold no Character", "all": "All of them", **_revealed(state)}
    chosen = table.ask.choice("number", "Which Locations are discarded?", choices)
    held = {str(each.location) for each in state.party}
    gone = [each for each in state.laid_out if chosen in (each, "all") or (chosen == "district" and each not in held)]
    state.laid_out = {name: spot for name, spot in state.laid_out.items() if name not in gone}
    state.map_in_use = True
    table.log(f"The party discards {series(sorted(gone)) or 'no Location'}")


def _stranded(state: RedDeathState) -> list[int]:
    return [
        each
        for each in (*state.guardians.values(), *(dial.location for dial in state.location_dials))
        if each not in state.revealed
    ]


@RULES.when(lambda s: bool(_stranded(s)))
def what_lay_there_goes_too(table: Table[RedDeathState]) -> None:
    state = table.state
    table.tell(f"Take off the Guardians and dials that were on {series(map(str, sorted(set(_stranded(state)))))}.")
    state.guardians = {name: at for name, at in state.guardians.items() if at in state.revealed}
    state.location_dials = [each for each in state.location_dials if each.location in state.revealed]


@RULES.action(
    "j",
    "Travel",
    log="",
    grid_key="j",
    shares_key=True,
    offered=lambda s: bool(s.party and s.laid_out) and s.danse_stage < JOINED,
    footer=lambda s: not s.in_encounter,
    minor=True,
)
def travel(table: Table[RedDeathState]) -> None:
    state = table.state
    here = state.party[0].location
    onward = next((str(each) for each in reversed(state.laid_out) if state.are_adjacent(here, int(each))), None)
    to = int(table.ask.choice("to", "To which Location?", _revealed(state), onward))
    elsewhere = [each for each in state.party if each.location != to]
    if not elsewhere:
        table.log(f"Everyone is in {to} already")
        return
    choices = [
        Choice("everyone", "Everyone"),
        *(Choice(each.id, each.name, str(each.location), is_figure=True) for each in elsewhere),
    ]
    who = table.ask.choice("who", "Who goes?", choices) if len(state.party) > 1 else "everyone"
    state.map_in_use = True
    table.log(f"The party travels to {to}" if who == "everyone" else f"{state.figures[who].name} travels to {to}")
    for character in (each for each in elsewhere if who in ("everyone", each.id)):
        _pay_for_travel(table, character, to)
        character.location = to
        table.emit(WALKED_IN, character)
    if guardians := [name for name, at in state.guardians.items() if at == to]:
        table.tell(f"The Location is guarded by {series(guardians)}.")


def _pay_for_travel(table: Table[RedDeathState], character: Character, to: int) -> None:
    """Only the story takes anyone further than next door, and it names its own price."""
    if not table.state.are_adjacent(character.location, to):
        if character.full_energy:
            table.tell(f"{to} is not beside {character.location}, so no Energy is taken.", basis="ruling")
    elif character.energy:
        character.energy -= 1
        table.tell(f"{character.name} spends 1 Energy, and has {character.energy}.", basis="ruling")
    else:
        table.warn_if(character.full_energy > 0, f"{character.name} has no Energy to travel with.")


@RULES.when(lambda s: not s.map_in_use and any(each.location != FIRST_LOCATION for each in s.party))
def someone_is_put_somewhere(table: Table[RedDeathState]) -> None:
    table.state.map_in_use = True


@RULES.action(None, "Guardian", log="", grid_key="g", offered=_any_revealed, minor=True)
def place_guardian(table: Table[RedDeathState]) -> None:
    state = table.state
    location = int(table.ask.choice("location", "In which Location?", _revealed(state)))
    names = {slug(each): each for each in state.guardians}
    choices = [Choice("new", "A new Guardian")]
    for at, each in names.items():
        choices.append(Choice(at, f"Discard {each}" if state.guardians[each] == location else f"{each} moves here"))
    name = names.get(table.ask.choice("guardian", f"Which Guardian, for {location}?", choices))
    state.map_in_use = True
    if name and state.guardians[name] == location:
        del state.guardians[name]
        table.log(f"{name} is discarded")
        return
    if name is None:
        usual = next(f"Guardian {n}" for n in range(1, len(names) + 2) if f"guardian-{n}" not in names)
        typed = table.ask.text("name", "What is it called?", usual, longest=LONGEST_NAME)
        name = typed if slug(typed) not in ("", "new", *names) else usual
    state.guardians[name] = location
    table.log(f"{name} is in {location}")


@RULES.action(None, "Dial", log="", grid_key="t", offered=_any_revealed, minor=True)
def set_dial(table: Table[RedDeathState]) -> None:
    state = table.state
    location = int(table.ask.choice("location", "On which Location?", _revealed(state)))
    is_time = table.ask.choice("kind", "Which dial?", {"time": "A Time dial", "quest": "A Quest dial"}) == "time"
    number = table.ask.number("number", "What does it show (0 takes it off)?", range(DIAL + 1), 1)
    state.location_dials = [
        each for each in state.location_dials if (each.location, each.is_time) != (location, is_time)
    ]
    if number:
        state.location_dials.append(LocationDial(location, is_time, number))
    table.log(f"A dial on {location} is set to {number}" if number else f"A dial is taken off {location}")


@RULES.on(DAY.start, rule="Start of the Day")
def time_dials_turn(table: Table[RedDeathState]) -> None:
    state = table.state
    for dial in (each for each in state.location_dials if each.is_time and state.round > 1):
        dial.number -= 1
        table.tell(f"The Time dial on {dial.location} {f'goes down to {dial.number}' if dial.number else 'runs out'}.")
    state.location_dials = [each for each in state.location_dials if each.number]
