"""Walking the figure that is picked up, by arrows or by clicks."""

from gm_assistant.engine.maps.squares import Point
from gm_assistant.engine.maps.walk import Walk, Way
from gm_assistant.tui.play.pointer import DIRECTIONS
from gm_assistant.tui.play.state import PlayState


def step(play: PlayState, walk: Walk, key: str) -> None:
    """With shift, it runs."""
    modifier, _, arrow = key.rpartition("+")
    if line := (walk.runs if modifier else walk.steps).get(DIRECTIONS[arrow]):
        play.send_line(line)
    else:
        play.say("That way is blocked.")


def drawn_route(play: PlayState) -> Way | None:
    walk, goal = play.walk, play.pointer.route_to
    return walk.routes.get(goal) if walk and goal else None


def click(play: PlayState, walk: Walk, square: Point) -> bool:
    """The first draws a route, and the second walks it. Returns False if the click is for something else."""
    board = play.map
    here = board.find(walk.figure) if board else None
    if board is None or here is None:
        return False
    step_line = walk.steps.get((square[0] - here[0], square[1] - here[1]))
    route = None if board.figures_at(square) else walk.routes.get(square)
    if step_line and square not in walk.routes:  # A foe or a shut door is there.
        play.send_line(step_line)
    elif route and play.pointer.route_to == square:
        play.send_line(route.line)
    elif route:
        play.pointer.route_to = square
        play.say()
    elif not board.figures_at(square):
        play.pointer.route_to = None
        play.say("No open path leads there.")
    else:
        return False
    return True


def let_go(play: PlayState) -> bool:
    """Rub out the route, or put the figure down, or pick up again the one whose turn it is. Returns whether it did."""
    pointer = play.pointer
    if play.walk is None:
        if pointer.carried != "" or pointer.selected or not play.viewer.state.figure_in_turn:
            return False
        pointer.carried = None
        play.say()
    elif pointer.route_to:
        pointer.route_to = None
        play.say()
    else:
        play.put_down()
    return True
