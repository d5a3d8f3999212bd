title: Special rules
rules:
  - id: rooftops
    title: Rooftops
    text: The fighter moves up and down walls as if they were level ground.

  - id: night-eyes
    title: Night eyes
    text: The fighter ignores the {attacking.dark} to hit a target in the dark.

  - id: rally
    title: Rally
    values: {reach: 6}
    text: Once in a game, when this fighter has acted, a friend within {reach}" may act again.
