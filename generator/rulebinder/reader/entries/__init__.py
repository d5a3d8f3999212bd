"""The last stage: what was written, to the model's books and entries."""
