"""What the table needs to hear or answer at this moment."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from textwrap import shorten

from msgspec import Struct, field
from textual.content import Content

from gm_assistant.engine.model.questions import Choice, Question
from gm_assistant.engine.model.roster import Roster
from gm_assistant.engine.views.view import Line
from gm_assistant.engine.words import word
from gm_assistant.tui.answering import CHOICE_KEYS
from gm_assistant.tui.drawing import CURSOR, KEY, QUIET, cited, fit, hang, hint, spread, styled, wrap

from .panel import Panel

MOST_ROWS = 6
LONGEST_MESSAGE = 300


class Moment(Struct, frozen=True):
    prompts: Sequence[Line]
    error: str | None = None
    notice: str | None = None
    question: Question | None = None
    choices: Sequence[Choice] = ()
    typed: str = ""
    marked: int = 0
    team: Mapping[str, int] = field(default_factory=dict)
    team_cost: str = ""
    checklist: bool = False
    about: str = ""


class NowPanel(Panel[Moment]):
    @property
    def is_asking(self) -> bool:
        return self._model is not None and self._model.question is not None

    def draw(self, model: Moment, width: int, height: int) -> Sequence[Content]:
        lines: list[Content] = []
        for lead, message, style in (("! ", model.error, "bold $error"), ("» ", model.notice, "$secondary")):
            for paragraph in (message or "").splitlines():
                lines += hang(
                    styled(lead, style), wrap(shorten(paragraph, LONGEST_MESSAGE, placeholder="…"), width - 2, style)
                )
        if model.checklist and model.question:
            lines += [*wrap(model.about, width, "italic $secondary"), Content()]
            lines += [
                spread(styled(f"✓ {text}", QUIET), Content(said).truncate(30, ellipsis=True), width)
                for text, said in model.question.earlier
            ]
            lines += [Content()] * bool(model.question.earlier)
        prompts = [
            # A run of lines from one rule names it once, and a checklist's title does that for it.
            _prompt(
                each,
                model.checklist,
                width,
                cite=each.citation != after and not (model.checklist and each.rule == "Setup"),
            )
            for each, after in zip(model.prompts, [*(each.citation for each in model.prompts[1:]), ""], strict=False)
        ]
        airy = model.checklist and len(lines) + sum(len(each) + 1 for each in prompts) <= height + 1
        lines += [line for each in prompts for line in (*each, *[Content()] * airy)][: -1 if airy else None]
        if question := model.question:
            asked = hang(styled("? ", KEY), wrap(question.text, width - 2, "bold"))
            lines += cited(asked, Line("", question.rule, question.basis).citation, width)
            lines += [Content("  ") + each for each in _answers(question, model, width - 2)]
            self.follow = len(lines) - 1
        return lines


@lru_cache(maxsize=64)
def _prompt(prompt: Line, checklist: bool, width: int, *, cite: bool) -> Sequence[Content]:
    if prompt.reminder is None:
        lines = hang(styled("► ", "$accent"), wrap(prompt.text, width - 2, "bold"))
    else:
        lines = hang(styled("□ " if checklist else "· ", QUIET), wrap(prompt.text, width - 2))
    return cited(lines, prompt.citation, width) if cite else lines


def _answers(question: Question, model: Moment, width: int) -> list[Content]:
    default = hint("enter", word(question.default))
    match question.kind:
        case "yes-no":
            return [Content("   ").join([hint("y", "Yes"), hint("n", "No"), *[default] * (not question.deliberate)])]
        case "number":
            span = f"{question.least}-{question.most}" if question.most < 99 else "digits"
            keys = [hint(span, "Type it"), hint("enter", model.typed) if model.typed else default]
            keys += [hint("r", "Roll for me")] if question.roll else []
            return [styled(f" {model.typed or ' '} ", CURSOR) + "  " + Content("   ").join(keys)]
        case "choice":
            return _choices(model, width)
    if question.squares is not None:
        return [Content("   ").join([hint("arrows", "Point on the board"), hint("enter", "There")])]
    return _roster(question.roster, model, width) if question.roster else []


def _roster(roster: Roster, model: Moment, width: int) -> list[Content]:
    cells = []
    for at, recruit in enumerate(roster.recruits):
        number = model.team.get(recruit.id, 0)
        cost = f" ({recruit.cost})" if roster.budget is not None else ""
        label = styled(recruit.label, CURSOR if at == model.marked else "bold" if number else QUIET)
        cells.append(
            styled(f"{number or '·':>2}{'▸' if at == model.marked else ' '}", KEY) + label + styled(cost, QUIET)
        )
    rows = -(-len(cells) // 3)
    lines = [Content().join(fit(each, min(30, width // 3)) for each in cells[row::rows]) for row in range(rows)]
    keys = [hint("↓ a-z", "Move"), hint("0-9", "How many"), hint("⌫", "Clear"), hint("enter", "Done")]
    if roster.budget is not None:
        spent = roster.cost(model.team)
        over = spent > roster.budget
        keys.insert(
            0,
            styled(
                f"{model.team_cost.capitalize()} {spent} of {roster.budget}{' OVER' * over}",
                "bold $error" if over else "bold",
            ),
        )
    return [*lines, Content("  ").join(keys)]


def _choices(model: Moment, width: int) -> list[Content]:
    """Numbered down the columns. Of a list too long for that, the page with the mark on it."""
    cells = [_choice(at, each, at == model.marked) for at, each in enumerate(model.choices)]
    column = min(width, max((each.cell_length for each in cells), default=1) + 2)
    columns = max(1, (width + 2) // column)
    rows = len(cells) if len(cells) <= 3 and columns < len(cells) else min(MOST_ROWS, -(-len(cells) // columns))
    start = model.marked - model.marked % max(1, rows * columns)
    page = cells[start : start + rows * columns]
    lines = [Content().join(fit(each, column) for each in page[row::rows]).rstrip() for row in range(rows)]
    if model.typed or len(cells) > min(len(CHOICE_KEYS), len(page)):
        more = f", {len(cells) - len(page)} more" if len(cells) > len(page) else ""
        lines.append(
            styled(
                f"Filter: {model.typed}▏{' no match' * (not cells)}" if model.typed else f"Type to filter{more}",
                f"italic {QUIET}",
            )
        )
    return lines


def _choice(at: int, choice: Choice, marked: bool) -> Content:
    label = styled(choice.label, CURSOR if marked else QUIET if choice.warning else "").truncate(44, ellipsis=True)
    detail = f" {choice.detail}" if choice.detail else ""
    key = choice.id if len(choice.id) == 1 and choice.id.isalpha() else "".join(CHOICE_KEYS[at : at + 1]) or " "
    return styled(f"{key}{'▸' if marked else ' '}", KEY) + label + styled(detail + " !" * bool(choice.warning), QUIET)
