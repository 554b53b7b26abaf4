"""The World's End Tournament: alternating activation, solo combatants, chests and dropped items."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from gm_assistant.engine import (
    DEFEATED,
    GM,
    SETUP,
    Choice,
    Outcome,
    Phase,
    Place,
    Rules,
    Table,
    TurnRow,
    count,
    hurt,
    pool,
    ruling,
    series,
    tags,
)

from .cards import red_dice
from .state import CHALLENGERS, DEFENDERS, Fighter, HeroQuestState

TURNS = {DEFENDERS: Phase(DEFENDERS, "Defenders"), CHALLENGERS: Phase(CHALLENGERS, "Challengers")}
CAMPS = {DEFENDERS: Place("Defenders"), CHALLENGERS: Place("Challengers")}
HALL = Place("Hall", lambda s: [f"{s.figures[each].name}'s items" for each in s.dropped if each in s.figures])
DRAW = Outcome("tie", "Draw", "Both teams have fallen")
TILES = {
    "skull": "Skull",
    "white-shield": "White shield",
    "black-shield": "Black shield",
    "double-skull": "2 skulls",
    "double-white-shield": "2 white shields",
    "double-black-shield": "2 black shields",
    "healing-potion": "Potion",
    "riposte": "Riposte",
}
CHESTS = {2: "An explosive trap", 3: "Poison gas", 4: "Poison gas", 5: "An arrow trap", 6: "An arrow trap"}


def rival(team: str) -> str:
    return CHALLENGERS if team == DEFENDERS else DEFENDERS


@dataclass
class ArenaState(HeroQuestState):
    trophies: int = pool("Tiles face down", start=6)
    challenger_trophies: list[str] = tags(
        "Challengers", TILES, pooled=True, drawn=lambda s: bool(s.challenger_trophies)
    )
    defender_trophies: list[str] = tags("Defenders", TILES, pooled=True, drawn=lambda s: bool(s.defender_trophies))
    dropped: list[str] = field(default_factory=list)
    numbered: list[str] = field(default_factory=list)
    """The figures that have a digit this round, in order. The fallen keep theirs, so that no other shifts."""
    acted_last: str = ""
    """The team of this round's latest activation, if there has been one."""
    both_fall: str = ruling(
        "When a dying riposte empties both teams",
        {"tie": "A draw", CHALLENGERS: "The Challengers win", DEFENDERS: "The Defenders win"},
        about="The book gives the battle to the team left standing, and a riposte can leave none.",
        rule="Ending the Battle",
        visible=GM,
    )

    @property
    def fighting(self) -> bool:
        return self.phase in TURNS

    def waiting(self, team: str) -> list[Fighter]:
        return [each for each in self.members(team) if not each.activated]

    def tiles(self, team: str) -> list[str]:
        return self.challenger_trophies if team == CHALLENGERS else self.defender_trophies

    def winner(self) -> str | None:
        """The team left standing, `tie` if there is none, or None while both stand."""
        # Allies leave the field with the last hero.
        left = [team for team in TURNS if any(each.role != "ally" for each in self.members(team))]
        return None if not self.fighting or len(left) == 2 else left[0] if left else self.both_fall

    def arrival(self, team: str) -> Place:
        return CAMPS[team]

    def enlist(self, figure: Fighter, place: Place | None = None) -> Fighter:
        # The Defenders are laid out behind the screen, and shown when the doors rise.
        figure.in_arena, figure.secret = True, figure.team == DEFENDERS and self.phase == SETUP.id
        return super().enlist(figure, place)


class Alternation:
    """The sides take turns to activate one figure. `next` finishes the round, for tables that use the tokens."""

    @property
    def phases(self) -> Sequence[Phase]:
        return tuple(TURNS.values())

    def advance(self, table: Table[Any]) -> None:
        if table.state.phase == SETUP.id:
            for figure in table.state.figures.values():
                figure.secret = False
        new_round(table)

    def rows(self, state: Any) -> Sequence[TurnRow]:
        return [
            TurnRow(
                f"{phase.label} ({len(state.waiting(team))})",
                "current" if state.phase == team else "waiting" if state.waiting(team) else "done",
                ", ".join(each.name for each in state.waiting(team)),
            )
            for team, phase in TURNS.items()
            if state.fighting
        ]


def new_round(table: Table[ArenaState]) -> None:
    state = table.state
    state.round, state.phase = state.round + 1, DEFENDERS
    state.numbered, state.acted_last = [], ""
    for figure in state.figures.values():
        if not figure.activated:
            figure.shed("tempest")
        figure.activated = False


RULES: Rules[ArenaState] = Rules()
BATTLE = "Playing a Tournament Battle"


@RULES.checklist
def lay_out_the_hall(state: ArenaState) -> Iterator[str]:
    yield "Shuffle the trophy tiles, and deal one face down on each marked square. Put the rest aside."


@RULES.reminder(rule=BATTLE)
def whose_turn(state: ArenaState) -> Iterator[str]:
    if state.fighting and state.winner() is None:
        yield f"{TURNS[state.phase].label}: play one figure's turn, then press its number. Space ends the round."


