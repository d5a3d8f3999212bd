"""Divides documents into chapters, rules and clauses."""
