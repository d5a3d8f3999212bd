title: Harbour Skirmish
notice: These are house rules for an invented game.
chapters: [boarding, weather]
withdrawn:
  sharks: They slowed the game down.
glossary:
  - id: agility
    title: Agility
    text: How nimble a model is, from 1 to 6.
