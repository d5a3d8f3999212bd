"""Stage 4: a book that `extends` or `translates` another, to a whole book as if it had been written out."""
