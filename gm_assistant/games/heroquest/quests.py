"""The parts of the game, put together for the dungeon, the tournament quests and the free battles."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from gm_assistant.engine import GM, Game, Quest, Table, ruling, series
from gm_assistant.games.data import reference

from . import arena, combat, dungeon, features, monsters, party, spells, teams, treasure, trophies
from .board import drawing, exploring, heroscribe
from .cards import COMBAT_DIE, RED_DIE
from .dungeon import DungeonState, Note, notes_rules
from .odds import ODDS
from .state import HEROES_WIN, ZARGON_WINS, Fighter

D = TypeVar("D", bound=DungeonState)


def _load_map(state: DungeonState, data: bytes) -> list[str]:
    file = heroscribe.read(data)
    state.take_map(file)
    return file.warnings


_COMMON = (combat.RULES, exploring.FIGURES, monsters.RULES, reference(__file__), reference(__file__, "spells.toml"))
_ARENA = (arena.RULES, trophies.RULES, reference(__file__, "arena.toml"), *_COMMON, monsters.bestiary())

MONSTER_BATTLE = Game(
    id="heroquest",
    title="HeroQuest: Against the Ogre Horde",
    order=2,
    turns=arena.Alternation(),
    outcomes=(*teams.WINS.values(), arena.DRAW),
    figure=Fighter,
    rules=_ARENA,
    places=(*arena.CAMPS.values(), arena.HALL),
    grid=drawing.arena,
    grid_in_use=lambda state: any(each.square for each in state.fighters),
    conditions=combat.CONDITIONS,
    dice=(COMBAT_DIE, RED_DIE),
    odds=ODDS,
)
FREE_BATTLE = replace(MONSTER_BATTLE, rules=(*_ARENA, party.RULES))
TOURNAMENT_QUEST = replace(
    FREE_BATTLE, outcomes=(HEROES_WIN, ZARGON_WINS, arena.DRAW), rules=(*FREE_BATTLE.rules, teams.QUEST_DEFEATS)
)
_DUNGEON = replace(
    MONSTER_BATTLE,
    turns=dungeon.TURNS,
    grid=drawing.dungeon,
    grid_in_use=lambda state: bool(state.plan_lines or state.seen_rows),
    load_map=_load_map,
    outcomes=(HEROES_WIN, ZARGON_WINS),
    places=(dungeon.PARTY, dungeon.BOARD),
    rules=(
        *_COMMON,
        dungeon.RULES,
        features.RULES,
        treasure.RULES,
        exploring.RULES,
        reference(__file__, "dungeon.toml"),
        # Named monsters borrow these two cards. They are kept back in every quest, so that the gap tells nothing.
        monsters.bestiary(secret=("ogre-commander", "ogre-lord")),
        party.RULES,
    ),
)


class DungeonQuest(Quest[D]):
    """A quest played from a printed map with lettered notes."""

    def __init__(
        self,
        title: str,
        state: type[D],
        *,
        order: int,
        about: str,
        wandering: Mapping[str, int],
        notes: Sequence[Note],
        general: str = "",
    ) -> None:
        """`general` sums up for Zargon what the notes say under no letter."""
        by_id = {each.id: each for each in notes}
        magic = [spells.RULES] if issubclass(state, spells.SorceryState) else []
        own: list[Any] = [notes_rules(by_id, wandering), treasure.treasure_rules(by_id), *magic] if notes else []
        game = replace(_DUNGEON, rules=(*own, *_DUNGEON.rules), places=(*_DUNGEON.places, *(n.place for n in notes)))
        super().__init__(game, title, state, order=order, about=about)
        summary = [
            general,
            f"Wandering: {monsters.lineup(wandering)}." if wandering else "",
            f"The map's letters are {series(each.letter for each in notes)}." if notes else "",
        ]
        if any(summary):
            self.explain(" ".join(filter(None, summary)), rule="Notes", visible=GM)

    def way_out(
        self, goal: str, barred: Callable[[D], str | None] = lambda state: None, *, printed: bool = True
    ) -> None:
        """Declare that the heroes win by leaving. `barred` says why they may not yet."""
        ending = self.ending(
            HEROES_WIN,
            "The heroes have left.",
            goal=lambda s: goal,
            rule="Starting and Ending a Quest",
            basis="printed" if printed else "ruling",
        )

        @self.action("l", "Heroes leave", rule="Starting and Ending a Quest", warning=barred, visible=GM, minor=True)
        def leave(table: Table[D]) -> None:
            table.propose(ending)


def exit_ruling() -> str:
    return ruling(
        "What completes this quest",
        {"exit": "Leaving by the map's exit", "own-objective": "Zargon's own objective, then the exit"},
        about="The notes give this quest no ending. With your own objective, leaving asks whether it has been met.",
        rule="Starting and Ending a Quest",
        visible=GM,
    )


def own_objective(state: Any) -> str | None:
    """For `way_out`, in a quest that has the exit ruling."""
    return "Your own objective must be met first." if state.ending == "own-objective" else None


def excess_damage_ruling() -> str:
    return ruling(
        "Damage beyond the end of a phase",
        {"lost": "Is lost", "carries": "Carries into the next"},
        about="The book has the monster adopt new numbers at 0 Body, and says nothing of the rest of the blow.",
        rule="Multi-Phase Enemies",
        visible=GM,
    )
