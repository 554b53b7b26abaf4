"""Secret rooms, which the Search deck can bring into any quest. A face-down token is never generated."""

from collections.abc import Iterator

from gm_assistant.engine import DEFEATED, MOVING, Rules, Table, count, never

from .state import ENTRANCE, OVERLORD, SECRET_ROOM, DescentState, Model

RULES: Rules[DescentState] = Rules()
FACES = {
    "might": "Might (fist)",
    "willpower": "Willpower (burst)",
    "awareness": "Awareness (eye)",
    "knowledge": "Knowledge (book)",
    "monster": "A monster",
}


def _inside(state: DescentState) -> list[Model]:
    return [each for each in state.figures.values() if each.present and each.place == SECRET_ROOM.id]


def _lurkers(state: DescentState) -> list[Model]:
    return [each for each in _inside(state) if each.hostile]


def _leave_room(figure: Model) -> None:
    figure.place = figure.came_from or ENTRANCE.id


@RULES.action(
    "r",
    "Flip a challenge",
    rule="Challenge Tokens",
    offered=lambda s: s.secret_room_open and s.challenge_tokens > 0,
)
def reveal_challenge(table: Table[DescentState]) -> None:
    state = table.state
    face = table.ask.choice("face", "What does the challenge token show?", FACES)
    if face == "monster":
        number = state.next_number("room-monster")
        state.add(Model(id=f"room-monster-{number}", name=f"Room monster {number}", place=SECRET_ROOM.id))
        table.tell(
            f"Move the token to the nearest empty space. It is now a normal monster with its Act {'I' * state.act} "
            "card, outside every group limit."
        )
    elif table.ask.yes("passed", f"Test {face.capitalize()}. Passed?"):
        table.tell("Draw 1 Search card, and discard the token.")
    else:
        table.tell("Discard the token, and draw nothing.")
    state.challenge_tokens -= 1


@RULES.action(
    "r",
    "Secret room",
    rule="Exploring a Secret Room",
    warning=lambda s: "A Secret Room card is already in play." if s.secret_room_open else None,
    shares_key=True,
)
def explore_secret_room(table: Table[DescentState]) -> None:
    table.state.secret_room_open, table.state.room_is_laid = True, False


@RULES.when(lambda s: s.secret_room_open != s.room_is_laid, rule="Exploring a Secret Room")
def room_is_laid_or_lifted(table: Table[DescentState]) -> None:
    state = table.state
    state.room_is_laid = state.secret_room_open
    state.challenge_tokens = state.heroes if state.secret_room_open else 0
    if not state.secret_room_open:
        return
    table.tell(
        "Spend 1 movement point, draw a Secret Room card and follow it. If it names a tile, lay that beside "
        f"the map with the hero on its entrance and {state.heroes} unseen challenge tokens on the marked spaces."
    )


@RULES.action(None, "Put the secret room away", rule="Secret Rooms", offered=lambda s: s.secret_room_open, footer=never)
def close_secret_room(table: Table[DescentState]) -> None:
    """For the cards that lay no tile."""
    table.state.secret_room_open = False


@RULES.on(OVERLORD.start, rule="Challenge Tokens")
def overlord_discards(table: Table[DescentState]) -> None:
    state = table.state
    if not state.secret_room_open:
        return
    options = {"none": "Nothing, or no hero is there"}
    if state.challenge_tokens:
        options["token"] = "A token, unseen"
    if _lurkers(state):
        options["monster"] = "A monster"
    question = "With a hero in the secret room, the overlord may discard from it before drawing. What goes?"
    match table.ask.choice("discard-challenge", question, options):
        case "token":
            state.challenge_tokens -= 1
        case "monster":
            table.ask.figure("target", "Which monster goes?", _lurkers(state)).status = "gone"


@RULES.when(lambda s: s.secret_room_open and not s.challenge_tokens and not _lurkers(s), rule="Secret Room Rewards")
def room_is_cleared(table: Table[DescentState]) -> None:
    table.state.secret_room_open = False
    table.record("The secret room is cleared")
    table.tell(
        "The secret room is clear: one hero in it takes the card's reward. Then put its heroes nearest "
        "the entrance token, and discard the tile and that token."
    )


@RULES.when(lambda s: not s.secret_room_open and bool(_inside(s)), rule="Secret Room Rewards")
def room_is_emptied(table: Table[DescentState]) -> None:
    for figure in _inside(table.state):
        if figure.role == "monster":
            figure.status = "gone"
        _leave_room(figure)


@RULES.on(MOVING, rule="Secret Room Entrance")
def remember_the_way_out(table: Table[DescentState], figure: Model) -> None:
    if figure.place != SECRET_ROOM.id:
        figure.came_from = figure.place
    else:
        table.warn_if(figure.hostile, "Monsters cannot use the secret room's entrance.")


@RULES.on(DEFEATED, rule="Knocked Out in a Secret Room")
def fall_out_of_the_room(table: Table[DescentState], figure: Model) -> None:
    if figure.role == "hero" and table.state.secret_room_open:
        table.tell("A hero felled in the secret room puts the hero token on the entrance token's space, even if taken.")
        if figure.place == SECRET_ROOM.id:
            _leave_room(figure)


@RULES.reminder(rule="Secret Rooms")
def secret_room_progress(state: DescentState) -> Iterator[str]:
    if state.secret_room_open and not state.told:
        tokens, monsters = count(state.challenge_tokens, "token"), count(len(_lurkers(state)), "monster")
        yield f"Secret room: {tokens} and {monsters} left. A search action flips a token."
