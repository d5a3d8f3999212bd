title: Boarding
rules:
  - id: leap-aboard
    formerly: [leap]
    title: Leaping aboard
    amends: Jumping, on page 14
    values: {gap: 4, penalty: 2}
    summary: Leap up to {gap}" on an Agility test.
    text: |
      A model may leap a gap of up to {gap}" between two decks.

      1. Measure the gap.
      2. Roll a D6.
    clauses:
      - id: leap-in-armour
        text: An armoured model takes this test at -{penalty} Agility.
    checklists:
      - id: may-i-leap
        title: May I leap?
        checks:
          - ask: Is the model on its feet?
    odds:
      - id: leap-odds
        title: Chance to land on deck
        inputs: {agility: 1..6, kit: [unarmoured, armoured]}
        result: D6 <= agility - (if kit = armoured then penalty else 0)
    rulings:
      - id: leap-from-rigging
        question: May a model leap from the rigging?
        answer: Yes, if it ends lower than it began.
        reasoning: Rigging counts as a deck for movement.
        confidence: likely
        by: The club committee
        date: 2026-03-01

  - id: man-overboard
    title: Man overboard
    text: A model in the water stays afloat for D3+1 turns.
    tables:
      - id: flotsam
        title: Flotsam
        roll: D6
        rows:
          1-2: Nothing but weed
          3-5: A coil of rope
          6: A purse of crowns
    odds:
      - id: turns-afloat
        title: Turns afloat
        outcome: turns afloat
        result: D3+1

  - id: crossings
    formerly: [gangplanks, ropes]
    title: Gangplanks and ropes
    text: A gangplank or a rope is open ground for one model at a time.
