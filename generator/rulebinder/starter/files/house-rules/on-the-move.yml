# A chapter. Indent with spaces, never tabs, and keep things that belong together lined up.
title: On the move
rules:
  # The id is the rule's lasting address. Reword or move the rule as you like, but keep its id.
  - id: climbing
    title: Climbing a wall
    # Write each number once, here. The text, the odds and the printed cards all follow it.
    values:
      height: 3
      armour_penalty: 1
    # One line, for cards and the quick-reference sheet. {height} is the value above.
    summary: Climb up to {height}" on an Agility test, at -{armour_penalty} in armour.
    # After "|", write anything on the indented lines. [[falling]] links to the rule with that id.
    text: |
      A model may climb a wall up to {height}" high instead of moving. Roll a D6: it
      reaches the top on a score no higher than its [[agility]]. Otherwise, see [[falling]].

    # A clause is a part of a rule with a link of its own.
    clauses:
      - id: climbing-in-armour
        title: In armour
        text: An armoured model takes the test at -{armour_penalty} Agility.

    # A ruling settles an argument. Its confidence is official, firm, likely or open.
    rulings:
      - id: climbing-on-a-six
        question: Does a model with Agility 6 always reach the top?
        answer: No. A roll of 6 always fails.
        confidence: official
        by: The club committee

    # Say how the dice are rolled, and you get a table of exact odds and a calculator.
    odds:
      - id: climbing-odds
        title: Chance to climb
        outcome: the model reaches the top
        inputs:
          agility: 1..6
          kit: [unarmoured, armoured]
        steps:
          penalty: if kit = armoured then armour_penalty else 0
          roll: D6
        result: roll <= agility - penalty and roll < 6

  - id: falling
    title: Falling
    summary: Roll on the table to see how the model lands.
    text: |
      A model that fails to climb is placed at the foot of the wall, and rolls on the
      table below.

    # "roll" makes a roll table. Every score of the dice needs exactly one row.
    tables:
      - id: landings
        title: How it lands
        roll: 2D6
        columns: [2D6, Result]
        rows:
          2-4: Badly. It takes a wound.
          5-9: Winded. It may not move next turn.
          10+: On its feet, unhurt.
