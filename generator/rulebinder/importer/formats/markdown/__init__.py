"""Markdown, in the dialects of notebooks and site generators."""
