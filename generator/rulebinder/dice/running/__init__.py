"""Runs a plan: inputs → exact weights, within a budget."""
