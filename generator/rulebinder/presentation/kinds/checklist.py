"""A checklist: a question, and the checks that must all pass."""

from rulebinder.messages import _
from rulebinder.model import Checklist
from rulebinder.presentation.caveats import base_game
from rulebinder.presentation.description import Context, Description, ProseSection
from rulebinder.presentation.sections import ChecklistSection, Level


def describe(checklist: Checklist, context: Context) -> Description:
    caveats = base_game(checklist, context.compendium)
    text = ProseSection(key="text", level=Level.BRIEF, text=checklist.text)
    checks = ChecklistSection(key="checks", level=Level.BRIEF, checklist=checklist, caveats=caveats)
    return Description(
        entry=checklist, label=_("Checklist"), heading="caption", level=Level.FULL, sections=(text, checks)
    )
