"""A check being set up at the table: its terms are filled in from the figures, and can then be changed by hand."""

from collections.abc import Sequence

from .lookup import sees, visible_values
from .odds import LIFE, Check, Odds, Part
from .state import Figure
from .terms import Number, Pool, Terms
from .viewing import Viewer
from .visibility import Audience


def matchups(viewer: Viewer, chosen: str | None = None) -> list["Matchup"]:
    """One for each check that the viewer may know of. `chosen` is the id of a figure that is in mind."""
    return [Matchup(each, viewer, chosen) for each in viewer.scenario.game.checks if viewer.is_gm or not each.secret]


class Matchup:
    def __init__(self, check: Check, viewer: Viewer, chosen: str | None = None) -> None:
        self.check, self._viewer = check, viewer
        self.terms = check.defaults
        self._worked: tuple[Terms, Odds] | None = None
        self._take(check.given(viewer.state))
        self.candidates = {part: self._candidates(part) for part in check.parts}
        self.cast: dict[Part, Figure | None] = {}
        self._supplied: dict[Part, Terms] = {}
        # The last part is the target's, which is what a chosen figure most often is.
        for part in reversed(check.parts):
            self.assign(part, self._likeliest(self.candidates[part], chosen))

    def odds(self) -> Odds:
        if self._worked is None or self._worked[0] != self.terms:
            self._worked = dict(self.terms), self.check.odds(self.terms)
        return self._worked[1]

    def step(self, part: Part, by: int) -> None:
        """Give the part to the next figure, or to nobody."""
        figures = [None, *self.candidates[part]]
        at = next(at for at, each in enumerate(figures) if each is self.cast[part])
        self.assign(part, figures[(at + by) % len(figures)])

    def assign(self, part: Part, figure: Figure | None) -> None:
        supplied = dict(part.terms(self._viewer.state, figure) or {}) if figure else {}
        if figure and part.suffers and figure.dies_at_zero:
            supplied[LIFE.id] = figure.life
        self._take({name: self.check.defaults[name] for name in self._supplied.get(part, ())} | supplied)
        self.cast[part], self._supplied[part] = figure, supplied

    def _take(self, supplied: Terms) -> None:
        """A number set by hand on a figure may be beyond what a term allows."""
        for term in (each for each in self.check.terms if each.id in supplied):
            value = supplied[term.id]
            if isinstance(term, Number):
                value = term.step(value, 0)
            self.terms[term.id] = tuple(value)[: term.most] if isinstance(term, Pool) else value

    def _candidates(self, part: Part) -> list[Figure]:
        """A figure whose life is hidden has secret numbers, and odds would give them away."""
        viewer = self._viewer
        hidden = visible_values(viewer.scenario, viewer.state, Audience.GAME_MASTER).keys() - viewer.held.keys()
        return [
            each
            for each in viewer.state.figures.values()
            if each.standing and each.targetable and sees(viewer.audience, each)
            if f"{each.id}.{each.LIFE}" not in hidden
            if part.terms(viewer.state, each) is not None
        ]

    def _likeliest(self, figures: Sequence[Figure], chosen: str | None) -> Figure | None:
        taken = [each for each in self.cast.values() if each]
        free = [each for each in figures if all(each is not other for other in taken)]

        def unlikeliness(figure: Figure) -> tuple[bool, int]:
            return figure.id != chosen, -abs(figure.rank - taken[0].rank) if taken else figure.rank

        return min(free, key=unlikeliness, default=None)
