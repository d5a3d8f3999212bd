"""HTML → blocks. Markdown and Word files both come this way."""
