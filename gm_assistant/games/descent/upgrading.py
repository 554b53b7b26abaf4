"""What a Descent save of an earlier format lacks."""

from gm_assistant.api.game import State

from .model import BaseFigure


def upgrade(state: State[BaseFigure]) -> None:
    for hero in state.figures.values():
        if hero.kind in hero.HERO_SHEETS and not hero.stamina:
            hero.stamina = hero.HERO_SHEETS[hero.kind].stamina
