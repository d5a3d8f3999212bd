"""Exact figures, and how each is rounded and put into words."""

from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from math import ceil, floor
from typing import Literal

from rulebinder.dice import UNFINISHED, Outcome
from rulebinder.messages import _, format_number, format_percent, ngettext

PLAIN_DENOMINATOR = 36
PLAIN_FRACTIONS = (Fraction(3, 10), Fraction(2, 5), Fraction(9, 20))
"""Those that fill the gaps between a quarter, a third and a half."""
NEAR_CERTAIN = Fraction(99, 100)
MILLION = 1_000_000


@dataclass(frozen=True, slots=True)
class Figure:
    """What one cell says. Only a `chance` is a probability; a `value` needed no dice."""

    kind: Literal["chance", "mean", "difference", "value"]
    text: str
    exact: Fraction | None = None
    quoted: bool = False
    """Whether it is the one that the sentence above its table gives."""

    @property
    def fraction(self) -> str:
        """The exact figure in lowest terms; empty if there is none."""
        return "" if self.exact is None else fraction_text(self.exact)


def fraction_text(number: Fraction | int) -> str:
    """`1/6` or `7`, at any length: `str` refuses integers of more than a few thousand digits."""
    numerator, denominator = Decimal(number.numerator), Decimal(number.denominator)
    return f"{numerator}" if denominator == 1 else f"{numerator}/{denominator}"


def percent(probability: Fraction) -> str:
    """To one decimal place, which only a whole percentage goes without. 0% and 100% are always exact."""
    return format_percent(_hundredths(probability))


def _hundredths(probability: Fraction) -> str:
    top, bottom = probability.numerator, probability.denominator
    if 100 * top % bottom == 0:
        return str(100 * top // bottom)
    if 1000 * top < bottom:
        return "<0.1"
    return ">99.9" if 1000 * top > 999 * bottom else _rounded(100 * top, bottom, 1)


def decimal(number: Fraction) -> str:
    """To two decimal places, with trailing zeros only where it was rounded. Only zero reads as zero."""
    top, bottom = abs(number.numerator), number.denominator
    if 0 < 100 * top < bottom:
        return format_number("<0.01" if number > 0 else ">-0.01")
    text = _rounded(top, bottom, 2)
    if 100 * top % bottom == 0:
        text = text.rstrip("0").rstrip(".")
    return format_number(f"-{text}" if number < 0 else text)


def _rounded(top: int, bottom: int, places: int) -> str:
    """A quotient that is not negative, with halves rounded up."""
    whole, part = divmod((2 * top * 10**places + bottom) // (2 * bottom), 10**places)
    return f"{fraction_text(whole)}.{part:0{places}}"


def chance(probability: Fraction) -> Figure:
    return Figure("chance", percent(probability), probability)


def mean(number: Fraction | None) -> Figure:
    """None stands for a mechanic that never finishes."""
    return Figure("mean", "–" if number is None else decimal(number), number)


def value(outcome: Outcome) -> Figure:
    return Figure("value", outcome_text(outcome), Fraction(outcome) if type(outcome) is int else None)


def difference(before: Figure, after: Figure) -> Figure:
    """How far a figure moved, from the exact figures. Chances move by percentage points."""
    if before == after:
        return Figure("difference", _("same"), Fraction(0))
    if before.exact is None or after.exact is None:
        return Figure("difference", _("differs"))
    moved = after.exact - before.exact
    size = _points(abs(moved)) if after.kind == "chance" else decimal(abs(moved))
    if size[0] == "<":
        return Figure("difference", _("barely up") if moved > 0 else _("barely down"), moved)
    signed = f"{'+' if moved > 0 else '-'}{size}"
    return Figure("difference", _("{number} pts", number=signed) if after.kind == "chance" else signed, moved)


def _points(moved: Fraction) -> str:
    digits = _hundredths(moved)
    return format_number(_rounded(100 * moved.numerator, moved.denominator, 1) if ">" in digits else digits)


def outcome_text(outcome: Outcome) -> str:
    if isinstance(outcome, bool):
        return _("Yes") if outcome else _("No")
    if isinstance(outcome, int):
        return fraction_text(outcome)
    return _("Unfinished") if outcome == UNFINISHED else outcome


def how_often(probability: Fraction) -> str:
    """Such as `1 time in 6`, with `about` unless it is exact. For a chance that is neither 0 nor 1."""
    if probability * MILLION < 1:
        return _("less than 1 time in a million")
    if probability > NEAR_CERTAIN:
        return _("almost every time")
    if probability.denominator <= PLAIN_DENOMINATOR or probability.numerator == 1:
        near = probability
    else:
        near = (
            _plain_fraction_near(probability)
            if 2 * probability < 1
            else 1 - _plain_fraction_near(1 - probability)
        )
    count, total = near.numerator, format_number(near.denominator)
    if near == probability:
        return ngettext("{count} time in {total}", "{count} times in {total}", count, total=total)
    return ngettext("about {count} time in {total}", "about {count} times in {total}", count, total=total)


def _plain_fraction_near(rare: Fraction) -> Fraction:
    """The nearest that a player would say: one in a round number, or one of `PLAIN_FRACTIONS`."""
    total = 1 / rare
    step = 1 if total < 20 else 5 if total < 50 else max(10, 10 ** (len(str(floor(total))) - 2))
    plain = (Fraction(1, step * each(total / step)) for each in (floor, ceil))
    return min((*plain, *PLAIN_FRACTIONS), key=lambda each: abs(each - rare))
