title: Harbour Skirmish
game: An invented game
status: experimental
credit: Written as an example.
text: Boarding actions among moored ships.
notice: Agree on these rules before you play.
rulings notice: Rulings are the committee's.
drops: The swimming rules on page 20
chapters: [boarding, water]
glossary:
  - id: agility
    title: Agility
    also: [Ag]
    text: How nimble a model is, from 1 to 6.
