"""Trophy tiles: collecting them, spending them, and the two that can be played at 0 Body."""

from gm_assistant.engine import DAMAGED, FALLING, GM, Choice, Rules, Table, hurt

from .arena import TILES, TURNS, ArenaState, rival
from .state import Fighter

RULES: Rules[ArenaState] = Rules()
POTION, RIPOSTE = "healing-potion", "riposte"
POTION_HEALS = 2


@RULES.action(
    "t", "Trophy taken", rule="Trophy Tiles", warning=lambda s: None if s.trophies else "No tile is left on the floor."
)
def collect_trophy(table: Table[ArenaState]) -> None:
    state = table.state
    teams = {team: phase.label for team, phase in TURNS.items()}
    team = table.ask.choice("team", "Who ended a turn on a tile?", teams, state.acted_last or state.phase)
    state.tiles(team).append(table.ask.choice("tile", "What does it show?", TILES))
    state.trophies = max(0, state.trophies - 1)


def _holders(state: ArenaState) -> dict[str, str]:
    return {team: phase.label for team, phase in TURNS.items() if state.tiles(team) and state.members(team)}


@RULES.action("b", "Spend trophy", rule="Trophy Tiles", offered=lambda s: bool(_holders(s)))
def use_trophy(table: Table[ArenaState]) -> None:
    state = table.state
    team = table.ask.choice("team", "Which team spends a tile?", _holders(state))
    tile = table.ask.choice("tile", "Which tile?", {each: TILES[each] for each in state.tiles(team)})
    effect = {POTION: f"Restore {POTION_HEALS} Body", RIPOSTE: "Attack back"}.get(
        tile, f"Add {TILES[tile].lower()} to the roll"
    )
    use = table.ask.choice(
        "use", "For what?", [Choice("effect", effect), Choice("speed", "Burst of speed: +2 squares")]
    )
    state.tiles(team).remove(tile)
    if use == "speed":
        table.tell("Discard the tile, and move 2 squares further.", rule="Burst of Speed")
    elif tile == POTION:
        drinker = table.ask.figure("target", "Who drinks it?", state.members(team))
        drinker.body = max(drinker.body, min(drinker.full_life, drinker.body + POTION_HEALS))
    elif tile == RIPOSTE:
        table.tell("Discard the tile, and attack the adjacent attacker at once.", rule="Riposte Tiles")
    else:
        table.tell(f"Discard the tile. {effect}.", rule="Combat Tiles")


@RULES.on(DAMAGED, rule="Riposte Tiles")
def riposte_is_possible(table: Table[ArenaState], figure: Fighter, dealt: int) -> None:
    if dealt and figure.body and figure.can_act and RIPOSTE in table.state.tiles(figure.team):
        table.tell(
            f"If an adjacent or diagonal foe did it, {figure.name} may spend the riposte tile.",
            visible=GM if figure.veiled else None,
        )


@RULES.on(FALLING, rule="Healing Potion Tiles")
def last_drink(table: Table[ArenaState], figure: Fighter, excess: int) -> None:
    tiles = table.state.tiles(figure.team)
    question = f"{figure.name} is at 0 Body. Spend the potion tile, for {POTION_HEALS}?"
    if POTION in tiles and table.ask.yes("use-potion", question, visible=GM if figure.veiled else None):
        tiles.remove(POTION)
        figure.body = min(figure.full_life, POTION_HEALS)


@RULES.on(FALLING, rule="Riposte Tiles")
def dying_riposte(table: Table[ArenaState], figure: Fighter, excess: int) -> None:
    """It is settled here and now, because the death that allows it might otherwise end the battle."""
    state = table.state
    foes = [each for each in state.members(rival(figure.team)) if each.body]
    if RIPOSTE not in state.tiles(figure.team) or not figure.can_act or not foes:
        return
    if table.ask.yes(
        "use-riposte",
        f"Does {figure.name} spend the riposte tile, to strike an adjacent attacker?",
        visible=GM if figure.veiled else None,
    ):
        state.tiles(figure.team).remove(RIPOSTE)
        foe = table.ask.figure("riposte-target", "Who is struck?", foes)
        hurt(table, foe, table.ask.number("riposte-damage", f"Damage to {foe.name}?", range(10)))
