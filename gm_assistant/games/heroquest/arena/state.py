"""What a battle in the tournament hall keeps track of."""

from dataclasses import dataclass, field

from gm_assistant.api.game import (
    GM,
    SETUP,
    Outcome,
    Phase,
    Place,
    Point,
    kept_once_used,
    pool,
    read_square,
    ruling,
    tags,
)

from ..board.floor import ARENA_MARKS
from ..fighter import CHALLENGERS, DEFENDERS, Fighter
from ..state import HeroQuestState

TURNS = {
    DEFENDERS: Phase(DEFENDERS, "Defenders", turn="The Defenders' turn"),
    CHALLENGERS: Phase(CHALLENGERS, "Challengers", turn="The Challengers' turn"),
}
CAMPS = {DEFENDERS: Place("Defenders", id="defenders"), CHALLENGERS: Place("Challengers", id="challengers")}
HALL = Place(
    "Hall", lambda s: [f"{s.figures[each].name}'s items" for each in s.dropped if each in s.figures], id="hall"
)
DRAW = Outcome("tie", "Draw", "Both teams have fallen")
TILES = {
    "skull": "Skull",
    "white-shield": "White shield",
    "black-shield": "Black shield",
    "double-skull": "Two skulls",
    "double-white-shield": "Two white shields",
    "double-black-shield": "Two black shields",
    "healing-potion": "Potion",
    "riposte": "Riposte",
}


def rival(team: str) -> str:
    return CHALLENGERS if team == DEFENDERS else DEFENDERS


@dataclass
class ArenaState(HeroQuestState):
    """The state of a battle in the tournament hall."""

    RETIRED = ("numbered",)

    trophies: int = pool("Tiles face down", start=6)
    challenger_trophies: list[str] = tags(
        "Challengers", TILES, pooled=True, drawn=lambda s: bool(s.challenger_trophies)
    )
    defender_trophies: list[str] = tags("Defenders", TILES, pooled=True, drawn=lambda s: bool(s.defender_trophies))
    tiles_turned: list[str] = field(default_factory=list)
    tiles_played: dict[str, list[str]] = kept_once_used(dict)
    """For each team, the combat tiles that it has spent on its next roll."""
    trophy_squares_cleared: list[str] = kept_once_used(list)
    acted_last: str = ""
    """The team of this round's latest activation, if there has been one."""
    now_acting: str = kept_once_used(str)
    """The figure whose turn has begun, and has not ended."""
    riposting: str = kept_once_used(str)
    """The team that has spent a riposte tile, and has yet to make that attack."""
    both_fall: str = ruling(
        "When a riposte leaves nobody standing",
        {"tie": "A draw", CHALLENGERS: "The Challengers win", DEFENDERS: "The Defenders win"},
        about="The book gives the battle to the team left standing, and a riposte can leave none.",
        rule="Ending the Battle",
        visible=GM,
    )

    @property
    def fighting(self) -> bool:
        return self.phase in TURNS

    def members(self, team: str) -> list[Fighter]:
        """Once the doors have risen, a hidden figure takes no part. The turn order would give it away."""
        return [each for each in super().members(team) if not (each.secret and self.fighting)]

    def prize_squares(self) -> set[Point]:
        marked = {at for at, mark in ARENA_MARKS.items() if mark == "T" and self.trophies}
        return marked - set(map(read_square, self.trophy_squares_cleared))

    def waiting(self, team: str) -> list[Fighter]:
        return [each for each in self.members(team) if not each.activated]

    @property
    def acting(self) -> Fighter | None:
        return self.figures.get(self.now_acting)

    @property
    def figure_in_turn(self) -> str:
        due = [self.acting] if self.acting else self.waiting(CHALLENGERS) if self.phase == CHALLENGERS else []
        return next((each.id for each in due if each.team == CHALLENGERS and self.is_unattended), "")

    def is_in_mid_turn(self, figure: Fighter) -> bool:
        return figure.id == self.figure_in_turn

    @property
    def passing_command(self) -> str:
        return f"do activate target={self.figure_in_turn}" if self.figure_in_turn else ""

    @property
    def is_round_spent(self) -> bool:
        return not any(self.waiting(team) for team in TURNS)

    @property
    def next_team(self) -> str:
        """Whose figure begins the next turn, once any that is under way has ended."""
        if not self.acting:
            return self.phase
        return next((team for team in (rival(self.acting.team), self.acting.team) if self.waiting(team)), DEFENDERS)

    @property
    def team_to_attack(self) -> str:
        return self.next_team if self.acting and self.acting.has_attacked else self.team_in_turn

    def tiles(self, team: str) -> list[str]:
        return self.challenger_trophies if team == CHALLENGERS else self.defender_trophies

    def winner(self) -> str | None:
        """The team left standing, `tie` if there is none, or None while both stand."""
        # Allies leave the field with the last hero.
        left = [team for team in TURNS if any(each.role != "ally" for each in self.members(team))]
        if not self.fighting or len(left) == 2:
            return None
        return left[0] if left else self.both_fall

    def arrival(self, team: str) -> Place:
        return CAMPS[team]

    def enlist(self, figure: Fighter, place: Place | None = None) -> Fighter:
        # The Defenders are laid out behind the screen, and shown when the doors rise.
        figure.in_arena = True
        figure.secret = False
        if figure.team == DEFENDERS and self.phase == SETUP.id:
            self.conceal(figure)
        return super().enlist(figure, place)

    def new_round(self) -> None:
        """Take every activation token off, and give the Defenders the turn."""
        self.round += 1
        self.phase = DEFENDERS
        self.acted_last = self.now_acting = self.riposting = ""
        for figure in self.figures.values():
            if not figure.activated:
                figure.shed("tempest")
            figure.activated = False
            figure.has_attacked = False
            figure.freshen()
