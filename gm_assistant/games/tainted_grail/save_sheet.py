"""The Save Sheet: who the Characters are, and the party's statuses and Secrets."""

from gm_assistant.api.game import (
    ANY_TIME,
    GAINING,
    Choice,
    Entry,
    OwnTrack,
    PackingStep,
    Rules,
    Sheets,
    Table,
    adding,
    entries,
    life_track,
    load_catalogue,
    slug,
)

from .state import Character, RedDeathState

RULES: Rules[RedDeathState] = Rules()
ATTRIBUTES = ("Aggression", "Empathy", "Courage", "Caution", "Practicality", "Spirituality")
MOST_ITEMS = 5
MOST_ANCIENT = 2
_EVERYONE = "everyone"


class Tray(Entry, frozen=True, kw_only=True):
    """A Character's starting values. They are all 0 where we do not have them."""

    health: int = 0
    energy: int = 0
    attributes: tuple[int, ...] = ()
    food: int = 0
    wealth: int = 0
    reputation: int = 0
    magic: int = 0
    insane_from: int = 0
    energy_above_health: int | None = None
    """How far the Energy marker may pass the Health marker, since some trays stagger the two tracks."""

    def summary(self) -> str:
        return f"Health {self.health}, Energy {self.energy}" if self.health else "see the Character's tray"


TRAYS = load_catalogue(__file__, "characters.toml", "Character", Tray)

RULES.section(
    "Save Sheet",
    "It holds each Character's tracks, Resources, Skills and Items, and the party's chapter, statuses, Secrets and "
    "dials. A Character who is picked from the list has the starting values of that tray: correct them for one who is "
    "imported. Put Ancient in the name of an Ancient Item that is equipped.",
)


@RULES.action("@", "Pick a Character", log="", during=ANY_TIME, on_sheet=True, footer=lambda s: not s.round)
def choose_character(table: Table[RedDeathState]) -> None:
    hero = table.ask.seat()
    taken = {slug(each.name): f"{each.name} is in the party." for each in table.state.party if each is not hero}
    was = hero.name
    hero.name = table.ask.entry("character", f"Who is {was}?", TRAYS, warnings=taken, default=was)
    table.log(f"{was} is now {hero.name}")
    tray = TRAYS.find(hero.name)
    if tray and tray.health:
        hero.full_life = tray.health
        hero.health = tray.health if hero.standing else 0
        hero.energy = tray.energy
        hero.full_energy = tray.energy
        hero.insane_from = tray.insane_from
        hero.food = tray.food
        hero.wealth = tray.wealth
        hero.reputation = tray.reputation
        hero.magic = tray.magic
        hero.attributes = ", ".join(f"{name} {value}" for name, value in zip(ATTRIBUTES, tray.attributes, strict=True))


def with_status(statuses: str, name: str, part: int) -> str:
    """Each status is its name and then the parts that are held: `Age 3, Old Debt 1 4`."""
    held = {}
    for each in entries(statuses):
        title = each.rstrip("0123456789 ")
        held[slug(title)] = title, {int(number) for number in each[len(title) :].split()}
    title, parts = held.setdefault(slug(name), (name.replace(",", ""), set()))
    if part:
        parts.add(part)
    return adding("", *(" ".join([title, *map(str, sorted(parts))]) for title, parts in held.values()))


@RULES.action("*", "Gain a status", log="", during=ANY_TIME, on_sheet=True, footer=lambda s: s.round > 0)
def gain_status(table: Table[RedDeathState]) -> None:
    name = table.ask.text("status", "Which status?")
    if not slug(name):
        table.log("No status is gained")
        return
    part = table.ask.number("part", "Which part (0 if it has none)?", range(100), 1)
    table.state.statuses = with_status(table.state.statuses, name, part)
    table.log(f"The party gains part {part} of {name}" if part else f"The party gains the status {name}")


@RULES.action(
    "$",
    "Gain a Secret",
    log="The party gains Secret {number}",
    during=ANY_TIME,
    on_sheet=True,
    footer=lambda s: s.round > 0,
)
def gain_secret(table: Table[RedDeathState]) -> None:
    number = table.ask.number("number", "Which Secret card?", range(1, 1000))
    state = table.state
    holder = _EVERYONE
    if len(state.party) > 1:  # Asked of every Secret alike, so that it does not give away which ones matter.
        choices = [Choice(_EVERYONE, "Everyone"), *(Choice(each.id, each.name, is_figure=True) for each in state.party)]
        holder = table.ask.choice("holder", "Who holds it?", choices, logged=False)
    if holder != _EVERYONE:
        state.figures[holder].secrets = adding(state.figures[holder].secrets, str(number))
        table.log(f"{state.figures[holder].name} holds it")
    elif str(number) not in entries(state.secrets):
        state.secrets = adding(state.secrets, str(number))


@RULES.on(GAINING, rule="Coffin Dance")
def item_limits(table: Table[RedDeathState], hero: Character, item: str) -> None:
    if table.state.coffin_items:
        table.warn_if(
            len(hero.belongings) >= MOST_ITEMS, f"Coffin Dance allows {MOST_ITEMS} Items, Ancient ones included."
        )
        is_one_too_many = "ancient" in item.lower() and hero.ancient_items_equipped >= MOST_ANCIENT
        table.warn_if(is_one_too_many, f"Coffin Dance allows {MOST_ANCIENT} equipped Ancient Items.")


SHEETS = Sheets(
    catalogues=(TRAYS,),
    rules=(RULES,),
    own_tracks=(
        life_track("health"),
        OwnTrack("energy"),
        OwnTrack("terror", most=lambda hero: hero.insane_from + 1 if hero.insane_from else None),
        *map(OwnTrack, ("food", "wealth", "reputation", "magic", "exp")),
    ),
    packing=(
        PackingStep("locations", "Locations", "Which Locations are on the table?", wanted=lambda s: not s.map_in_use),
        PackingStep(
            "models", "Models", "Where are the Characters and the Guardians?", wanted=lambda s: not s.map_in_use
        ),
        PackingStep(
            "dial-values",
            "Dials",
            "Which dials are out, and on what?",
            wanted=lambda s: not (s.dials or s.location_dials),
        ),
        PackingStep("events", "Events", "Which chapter and Event cards are in play?"),
    ),
)
