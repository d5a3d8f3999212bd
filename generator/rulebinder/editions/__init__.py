"""Snapshots of a compendium, and what changed between them. Private to Rulebinder."""

from rulebinder.editions.comparison import Comparison, Difference
from rulebinder.editions.history import History, record_edition
from rulebinder.editions.lineage import Gone
from rulebinder.editions.names import EditionError
from rulebinder.editions.odds_shifts import starting_case
from rulebinder.editions.records import Record, Snapshot
