"""A hero's sheet: who it is, and the equipment that it can bear."""

from gm_assistant.api.game import (
    ANY_TIME,
    GAINING,
    OFF_DUTY,
    Choice,
    OwnAction,
    OwnTrack,
    PackingStep,
    Rules,
    Sheets,
    Table,
    give,
    life_track,
    series,
    slug,
)
from gm_assistant.api.internal import next_party
from gm_assistant.games.conan.state import OVERLORD_ID

from .cards import EQUIPMENT, HERO_SHEETS
from .character import Character
from .state import ConanState

RULES: Rules[ConanState] = Rules()
STARTING_GEAR = {
    "Warrior": ("Sword",),
    "Rogue": ("Dagger", "Throwing Knives"),
    "Sorcerer": ("Dagger", "Set's Halo", "Ymir's Retribution"),
    "Sellsword with a mace": ("Tribal Mace", "Shield"),
    "Sellsword with a spear": ("Ornamental Spear", "Javelin"),
}

RULES.section(
    "Encumbrance",
    "A hero's equipment may weigh no more than the sheet allows, and each Poison token lowers that by 1. We count only "
    "the cards whose weight we know.",
)


@RULES.on(GAINING)
def too_heavy(table: Table[ConanState], figure: Character, item: str) -> None:
    load = figure.load + sum(each.weight or 0 for each in EQUIPMENT.among([item]))
    most = figure.most_load
    table.warn_if(most is not None and load > most, f"That makes a load of {load}, and {figure.name} bears {most}.")


@RULES.action("@", "Pick a hero", log="", during=OFF_DUTY, on_sheet=True, footer=lambda s: not s.over)
def choose_character(table: Table[ConanState]) -> None:
    hero = table.ask.seat()
    taken = {each.unit for each in table.state.party if each is not hero}
    choices = [
        Choice(name, each.name, f"{each.gems} gems", f"{each.name} is in the party." if name in taken else None)
        for name, each in HERO_SHEETS.items()
    ]
    was = hero.name
    hero.take_sheet(table.ask.choice("character", f"Who does {was} play?", choices, hero.unit or slug(was)))
    table.log(f"{was} is now {hero.name}")
    # A campaign would otherwise seat the hero who was picked at its first set-up.
    party = next_party(table.state) if table.state.campaign else []
    if hero.identity in party and (seat := f"hero-{party.index(hero.identity) + 1}") in table.state.campaign.answers:
        table.state.campaign.answers[seat] = hero.unit


@RULES.action(None, "Starting gear", log="", during=ANY_TIME, on_sheet=True, offered=lambda s: s.in_campaign)
def starting_gear(table: Table[ConanState]) -> None:
    hero = table.ask.hero("Whose starting gear?")
    choices = {slug(name): name for name in STARTING_GEAR}
    for card in STARTING_GEAR[choices[table.ask.choice("archetype", "Of which archetype?", choices)]]:
        give(table, hero, card)


def _river_and_tokens(state: ConanState) -> str:
    if OVERLORD_ID in state.figures:
        return f"from the left, {series(map(state.tile_name, state.river))}"
    if state.ENEMY != "tokens" or not state.activations_tracked:
        return ""
    zones = {
        "in the Benefit slots": state.tokens_in_slots,
        "in Fatigue": state.tokens_in_fatigue,
        "out of the game": state.tokens_out,
    }
    placed = [f"{series(map(state.tile_name, tiles))} {where}" for where, tiles in zones.items() if tiles]
    return "; ".join([*placed, "any other token in Reserve"])


SHEETS = Sheets(
    items=EQUIPMENT,
    rules=(RULES,),
    own_tracks=(
        life_track("life"),
        OwnTrack(
            "reserve",
            most=lambda hero: hero.life,
            up=OwnAction("recover-gems", when=lambda state, hero: hero.has_zones, given={"amount": "1"}),
            down=OwnAction("spend-gems", when=lambda state, hero: hero.has_zones, given={"amount": "1"}),
        ),
        OwnTrack("poison"),
    ),
    own_actions=(
        OwnAction("stance", asks=("stance",), when=lambda state, hero: hero.has_zones and hero.stance == "none"),
    ),
    packing=(
        PackingStep(
            "gems", "Gems", "What is in each hero's Reserve, Fatigue and Wound?", wanted=lambda s: not s.track_gems
        ),
        PackingStep("units", "Units", "Which areas hold the other miniatures?"),
        PackingStep("tokens", "Tokens", "Where do the tokens and dropped equipment lie?"),
        PackingStep(
            "river", "The River", "In what order are the tiles, or which tokens are spent?", known=_river_and_tokens
        ),
    ),
)
