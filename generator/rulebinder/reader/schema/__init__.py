"""Stage 3: nodes to the keys of the content format, one file at a time."""
