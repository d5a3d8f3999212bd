"""Read odds tables out of HTML as a person would, by their headings and captions, and ask the engine.

Nothing here uses `rulebinder.odds`: the rounding, the bands and the layouts are all worked out afresh.
"""

import re
from dataclasses import dataclass, field
from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction
from html.parser import HTMLParser
from itertools import product

from rulebinder.model import Ref

KINDS = ("data-odds", "data-odds-change", "data-odds-readings", "data-odds-strip", "data-odds-case")
SPAN = re.compile(r"([+-]?\d+)(?:(?:–| to )([+-]?\d+))?")


@dataclass
class Cell:
    tag: str
    exact: str | None
    text: str = ""
    marked: bool = False


@dataclass
class Table:
    kind: str
    ref: Ref
    caption: Cell = field(default_factory=lambda: Cell("caption", None))
    thead: list = field(default_factory=list)
    tbody: list = field(default_factory=list)

    def cells(self):
        """Each cell, with its headings as pairs of a title and a heading."""
        titles = [cell.text for cell in self.thead[-1]]
        over = self.thead[0][-1].text if len(self.thead) == 2 else ""
        for row in self.tbody:
            pairs = list(zip(titles, row, strict=True))
            headings = [(title, cell.text) for title, cell in pairs if cell.tag == "th"]
            yield from (([*headings, (over, title)], cell) for title, cell in pairs if cell.tag == "td")

    def case(self, odds):
        """Where the marked cell stands; if none is marked, where the caption says that inputs do."""
        for headings, cell in self.cells():
            if cell.marked:
                return {name: options[0] for name, options in _settings(odds, self, headings)[0].items()}
        return {each.name: stated for each in odds.inputs for stated in _in_caption(each, self.caption.text)}


class _Parser(HTMLParser):
    def __init__(self):
        super().__init__()
        self.tables, self.table, self.rows, self.cell = [], None, None, None

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag == "table" and (kind := next((each for each in KINDS if each in attrs), None)):
            self.table = Table(kind, Ref.parse(attrs[kind]))
            self.tables.append(self.table)
        elif not self.table:
            return
        elif tag == "caption":
            self.cell = self.table.caption
        elif tag in ("thead", "tbody"):
            self.rows = getattr(self.table, tag)
        elif tag == "tr":
            self.rows.append([])
        elif tag in ("th", "td"):
            self.cell = Cell(tag, attrs.get("data-exact"), marked="quoted" in attrs.get("class", ""))
            self.rows[-1].append(self.cell)

    def handle_data(self, data):
        if self.cell:
            self.cell.text += data

    def handle_endtag(self, tag):
        if self.cell and tag == self.cell.tag:
            self.cell.text, self.cell = " ".join(self.cell.text.split()), None
        elif tag == "table":
            self.table = None


def tables_in(html):
    parser = _Parser()
    parser.feed(html)
    return parser.tables


def faults(table, compendium):
    """Every cell that is not what the engine gives for its headings and caption."""
    odds = compendium.entries[table.ref]
    known = {}

    def ask(mechanic, case):
        key = (mechanic is odds.mechanic, *sorted(case.items()))
        return known.get(key) or known.setdefault(key, mechanic.distribution(case))

    found = []
    for headings, cell in table.cells():
        options, rest = _settings(odds, table, headings)
        for chosen in product(*options.values()):
            expected = _expected(odds, dict(zip(options, chosen, strict=True)), rest, ask)
            too_long = cell.exact is None and len(expected[1] or "") > 200 and cell.text == expected[0]
            if (cell.text, cell.exact) != expected and not too_long:
                found.append(f"{table.ref} {headings}: shows {cell.text} {cell.exact}, not {expected}")
    return found


def _settings(odds, table, headings):
    """The options that a cell stands for, and the headings that name no input."""
    options, rest = {}, list(headings)
    for each in odds.inputs:
        if stated := _in_caption(each, table.caption.text):
            options[each.name] = stated
            continue
        compared = each.ruling and table.kind == "data-odds-readings"
        pairs = [pair for pair in rest if pair[0] == each.label or (compared and not pair[0])]
        pair = next((pair for pair in pairs if options_named(each, pair[1])), None)
        assert pair, f"{table.ref}: neither a heading nor the caption says where {each.name} stands"
        options[each.name] = options_named(each, pair[1])
        rest.remove(pair)
    return options, [heading for _, heading in rest]


