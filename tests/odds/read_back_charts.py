"""Read a chart as a person would, by measuring each mark against the scale, the foot and the key."""

from fractions import Fraction

from tests.odds.read_back import numbers_in, options_named, percentage

PIXEL = 1.01
"""A mark may be this far out, since the least that is possible is drawn one pixel high."""


def chart_faults(figure, odds, case=None):
    """Every mark that is not the engine's chance, or is missing. `case` moves inputs from their start."""
    case = {each.name: each.start for each in odds.inputs} | (case or {})
    svg = figure.svg
    scale = {
        Fraction(text.string[:-1]) / 100: float(text.find_previous("line")["y1"])
        for text in svg.select('text[text-anchor="end"]')
    }
    foot = {text.string: _across(text["x"]) for text in svg.select('text[text-anchor="middle"]')}
    key = {each.g["class"][0]: each.get_text().strip() for each in figure.select(".chart-key > span")}
    pixels = (scale[0] - scale[max(scale)]) / max(scale)
    faults = [
        f"{odds.ref}: the line at {each}"
        for each, y in scale.items()
        if abs(scale[0] - y - each * pixels) > 0.1
    ]
    series = svg.select("g")
    read = _bars if "chart-bars" in figure["class"] else _points
    for group in series:
        marks = list(read(figure, group, key.get(group["class"][0]), odds, case))
        if [x for _, _, x, _, _ in marks] != sorted(x for _, _, x, _, _ in marks):
            faults.append(f"{odds.ref}: out of order")
        for mark, heading, x, top, chance in marks:
            nearest = min(foot, key=lambda label: abs(foot[label] - x))
            if (
                abs(scale[0] - top - chance * pixels) > PIXEL
                or not mark.title.string.endswith(f": {percentage(chance)}")
                or (heading in foot and nearest != heading)
                or (mark.name == "rect" and abs(top + float(mark["height"]) - scale[0]) > 0.1)
            ):
                faults.append(f"{odds.ref}: {mark} is not {heading}, {chance}")
        if read is _bars and sum(chance for *_, chance in marks) != _finished(
            odds, key.get(group["class"][0]), case
        ):
            faults.append(f"{odds.ref}: a bar is missing")
    return faults


def _across(percent):
    return float(percent.removesuffix("%"))


def _distribution(odds, name, case):
    return (odds.base_game if name == "Base game" else odds.mechanic).distribution(case)


def _finished(odds, name, case):
    return 1 - _distribution(odds, name, case).probability("unfinished")


def _bars(_figure, group, name, odds, case):
    distribution = _distribution(odds, name, case)
    for bar in group.select("rect"):
        heading = bar.title.string.rpartition(": ")[0]
        chance = sum(map(distribution.probability, numbers_in(heading)))
        yield bar, heading, _across(bar["x"]) + _across(bar["width"]) / 2, float(bar["y"]), chance


def _points(figure, group, name, odds, case):
    axes = {each.label: each for each in odds.inputs if each.name in odds.show}
    across = axes.pop(figure.select_one(".chart-foot").string)
    (lines,) = axes.values()
    (line,) = options_named(lines, name) if name else lines.options
    for point, option in zip(group.select("circle"), across.options, strict=True):
        heading = point.title.string.rpartition(": ")[0].rpartition(", ")[2]
        assert options_named(across, heading) == [option]
        chance = odds.mechanic.distribution({**case, across.name: option, lines.name: line}).probability(True)
        yield point, heading, _across(point["cx"]), float(point["cy"]), chance
