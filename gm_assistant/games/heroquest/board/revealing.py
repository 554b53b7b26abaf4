"""What comes into sight: as the party enters, as a hero walks, and as a door opens."""

from collections.abc import Sequence, Set

from gm_assistant.api.game import ALL, GM, Event, Point, Rules, Table, series, square_in, square_name

from ..data.cards import UNNAMED
from ..fighter import CHALLENGERS, DEFENDERS, Fighter
from ..monsters import PLACED, muster_by_name
from .fixtures import Fixture, tally
from .moving import BOARD, STEPPED, Step
from .standing import free_squares, stand
from .state import MappedState

NOTE_MET: Event[str] = Event("note met")
"""Play has reached a letter, so whatever its note puts on the map must be there."""
NOTE_SEEN: Event[str] = Event("note seen")
"""The square with a letter has just been revealed."""

REVEALING: Event[Set[Point]] = Event("revealing")
"""These squares have come into sight, and their monsters have yet to be woken."""
REVEALED: Event[Set[Point]] = Event("revealed")

RULES: Rules[MappedState] = Rules()
RULES.section(BOARD)


def reveal(table: Table[MappedState], squares: Set[Point], *, quiet: bool = False) -> None:
    """Show the players some squares, wake the monsters there, and say what goes where."""
    state = table.state
    before = state.seen
    fresh = set(squares) - before
    state.see(fresh)
    new = [each for each in state.plan.within(fresh) if before.isdisjoint(each.squares)]

    letters = sorted({each.letter for each in new if each.letter})
    for letter in letters:
        table.emit(NOTE_MET, letter)
    table.emit(REVEALING, fresh)
    for sleeper in state.sleeping_in(fresh):
        wake(table, sleeper)
    monsters = [*_unveil(state), *state.standing_in(fresh, DEFENDERS), *_allies_in(state, fresh)]
    monsters = list({each.id: each for each in monsters if each.miniature or not each.secret}.values())
    fixtures = [each for each in new if state.knows_of(each) and each.kind != "hazard"]
    if monsters or fixtures:
        put_on_the_board(table, monsters, fixtures)
    elif not quiet:
        table.tell("There is nothing new to put on the board.", rule=BOARD, visible=ALL)
    if unknown := tally((each.name, each.at) for each in new if each.kind == "unknown"):
        table.tell(f"The assistant has no rule for these: {unknown}.", rule=BOARD, visible=GM)
    for letter in letters:
        table.emit(NOTE_SEEN, letter)
    if fresh:
        table.emit(REVEALED, fresh)


def _allies_in(state: MappedState, squares: set[Point]) -> list[Fighter]:
    """Those that a note has just brought in."""
    return [
        each for each in state.standing_in(squares, CHALLENGERS) if each.id.startswith("named-") and not each.walked
    ]


def put_on_the_board(table: Table[MappedState], monsters: Sequence[Fighter], fixtures: Sequence[Fixture] = ()) -> None:
    """Say which pieces go where, and light their squares."""
    pieces = [(_with_its_miniature(each), square_in(each.square)) for each in monsters] + [
        (each.name, each.at) for each in fixtures
    ]
    prompt = f"Put on the board: {tally(pieces)}."
    table.tell(prompt, rule=BOARD, visible=ALL)
    covered = [each.covers for each in monsters] + [each.squares for each in fixtures]
    table.state.light(prompt, (at for squares in covered for at in squares))


def _with_its_miniature(monster: Fighter) -> str:
    if monster.piece != monster.name:
        return monster.piece
    miniature = monster.miniature.replace("-", " ") if monster.miniature not in ("", UNNAMED) else ""
    return f"{monster.name}, as {f'the {miniature}' if miniature else 'any spare'} miniature"


def wake(table: Table[MappedState], fixture: Fixture) -> Fighter:
    """Bring a monster of the map into play."""
    table.state.found.append(fixture.line)
    monster = muster_by_name(table, fixture.name)
    monster.drawn_at = square_name(fixture.at)
    set_down(table, monster, fixture.at)
    return monster


def set_down(table: Table[MappedState], monster: Fighter, square: Point) -> None:
    """Put a new monster on a square, where the note of that room may make it special."""
    stand(table.state, monster, square)
    monster.place = _note_place(table, square) or monster.place
    table.state.hide_until_seen(monster)
    table.emit(PLACED, monster)


def _note_place(table: Table[MappedState], square: Point) -> str | None:
    here = (f"note-{letter}" for letter in table.state.letters_at(square))
    return next((place for place in here if place in table.scenario.place_names), None)


@RULES.on(STEPPED, visible=GM)
def a_hero_looks_about(table: Table[MappedState], step: Step) -> None:
    if step.figure.team == CHALLENGERS and step.square in table.state.floor.solid:
        table.state.see([step.square])
    elif step.figure.team == CHALLENGERS:
        table.state.busiest_square = square_name(step.square)
        reveal(table, table.state.floor.in_sight(step.square), quiet=True)


@RULES.on(STEPPED, visible=GM)
def a_monster_changes_room(table: Table[MappedState], step: Step) -> None:
    state = table.state
    if step.figure.team == DEFENDERS and not step.after and state.plan.letters:
        step.figure.place = _note_place(table, step.square) or state.arrival(DEFENDERS).id


def _come_into_sight(state: MappedState) -> list[Fighter]:
    unrevealed = [each for each in state.figures.values() if each.unrevealed and each.standing]
    return [each for each in unrevealed if not (each.secret and state.is_out_of_sight(each))]


def _unveil(state: MappedState) -> list[Fighter]:
    """Show the players the monsters that were laid out before their room was revealed."""
    monsters = _come_into_sight(state)
    for monster in monsters:
        state.disclose(monster)
    return monsters


@RULES.when(lambda s: bool(_come_into_sight(s)), visible=ALL)
def a_monster_comes_into_sight(table: Table[MappedState]) -> None:
    put_on_the_board(table, _unveil(table.state))


@RULES.when(lambda s: s.round > 0 and not s.seen_rows and bool(s.plan_lines and s.plan.start()))
def the_party_enters(table: Table[MappedState]) -> None:
    state = table.state
    start = state.plan.start()
    state.opened += [
        door.line
        for door in state.plan.doors.values()
        if door.id in ("DoorIn", "DoubleArrowDoor") and start[0] in door.squares
    ]
    reveal(table, {*start, *(at for square in start for at in state.floor.in_sight(square))}, quiet=True)
    seen = state.seen
    hidden_traps = state.floor.hidden_traps
    free = [at for at in start if not state.figure_at(at)]
    free += [at for at in free_squares(state, start[0]) if at in seen and at not in free and at not in hidden_traps]
    waiting = [each for each in state.members(CHALLENGERS) if not each.square]
    for hero, square in zip(waiting, free, strict=False):
        stand(state, hero, square)
    if outside := series(each.name for each in waiting[len(free) :]):
        table.tell(f"No square is free yet for {outside}. To bring a hero in, press its number and m.")
