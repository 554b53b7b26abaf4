"""A Character's tray: its starting values, and the limits on its Energy and Terror."""

from gm_assistant.api.game import DAMAGED, Entry, OwnTrack, Rules, Table, joined, life_track, load_catalogue

from .state import HOMES, Character, RedDeathState

RULES: Rules[RedDeathState] = Rules()
ATTRIBUTES = ("Aggression", "Empathy", "Courage", "Caution", "Practicality", "Spirituality")


class Tray(Entry, frozen=True, kw_only=True):
    """A Character's starting values. They are all 0 where we do not have them."""

    home: str = ""
    """The campaign that it comes from, if only one."""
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
        return joined(HOMES.get(self.home), f"{self.health} Health, {self.energy} Energy" if self.health else "")


TRAYS = load_catalogue(__file__, "characters.toml", "Character", Tray)


def become(hero: Character, name: str) -> None:
    """Name a Character, and give it that tray's starting values if we have them."""
    hero.name = name
    tray = TRAYS.find(name)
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


def most_energy(hero: Character) -> int | None:
    """Where we do not know how a tray staggers its tracks, the table keeps to the limit itself."""
    tray = TRAYS.find(hero.name)
    return None if tray is None or tray.energy_above_health is None else hero.health + tray.energy_above_health


def most_terror(hero: Character) -> int | None:
    """Going insane takes the top two slots of the track."""
    return hero.insane_from + 1 if hero.insane_from else None


def within(most: int | None, number: int) -> int:
    return max(0, number if most is None else min(most, number))


def change_terror(table: Table[RedDeathState], hero: Character, by: int) -> None:
    was, was_insane = hero.terror, hero.is_going_insane
    hero.terror = max(was, within(most_terror(hero), was + by)) if by > 0 else max(0, was + by)
    change = f"stays at {was}" if hero.terror == was else f"goes from {was} to {hero.terror}"
    table.log(f"{hero.name}'s Terror {change}")
    if hero.is_going_insane and not was_insane:
        table.tell(f"At {hero.terror} Terror, {hero.name} takes You Are Going Insane.", rule="Conditions")


def _change_energy(table: Table[RedDeathState], hero: Character, by: int) -> None:
    """A tray whose values we do not have is asked for its Energy, once."""
    if not (hero.has_a_tray or hero.energy):
        question = f"How much Energy does {hero.name} start a day with?"
        hero.energy = hero.full_energy = table.ask.number("full-energy", question, range(1, 20), 6, deliberate=True)
    was = hero.energy
    table.warn_if(was + by < 0, f"{hero.name} has only {was} Energy.")
    hero.energy = max(was, within(most_energy(hero), was + by)) if by > 0 else max(0, was + by)
    change = f"stays at {was}" if hero.energy == was else f"goes from {was} to {hero.energy}"
    table.log(f"{hero.name}'s Energy {change}")


TRACKS = (
    life_track("health"),
    OwnTrack("energy", most=most_energy, change=_change_energy),
    OwnTrack("terror", most=most_terror, change=change_terror),
    *map(OwnTrack, ("food", "wealth", "reputation", "magic", "exp")),
)


@RULES.on(DAMAGED, rule="Health")
def wounds_sap_energy(table: Table[RedDeathState], hero: Character, dealt: int) -> None:
    if hero.has_a_tray and (left := within(most_energy(hero), hero.energy)) < hero.energy:
        hero.energy = left
        table.tell(f"Lower {hero.name}'s Energy to {left}, since it cannot sit above the Health marker.")
