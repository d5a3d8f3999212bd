"""Read a PDF's tables by where their words lie, and hold them to the model and its figures."""

from itertools import pairwise

from rulebinder.model import Odds, Table, plain_line
from rulebinder.presentation import full_heading
from tests.paper.reading import holds, squeezed

MOST_HEADINGS = 4


def printed_cells(printed):
    """Each cell as (what starts its row, what heads its column, itself), for any number of row headings."""
    return {
        (_bare("".join(row[:count])), _bare(title), cell)
        for page in printed.pages
        for head, *rows in _tables(page)
        for row in rows
        for count in range(MOST_HEADINGS + 1)
        for title, cell in zip(head[count:], row[count:], strict=True)
    }


def misplaced(cells, entry, figures, *, full=False):
    """The cells of a table or of odds that do not stand, exactly, in their own row and column."""
    expected, wrong = list(_expected(entry, figures, full)), []
    lone_row, lone_column = (len({each[axis] for each in expected}) == 1 for axis in (0, 1))
    for row, column, text in expected:
        # A table may be set on its side, and a lone line of chances may go without its heading.
        places = [(row, column), (column, row)]
        places += [("", column)] * (lone_row and row == "Chance") + [("", row)] * (
            lone_column and column == "Chance"
        )
        if not any((_bare(across), _bare(down), squeezed(text)) in cells for across, down in places):
            wrong.append((entry.ref.id, row, column, text))
    return wrong


def _expected(entry, figures, full):
    if isinstance(entry, Odds):
        table = figures[entry.ref].table if full else figures[entry.ref].strip
        for row in table.rows:
            for column, cell in zip(table.columns, row.cells, strict=True):
                yield "".join(row.headings), column, cell.text
    elif isinstance(entry, Table):
        for row in entry.rows:
            heading = plain_line(full_heading(row))
            for column, cell in zip(entry.columns[1:], row.cells, strict=True):
                yield heading, column, plain_line(cell.inlines)
            if entry.ref in figures.rolls:
                yield heading, "Chance", figures.rolls[entry.ref].chances[row.id].text


def _bare(label):
    return squeezed(label).replace(",", "")


def _tables(page):
    """A table is known by its shaded head. Every other row is tinted, and a line ends it."""
    heads, stripes = head_cells(page), _filled(page, 0.915, 0.99)
    rules = [line for line in page.lines if line["height"] < 0.01]
    while heads:
        head = [heads.pop()]
        for box in head:
            head += (touching := [other for other in heads if _touch(box, other)])
            heads = [other for other in heads if not any(other is each for each in touching)]
        left, foot = min(box["x0"] for box in head), max(box["bottom"] for box in head)
        columns = sorted((box for box in head if box["bottom"] > foot - 0.1), key=lambda box: box["x0"])
        end = min(
            line["top"] for line in rules if line["top"] > foot and line["x0"] - 1 < left < line["x1"] - 20
        )
        edges = [(box["top"], box["bottom"]) for box in stripes if abs(box["x0"] - left) < 0.1]
        levels = sorted({round(y, 1) for y in (foot, end, *sum(edges, ())) if foot - 0.1 < y < end + 0.1})
        chars = [char for char in page.chars if head[0]["top"] - 60 < char["top"] < end]
        rows = [
            [{**box, "top": top, "bottom": bottom} for box in columns] for top, bottom in pairwise(levels)
        ]
        yield [[_text_in(box, chars) for box in row] for row in (columns, *rows)]


def head_cells(page):
    return _filled(page, 0.79, 0.9)


def _filled(page, darkest, lightest):
    return [box for box in page.rects if box["fill"] and darkest <= _darkness(box) <= lightest]


def _darkness(box):
    colour = box["non_stroking_color"]
    return min(colour) if isinstance(colour, tuple) else colour


def _touch(one, other):
    apart = max(
        one["x0"] - other["x1"],
        other["x0"] - one["x1"],
        one["top"] - other["bottom"],
        other["top"] - one["bottom"],
    )
    return apart < 0.1


def _text_in(box, chars):
    return squeezed("".join(char["text"] for char in chars if holds(box, char)))
