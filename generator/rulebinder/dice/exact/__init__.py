"""Exact distributions as whole weights, and the arithmetic on them. Knows nothing of the language."""
