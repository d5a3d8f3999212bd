"""An outline → the files of a book."""
