"""The phones at one game: who sits where, what is waiting, and which version of the table is the current one."""

import secrets
from collections import deque
from collections.abc import Callable
from typing import Annotated, Literal

from msgspec import Meta, Struct

from gm_assistant.engine.model.questions import Question
from gm_assistant.library.dispatch import Reply, run_line
from gm_assistant.storage import SessionFile, seating

from . import gate, page
from .gate import Refused

MOST_WAITING = 10
"""Requests, for each seat."""
REMEMBERED = 500
"""How many of the latest requests are known again if they come twice. An older one is stale by then."""
MOST_UNDONE = 5
"""With more steps undone than this, the game master is looking back, and a phone's step would drop them."""

STALE = "The table has just changed. Look again, then tap."
READ_ONLY = "The game master has made the phones read-only."

Word = Annotated[str, Meta(max_length=80)]


class Request(Struct, frozen=True, forbid_unknown_fields=True):
    id: Word
    """Made up by the phone, and the same if it has to send the request again."""
    version: Word
    """That of the table which the player was looking at."""
    hero: Word
    move: Word
    answers: Annotated[tuple[Word, ...], Meta(max_length=8)] = ()


class Receipt(Struct, frozen=True):
    status: Literal["done", "waiting", "asks", "refused"]
    text: str = ""
    question: page.Asking | None = None


class Lobby:
    def __init__(self, file: SessionFile) -> None:
        self.file = file
        self.seating = seating.load(file.path)
        self.waiting: list[tuple[str, Request]] = []
        """Each with its hero's identity, since the seats may move up before it runs."""
        self.on_step: Callable[[Reply], None] = lambda reply: None
        """Told of each step that a phone has taken."""
        self.on_change: Callable[[], None] = lambda: None
        """Told that the seats, or the requests that are waiting, have changed."""
        self._taken: deque[tuple[str, str]] = deque(maxlen=REMEMBERED)
        self._dropped: dict[str, str] = {}
        self._is_looking_back = False
        self._launch = secrets.token_hex(4)
        self._changes = 0
        self._pages = page.Pages()
        self.table = self._table()

    # What the phones are shown

    @property
    def version(self) -> str:
        """It moves only with what the players can see, so it tells them nothing of a secret step."""
        return f"{self._launch}-{self._changes}"

    def catch_up(self) -> None:
        """Run what has been waiting, if it can run now, and bring the table up to date."""
        undone = len(self.file.session.history.undone)
        # Once it has begun, looking back lasts until the last step is redone or the game goes another way.
        self._is_looking_back = undone > 0 and (self._is_looking_back or undone > MOST_UNDONE or bool(self.waiting))
        while self.waiting and not self._why_wait():
            identity, request = self.waiting.pop(0)
            try:
                self._run_at_last(identity, request)
            except Refused as refusal:
                self._dropped[identity] = f"What was waiting could not be done. {refusal}"
                self.on_change()
        table = self._table()
        if table != self.table:
            self.table = table
            self._changes += 1

    def _table(self) -> page.TablePage:
        seats = {
            hero: page.Seat(each in self.seating.seats, self._waiting_from(each), self._dropped.get(each, ""))
            for hero, each in self._identities.items()
        }
        return self._pages.table(self.file.session, seats, read_only=self.seating.read_only)

    # Seats

    @property
    def _identities(self) -> dict[str, str]:
        """By the id of each hero on the table. A seat belongs to the identity, and waits for a hero who sits out."""
        return {hero: each.identity for hero, each in gate.heroes(self.file.session).items()}

    @property
    def seated(self) -> dict[str, str]:
        """By the id of each hero on the table who has a phone, that phone's key."""
        seats = self.seating.seats
        return {hero: seats[each] for hero, each in self._identities.items() if each in seats}

    def seat_of(self, phone: str) -> str | None:
        return next((hero for hero, key in self.seated.items() if key == phone), None)

    def _waiting_from(self, identity: str) -> int:
        return sum(each == identity for each, _ in self.waiting)

    def sit(self, phone: str, hero: str | None) -> Receipt:
        """Take that hero's seat, and leave any other. None only leaves."""
        identity = self._identities.get(hero or "")
        if hero is not None and identity is None:
            return Receipt("refused", "There is no such seat.")
        if self.seated.get(hero or "", phone) != phone:
            return Receipt("refused", "That seat is taken. The game master can free it.")
        for old in [each for each, key in self.seating.seats.items() if key == phone and each != identity]:
            self._free(old)
        if identity is not None:
            self.seating.seats[identity] = phone
            self.keep()
        return Receipt("done")

    def free(self, hero: str) -> None:
        if identity := self._identities.get(hero):
            self._free(identity)

    def _free(self, identity: str) -> None:
        self.seating.seats.pop(identity, None)
        self._dropped.pop(identity, None)
        self.waiting = [each for each in self.waiting if each[0] != identity]
        self.keep()

    def set_read_only(self, read_only: bool) -> None:
        self.seating.read_only = read_only
        if read_only:
            self._dropped |= {identity: READ_ONLY for identity, _ in self.waiting}
            self.waiting = []
        self.keep()

    def keep(self) -> None:
        seating.keep(self.file.path, self.seating)
        self.on_change()

    # Requests

    def ask(self, phone: str, request: Request) -> Receipt:
        self.catch_up()
        if (phone, request.id) in self._taken:
            is_waiting = any(each == request for _, each in self.waiting)
            return Receipt("waiting", self._why_wait()) if is_waiting else Receipt("done")
        try:
            outcome = self._consider(phone, request)
        except Refused as refusal:
            return Receipt("refused", str(refusal))
        if outcome.status != "asks":
            self._taken.append((phone, request.id))
        return outcome

    def _consider(self, phone: str, request: Request) -> Receipt:
        if self.seating.read_only:
            raise Refused(READ_ONLY)
        if self.seat_of(phone) != request.hero:
            raise Refused("That is not your seat.")
        if request.version != self.version:
            raise Refused(STALE)
        admitted = gate.admit(self.file.session, request.hero, request.move, request.answers)
        if isinstance(admitted, Question):
            return Receipt("asks", question=page.asking(admitted))
        identity = self._identities[request.hero]
        self._dropped.pop(identity, None)
        if reason := self._why_wait():
            if self._waiting_from(identity) >= MOST_WAITING:
                raise Refused("Too much is waiting already.")
            self.waiting.append((identity, request))
            self.on_change()
            return Receipt("waiting", reason)
        self._run(request.hero, admitted)
        return Receipt("done")

    def _why_wait(self) -> str:
        if self.file.session.pending:
            return "The game master has a question open. This will follow it."
        if self._is_looking_back:
            return "The game master is looking back through the game. This will follow."
        return ""

    def _run_at_last(self, identity: str, request: Request) -> None:
        """A request that has waited passes the gate again, since the game has moved on."""
        hero = next((hero for hero, each in self._identities.items() if each == identity), "")
        admitted = gate.admit(self.file.session, hero, request.move, request.answers)
        if isinstance(admitted, Question):
            raise Refused(STALE)
        self._run(hero, admitted)

    def _run(self, hero: str, line: str) -> None:
        name = gate.heroes(self.file.session)[hero].name
        reply = run_line(self.file, line, gate.PLAYERS, by=f"{name}'s phone")
        if reply.error:
            raise Refused(gate.NOT_NOW)
        self.on_step(reply)
