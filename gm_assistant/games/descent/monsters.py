"""The overlord's figures: groups by party size and act, open groups, reinforcements and Bol'Goreth."""

from collections.abc import Iterator

from gm_assistant.engine import DAMAGING, HEALING, Choice, Event, Place, Rules, Table, count, series

from .cards import MONSTERS, bolgoreth_stats
from .state import BOLGORETH, ENTRANCE, OVERLORD, SECRET_ROOM, DescentState, Model

RULES: Rules[DescentState] = Rules()
REINFORCING: Event[Model] = Event("reinforcing")
"""A monster has been added by hand, so that the quest can warn if its rules do not allow that."""


def spawn(state: DescentState, kind: str, place: str, *, elite: bool = False) -> Model:
    """Add one monster to its group, whatever the limit."""
    monster = MONSTERS[kind]
    prefix, name = (f"elite-{kind}", f"Elite {monster.name.lower()}") if elite else (kind, monster.name)
    figure = Model(id=prefix, name=name, kind=kind, group=kind, elite=elite, place=place)
    if not elite or state.is_in_play(prefix):
        number = state.next_number(prefix)
        figure.id, figure.name = f"{prefix}-{number}", f"{name} {number}"
    figure.learn_health(monster.stats(state.act, elite).health)
    state.groups.setdefault(kind, place)
    return state.add(figure)


def muster(state: DescentState, kind: str, place: str, *, normal: bool = True, elite: bool = True) -> None:
    """Place a group at its size for this party."""
    state.groups.setdefault(kind, place)
    for rank in [False] * normal + [True] * elite:
        for _ in range(MONSTERS[kind].limit(state.heroes, rank)):
            spawn(state, kind, place, elite=rank)


def limit(state: DescentState, kind: str, *, elite: bool = False) -> int:
    return MONSTERS[kind].limit(state.heroes, elite)


def is_full(state: DescentState, kind: str, *, elite: bool = False) -> bool:
    return sum(each.elite == elite for each in state.members(kind)) >= limit(state, kind, elite=elite)


def lineup(state: DescentState, kind: str) -> str:
    """A whole group in words: `3 normal zombies and 1 elite`."""
    monster, normal, elite = MONSTERS[kind], limit(state, kind), limit(state, kind, elite=True)
    one, many = monster.name.lower(), monster.plural.lower()
    if not normal:
        return count(elite, f"elite {one}", f"elite {many}")
    return count(normal, f"normal {one}", f"normal {many}") + (f" and {elite} elite" if elite else "")


def place_bolgoreth(state: DescentState, place: Place) -> Model:
    troll = Model(id=BOLGORETH, name="Bol'Goreth", role="lieutenant", place=place.id)
    troll.learn_health(bolgoreth_stats(state.act, state.heroes).health)
    return state.add(troll)


def open_group_tokens(state: DescentState, place: Place) -> list[str]:
    return ["open group"] * state.open_groups.count(place.id)


def active_groups(state: DescentState) -> list[str]:
    """What the overlord has to activate."""
    hostile = [each for each in state.figures.values() if each.hostile and each.present]
    names = [MONSTERS[f.group].plural if f.group in MONSTERS else f.several.capitalize() or f.name for f in hostile]
    unnamed = [f"{len(state.open_groups)} open"] if state.open_groups else []
    return [*dict.fromkeys(names), *unnamed]


@RULES.action("g", "Open group", rule="Monsters", offered=lambda s: bool(s.open_groups), minor=True)
def open_group(table: Table[DescentState]) -> None:
    state, names = table.state, table.scenario.place_names
    place = table.ask.choice("at", "The open group where?", {each: names[each] for each in state.open_groups})
    choices = [
        Choice(
            kind,
            each.plural,
            each.also,
            f"{each.plural} are already in this quest." if kind in state.groups else None,
        )
        for kind, each in MONSTERS.items()
    ]
    kind = table.ask.choice("monster", "Which monsters? The quest guide shows the traits allowed.", choices)
    state.open_groups.remove(place)
    state.groups.setdefault(kind, ENTRANCE.id)
    muster(state, kind, place)
    table.tell(f"{names[place]}: place {lineup(state, kind)}.")


@RULES.action("p", "Place monster", rule="Reinforcements", offered=lambda s: bool(s.groups), minor=True)
def place_monster(table: Table[DescentState]) -> None:
    state = table.state
    answer = table.ask.choice("monster", "Which monster enters?", _candidates(state))
    kind = answer.removeprefix("elite-")
    places = {each.id: each.name for each in table.scenario.places if each is not SECRET_ROOM}
    place = table.ask.choice("to", "Where?", places, state.groups[kind])
    table.emit(REINFORCING, spawn(state, kind, place, elite=answer != kind))


def _candidates(state: DescentState) -> Iterator[Choice]:
    for kind in filter(MONSTERS.__contains__, state.groups):
        name = MONSTERS[kind].name
        for elite, answer, label in ((False, kind, name), (True, f"elite-{kind}", f"Elite {name.lower()}")):
            most = limit(state, kind, elite=elite)
            full = f"The group is at its limit of {most}." if is_full(state, kind, elite=elite) else None
            yield Choice(answer, label, "full" if full else "", full)


@RULES.on(DAMAGING, rule="Monster Cards")
@RULES.on(HEALING, rule="Monster Cards")
def learn_monster_health(table: Table[DescentState], figure: Model) -> None:
    """Some monsters enter unnamed. Which they are matters only once someone tracks their wounds."""
    if figure.role != "monster" or figure.full_life:
        return
    kinds = {kind: each.name for kind, each in MONSTERS.items()} | {"other": "Something else"}
    kind = table.ask.choice("monster", f"To track its health: what is {figure.name}?", kinds, "other")
    if kind == "other":
        figure.learn_health(table.ask.number("health", "Health on its card?", range(1, 31), 5))
    else:
        figure.kind = kind
        figure.learn_health(MONSTERS[kind].stats(table.state.act, figure.elite).health)


@RULES.reminder(OVERLORD, rule="Lieutenant Cards")
def resilient(state: DescentState) -> Iterator[str]:
    troll = state.figures.get(BOLGORETH)
    if troll and state.act == 2 and troll.standing and troll.conditions:
        yield f"Bol'Goreth is Resilient: he sheds {series(troll.conditions, 'or')} as the turn starts."
