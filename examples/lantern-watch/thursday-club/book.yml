title: Lantern Watch on Thursdays
extends: lantern-watch
status: a club's house rules, laid over the game
colour: "#35613a"
text: The whole game as an imaginary club plays it. Only the changes are written in this book's folder.
chapters: [house-rules]
