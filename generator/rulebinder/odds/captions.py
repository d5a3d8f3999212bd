"""What a table calls its inputs and outcomes, and the caption that goes with it."""

import re
from collections.abc import Iterable, Iterator, Sequence

from rulebinder.messages import N_, _, current_language, ngettext, pgettext, slotted
from rulebinder.model import Inline, Inlines, Link, Odds, OddsInput, Option, capitalised
from rulebinder.odds.answers import Answers
from rulebinder.odds.cases import Case

GROUPED = N_("There are too many results to list, so they are grouped.")
_OPENING_WORD = re.compile(r"^(?:The|An?|At|It|Its|We|You|Your|Our|They|Their|Every|Each|All|No|One)(?= )")


def option_text(setting: OddsInput, option: Option) -> str:
    """An input that can be negative is a modifier, so its other numbers show their sign too."""
    if isinstance(option, int) and option > 0 and option not in setting.option_labels:
        lowest = setting.options[0] if isinstance(setting.options, range) else min(setting.options)
        if isinstance(lowest, int) and lowest < 0:
            return f"+{option}"
    return setting.label_of(option)


def labelled(label: str, value: str) -> str:
    return _("{label}: {value}", label=label, value=value)


def setting_text(setting: OddsInput, option: Option) -> str:
    return labelled(setting.label, option_text(setting, option))


def settings_text(pairs: Iterable[tuple[OddsInput, Option]]) -> str:
    """`Strength: 3; Kit: Light.` Readings are left to be linked, so this may be empty."""
    texts = [setting_text(each, option) for each, option in pairs if not each.ruling]
    return f"{'; '.join(texts)}." if texts else ""


def outcome_words(odds: Odds) -> str:
    """An entry's `outcome`, if any, fit for mid-sentence even if it was written as a whole one."""
    words = (odds.outcome or "").removesuffix(".")
    return _OPENING_WORD.sub(lambda word: word[0].lower(), words) if current_language().is_english else words


def outcome_heading(odds: Odds) -> str:
    """An entry's `outcome` standing alone. It may be written to follow a number: `of our fleets lost`."""
    outcome = outcome_words(odds)
    if current_language().is_english and outcome.startswith("of "):
        return pgettext("English only", "Number {outcome}", outcome=outcome)
    return capitalised(outcome) or _("Result")


def lone_heading(odds: Odds) -> str:
    """What to call a table's only row."""
    return outcome_heading(odds) if odds.outcome else odds.title


def result_title(odds: Odds) -> str:
    """What to call a list of an entry's outcomes."""
    return outcome_heading(odds) if odds.mechanic.kind == "number" else _("Result")


def subject(answers: Answers, *, means: bool = False) -> str:
    """What a table's cells are."""
    outcome, kind = outcome_words(answers.odds), answers.odds.mechanic.kind
    heading = outcome_heading(answers.odds)
    if outcome and kind == "test" and current_language().is_english:
        if answers.rolls_dice:
            return pgettext("English only", "The chance that {outcome}.", outcome=outcome)
        return pgettext("English only", "Whether {outcome}.", outcome=outcome)
    if not answers.rolls_dice:
        return f"{heading}." if outcome else _("The result, which needs no dice.")
    if kind == "test":
        return _("{what}: the chance of this.", what=heading) if outcome else _("The chance of success.")
    if means:
        return _("{what}, on average.", what=heading)
    if outcome:
        return _("{what}: the chance of each result.", what=heading)
    return _("The chance of each result.")


def caption(
    odds: Odds,
    opening: str,
    case: Case,
    axes: Sequence[OddsInput],
    note: str = "",
    *,
    compared: OddsInput | None = None,
) -> Inlines:
    """The table's own headings name its `axes` and any `compared` readings. The rest are as in `case`."""
    fixed = [pair for pair in zip(odds.inputs, case, strict=True) if pair[0] not in (*axes, compared)]
    on_axes = [Link(each.ruling, each.label) for each in axes if each.ruling]
    return (
        " ".join(filter(None, (opening, settings_text(fixed), note))),
        *readings_taken(odds, fixed),
        *_links(ngettext("See the ruling: {links}", "See the rulings: {links}", len(on_axes)), on_axes),
    )


def readings_taken(odds: Odds, pairs: Iterable[tuple[OddsInput, Option]]) -> Inlines:
    """Those among these settings and those that the odds always take, to follow a sentence."""
    taken = [Link(each.ruling, each.label_of(option)) for each, option in pairs if each.ruling]
    taken += odds.assumes
    return tuple(_links(ngettext("Reading: {links}", "Readings: {links}", len(taken)), taken))


def _links(message: str, links: Sequence[Link]) -> Iterator[Inline]:
    if not links:
        return
    parted: list[Inline] = [each for link in links for each in ("; ", link)]
    for piece in slotted(f" {message}", links=parted[1:]):
        yield from [piece] if isinstance(piece, str) else piece
    if not links[-1].label.endswith((".", "?", "!")):
        yield "."
