"""What a Trollfens quest keeps track of, beyond the base game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from gm_assistant.api.game import (
    Place,
    TokenKind,
    after,
    choice,
    count,
    counter,
    flag,
    joined,
    load_catalogue,
    load_data,
    never,
    option,
    pool,
    slug,
    square_name,
)
from gm_assistant.api.internal import everyone
from gm_assistant.games.descent.data.cards import HeroSheet, Monster, Stats
from gm_assistant.games.descent.data.catalogues import BASE_BOX, Box, Item
from gm_assistant.games.descent.maps.tiles import Laid
from gm_assistant.games.descent.model import BaseFigure
from gm_assistant.games.descent.state import BaseState

from ..data.cards import HERO_SHEETS, MONSTERS

SECRET_ROOM = Place(
    "Secret room",
    lambda s: [f"{s.challenge_tokens} face down"] if s.challenge_tokens else [],
    after(lambda s: s.secret_room_open),
    id="secret-room",
)

ROOM_TILES = {"S2A": "__../..~./.~..", "S2B": "..__/.~~./...."}
ROOM_MARKS = {"S2A": ((3, 0), (0, 1), (3, 2), (0, 2), (2, 2)), "S2B": ((0, 0), (3, 1), (0, 2), (3, 2), (1, 2))}
"""From the tile's top left: its entrance, and then its challenge spaces in the order that heroes bring them in."""
BOLGORETH = "bolgoreth"
"""The id of the lieutenant's figure."""

BOLGORETH_ATTRIBUTES = {"might": 6, "knowledge": 1, "willpower": 2, "awareness": 2}
OVERLORD_RELICS = load_catalogue(__file__, "overlord_relics.toml", "Relic", Item)
TRAPS = 6

INFECTION_TOKENS = 16

WAYS_TO_PLAY = {
    "rumor": "As a Rumor in a campaign",
    "mini-campaign": "In the mini campaign",
    "standalone": "On its own, with no rewards",
}


def _insight_holders(state: "DescentState") -> dict[str, str]:
    return {"prophet": "the Prophet"} | {hero.id: hero.name for hero in state.party}


_BOLGORETH_CARDS = load_data(__file__, "bolgoreth.toml", dict[str, tuple[Stats, Stats, Stats]])


def bolgoreth_stats(act: int, heroes: int) -> Stats:
    return _BOLGORETH_CARDS[str(act)][heroes - 2]


@dataclass
class Model(BaseFigure):
    """A hero, a monster, or a token with health. The state's methods make them."""

    BOX = BASE_BOX.shuffled_with(Box.beside(__file__))
    HERO_SHEETS = HERO_SHEETS | load_data(__file__, "heroes.toml", dict[str, HeroSheet])

    infection: int = counter("Infection tokens", visible=after(lambda f: f.role == "hero"))
    came_from: str = ""
    """Where it goes on leaving the secret room."""

    @property
    def gear(self) -> list[Item]:
        """A lieutenant's is the overlord's face of a relic."""
        return OVERLORD_RELICS.among(self.belongings) if self.hostile else super().gear

    def attribute(self, name: str) -> int | None:
        return BOLGORETH_ATTRIBUTES[name] if self.id == BOLGORETH else super().attribute(name)

    def stats(self, state: Any) -> Stats | None:
        return bolgoreth_stats(state.act, state.heroes) if self.id == BOLGORETH else super().stats(state)

    def marks(self) -> list[str]:
        return [*super().marks(), f"infected ×{self.infection}"] if self.infection else super().marks()

    def marks_in_words(self) -> list[str]:
        return [*super().marks_in_words(), *([count(self.infection, "infection token")] if self.infection else [])]

    def card(self, state: Any) -> str:
        xp = state.campaign.unspent_by(state, self) if hasattr(state.campaign, "unspent_by") else None
        return joined(super().card(state), None if xp is None else f"{xp} XP unspent")


