"""What Zargon does at the cursor: open doors, reveal, search, and fill the map in."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from gm_assistant.api.game import (
    ALL,
    GM,
    MOVED,
    MOVING,
    Event,
    Point,
    Rules,
    Table,
    count,
    edge,
    neighbours,
    series,
    slug,
    square_in,
    square_name,
)

from ..cards import MONSTERS, UNNAMED
from ..monsters import PLACED, roster
from ..state import CHALLENGERS, Fighter, HeroQuestState
from .fixtures import Fixture
from .state import MappedState, figure_at

NOTE_WANTED: Event[str] = Event("note wanted")
TREASURE_WANTED: Event[str] = Event("treasure wanted")
"""Each is given the room's note letter, in lower case, or nothing if it has none. A search may be given `CRATE`."""
CRATE = "crate"
STEPPED: Event[Fighter] = Event("stepped")

SIDES = ("north", "east", "south", "west")
BOARD = "The board"
MARKS = {
    "Door": "Door",
    "SecretDoor": "Secret door",
    "StoneDoorway": "Stone doorway",
    "TreasureChest": "Chest",
    "SingleBlockedSquare": "Blocked square",
    "PitTrap": "Pit trap",
    "Letter": "A note's letter",
    "Table": "Table",
    "erase": "Erase what is here",
    **{each: Fixture(each, (1, 1)).name.capitalize() for each in (
        "SpearTrap", "FallingRock", "DeepPitTrap", "SwingingAxe", "SupplyCrate", "Stairway", "Bookcase", "Cupboard",
        "Fireplace", "Throne", "Tomb", "Rack", "WeaponsRack", "AlchemistsBench", "SorcerersTable", "Rock",
    )},
}  # fmt: skip

FIGURES: Rules[HeroQuestState] = Rules()
"""For the arena as well as the dungeon."""
RULES: Rules[MappedState] = Rules()


@FIGURES.action(None, "Move here", log="", rule=BOARD, grid_key="m", offered=lambda s: bool(s.revealed), minor=True)
def move_on_board(table: Table[HeroQuestState]) -> None:
    square = table.ask.square("square", "From or to which square?")
    if figure := figure_at(table.state, square):
        square = table.ask.square("to", f"Where does {figure.name} go?", square)
    else:
        figure = table.ask.figure(
            "target", "Who goes there?", [each for each in table.state.fighters if each.targetable]
        )
    if figure.square:
        table.emit(MOVING, figure)
    other = figure_at(table.state, square)
    table.warn_if(other is not None and other is not figure, "That square is taken.")
    figure.square = square_name(square)
    table.log(f"{figure.name} moves to square {figure.square}", visible=GM if figure.secret else None)
    table.emit(STEPPED, figure)
    table.emit(MOVED, figure)


RULES.section(BOARD)


@RULES.on(STEPPED, visible=GM)
def a_hero_looks_about(table: Table[MappedState], figure: Fighter) -> None:
    state = table.state
    square = square_in(figure.square)
    if figure.team != CHALLENGERS or square not in state.plan.regions or square is None:
        return
    _reveal(table, square, quiet=True)
    # A blade's white squares are hit when it swings, but only the gold one sets it off.
    traps = [each for each in state.plan.at(square) if each.kind == "trap" and each.id != "SwingingBladeTrap"]
    for trap in (each for each in traps if str(each) not in state.found):
        state.found.append(str(trap))
        table.tell(f"{figure.name} steps on a {trap.name}.", visible=ALL)


@RULES.on(STEPPED, visible=GM)
def a_monster_changes_room(table: Table[MappedState], figure: Fighter) -> None:
    square = square_in(figure.square)
    if figure.team != CHALLENGERS and square and any(each.label for each in table.state.plan.fixtures):
        figure.place = _note_place(table, square) or table.state.arrival(figure.team).id


def _come_into_sight(state: MappedState) -> list[Fighter]:
    return [each for each in state.fighters if each.unrevealed and not (each.secret and state.is_out_of_sight(each))]


def _unveil(state: MappedState) -> list[str]:
    """Show the players the monsters that were laid out before their room was revealed. Returns what each is."""
    monsters = _come_into_sight(state)
    for monster in monsters:
        monster.secret = False
        monster.unrevealed = False
    return [MONSTERS[each.kind].name.lower() if each.kind in MONSTERS else each.name for each in monsters]


@RULES.when(lambda s: bool(_come_into_sight(s)), visible=ALL)
def a_monster_comes_into_sight(table: Table[MappedState]) -> None:
    table.tell(f"Put on the board: {_tally(_unveil(table.state))}.", visible=ALL)


