"""What the cells that a look-up can reach give between them: numbers, tests or words."""

from collections.abc import Mapping

from rulebinder.dice.distribution import Outcome
from rulebinder.dice.language.cells import DASH, NONE, Meaning, cell_reading, cell_value, is_score
from rulebinder.dice.language.kinds import NUMBER, TEST, Kind, one_of
from rulebinder.spelling import fold, plain_spelling, spell

_Cells = Mapping[tuple[str, str], str]
"""As written, by the ids of their row and column."""


def _spelling(cell: str) -> str:
    value = cell_value(cell)
    if value is None:
        return plain_spelling(cell)
    return fold(value) if isinstance(value, str) else spell(value)


def cell_outcomes(
    cells: _Cells, reached: _Cells, counts_as: Mapping[str, str], table: str
) -> tuple[Kind, dict[str, Outcome]]:
    """What the look-up gives for each cell. Unless all are plain numbers or tests, it gives their words.

    Those keep their readings, for wherever a number is needed.
    """
    counts_as = {_spelling(cell): meaning for cell, meaning in counts_as.items()}
    values = {cell: cell_value(cell) for cell in cells.values()}
    counted = {cell: counts_as[_spelling(cell)] for cell in values if _spelling(cell) in counts_as}
    kinds = {type(value) for value in values.values() if value is not None}
    reached_kinds = {type(values[cell]) for cell in reached.values() if values[cell] is not None}
    if not counted and kinds == {bool}:
        return TEST, {cell: bool(value) for cell, value in values.items()}
    if not counted and (kinds <= {int} or reached_kinds == {int}):
        return NUMBER, {cell: value if isinstance(value, int) else 0 for cell, value in values.items()}
    scores = any(map(is_score, values))
    words: dict[str, Outcome] = {}
    readings: dict[str, Meaning] = {}
    for cell, value in values.items():
        word = spell(value) if value is not None else DASH if cell and counted else NONE
        if cell in counted:
            reading = cell_reading(counted[cell], table)._replace(word=word, counted=True)
        else:
            reading = (
                Meaning(word, table, None if scores else 0) if value is None else cell_reading(word, table)
            )
        words[cell] = readings.setdefault(fold(word), reading).word
    within_reach = {words[cell] for cell in reached.values()}
    kind = one_of(each.word for each in readings.values())
    filled = [each for each in readings.values() if each.counted or each.word not in (NONE, DASH)]
    return kind._replace(
        cells=tuple(each for each in readings.values() if each.word in within_reach),
        has_numbers=any(each.dice or type(each.constant) is int for each in filled),
        has_tests=any(each.counted and type(each.constant) is bool for each in filled),
    ), words


def doubtful_zero(cells: _Cells, reached: _Cells) -> tuple[str, str] | None:
    """A cell that is read as 0, where it may mean "cannot": any dash, or a blank among scores on a D6.

    Among modifiers, either is rightly 0.
    """
    empty = {cell for cell in reached.values() if cell_value(cell) is None}
    numbers = [cell for cell in set(cells.values()) if cell_value(cell) is not None]
    if not any(type(cell_value(cell)) is int for cell in numbers) or any(
        plain_spelling(cell)[0] in "+-" for cell in numbers
    ):
        return None
    if not all(cell_value(cell) in range(2, 7) for cell in numbers):
        empty.discard("")
    return next((key for key, cell in reached.items() if cell in empty), None)