@dataclass
class DescentState(BaseState[Model]):
    """The base of an Act I quest's state."""

    FIGURE = Model
    MONSTERS = MONSTERS | load_data(__file__, "monsters.toml", dict[str, Monster])
    HERO_SHEETS = Model.HERO_SHEETS
    SEARCH_DECK = "In the Search deck, replace Nothing with Secret Passage."
    TRAVEL: ClassVar[Sequence[str]] = ()
    """The icons on the quest's card."""

    play: str = option("Way of playing", "rumor", WAYS_TO_PLAY)
    class_tokens: bool = option("Class tokens are tracked", False)
    prophet: bool = option("A Prophet is playing", False)
    stalker: bool = option("A Stalker is playing", False)
    infector: bool = option("The overlord has Infector cards", False)
    secret_room_open: bool = flag("Secret room in play", drawn=never)
    room_is_laid: bool = False
    """Whether the opening has been carried out, so that setting the flag by hand does it or takes it back."""
    room_was_explored: bool = False
    room_tile: str = choice(
        "Secret room's tile",
        {"": "Not said", **{slug(each): each for each in ROOM_TILES}},
        start="",
        drawn=never,
        optional=True,
    )
    relic_is_owned: bool = False
    """Whether the winners had the quest's relic already, which only a campaign knows."""
    challenge_tokens: int = pool("Challenge tokens", drawn=lambda s: s.secret_room_open)
    insight: str = choice(
        "Insight", _insight_holders, start="prophet", panel="pools", visible=after(lambda s: s.has_a_prophet)
    )
    trap_tokens: int = pool("Trap supply", start=TRAPS, visible=after(lambda s: s.has_a_stalker))
    infection_tokens: int = pool("Infection supply", start=INFECTION_TOKENS, visible=after(lambda s: s.infector))

    @property
    def has_a_prophet(self) -> bool:
        return self.prophet and not self._sits_out("prophet")

    @property
    def has_a_stalker(self) -> bool:
        return self.stalker and not self._sits_out("stalker")

    def _sits_out(self, hero_class: str) -> bool:
        """Whether the only hero of that class is missing this quest of a campaign."""
        holders = [each for each in everyone(self) if slug(each.hero_class) == hero_class]
        return bool(holders) and not any(each is self.figures.get(each.id) for each in holders)

    def discard_infection(self, hero: Model, tokens: int = 1) -> None:
        discarded = min(tokens, hero.infection)
        hero.infection -= discarded
        self.infection_tokens = min(INFECTION_TOKENS, self.infection_tokens + discarded)

    def is_apart(self, place: str) -> bool:
        return place == SECRET_ROOM.id

    def tiles_apart(self) -> Mapping[str, Laid]:
        """Both faces of the secret room fit one box, which is drawn until the table says which is up."""
        if not (self.secret_room_open and self.layout.tiles):
            return {}
        name = self.room_tile.upper()
        return {
            SECRET_ROOM.id: Laid(name or "S2", self.layout.gap_for(4, 3), shape=ROOM_TILES.get(name, "..../..../...."))
        }

    def printed_marks(self) -> Sequence[str]:
        room = self.tiles_apart().get(SECRET_ROOM.id)
        if room is None or room.name not in ROOM_MARKS:
            return super().printed_marks()
        entrance, *challenges = (square_name((room.at[0] + x, room.at[1] + y)) for x, y in ROOM_MARKS[room.name])
        return [
            *super().printed_marks(),
            f"{entrance} secret-entrance",
            *(f"{each} challenge" for each in challenges[: self.heroes]),
        ]

    def token_kinds(self) -> Mapping[str, TokenKind]:
        return {**super().token_kinds(), "challenge": TokenKind("challenge token", "!!", "danger", "challenge_tokens")}

    def size_of(self, figure: Model) -> int:
        return 4 if figure.id == BOLGORETH else super().size_of(figure)

    def add_bolgoreth(self, place: Place, *, gets_up: bool = False) -> Model:
        """Add the lieutenant. If he `gets_up`, defeat only knocks him down, as it does a hero."""
        troll = Model(id=BOLGORETH, name="Bol'Goreth", role="lieutenant", place=place.id, knocked_out_only=gets_up)
        return self._add_unhurt(troll, bolgoreth_stats(self.act, self.heroes).health)


@dataclass
class ActTwoState(DescentState):
    """The base of an Act II quest's state."""

    act: int = option("Act", 2, range(1, 3), fixed=True)