def _in_caption(setting, caption):
    if setting.ruling:
        readings = re.search(r"Readings?: (.*)", caption)
        for option in setting.options if readings else ():
            if re.search(rf"(^|; ){re.escape(setting.label_of(option))}($|[.;])", readings[1]):
                return [option]
        return []
    stated = re.search(rf"[.;] {re.escape(setting.label)}: (.*)", caption)
    for option in setting.options if stated else ():
        if re.match(rf"\+?{re.escape(setting.label_of(option))}(;|\.( |$))", stated[1]):
            return [option]
    return []


def options_named(setting, heading):
    if labelled := [option for option in setting.options if setting.label_of(option) == heading]:
        return labelled
    return [number for number in numbers_in(heading) if number in setting.options]


def numbers_in(heading):
    span = SPAN.fullmatch(heading)
    return range(int(span[1]), int(span[2] or span[1]) + 1) if span else ()


def _expected(odds, case, headings, ask):
    """A cell's text and `data-exact`."""
    rolls = odds.mechanic.rolls_dice or (odds.base_game and odds.base_game.rolls_dice)
    measure = _measure if rolls else _plain_value
    shows, figure = measure(
        odds, ask(odds.base_game if "Base game" in headings else odds.mechanic, case), headings
    )
    if "Difference" in headings:
        return _difference(shows, measure(odds, ask(odds.base_game, case), headings)[1], figure), None
    if figure is None:
        return "–", None
    if shows == "chance":
        return percentage(figure), str(figure)
    if shows == "mean":
        return two_places(figure), None
    return {"True": "Yes", "False": "No", "unfinished": "Unfinished"}.get(str(figure), str(figure)), None


def _plain_value(_odds, distribution, _headings):
    ((value, _),) = distribution.items()
    return "value", value


def _measure(odds, distribution, headings):
    if "Unfinished" in headings:
        return "chance", None if "At least" in headings else distribution.probability("unfinished")
    if odds.mechanic.kind == "test":
        return "chance", distribution.probability(True)
    if odds.mechanic.kind == "label":
        labels = (*odds.mechanic.labels, *(odds.base_game or odds.mechanic).labels)
        return "chance", distribution.probability(next(each for each in headings if each in labels))
    if least := next((each for each in headings if re.fullmatch(r"-?\d+\+", each)), None):
        return "chance", distribution.at_least(int(least[:-1]))
    if "1 or more" in headings:
        return "chance", distribution.at_least(1)
    numbers = [(number, chance) for number, chance in distribution.items() if number != "unfinished"]
    if band := next(filter(None, map(numbers_in, headings)), None):
        if "At least" in headings:
            return "chance", distribution.at_least(band[0])
        return "chance", sum((chance for number, chance in numbers if number in band), Fraction(0))
    finished = sum(chance for _, chance in numbers)
    return "mean", sum(number * chance for number, chance in numbers) / finished if finished else None


def _difference(shows, before, after):
    if before == after:
        return "same"
    if not all(type(each) in (int, Fraction) for each in (before, after)):
        return "differs"
    moved = abs(Fraction(after - before))
    points = _rounded(moved * 100, "0.1") if percentage(moved) == ">99.9%" else percentage(moved)[:-1]
    size = f"{points} pts" if shows == "chance" else two_places(moved)
    if size.startswith("<"):
        return "barely up" if after > before else "barely down"
    return ("+" if after > before else "-") + size


def percentage(chance):
    if (chance * 100).denominator == 1:
        return f"{chance * 100}%"
    if not Fraction(1, 1000) <= chance <= Fraction(999, 1000):
        return "<0.1%" if chance < Fraction(1, 2) else ">99.9%"
    return f"{_rounded(chance * 100, '0.1')}%"


def two_places(number):
    if 0 < abs(number) < Fraction(1, 100):
        return "<0.01" if number > 0 else ">-0.01"
    rounded = _rounded(number, "0.01")
    return f"{rounded.normalize():f}" if rounded == number else str(rounded)


def _rounded(number, places):
    with localcontext(prec=200):
        return (Decimal(number.numerator) / number.denominator).quantize(Decimal(places), ROUND_HALF_UP)