@RULES.when(lambda s: s.round > 0 and not s.seen_rows and bool(s.plan_lines and s.plan.start()))
def the_party_enters(table: Table[MappedState]) -> None:
    state = table.state
    start = table.state.plan.start()
    state.opened += [
        str(door) for door in state.plan.doors.values() if door.id == "DoorIn" and start[0] in door.squares
    ]
    for square in start:
        _reveal(table, square, quiet=True)
    near = sorted(state.seen - set(start), key=lambda at: (abs(at[0] - start[0][0]) + abs(at[1] - start[0][1]), at))
    free = [at for at in start if not figure_at(state, at)]
    free += [at for at in near if not (state.plan.at(at) or state.plan.is_blocked(at) or figure_at(state, at))]
    waiting = [each for each in state.members(CHALLENGERS) if not each.square]
    for hero, square in zip(waiting, free, strict=False):
        hero.square = square_name(square)
    if outside := series(each.name for each in waiting[len(free) :]):
        table.tell(f"No square is free yet for {outside}. Press m on a square to bring a hero in.")


def _tally(names: Iterable[str]) -> str:
    return series(name if name[0].isupper() else count(number, name) for name, number in Counter(names).items())


def _fixtures_in(state: MappedState, squares: set[Point]) -> list[Fixture]:
    return [
        each
        for each in state.plan.fixtures
        if each.kind not in ("rock", "bridge") and squares.intersection(each.squares)
    ]


def _reveal(table: Table[MappedState], start: Point, *, quiet: bool = False) -> None:
    state = table.state
    before = state.seen
    fresh = state.plan.in_sight(start, state.open_doors) - before
    state.see(fresh)
    new = [each for each in _fixtures_in(state, fresh) if not before.intersection(each.squares)]
    sleepers = [each for each in new if each.kind == "monster" and str(each) not in state.found]
    for monster in sleepers:
        _wake(table, monster)
    names = [each.name for each in new if each in sleepers or state.knows_of(each)]
    if visible := _tally([*names, *_unveil(state)]):
        table.tell(f"Put on the board: {visible}.", visible=ALL)
    elif not quiet:
        table.tell("There is nothing new to put on the board.", visible=ALL)
    if letters := sorted({each.label for each in new if each.label.isalpha()}):
        table.tell(f"Read note {series(letters)}.", visible=GM)


def _wake(table: Table[MappedState], fixture: Fixture) -> None:
    state = table.state
    kind = slug(fixture.name)
    state.found.append(str(fixture))
    if kind in MONSTERS:
        [monster] = state.muster({kind: 1})
    else:
        [monster] = state.muster({UNNAMED: 1})
        monster.name = f"{fixture.name.capitalize()} {monster.id.rpartition('-')[2]}"
        table.tell(f"The {fixture.name} has no card here. Select it and press = to enter its numbers.", visible=GM)
    _stand(table, monster, fixture.at)


def _stand(table: Table[MappedState], monster: Fighter, square: Point) -> None:
    """Put a new monster on a square, where the note of that room may make it special."""
    monster.square = square_name(square)
    monster.place = _note_place(table, square) or monster.place
    table.state.hide_until_seen(monster)
    table.emit(PLACED, monster)


def _note_place(table: Table[MappedState], square: Point) -> str | None:
    here = (f"note-{letter}" for letter in _letters(table.state, square))
    return next((place for place in here if place in table.scenario.place_names), None)


@RULES.action(None, "Open, reveal", log="The heroes look from square {square}", grid_key="enter", minor=True)
def look(table: Table[MappedState]) -> None:
    state = table.state
    square = table.ask.square("square", "At which square?")
    beyond = dict(zip(SIDES, neighbours(square), strict=True))
    doors = {side: state.plan.doors.get(edge(square, other)) for side, other in beyond.items()}
    shut = {
        side: door
        for side, door in doors.items()
        if door and state.knows_of(door) and door.doorway not in state.open_doors
    }
    if not shut or square not in state.seen:
        _reveal(table, square)
        return
    side = table.ask.choice("side", "Which door?", {side: f"The {door.name} {side}" for side, door in shut.items()})
    door = shut[side]
    if door.id == "StoneDoorway" and not table.ask.yes(
        "forced", "Did the hero roll 2 skulls for this stone door?", True
    ):
        return
    state.opened.append(str(door))
    table.log(f"the {door.name} opens")
    if door.trapped:
        table.tell("This door is trapped: see the notes.", visible=GM)
    if beyond[side] in state.plan.regions:
        _reveal(table, beyond[side])
    else:
        table.tell("It leads off the board.")


