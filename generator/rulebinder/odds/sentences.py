"""What one answer means at the table, as a sentence."""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from rulebinder.model import OddsInput, capitalised
from rulebinder.odds.answers import Answer, Answers
from rulebinder.odds.captions import option_text, outcome_words, settings_text
from rulebinder.odds.wording import decimal, how_often, outcome_text, percent

MOST_NAMED = 3
_PLURAL = re.compile(r"\b(\w+[^\Wsui]s|dice)\b", re.IGNORECASE)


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
    if 0 < len(named) <= MOST_NAMED and all(map(_is_a_score, named)):
        settings = _listed([f"{each.label} {option_text(each, each.start)}" for each in named])
        return Sentence(f"With {settings}, {said}", "")
    return Sentence(capitalised(said), settings_text((each, each.start) for each in named))


def _is_a_score(setting: OddsInput) -> bool:
    """Whether its number can follow its label, as in `Strength 3` but not `Helpers 2` or `Lost by 3`."""
    words = setting.label.split()
    numbered = isinstance(setting.options[0], int) and not setting.option_labels
    return numbered and 0 < len(words) <= 2 and words[-1][0].isupper() and not _PLURAL.fullmatch(words[-1])


def _listed(phrases: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(phrases[:-1]), *phrases[-1:])))


def finding(answers: Answers, answer: Answer) -> str:
    """What one answer means, in words that can follow a comma."""
    outcome = outcome_words(answers.odds)
    if answer.unfinished == 1:
        return "it never finishes."
    match answers.odds.mechanic.kind:
        case "test":
            said = _test(outcome, answer.of(True), answers.rolls_dice)
        case "number" if len(answer.numbers) == 1:
            said = _one_number(outcome, answer.numbers[0])
        case "number":
            said = _spread(outcome, answer)
        case _:
            said = _label(answer)
    if answer.unfinished:
        return f"{said}. It is left unfinished {_times(answer.unfinished)}."
    return f"{said}."


def _times(probability: Fraction) -> str:
    return f"{how_often(probability)} ({percent(probability)})"


def _test(outcome: str, yes: Fraction, rolls_dice: bool) -> str:
    if not rolls_dice:
        return outcome if outcome and yes else f"the answer is {'yes' if yes else 'no'}"
    outcome = outcome or "the roll succeeds"
    if yes == 0:
        return f"there is no chance that {outcome}"
    return f"{outcome} every time" if yes == 1 else f"{outcome} {_times(yes)}"


def _one_number(outcome: str, number: int) -> str:
    if number == 1 and _PLURAL.search(outcome):
        return f"the number of {outcome.removeprefix('of ')} is 1"
    return f"this comes to {outcome_text(number)} {outcome}".rstrip()


def _spread(outcome: str, answer: Answer) -> str:
    low, high = outcome_text(answer.numbers[0]), outcome_text(answer.numbers[-1])
    span = f"{low} {'or' if len(answer.numbers) == 2 else 'to'} {high}"
    mean = answer.mean or Fraction(0)
    average = decimal(mean)
    about = "" if (mean * 100).denominator == 1 or average[0] in "<>" else "about "
    expected = f"{span} {outcome}" if outcome else f"a result of {span}"
    return f"expect {expected}: {about}{average} on average"


def _label(answer: Answer) -> str:
    chances = {outcome_text(outcome): each for outcome, each in answer.chances.items()}
    best = max(chances.values())
    likeliest = [f"“{label}”" for label, each in chances.items() if each == best]
    if best == 1:
        return f"the result is {likeliest[0]}"
    if len(likeliest) == 1:
        return f"the likeliest result is {likeliest[0]}, {_times(best)}"
    if len(likeliest) > MOST_NAMED:
        return f"no result is likelier than {_times(best)}"
    return f"the likeliest results are {_listed(likeliest)}, each {_times(best)}"
