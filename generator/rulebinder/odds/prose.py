"""The sentence above a table and the caption that goes with it."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from rulebinder.model import Compendium, Inline, Inlines, Link, Odds, OddsInput, Option, Ruling
from rulebinder.odds.answers import Answer, Answers, Case
from rulebinder.odds.wording import capitalised, decimal, how_often, outcome_text, percent

MOST_NAMED = 3
GROUPED = "There are too many results to list, so they are grouped."


def option_text(setting: OddsInput, option: Option) -> str:
    """An input that can be negative is a modifier, so its other numbers show their sign too."""
    if isinstance(option, int) and option > 0 and option not in setting.option_labels:
        lowest = setting.options[0] if isinstance(setting.options, range) else min(setting.options)
        if isinstance(lowest, int) and lowest < 0:
            return f"+{option}"
    return setting.label_of(option)


def setting_text(setting: OddsInput, option: Option) -> str:
    """Such as `Strength 3` or `Turns spent: 2`."""
    return f"{setting.label}{'' if _runs_on(setting) else ':'} {option_text(setting, option)}"


def _runs_on(setting: OddsInput) -> bool:
    """Whether a number can follow its label in a sentence, as it can the name of a characteristic."""
    words = setting.label.split()
    numbered = isinstance(setting.options[0], int) and not setting.option_labels
    return numbered and 0 < len(words) <= 2 and words[-1][0].isupper()


def settings_text(pairs: Iterable[tuple[OddsInput, Option]]) -> str:
    """`Strength: 3; Kit: Light.` Readings are left to be linked, so this may be empty."""
    texts = [f"{each.label}: {option_text(each, option)}" for each, option in pairs if not each.ruling]
    return f"{'; '.join(texts)}." if texts else ""


def listed(phrases: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(phrases[:-1]), *phrases[-1:])))


def assumed_readings(compendium: Compendium, odds: Odds) -> tuple[Link, ...]:
    """The readings that an entry takes through the mechanics that it uses, each linked to its ruling."""
    rulings = (compendium.entries[ref] for ref in odds.assumes)
    return tuple(Link(each.ref, each.readings[0].title) for each in rulings if isinstance(each, Ruling))


def outcome_heading(odds: Odds) -> str:
    """An entry's `outcome` standing alone. It may be written to follow a number: `of our fleets lost`."""
    outcome = odds.outcome or "result"
    return f"Number {outcome}" if outcome.startswith("of ") else capitalised(outcome)


def result_title(odds: Odds) -> str:
    """What to call a list of an entry's outcomes."""
    return outcome_heading(odds) if odds.mechanic.kind == "number" else "Result"


def subject(answers: Answers, *, means: bool = False) -> str:
    """What a table's cells are."""
    outcome, kind = answers.odds.outcome, answers.odds.mechanic.kind
    heading = outcome_heading(answers.odds)
    if not answers.rolls_dice:
        named = f"Whether {outcome}" if kind == "test" and outcome else heading
        return f"{named}; no dice are rolled."
    if kind == "test":
        return f"The chance that {outcome}." if outcome else "The chance of success."
    if means:
        return f"{heading}, on average."
    return f"{heading}: the chance of each result." if outcome else "The chance of each result."


class Captions:
    """Writes the captions of one entry's tables."""

    def __init__(self, odds: Odds, assumed: Sequence[Link]) -> None:
        self._inputs, self._assumed = odds.inputs, assumed

    def __call__(
        self,
        opening: str,
        case: Case,
        axes: Sequence[OddsInput],
        note: str = "",
        *,
        compared: OddsInput | None = None,
    ) -> Inlines:
        """The table's own headings name its `axes` and any `compared` readings. The rest are as in `case`."""
        fixed = [pair for pair in zip(self._inputs, case, strict=True) if pair[0] not in (*axes, compared)]
        readings = [Link(each.ruling, each.label_of(option)) for each, option in fixed if each.ruling]
        on_axes = [Link(each.ruling, each.label) for each in axes if each.ruling]
        return (
            " ".join(filter(None, (opening, settings_text(fixed), note))),
            *_links(" Reading: ", " Readings: ", [*readings, *self._assumed]),
            *_links(" See the ruling: ", " See the rulings: ", on_axes),
        )


def _links(one: str, many: str, links: Sequence[Link]) -> Iterator[Inline]:
    for index, link in enumerate(links):
        yield "; " if index else one if len(links) == 1 else many
        yield link
    if links and not links[-1].label.endswith((".", "?", "!")):
        yield "."


class Sentence(NamedTuple):
    """What the starting case means at the table, and which case that is if the words could not say."""

    words: str
    case: str
    names: tuple[str, ...]
    """The inputs that it mentions."""

    def __str__(self) -> str:
        return f"{self.words} {self.case}".rstrip()


def sentence(answers: Answers) -> Sentence:
    """It names the inputs on the axes, or all if there are none. The caption below it names the rest."""
    said = finding(answers, answers.ours([answers.start])[0])
    named = [each for each in answers.axes or answers.odds.inputs if not each.ruling]
    if 0 < len(named) <= MOST_NAMED and all(map(_runs_on, named)):
        settings = listed([setting_text(each, each.start) for each in named])
        return Sentence(f"With {settings}, {said}", "", tuple(each.name for each in named))
    case = settings_text((each, each.start) for each in answers.axes)
    return Sentence(capitalised(said), case, answers.odds.show)


def finding(answers: Answers, answer: Answer) -> str:
    """What one answer means, in words that can follow a comma."""
    outcome = answers.odds.outcome
    if answer.unfinished == 1:
        return "it never finishes."
    match answers.odds.mechanic.kind:
        case "test":
            said = _test(outcome, answer.of(True), answers.rolls_dice)
        case "number":
            said = _number(outcome, answer)
        case _:
            said = _label(answer)
    if answer.unfinished:
        return f"{said}. It is left unfinished {_times(answer.unfinished)}."
    return f"{said}."


def _times(probability: Fraction) -> str:
    return f"{how_often(probability)} ({percent(probability)})"


def _test(outcome: str | None, yes: Fraction, rolls_dice: bool) -> str:
    if not rolls_dice:
        return outcome if outcome and yes else f"the answer is {'yes' if yes else 'no'}"
    outcome = outcome or "the roll succeeds"
    if yes == 0:
        return f"there is no chance that {outcome}"
    return f"{outcome} every time" if yes == 1 else f"{outcome} {_times(yes)}"


def _number(outcome: str | None, answer: Answer) -> str:
    low, high = outcome_text(answer.numbers[0]), outcome_text(answer.numbers[-1])
    if low == high:
        # What is counted is named in the plural, which cannot follow a 1.
        if outcome and low == "1":
            return f"the result is 1 ({outcome})"
        return f"the result is {low} {outcome or ''}".rstrip()
    mean = answer.mean or Fraction(0)
    average = "1.0" if mean == 1 else decimal(mean)
    about = "" if (mean * 100).denominator == 1 or average[0] in "<>" else "about "
    if outcome:
        return f"expect an average of {about}{average} {outcome} (from {low} to {high})"
    return f"the result runs from {low} to {high} and averages {about}{average}"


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
    return f"the likeliest results are {listed(likeliest)}, each {_times(best)}"
