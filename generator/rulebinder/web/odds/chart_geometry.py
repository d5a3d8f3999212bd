"""Where a chart's marks go. Across is in per cent and down is in pixels, so its words keep their size."""

from dataclasses import dataclass
from fractions import Fraction
from math import ceil

from rulebinder.messages import format_percent
from rulebinder.odds import Chart

HEIGHT = 130
PHONE_CHARACTERS = 42
GRID_STEPS = (1, 2, 5, 10, 20, 25)
BAR_SHARE = 0.8


@dataclass(frozen=True, slots=True)
class Mark:
    """A bar's top left corner, or a point on a line."""

    x: float
    y: float
    height: float
    heading: str
    text: str
    quoted: bool


@dataclass(frozen=True, slots=True)
class Drawing:
    height: int
    bar_width: float
    grid: tuple[tuple[float, str], ...]
    """Each level's place and label."""
    stops: tuple[tuple[float, str], ...]
    """The headings along the foot: as many as a phone has room for."""
    series: tuple[tuple[str, tuple[Mark, ...]], ...]


def drawing(chart: Chart) -> Drawing:
    rows, columns = chart.table.rows, chart.table.columns
    highest = 100 * max(cell.exact or 0 for row in rows for cell in row.cells)
    step = next(step for step in GRID_STEPS if highest <= 4 * step)
    top = step * max(1, ceil(highest / step))
    slot = 100 / len(rows)
    bar_width = slot * BAR_SHARE / len(columns) if chart.kind == "bars" else 0

    def mark(place: int, series: int) -> Mark:
        cell = rows[place].cells[series]
        x = slot * (place + 0.5) + bar_width * (series - len(columns) / 2)
        height = round(float((cell.exact or Fraction(0)) * 100 * HEIGHT / top), 1)
        if cell.exact:  # What is possible can always be seen.
            height = max(height, 1)
        return Mark(
            round(x, 2), round(HEIGHT - height, 1), height, rows[place].headings[0], cell.text, cell.quoted
        )

    labels = [row.headings[0] for row in rows]
    every = ceil(len(rows) * (max(map(len, labels)) + 1) / PHONE_CHARACTERS)
    return Drawing(
        height=HEIGHT,
        bar_width=round(bar_width, 2),
        grid=tuple(
            (round(HEIGHT * (1 - level / top), 1), format_percent(str(level)))
            for level in range(0, top + 1, step)
        ),
        stops=tuple((round(slot * (at + 0.5), 2), labels[at]) for at in range(every // 2, len(rows), every)),
        series=tuple(
            (name, tuple(mark(place, series) for place in range(len(rows))))
            for series, name in enumerate(columns)
        ),
    )
