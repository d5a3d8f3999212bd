# Any folder with a book.yml is a book. The folder's name is part of every link to its rules.
title: House rules
game: Our skirmish game
status: an example, to change or delete

# The chapter files in this folder, in order, without ".yml".
chapters:
  - on-the-move

glossary:
  - id: agility
    title: Agility
    text: How nimble a model is, from 1 to 6.
