"""Snapshots of a compendium, and what changed between them. Private to Rulebinder."""

from rulebinder.editions.history import EditionError, History, read_history

__all__ = ["EditionError", "History", "read_history"]
