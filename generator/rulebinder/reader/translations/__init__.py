"""A translation, text by text: what there is to translate, what is done, and what is amiss."""
