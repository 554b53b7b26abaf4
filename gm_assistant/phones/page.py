"""What the page shows, as data. All of it is worked out from the players' view."""

from collections.abc import Iterator, Mapping
from itertools import islice

from msgspec import Struct

from gm_assistant.engine.maps import Map
from gm_assistant.engine.maps.graph import Graph
from gm_assistant.engine.model.events import SETUP
from gm_assistant.engine.model.figure import Figure
from gm_assistant.engine.model.questions import Question
from gm_assistant.engine.run.access import OwnedValue
from gm_assistant.engine.session.session import Session
from gm_assistant.engine.views import rule_search
from gm_assistant.engine.views.maps.runs import Digits
from gm_assistant.engine.views.sheets import Page, pages
from gm_assistant.engine.views.view import Gauge, Piece, Unit, View
from gm_assistant.engine.words import joined, with_aside

from . import gate, picture
from .gate import PLAYERS

RECENT_STEPS = 6
MOST_TOPICS = 30


class PageRow(Struct, frozen=True):
    """A line of any list on the page."""

    label: str
    text: str = ""
    aside: str = ""
    bar: tuple[int, int] | None = None
    """How full it is, and its limit."""
    look: str = ""
    """A class for the style sheet."""


class Track(Struct, frozen=True):
    name: str
    label: str
    value: int | None
    """None until it is tracked."""
    most: int | None


class Seat(Struct, frozen=True):
    is_taken: bool
    waiting: int
    news: str


class Hero(Struct, frozen=True):
    id: str
    name: str
    card: str
    seat: Seat
    tracks: list[Track]
    moves: dict[str, str]
    """Each one's id and label."""
    sheet: list[PageRow]


class TablePage(Struct, frozen=True, kw_only=True):
    title: str
    moment: str
    whose_turn: str
    read_only: bool
    picture: str
    """The map, as SVG."""
    legend: list[PageRow]
    lists: dict[str, list[PageRow]]
    """By the id of the part of the page that shows each."""
    heroes: list[Hero]


class Asking(Struct, frozen=True):
    text: str
    choices: list[tuple[str, str]]
    """Each answer with its label."""


class Pages:
    """It keeps the last picture, since drawing one is most of the work and most steps leave the map alone."""

    def __init__(self) -> None:
        self._drawn: tuple[Map | None, Digits] = (None, {})
        self._picture = ""

    def table(self, session: Session, seats: Mapping[str, Seat], *, read_only: bool) -> TablePage:
        view = session.view(PLAYERS)
        board = view.map
        if (board, view.digits) != self._drawn:
            self._drawn = (board, view.digits)
            self._picture = picture.draw(board, view.digits) if board else ""
        sheets = {each.figure: each for each in pages(session.viewer(PLAYERS))}
        return TablePage(
            title=view.title,
            moment=joined(view.caption, view.round_label),
            whose_turn=view.outcome.headline if view.outcome else view.whose_turn,
            read_only=read_only,
            picture=self._picture,
            legend=[PageRow(glyph, name, look=ink) for glyph, ink, name in picture.legend(board, view.digits)]
            if board
            else [],
            lists={
                "now": list(_now(view)),
                "rewards": [PageRow(each.recipient, each.prize, each.note) for each in view.rewards_by_side],
                "figures": [row for unit in view.units for row in _figures(unit)],
                "counters": [_gauge(each) for each in (*view.counters, *view.pools) if not each.covered],
                "places": list(_places(view)),
                "goals": [PageRow(each.side, aside=each.text) for each in view.goals],
                "party": list(_sheet(session, sheets[None])),
                "recent": _recent(session),
            },
            heroes=[_hero(session, each, sheets[each.id], seats[each.id]) for each in gate.heroes(session).values()],
        )


def _now(view: View) -> Iterator[PageRow]:
    if view.phase == SETUP.id and not view.outcome:
        yield PageRow("The game master is setting up.", aside=view.about)
        return
    if view.question:
        yield PageRow(view.question.text, aside="The game master is being asked", look="urgent")
    for line in view.prompts_for_the_heroes:
        yield PageRow(line.text, aside=line.citation, look="urgent" if line.urgent else "")