def _letters(state: MappedState, square: Point) -> list[str]:
    """The note at a square, or else those of its room or corridor."""
    own = [each.label for each in state.plan.at(square) if each.label.isalpha()]
    around = [each.label for each in _fixtures_in(state, state.plan.in_sight(square, ())) if each.label.isalpha()]
    return list(dict.fromkeys(each.lower() for each in own or sorted(around)))


def _letter(table: Table[MappedState], square: Point) -> str:
    letters = {each: f"Note {each.upper()}" for each in _letters(table.state, square)}
    return table.ask.choice("note", "Which note?", letters) if letters else ""


@RULES.action(None, "Note here", log="", rule="Notes", visible=GM, grid_key="r", minor=True)
def read_here(table: Table[MappedState]) -> None:
    table.emit(NOTE_WANTED, _letter(table, table.ask.square("square", "At which square?")))


RULES.section(
    "Searching",
    "A hero may search for treasure, for traps or for secret doors. Treasure is sought only in a room with no "
    "monster, once for each hero. The other two need no monster to be in sight.",
)


@RULES.action(None, "Search here", log="The heroes search from square {square}", visible=GM, grid_key="s", minor=True)
def search_here(table: Table[MappedState]) -> None:
    state = table.state
    square = table.ask.square("square", "From which square?")
    around = _fixtures_in(state, state.plan.in_sight(square, state.open_doors))
    sought = table.ask.choice(
        "for", "Searching for what?", {"treasure": "Treasure", "traps": "Traps", "doors": "Secret doors"}
    )
    if sought == "treasure":
        _search_for_treasure(table, square, around)
        return
    hidden = [each for each in around if (each.trapped if sought == "traps" else each.kind == "secret-door")]
    found = [each for each in hidden if str(each) not in state.found]
    state.found += map(str, found)
    finds = series(map(_as_found, found))
    table.log(f"the search finds {finds or 'nothing'}", visible=ALL if found else GM)
    table.tell(f"Found: {finds}." if found else "Nothing is found.", visible=ALL)


def _as_found(fixture: Fixture) -> str:
    name = f"trapped {fixture.name}" if fixture.trapped and fixture.kind != "trap" else fixture.name
    return f"{name} at {square_name(fixture.at)}"


def _search_for_treasure(table: Table[MappedState], square: Point, around: list[Fixture]) -> None:
    state = table.state
    if any(each.trapped and each.kind == "furniture" for each in around):
        table.tell("The chest here is trapped: see its note.")
    crates = [str(each) for each in around if each.id == "SupplyCrate" and str(each) not in state.found]
    state.found += crates
    for _ in crates:
        table.emit(TREASURE_WANTED, CRATE)
    if (letter := _letter(table, square)) or not crates:
        table.emit(TREASURE_WANTED, letter)


RULES.section(BOARD)


@RULES.action(
    None, "Monster here", log="Zargon places {monster} on square {square}", visible=GM, grid_key="p", minor=True
)
def place_here(table: Table[MappedState]) -> None:
    square = table.ask.square("square", "On which square?")
    kind = table.ask.choice("monster", "Which monster?", {each.id: each.label for each in roster().recruits})
    [monster] = table.state.muster({kind: 1})
    _stand(table, monster, square)


@RULES.action(None, "Draw here", log="Zargon changes the map at square {square}", visible=GM, grid_key="t", minor=True)
def draw_here(table: Table[MappedState]) -> None:
    state = table.state
    square = table.ask.square("square", "On which square?")
    what = table.ask.choice("what", "Add what to the map?", {slug(each): label for each, label in MARKS.items()})
    thing = next(each for each in MARKS if slug(each) == what)
    if thing == "erase":
        gone = {str(each) for each in state.plan.fixtures if square in each.squares}
        state.plan_lines = [each for each in state.plan_lines if str(Fixture.read(each)) not in gone]
    else:
        state.plan_lines.append(str(_placed(table, thing, square)))


def _placed(table: Table[Any], thing: str, square: Point) -> Fixture:
    if thing == "Letter":
        letter = table.ask.choice("letter", "Which letter?", {each: each.upper() for each in "abcdex"})
        return Fixture(f"Letter{letter.upper()}", square)
    fixture = Fixture(thing, square)
    if fixture.doorway:
        side = SIDES.index(table.ask.choice("side", "On which side?", {each: each.capitalize() for each in SIDES}))
        if fixture.kind == "secret-door":
            return Fixture(thing, square, ("downward", "leftward", "upward", "rightward")[side])
        return Fixture(thing, min(square, neighbours(square)[side]), "rightward" if side % 2 else "downward")
    oblong = fixture.squares != Fixture(thing, square, "rightward").squares
    turned = oblong and table.ask.yes("turned", "Turn it a quarter?")
    return Fixture(thing, square, "rightward" if turned else "downward")
