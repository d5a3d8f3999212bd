title: Boarding
text: Getting from one deck to another.
rules:
  - id: leap-aboard
    title: Leaping aboard
    also: [Jump]
    amends: Jumping, on page 14
    topics: [Movement]
    values: {gap: 3}
    summary: Leap up to {gap}" on an Agility test.
    text: |
      A model may leap a gap of up to {gap}". Roll a D6 against its [[agility]]. If it fails, see
      [[man-overboard]].

      ![A deck from above](deck.svg)
    clauses:
      - id: leap-in-armour
        text: An armoured model takes this test at -1.
      - id: leap-tests
        title: Taking the test
        base game: Rulebook, page 6
        text: A test is passed on a D6 no higher than the characteristic.
    tables:
      - id: leap-modifiers
        title: Modifiers to a leap
        columns: [Condition, Calm, Choppy, Rough, Stormy, Hurricane, Frozen over]
        rows:
          Running start: [+1, +1, 0, 0, 0, -1]
          Laden: [-1, -1, -2, -2, -3, -1]
    odds:
      - id: leap-odds
        title: Chance to land on deck
        outcome: the model lands
        inputs: {agility: 1..6}
        defaults: {agility: 3}
        show: [agility]
        result: D6 <= min(agility, 5)
    rulings:
      - id: leap-on-a-six-at-first
        question: Is a 6 good enough for Agility 6?
        answer: Yes.
        confidence: likely
      - id: leap-on-a-six
        question: Does a model with Agility 6 always land?
        answer: No. A roll of 6 fails.
        reasoning: It does on every other test.
        confidence: official
        by: The committee
        date: 2026-12-01
        supersedes: leap-on-a-six-at-first
      - id: leap-downwards
        question: Does height count towards the gap?
        answer: No, for 2*D6 and 3*D3 [or so] of _any_ drop.
        confidence: open
