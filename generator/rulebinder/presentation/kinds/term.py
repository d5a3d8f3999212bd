"""A term of a book's glossary."""

from rulebinder.messages import _
from rulebinder.model import Term
from rulebinder.presentation.description import Context, Description, ProseSection
from rulebinder.presentation.sections import Level


def describe(term: Term, context: Context) -> Description:
    text = ProseSection(key="text", level=Level.BRIEF, text=term.text)
    return Description(entry=term, label=_("Glossary"), heading="run-in", sections=(text,))
