"""The parts of the game, put together for the free battles, the tournament quests and the dungeon."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from gm_assistant.api.game import (
    FALLING,
    GM,
    SIDES,
    Game,
    Quest,
    Table,
    Words,
    always,
    reference,
    ruling,
    sentence,
)

from . import combat, monsters
from .arena import teams, tournament, trophies
from .arena.state import CAMPS, DRAW, HALL, ArenaState
from .board import doors, drawing, marking, moving, named, revealing, searching, traps, walking
from .data.cards import COMBAT_DIE, RED_DIE, Profile
from .dungeon import hazards, rounds, seat_order, treasure
from .dungeon.state import BOARD, PARTY, TURNS
from .editor.quest import EDITOR
from .effects import CONDITIONS
from .enemy import arena as enemy_arena
from .enemy import dungeon as enemy_dungeon
from .enemy import turns as enemy_turns
from .fighter import Fighter
from .files.formats import EXPORTERS, IMPORTERS
from .heroes import artifacts, fallen, party, potions, purses, sheets
from .magic import dread_spells, hero_spells
from .odds import ODDS
from .state import HEROES_WIN, ZARGON_WINS, HeroQuestState
from .upgrading import upgrade

H = TypeVar("H", bound=HeroQuestState)
A = TypeVar("A", bound=ArenaState)


_COMMON = (
    combat.RULES,
    potions.RULES,
    hero_spells.RULES,
    artifacts.RULES,
    fallen.RULES,
    purses.RULES,
    moving.RULES,
    walking.RULES,
    enemy_turns.RULES,
    monsters.RULES,
    reference(__file__, "data/reference.toml"),
    reference(__file__, "data/mind_spells.toml"),
)
_ARENA = (trophies.RULES, tournament.RULES, enemy_arena.RULES, teams.RULES, *_COMMON, monsters.bestiary())

MONSTER_BATTLE = Game(
    id="heroquest",
    title="HeroQuest: Against the Ogre Horde",
    order=2,
    words=Words(team_cost="power", gains="is marked", loses="is no longer marked"),
    sides={**SIDES, "overlord": "Zargon"},
    template=Path(__file__).with_name("template.py"),
    turns=tournament.Alternation(),
    outcomes=(teams.CHALLENGERS_WIN, teams.DEFENDERS_WIN, DRAW),
    figure=Fighter,
    rules=(teams.BATTLE_ENDINGS, *_ARENA),
    places=(*CAMPS.values(), HALL),
    grid=drawing.arena,
    grid_in_use=always,
    walk=walking.how_it_walks,
    conditions=CONDITIONS,
    sheets=sheets.SHEETS,
    dice=(COMBAT_DIE, RED_DIE),
    odds=ODDS,
    upgrade=upgrade,
    unattended={"enemy-played-by": "assistant"},
)
"""The game for a tournament battle with no heroes. The team left standing wins."""
FREE_BATTLE = replace(MONSTER_BATTLE, rules=(*MONSTER_BATTLE.rules, party.RULES))
"""The same, with the heroes as the Challengers."""
HEROQUEST = replace(
    MONSTER_BATTLE, outcomes=(HEROES_WIN, ZARGON_WINS, DRAW), rules=(teams.QUEST_DEFEAT, *_ARENA, party.RULES)
)
"""The game to give a campaign. It is also that of every `ArenaQuest`."""
DUNGEON = replace(
    MONSTER_BATTLE,
    turns=TURNS,
    grid=drawing.dungeon,
    grid_in_use=lambda state: state.has_a_board,
    importers=IMPORTERS,
    exporters=EXPORTERS,
    editor=lambda: EDITOR,
    outcomes=(HEROES_WIN, ZARGON_WINS),
    places=(PARTY, BOARD),
    rules=(
        *_COMMON,
        seat_order.RULES,
        rounds.RULES,
        hazards.RULES,
        treasure.RULES,
        revealing.RULES,
        doors.RULES,
        searching.RULES,
        marking.RULES,
        traps.RULES,
        named.RULES,
        dread_spells.RULES,
        enemy_dungeon.RULES,
        reference(__file__, "data/dungeon.toml"),
        # Named monsters borrow these two cards. They are kept back in every quest, so that the gap tells nothing.
        monsters.bestiary(secret=("ogre-commander", "ogre-lord")),
        party.RULES,
    ),
)


class BookQuest(Quest[H]):
    """What any page of the quest book may have, in the arena or the dungeon."""

    _mentor = ""

    def mentor(self, summary: str) -> None:
        """Sum up the message on parchment, which the checklist has Zargon read out."""
        self._mentor = sentence(summary)

        @self.checklist
        def introduction(state: H) -> Iterator[str]:
            yield f"Read aloud Mentor's message: {summary}"

    def stat_block(self, profile: Profile, remark: str = "") -> None:
        """Put a named monster's numbers in Zargon's look-up."""
        self.explain(f"{monsters.describe(profile)} {remark}".strip(), rule=profile.name, visible=GM)

    def fights_in_phases(self, figure_id: str, phases: Sequence[Profile]) -> None:
        """Have a figure take on the next of `phases` at each 0 Body. The state needs `excess_damage_ruling`."""
        for phase, following in zip(phases, [*phases[1:], None], strict=True):
            self.stat_block(
                phase, f"At 0 Body, change to {following.name}." if following else "This is the last phase."
            )

        @self.on(FALLING, rule="Multi-Phase Enemies", visible=GM)
        def next_phase(table: Table[H], figure: Fighter, excess: int) -> None:
            if figure.id == figure_id and not figure.body and figure.stage + 1 < len(phases):
                monsters.enter_phase(table, figure, phases[figure.stage + 1], excess)


class ArenaQuest(BookQuest[A]):
    """A quest fought in the tournament hall. The game supplies Zargon's win and the draw."""

    def __init__(self, title: str, state: type[A], *, about: str = "", order: int = 99) -> None:
        super().__init__(HEROQUEST, title, state, about=about, order=order)


def excess_damage_ruling() -> str:
    """The field `excess_damage`, for a quest with a multi-phase enemy."""
    return ruling(
        "Damage beyond the end of a phase",
        {"lost": "Is lost", "carries": "Carries into the next"},
        about="The book has the monster adopt new numbers at 0 Body, and says nothing of the rest of the blow.",
        rule="Multi-Phase Enemies",
        visible=GM,
    )
