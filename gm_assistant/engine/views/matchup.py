"""A kind being set up at the table: its inputs are filled in from the figures, and can then be changed by hand."""

from collections.abc import Sequence

from gm_assistant.engine.dice.inputs import Inputs, NumberInput, PoolInput
from gm_assistant.engine.dice.odds import LIFE, Odds, Role, RollKind
from gm_assistant.engine.model.figure import Figure
from gm_assistant.engine.model.visibility import Audience
from gm_assistant.engine.run.access import sees, visible_values

from .viewer import Viewer


def matchups(viewer: Viewer, chosen: str | None = None) -> list["Matchup"]:
    """One for each kind that the viewer may know of. `chosen` is the id of a figure that is in mind."""
    return [
        Matchup(each, viewer, chosen) for each in viewer.scenario.game.roll_kinds if viewer.is_gm or not each.secret
    ]


class Matchup:
    def __init__(self, kind: RollKind, viewer: Viewer, chosen: str | None = None) -> None:
        self.kind = kind
        self._viewer = viewer
        self.inputs = kind.defaults

        self._take(kind.given(viewer.state))
        self.candidates = {role: self._candidates(role) for role in kind.roles}
        self.cast: dict[Role, Figure | None] = {}
        self._supplied: dict[Role, Inputs] = {}
        self._together: Inputs = {}
        # The last role is the target's, which is what a chosen figure most often is.
        for role in reversed(kind.roles):
            self.assign(role, self._likeliest(self.candidates[role], chosen))

    def odds(self) -> Odds:
        return self.kind.odds(self.inputs)

    def step(self, role: Role, by: int) -> None:
        """Give the role to the next figure, or to nobody."""
        figures = [None, *self.candidates[role]]
        at = next(at for at, each in enumerate(figures) if each is self.cast[role])
        self.assign(role, figures[(at + by) % len(figures)])

    def assign(self, role: Role, figure: Figure | None) -> None:
        supplied = dict(role.inputs(self._viewer.state, figure) or {}) if figure else {}
        if figure and role.suffers and figure.dies_at_zero:
            supplied[LIFE.id] = figure.life
        self._take({name: self.kind.defaults[name] for name in self._supplied.get(role, ())} | supplied)
        self.cast[role] = figure
        self._supplied[role] = supplied
        self._take_what_they_supply_together()

    def _take_what_they_supply_together(self) -> None:
        """Only what has changed is taken, so that the rest stays as the table has set it."""
        before = self._together
        self._together = self.kind.together(self._viewer.state, *map(self.cast.get, self.kind.roles))
        changed = {name: value for name, value in self._together.items() if before.get(name) != value}
        self.inputs |= changed
        self._take(changed)

    def _take(self, supplied: Inputs) -> None:
        """A number set by hand on a figure may be beyond what a field allows."""
        for field in (each for each in self.kind.inputs if each.id in supplied):
            value = supplied[field.id]
            if isinstance(field, NumberInput):
                value = field.step(value, 0)
            self.inputs[field.id] = tuple(value)[: field.most] if isinstance(field, PoolInput) else value

    def _candidates(self, role: Role) -> list[Figure]:
        """A figure whose life is hidden has secret numbers, and odds would give them away."""
        viewer = self._viewer
        hidden = visible_values(viewer.scenario, viewer.state, Audience.GAME_MASTER).keys() - viewer.values.keys()
        return [
            each
            for each in viewer.state.figures.values()
            if each.standing and each.targetable and sees(viewer.audience, each)
            if f"{each.id}.{each.LIFE}" not in hidden
            if role.inputs(viewer.state, each) is not None
        ]

    def _likeliest(self, figures: Sequence[Figure], chosen: str | None) -> Figure | None:
        taken = [each for each in self.cast.values() if each]
        free = [each for each in figures if all(each is not other for other in taken)]

        def unlikeliness(figure: Figure) -> tuple[bool, bool, int]:
            if not taken:
                return figure.id != chosen, False, figure.rank
            return figure.id != chosen, figure.side == taken[0].side, -abs(figure.rank - taken[0].rank)

        return min(free, key=unlikeliness, default=None)