def _figures(unit: Unit) -> Iterator[PageRow]:
    look = joined("friend" if unit.is_hero else "", unit.status, between=" ")
    if not unit.members:
        yield PageRow(unit.name, look=look)
    for piece in unit.members:
        bar = (piece.life, piece.full_life) if piece.full_life else None
        yield PageRow(piece.name, _life(piece), ", ".join(piece.marks), bar, look)


def _life(piece: Piece) -> str:
    return f"{piece.life}/{piece.full_life}" if piece.full_life else ""


def _gauge(gauge: Gauge) -> PageRow:
    hint = "" if "\n" in gauge.hint else gauge.hint  # One of several lines is a drawing.
    if gauge.limit and type(gauge.value) is int:
        return PageRow(gauge.label, f"{gauge.shown}/{gauge.limit}", hint, (gauge.value, gauge.limit))
    return PageRow(gauge.label, gauge.shown, hint)


def _places(view: View) -> Iterator[PageRow]:
    """A drawn map has its own notes. Without one, the places are listed with what is in them."""
    if view.map:
        if isinstance(view.map, Graph) and view.map.caption:
            yield PageRow("The map", aside=view.map.caption)
        yield from map(PageRow, view.map.notes)
        return
    for area in view.areas:
        if things := [*area.tokens, *(each.name for each in area.pieces)]:
            yield PageRow(area.name, aside=", ".join(things))


def _recent(session: Session) -> list[PageRow]:
    lines = (each.public for each in reversed(session.history.done))
    return [PageRow(each) for each in islice(filter(None, lines), RECENT_STEPS)]


def _hero(session: Session, hero: Figure, sheet: Page, seat: Seat) -> Hero:
    viewer = session.viewer(PLAYERS)
    moves = gate.moves(session, hero)
    tracks = []
    for track in viewer.scenario.game.sheets.own_tracks:
        owned = viewer.values.get(f"{hero.id}.{track.name}")
        if owned or f"{track.name}+" in moves:
            label = viewer.scenario.schemas.figure.values[track.name].label
            value = int(owned.value.read(hero)) if owned else None
            tracks.append(Track(track.name, label, value, track.most(hero) if owned else None))
    shown = {"name", *(each.name for each in tracks), *(f"max-{each.name}" for each in tracks)}
    rows = _sheet(session, sheet, without={f"{hero.id}.{each}" for each in shown})
    return Hero(
        hero.id, hero.name, sheet.card, seat, tracks, {at: each.label for at, each in moves.items()}, list(rows)
    )


def _sheet(session: Session, sheet: Page, without: set[str] | None = None) -> Iterator[PageRow]:
    for owned in sheet.values:
        if owned.name not in (without or ()) and not owned.value.covered and owned.value.read(owned.owner):
            yield _entry(session, owned)


def _entry(session: Session, owned: OwnedValue) -> PageRow:
    """Each thing in a list has a line, with its numbers if a catalogue knows them."""
    if not owned.value.is_list:
        return PageRow(owned.value.label, owned.shown())
    describe = session.scenario.game.sheets.describe
    return PageRow(
        owned.value.label, aside="\n".join(with_aside(each, describe(each)) for each in owned.shown().split(", "))
    )


def asking(question: Question) -> Asking:
    """Every answer is a button, so a player never types."""
    match question.kind:
        case "yes-no":
            choices = [("yes", "Yes"), ("no", "No")]
        case "number":
            choices = [(str(each), str(each)) for each in range(question.least, question.most + 1)[:100]]
        case _:
            choices = [(each.id, each.label) for each in question.choices]
    return Asking(question.text, [*choices, ("roll", "Roll for me")] if question.roll else choices)


def look_up(session: Session, query: str) -> list[PageRow]:
    topics = rule_search.topics(session.viewer(PLAYERS), session.view(PLAYERS))
    return [PageRow(each.heading, aside=each.text) for each in rule_search.search(topics, query)[:MOST_TOPICS]]
