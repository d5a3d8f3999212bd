"""A clause: a passage of its rule that can be cited alone."""

from rulebinder.messages import _
from rulebinder.model import Clause
from rulebinder.presentation.caveats import base_game
from rulebinder.presentation.description import Context, Description, ProseSection
from rulebinder.presentation.kinds.rule import placed_parts
from rulebinder.presentation.profiles import stat_lines
from rulebinder.presentation.sections import Level


def describe(clause: Clause, context: Context) -> Description:
    caveats = base_game(clause, context.compendium)
    text = ProseSection(
        key="text", level=Level.BRIEF, text=clause.text, caveats=caveats, parts=placed_parts(clause, context)
    )
    return Description(
        entry=clause,
        label=_("Clause"),
        heading="run-in",
        titled=clause.titled,
        sections=(text, *stat_lines(clause, context.compendium, caveats)),
    )
