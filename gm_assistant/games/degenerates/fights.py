"""The one way in which every fight goes: it falls due, is fought in the Encounter Phase, and if won lowers Danger."""

from collections.abc import Iterator

from gm_assistant.api.game import DEFEATED, LONGEST_NAME, Choice, Rules, Table, fall, series, slug

from . import board
from .levels import can_be_lowered, lower_danger
from .state import DANGER, ENCOUNTER, KING, MAP_ACTION, MONSTER, PARTY, Counter, MissionState
from .turns import encounter_later

RULES: Rules[MissionState] = Rules()
ANOTHER = "another"
MOST_AT_ONCE = 9
_THE_REST = "any other monsters here."

RULES.section(
    "Fights",
    "The party fights in the Encounter Phase: when it is attacked, when it shares a space with a monster, or when a "
    "mission's card says so. Winning lowers the Danger there by 1, once a turn. Press p to count an ordinary "
    "monster's HP. These are the base game's rules, as fans report them.",
    basis="ruling",
)


def note_a_fight(table: Table[MissionState], *, won: bool = False) -> None:
    """The party fights where it stands this turn. Unless it is known to have `won`, the turn's end asks."""
    state = table.state
    is_last_turns = state.phase == MAP_ACTION.id and state.last_fight_round == state.round - 1 > 0
    if state.party_is_placed and not is_last_turns:
        state.attacked_at = state.party_place
        state.fight_is_won |= won


def fight_later(table: Table[MissionState], what: str) -> None:
    """As `encounter_later`, for an Encounter that is a fight."""
    encounter_later(table, what)
    table.state.attacked_at = table.state.party_place


def _is_with_the_party(state: MissionState, figure: Counter) -> bool:
    if figure.is_adventurer or figure.id == KING:
        return False
    return figure.place == PARTY or (state.party_is_placed and figure.place == state.party_place)


def _met(state: MissionState) -> list[Counter]:
    in_sight = (each for each in state.figures.values() if each.standing and not each.secret)
    return [each for each in in_sight if _is_with_the_party(state, each)]


def _foes(state: MissionState) -> list[Counter]:
    is_safe = state.party_is_placed and state.party_is_with_the_king
    return [] if is_safe else [each for each in _met(state) if state.must_be_fought(each)]


@RULES.reminder(rule="The map", basis="house")
def company(state: MissionState) -> Iterator[str]:
    if met := [each for each in _met(state) if each.kind != MONSTER]:
        yield f"The party shares its space with {series(map(state.piece, met))}."


@RULES.on(DANGER.end, rule="Encounter Phase", basis="printed")
def those_met_are_fought(table: Table[MissionState]) -> None:
    if _foes(table.state):
        fight_later(table, _whom_to_fight(table.state))


def _whom_to_fight(state: MissionState) -> str:
    foes = series(each.name if each.kind == MONSTER else f"the {each.name}" for each in _foes(state))
    return f"fight {foes}, along with {_THE_REST}" if foes else f"fight {_THE_REST}"


@RULES.on(DEFEATED)
def a_foe_falls_to_the_party(table: Table[MissionState], figure: Counter) -> None:
    """One that another counter destroys was not the party's fight."""
    state = table.state
    if figure is table.picked and _is_with_the_party(state, figure):
        note_a_fight(table)
    state.encounters_due = [
        _whom_to_fight(state) if each.endswith(_THE_REST) else each for each in state.encounters_due
    ]


@RULES.action(
    "p",
    "Add a monster",
    log="",
    listed=lambda s: s.sheets or s.track_board or s.phase != MAP_ACTION.id,
    footer=lambda s: bool(s.attacked_at),
)
def add_monster(table: Table[MissionState]) -> None:
    state = table.state
    name = _ask_which_monster(table)
    known = state.monsters_met.get(name)
    with table.ask.form(f"{name}: how many are there, and what HP is on the card?", dice=False):
        hp = table.ask.number("hp", f"What HP has the {name}?", range(1, 100), known, deliberate=not known, label="HP")
        how_many = table.ask.number("number", "How many are there?", range(1, MOST_AT_ONCE + 1), label="how many")
    state.monsters_met[name] = hp
    place = state.party_place if state.party_is_placed else PARTY
    added = []
    for _ in range(how_many):
        number = state.next_number(MONSTER)
        added.append(state.put(f"{MONSTER}-{number}", f"{name} {number}", place, epic=False))
        added[-1].kind = MONSTER
        added[-1].maximum = hp
    table.log(f"The party meets {series(each.name for each in added)}")
    note_a_fight(table)


def _ask_which_monster(table: Table[MissionState]) -> str:
    """One that has been met before is picked from a list, with its HP."""
    met = table.state.monsters_met
    names = {slug(each): each for each in met}
    if met and not table.ask.is_given("name"):
        choices = [Choice(ANOTHER, "Another"), *(Choice(at, name, f"{met[name]} HP") for at, name in names.items())]
        if (chosen := table.ask.choice("monster", "Which monster is it?", choices)) != ANOTHER:
            return names[chosen]
    typed = table.ask.text("name", "What is the monster called?", longest=LONGEST_NAME).strip() or "Monster"
    return names.get(slug(typed), typed)


@RULES.on(ENCOUNTER.end)
def the_fight_is_settled(table: Table[MissionState]) -> None:
    state = table.state
    space, is_won = state.attacked_at, state.fight_is_won
    state.attacked_at, state.fight_is_won = "", False
    if not space:
        return
    state.last_fight_round = state.round
    foes = _foes(state)
    ordinary = [each for each in foes if each.kind == MONSTER]
    if (ordinary or can_be_lowered(state, space)) and (is_won or _ask_whether_it_is_won(table, space)):
        lower_danger(table, space)
        for foe in ordinary if is_won else foes:
            fall(table, foe)


def _ask_whether_it_is_won(table: Table[MissionState], space: str) -> bool:
    """A fight is taken as won, unless one of the mission's own foes is still there."""
    state = table.state
    survivors = [f"the {each.name}" for each in _foes(state) if each.kind != MONSTER]
    where = f" at {board.SPACES[space]}" if state.party_is_placed else ""
    and_more = f", and destroy {series(survivors)}" if survivors else ""
    return table.ask.yes("fight-won", f"Did the party win the fight{where}{and_more}?", not survivors)
