"""The adventurers' sheets, and the prizes that go on them."""

from gm_assistant.api.game import (
    ANY_TIME,
    ENDED,
    Entry,
    OwnTrack,
    PackingStep,
    Place,
    Reward,
    Roll,
    Rules,
    Sheets,
    Table,
    after,
    give,
    life_track,
    load_catalogue,
    series,
    share_out,
    slug,
)

from .board import SPACES
from .dice import THREE_SIDED
from .levels import changed_levels, doom_in_words
from .state import PARTY, Counter, MissionState

RULES: Rules[MissionState] = Rules()
THE_PARTY = Place("Party", visible=after(lambda s: s.sheets), id=PARTY)
ATTRIBUTES = ("agi", "con", "mag", "mrl", "per", "strength")
MOST_GP = 21


class Adventurer(Entry, frozen=True, kw_only=True):
    agi: int
    con: int
    mag: int
    mrl: int
    per: int
    strength: int
    gp: int = 0
    xp: int = 0
    luck: int = 0

    def summary(self) -> str:
        attributes = " ".join(f"{each[:3].upper()} {getattr(self, each)}" for each in ATTRIBUTES)
        return f"{attributes} · {self.about}"


class Prize(Reward, frozen=True):
    """An Item for the adventurer with the highest sum of some attributes, or a roll of GP for each of the others."""

    highest: tuple[str, ...] = ()
    others_add: int = 0
    """What each of the others adds to a D3."""


ADVENTURERS = load_catalogue(__file__, "adventurers.toml", "Adventurer", Adventurer)

RULES.section(
    "Adventurers",
    f"Each has six attributes, and twice CON in hit points. GP and XP stop at {MOST_GP}, and Luck at MAG.",
)


@RULES.action("@", "Pick an adventurer", log="", during=ANY_TIME, on_sheet=True, footer=lambda s: not s.round)
def choose_character(table: Table[MissionState]) -> None:
    hero = table.ask.seat()
    taken = {
        slug(each.name): f"{each.name} is in the party." for each in table.state.sheet_holders() if each is not hero
    }
    was = hero.name
    hero.name = table.ask.entry("character", f"Who is {was}?", ADVENTURERS, warnings=taken, default=was)
    table.log(f"{was} is now the {hero.name}")
    if printed := ADVENTURERS.find(hero.name):
        for name in (*ATTRIBUTES, "gp", "xp", "luck"):
            setattr(hero, name, getattr(printed, name))
        hero.classes = printed.about
        hero.full_life = 2 * printed.con
        hero.hp = hero.full_life if hero.standing else 0


def highest(state: MissionState, *attributes: str) -> list[Counter]:
    """The adventurers who tie for the highest sum of these. None, unless every sheet has them."""
    party = [each for each in state.sheet_holders() if each.standing]
    sums = {each.id: sum(map(each.attribute, attributes)) for each in party}
    return [each for each in party if sums[each.id] == max(sums.values())] if all(sums.values()) else []


def highest_named(state: MissionState, *attributes: str) -> str:
    """`highest MAG`, with whoever that is if the sheets say."""
    words = f"highest {' + '.join(attributes)}"
    names = series((each.name for each in highest(state, *attributes)), "or")
    return f"{words}: {names}" if names else words


@RULES.on(ENDED)
def rewards_go_on_the_sheets(table: Table[MissionState]) -> None:
    party = [each for each in table.state.sheet_holders() if each.standing]
    winners: dict[tuple[str, ...], Counter] = {}
    for reward in table.rewards() if party else ():
        if isinstance(reward, Prize):
            if reward.highest not in winners:
                candidates = highest(table.state, *reward.highest) or party
                winners[reward.highest] = table.ask.figure(
                    "winner", f"Who has the highest {' + '.join(reward.highest)}?", candidates
                )
            _award(table, reward, winners[reward.highest], party)
        elif reward.kind == "item":
            share_out(table, reward.name)
        elif reward.to == "each-hero":
            for hero in party:
                _gain(hero, reward.kind, reward.amount or 0)


def _award(table: Table[MissionState], prize: Prize, winner: Counter, party: list[Counter]) -> None:
    if prize.others_add:
        for hero in (each for each in party if each is not winner):
            roll = table.ask.roll(
                "gp-roll", f"What does {hero.name} roll on a D3, for GP?", Roll([THREE_SIDED], "total")
            )
            _gain(hero, "gold", roll + prize.others_add)
    elif winner.has(prize.name):
        question = f"{winner.name} has the {prize.name} already. What does it cost?"
        cost = table.ask.number("cost", question, range(100), deliberate=True)
        _gain(winner, "gold", cost // 2)
        table.tell(f"{winner.name} takes {cost // 2} GP in place of the {prize.name}.")
    else:
        give(table, winner, prize.name)


def _gain(hero: Counter, kind: str, amount: int) -> None:
    if kind == "gold":
        hero.gp = max(hero.gp, min(MOST_GP, hero.gp + amount))
    elif kind == "luck":
        hero.luck = max(hero.luck, min(hero.mag or MOST_GP, hero.luck + amount))


def _party_space(state: MissionState) -> str:
    return SPACES[state.party_place] if state.party_is_placed else ""


SHEETS = Sheets(
    catalogues=(ADVENTURERS,),
    rules=(RULES,),
    own_tracks=(
        life_track("hp"),
        OwnTrack("gp", most=lambda hero: MOST_GP),
        OwnTrack("xp", most=lambda hero: MOST_GP),
        OwnTrack("luck", most=lambda hero: hero.mag or None),
    ),
    packing=(
        PackingStep("party", "The party", "Where is the party?", known=_party_space),
        PackingStep("stance", "Stance", "In what stance is it?"),
        PackingStep(
            "levels", "Levels", "Which Danger and Town Levels have changed, and to what?", known=changed_levels
        ),
        PackingStep("doom", "Doom", "What is on the Doom Track, and where is the Hand of Doom?", known=doom_in_words),
        PackingStep("doom-cards", "Doom cards", "Which Doom cards are in play?"),
        PackingStep("explored", "Explored", "Which spaces are Explored, and which monsters are on the board?"),
    ),
)
