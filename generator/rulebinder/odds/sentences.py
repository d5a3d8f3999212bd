"""What one answer means at the table, as a sentence.

Only English lets an author's phrase stand unbent inside a sentence of ours. Any other language gets the
phrase first, as it was written, and then a colon.
"""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from rulebinder.messages import _, current_language, format_list, pgettext
from rulebinder.model import OddsInput, capitalised
from rulebinder.odds.answers import Answer, Answers
from rulebinder.odds.captions import labelled, option_text, outcome_heading, outcome_words, settings_text
from rulebinder.odds.wording import decimal, how_often, outcome_text, percent

MOST_NAMED = 3
_PLURAL = re.compile(r"\w+[^\Wsui]s|dice", re.IGNORECASE)


class Sentence(NamedTuple):
    """What the starting case means, and which case that is if the words could not say."""

    words: str
    case: str

    def __str__(self) -> str:
        return f"{self.words} {self.case}".rstrip()


def sentence(answers: Answers, inputs: Sequence[OddsInput]) -> Sentence:
    """It says where each of `inputs` stands, readings aside."""
    said = finding(answers, answers.ours([answers.start])[0])
    named = [each for each in answers.odds.inputs if each in inputs and not each.ruling]
    runs_on = current_language().is_english and answers.odds.mechanic.kind != "number"
    if runs_on and 0 < len(named) <= MOST_NAMED and all(map(_is_a_score, named)):
        settings = format_list(f"{each.label} {option_text(each, each.start)}" for each in named)
        words = pgettext("English only", "With {settings}, {finding}", settings=settings, finding=said)
        return Sentence(words, "")
    return Sentence(capitalised(said), settings_text((each, each.start) for each in named))


def _is_a_score(setting: OddsInput) -> bool:
    """Whether its number can follow its label, as in `Strength 3` but not `Lost by 3` or `Helpers 3`."""
    words = setting.label.split()
    numbered = isinstance(setting.options[0], int) and not setting.option_labels
    return numbered and 0 < len(words) <= 2 and words[-1][0].isupper() and not _PLURAL.fullmatch(words[-1])


def finding(answers: Answers, answer: Answer) -> str:
    """What one answer means. It may still need its capital."""
    if answer.unfinished == 1:
        return _("it never finishes.")
    match answers.odds.mechanic.kind:
        case "test" if answers.rolls_dice:
            said = _rolled_test(outcome_words(answers.odds) or _("the roll succeeds"), answer.of(True))
        case "test":
            said = _plain_test(outcome_words(answers.odds), bool(answer.of(True)))
        case "number":
            said = _number(outcome_heading(answers.odds), answer)
        case _:
            said = _label(answer)
    if answer.unfinished:
        return f"{said} {_('It is left unfinished {often}.', often=_times(answer.unfinished))}"
    return said


def _times(probability: Fraction) -> str:
    return f"{how_often(probability)} ({percent(probability)})"


def _rolled_test(outcome: str, yes: Fraction) -> str:
    often = _("never") if yes == 0 else _("every time") if yes == 1 else _times(yes)
    if not current_language().is_english:
        return f"{labelled(outcome, often)}."
    if yes == 0:
        return pgettext("English only", "there is no chance that {outcome}.", outcome=outcome)
    return pgettext("English only", "{outcome} {often}.", outcome=outcome, often=often)


def _plain_test(outcome: str, yes: bool) -> str:
    if outcome and not current_language().is_english:
        return f"{labelled(outcome, outcome_text(yes))}."
    if not yes:
        return _("the answer is no.")
    return f"{outcome}." if outcome else _("the answer is yes.")


def _number(heading: str, answer: Answer) -> str:
    low, high = outcome_text(answer.numbers[0]), outcome_text(answer.numbers[-1])
    if low == high:
        return f"{labelled(heading, low)}."
    mean = answer.mean or Fraction(0)
    if (mean * 100).denominator == 1:
        average = decimal(mean)
    else:
        average = _("almost 0") if abs(mean) * 100 < 1 else _("about {number}", number=decimal(mean))
    slots = {"what": heading, "low": low, "high": high, "average": average}
    if len(answer.numbers) == 2:
        return _("{what}: {low} or {high}, averaging {average}.", **slots)
    return _("{what}: {low} to {high}, averaging {average}.", **slots)


def _label(answer: Answer) -> str:
    chances = {outcome_text(outcome): each for outcome, each in answer.chances.items()}
    best = max(chances.values())
    likeliest = [_("“{words}”", words=label) for label, each in chances.items() if each == best]
    if best == 1:
        return _("the result is {result}.", result=likeliest[0])
    if len(likeliest) == 1:
        return _("the likeliest result is {result}, {often}.", result=likeliest[0], often=_times(best))
    if len(likeliest) > MOST_NAMED:
        return _("the likeliest results each come up {often}.", often=_times(best))
    results = format_list(likeliest)
    return _("the likeliest results are {results}, each {often}.", results=results, often=_times(best))
