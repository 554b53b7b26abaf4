"""Odds as the rows of a bar chart, for the app and the command line alike."""

from fractions import Fraction

from msgspec import Struct

from .odds import Odds

_EIGHTHS = " ▏▎▍▌▋▊▉"


class Bar(Struct, frozen=True):
    label: str
    drawn: str
    chance: str
    or_more: str


def percent(chance: Fraction) -> str:
    """Only what is certain reads 100%, and only what is impossible 0%."""
    if chance in (0, 1):
        return f"{chance * 100}%"
    text = f"{float(chance):.1%}"
    return {"0.0%": "<0.1%", "100.0%": ">99.9%"}.get(text, text)


def bars(odds: Odds, cells: int, most_rows: int | None = None) -> list[Bar]:
    """A bar for each result. If there are too many, the unlikelier end is gathered into one row until they fit."""
    low, high = least, most = min(odds.spread), max(odds.spread)
    chances = {result: odds.spread.get(result, Fraction()) for result in range(low, high + 1)}
    while most_rows and len(chances) > max(2, most_rows):
        if chances[low] + chances[low + 1] < chances[high] + chances[high - 1]:
            chances[low + 1] += chances.pop(low)
            low += 1
        else:
            chances[high - 1] += chances.pop(high)
            high -= 1
    labels = {low: f"≤{low}" if low > least else "", high: f"≥{high}" if high < most else ""}
    tallest = max(chances.values())
    left = Fraction(1)
    rows = []
    for result, chance in chances.items():
        whole, part = divmod(round(chance / tallest * cells * 8), 8)
        drawn = ("█" * whole + _EIGHTHS[part].strip()).ljust(cells)
        rows.append(Bar(labels.get(result) or str(result), drawn, percent(chance), percent(left)))
        left -= chance
    return rows


def summary(odds: Odds) -> list[str]:
    chances = [f"{name.capitalize()} {percent(chance)}" for name, chance in odds.chances.items()]
    return [f"Mean {float(odds.mean):.2f}", *chances, *(f"With {each}" for each in odds.also_counted)]