def _why_not(state: ArenaState, figure: Fighter) -> str | None:
    if figure.activated:
        return f"{figure.name} has already been activated this round."
    return None if figure.team == state.phase else f"It is the {TURNS[state.phase].label}' turn."


def _choice(state: ArenaState, figure: Fighter) -> Choice:
    return Choice(figure.id, figure.name, warning=_why_not(state, figure))


def _numbered(state: ArenaState) -> list[Fighter]:
    """Newcomers go last, but start again from 1 if their whole team has fallen."""
    known = [state.figures[each] for each in state.numbered if each in state.figures]
    teams = {each.team for each in known if each.standing}
    newcomers = [each for each in state.fighters if each.id not in state.numbered]
    return [each for each in known if each.team in teams] + newcomers


def _picks(state: ArenaState) -> list[Choice]:
    team = [each for each in _numbered(state) if each.team == state.phase]
    return [_choice(state, each) if each.standing else Choice("", "") for each in team]


@RULES.when(lambda s: s.fighting and any(each.id not in s.numbered for each in s.fighters), rule=BATTLE)
def number_the_figures(table: Table[ArenaState]) -> None:
    table.state.numbered = [each.id for each in _numbered(table.state)]


@RULES.action("v", "Activate", rule=BATTLE, offered=lambda s: s.fighting and bool(s.fighters), picks=_picks, minor=True)
def activate(table: Table[ArenaState]) -> None:
    state = table.state
    choices = [_choice(state, each) for team in (state.phase, rival(state.phase)) for each in state.members(team)]
    figure = state.figures[table.ask.choice("target", "Who has taken a turn?", choices)]
    figure.activated, state.acted_last, state.phase = True, figure.team, rival(figure.team)
    figure.shed("tempest")
    for foe in state.members(rival(figure.team)):
        if foe.solo and foe.can_act:
            table.tell(f"{foe.name} now takes a basic maneuver: move, or attack with 2 dice.", rule="Solo Combatants")


@RULES.reminder(rule="Solo Combatants")
def solo(state: ArenaState) -> Iterator[str]:
    if (names := [each.name for each in state.fighters if each.solo]) and not state.told:
        yield f"Solo: {series(names)}. A basic maneuver follows each enemy turn: move, or attack with 2 dice."


@RULES.action("s", "Search chest", rule="Treasure in the Tournament", offered=lambda s: bool(s.living_heroes))
def search_chest(table: Table[ArenaState]) -> None:
    state = table.state
    hero = table.ask.figure("hero", "Who searches the chest?", state.living_heroes)
    roll = table.ask.roll("roll", "Roll 2 red dice.", red_dice(2), 7)
    if roll in CHESTS:
        damage = 3 if roll == 2 else 2 if roll <= 4 else 1
        table.tell(f"{CHESTS[roll]}: {hero.name} loses {damage} Body. Remove the chest.")
        hurt(table, hero, damage)
    elif roll == 7:
        state.items.append("Bone battleaxe")
        table.tell(f"{hero.name} finds a bone battleaxe: 4 dice, and not for sale. Remove the chest.")
    else:
        gold = 100 if roll <= 9 else 200 if roll <= 11 else 300
        state.gold_found += gold
        table.tell(f"{hero.name} finds {gold} gold. Remove the chest.")


@RULES.on(DEFEATED, rule="Death in the Tournament")
def items_drop(table: Table[ArenaState], figure: Fighter) -> None:
    if figure.role == "hero" and figure.id not in table.state.dropped:
        table.state.dropped.append(figure.id)
        table.tell(
            f"{figure.name} is out for this quest. The items stay on that square, for any hero who moves beside it."
        )


@RULES.action("i", "Take items", rule="Death in the Tournament", offered=lambda s: bool(s.dropped and s.living_heroes))
def pick_up_items(table: Table[ArenaState]) -> None:
    state = table.state
    owner = table.ask.figure("owner", "Whose items?", [state.figures[each] for each in state.dropped])
    finder = table.ask.figure("hero", "Who picks them up? It takes no action.", state.living_heroes)
    state.dropped.remove(owner.id)
    table.record(f"{finder.name} has {owner.name}'s items")


# These two wait for the quest's own triggers, since a new wave changes who is alone and who is left to act.


def _solo_changes(state: ArenaState) -> list[Fighter]:
    alone = [members[0] for team in TURNS if len(members := state.members(team)) == 1 and state.fighting]
    return [each for each in state.figures.values() if each.solo != any(each is one for one in alone)]


@RULES.when(lambda s: bool(_solo_changes(s)), rule="Solo Combatants", last=True)
def solo_changes(table: Table[ArenaState]) -> None:
    for figure in _solo_changes(table.state):
        figure.solo = not figure.solo
        if figure.solo:
            table.tell(
                f"{figure.name} fights solo: after each enemy turn, a basic maneuver. Move, or attack with 2 dice."
            )


@RULES.when(lambda s: s.fighting and bool(s.fighters) and not s.waiting(s.phase), rule=BATTLE, last=True)
def turn_passes(table: Table[ArenaState]) -> None:
    state = table.state
    if state.waiting(rival(state.phase)):
        state.phase = rival(state.phase)
    else:
        new_round(table)
        table.tell(f"Round {state.round}: take off the {count(len(state.fighters), 'activation token')}.")
