"""A simple party that plays against the assistant, and knows only what the players' view shows."""

import shlex
from itertools import pairwise

from gm_assistant.api.game import edge, neighbours, paths_from, read_square, square_name
from gm_assistant.engine.model.visibility import Audience
from gm_assistant.engine.run.commands import parse
from gm_assistant.engine.words import word

STRIDE = 7


class Bot:
    """It fights whatever it sees, and otherwise makes for the nearest shut door or dark square."""

    def __init__(self, session, watch=lambda: None):
        self.session = session
        self.watch = watch
        self.tried = set()

    @property
    def view(self):
        return self.session.view(Audience.PLAYERS)

    def run(self, line):
        self.session.run(parse(line), Audience.PLAYERS)
        self.watch()
        while self.session.pending:
            question = self.view.question
            assert question, f"The table cannot see the question {self.session.view().question.id}."
            is_ours = question.roll and question.deliberate
            answer = "roll" if is_ours else "yes" if question.deliberate else word(question.default)
            self.session.run(parse(shlex.join(["answer", answer])), Audience.PLAYERS)
            self.watch()

    def play(self, rounds):
        """Returns the outcome, if there is one by then."""
        self.run("next")
        while self.view.round <= rounds and not self.view.outcome:
            was = self.view.round
            for hero in [each.members[0].id for each in self.view.units if each.is_hero]:
                if not self.view.outcome and self.view.grid.find(hero):
                    self.take_a_turn(hero)
            for _ in range(2):
                if not self.view.outcome and self.view.round == was:
                    self.run("next")
            assert self.view.outcome or self.view.round > was
        return self.view.outcome and self.view.outcome.id

    def take_a_turn(self, hero):
        if not self.foe_beside(hero):
            self.walk(hero)
        if self.view.outcome or not self.view.grid.find(hero):
            return
        here = self.view.grid.find(hero)
        if foe := self.foe_beside(hero):
            self.run(f"do attack attacker={hero} target={foe}")
        elif self.shut_doors(here):
            self.tried.update(self.shut_doors(here)[:1])
            self.run(f"do look square={square_name(here)}")
        elif here not in self.tried and "search-here" in {each.id for each in self.view.actions}:
            self.tried.add(here)
            for sought in ("doors", "treasure"):
                if not self.view.outcome:
                    self.run(f"do search-here square={square_name(here)} for={sought}")
        if "activate" in {each.id for each in self.view.actions} and not self.view.values.get(f"{hero}.activated"):
            self.run(f"do activate target={hero}")

    def foe_at(self, square):
        found = self.view.grid.squares.get(square)
        return found.figure if found and found.ink == "foe" else None

    def foe_beside(self, hero, square=None):
        grid = self.view.grid
        square = square or grid.find(hero)
        return next(
            (self.foe_at(at) for at in neighbours(square) if self.foe_at(at) and grid.adjoins(square, at)), None
        )

    def shut_doors(self, square):
        barriers = self.view.grid.barriers
        edges = [edge(square, at) for at in neighbours(square)]
        return [
            each
            for each in edges
            if each in barriers and barriers[each].sign and not barriers[each].is_open and each not in self.tried
        ]

    def walk(self, hero):
        grid = self.view.grid
        start = read_square(self.view.values[f"{hero}.square"])

        def onward(at):
            steps = [each for each in neighbours(at) if grid.adjoins(at, each) and at not in dark]
            return [each for each in steps if not (grid.squares[each].blocks_way or self.foe_at(each))]

        dark = {at for at, each in grid.squares.items() if each.about == "not revealed"}
        paths = {
            at: path for at, path in paths_from(start, onward).items() if at == start or not grid.squares[at].figure
        }
        fights = [at for at in paths if self.foe_beside(hero, at)]
        unknown = [at for at in paths if at in dark or self.shut_doors(at)]
        path = paths[next(iter(fights or unknown), start)][:STRIDE]
        stops = [at for _, at in pairwise((start, *path)) if not grid.squares[at].figure and at not in dark]
        if stops:
            self.run(f"do move-on-board square={square_name(start)} to={square_name(stops[-1])}")


def watch_for_leaks(session):
    """A check that the players' view has no figure, trap or secret door that the heroes have not come upon."""

    met = set()

    def check():
        state = session.viewer().state
        players = session.view(Audience.PLAYERS)
        if not hasattr(state, "plan") or not players.grid:
            return
        seen = state.seen
        for at, square in players.grid.squares.items():
            assert at in seen or square.about.endswith("not revealed"), (at, square)
            assert "hidden" not in square.about
            assert "not yet placed" not in square.kind
        assert all(each.sign != "?" for each in players.grid.barriers.values())
        for figure in state.fighters:
            if not seen.isdisjoint(figure.covers):
                met.add(figure.id)
            assert figure.id in met or not figure.covers or f"{figure.id}.square" not in players.values, figure.id
        said = " ".join(each.text for each in players.prompts)
        for letter, text in getattr(state, "notes", {}).items():
            is_due = not seen.isdisjoint(state.plan.marked(letter)) or letter in state.notes_read
            assert is_due or len(text) < 40 or text not in said, letter

    return check
