"""Stage 1: the author's folder, as text and pictures."""
