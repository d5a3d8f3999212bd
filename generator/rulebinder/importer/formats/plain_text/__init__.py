"""Text pasted from a blog or a PDF."""
