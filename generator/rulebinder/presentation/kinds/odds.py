"""Odds: a mechanic's figures."""

from rulebinder.messages import _, ngettext
from rulebinder.model import Odds, Rule
from rulebinder.presentation.description import Context, Description, Fold, ProseSection
from rulebinder.presentation.sections import Level, OddsSection


def describe(odds: Odds, context: Context) -> Description:
    """A card has room for a rule's first odds only. Odds that need no dice are only looked up."""
    rolled, rule = odds.mechanic.rolls_dice, context.compendium.rule_of(odds)
    return Description(
        entry=odds,
        label=_("Odds") if rolled else _("Look-up"),
        heading="caption",
        level=Level.CARD if isinstance(rule, Rule) and rule.odds[0] is odds else Level.FULL,
        fold=Fold("odds" if rolled else "calculator", _more),
        sections=(
            ProseSection(key="text", level=Level.FULL, text=odds.text),
            OddsSection(key="odds", level=Level.BRIEF, figures=context.figures[odds.ref]),
        ),
    )


def _more(count: int) -> str:
    return ngettext("{count} more set of odds", "{count} more odds", count)
