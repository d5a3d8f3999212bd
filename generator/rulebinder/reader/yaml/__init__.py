"""Stage 2: text to nodes that know their line."""
