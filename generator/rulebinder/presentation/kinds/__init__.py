"""A module to each kind of entry, which says what an entry of that kind says."""

from collections.abc import Callable
from typing import Any

from rulebinder.model import Checklist, Clause, Entry, Odds, Rule, Ruling, Table, Term
from rulebinder.presentation.description import Context, Description
from rulebinder.presentation.kinds import checklist, clause, odds, rule, ruling, table, term

DESCRIBERS: dict[type[Entry], Callable[[Any, Context], Description]] = {
    Rule: rule.describe,
    Clause: clause.describe,
    Table: table.describe,
    Checklist: checklist.describe,
    Odds: odds.describe,
    Ruling: ruling.describe,
    Term: term.describe,
}
