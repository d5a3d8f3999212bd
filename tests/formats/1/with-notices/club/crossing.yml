title: Crossing
rules:
  - id: rowing
    title: Rowing
    values: {stroke: 4, drift: 2}
    summary: Pull on {stroke}+.
    text: A crew that fails stays in the [[wake]].
    amends: Paddling, on page nine
    clauses:
      - {id: tired, text: A tired crew rolls again.}
      - {id: oars, title: Lost oars, text: No oars means no roll., base game: Boatman's guide}
    tables:
      - id: winds
        title: Winds
        text: Add what applies.
        columns: [Wind, Modifier]
        rows: {Breeze: +1, Gale: -2, Fog: -1}
        add up: ticks
        exclusive: [Breeze, Gale]
      - {id: purse, title: Purse, columns: [Source, Pence], add up: amounts, rows: {Wages: 9, Tips: 1}, at least: {Wages: 1}}
      - id: tolls
        title: Tolls
        columns: [Load, Pence]
        add up: amounts
        spends from: purse
        rows: {Grain: 2, Cart: 5}
        per: {Grain: 10 sacks}
        at most: {Cart: 2}
      - id: waters
        title: Waters
        columns: [Water, Slow]
        rows: {Weedy: yes, Clear: no}
      - id: rivers
        title: Rivers
        built from: waters
        columns: [River, Slow]
        usually: {Slow: no}
        rows: {Isis: {like: Weedy}}
    checklists:
      - id: may-row
        title: May we row?
        checks: [{ask: Is anyone awake?}]
    odds:
      - id: rowing-odds
        title: Chance to pull
        outcome: the boat moves
        text: Nobody is tired.
        inputs: {sixes: readings of sixes}
        result: D6 >= stroke + (if sixes = strict then 1 else 0)
        examples: [{title: First stroke, text: Ann leans back., rolls: [5], gives: yes}]
    rulings:
      - {id: old-sixes, question: Is equal enough?, answer: Never., confidence: open}
      - id: sixes
        question: Must the score be beaten?
        answer: Matching it will do.
        reasoning: So it is elsewhere.
        confidence: firm
        by: Marjorie
        supersedes: old-sixes
        readings: {loose: Match it, strict: Beat it}
  - id: mooring
    title: Mooring
    base game: Harbour manual
    text: |
      Tie up at any post.

      ![[posts]]

      1. Throw a line.
         a. Catch it.
         b. Or ~~swim~~ wade.

      | Tide | Slack |
      |---|---|
      | Ebb | plenty |

      > [!tip] Fenders
      > Hang them first. See the [chart](chart.pdf).
    clauses:
      - {id: knots, title: Knots, text: A bowline holds.}
    tables:
      - {id: posts, title: Posts, roll: D6, rows: {1-2: Rotten, 3-6: "Pick:\n- Iron\n- Oak"}}
  - id: punt
    title: Punt
    text: Flat and humble.
    profile:
      boats: [7", "[[pole]], [[mooring]]"]
    tables:
      - {id: boats, title: Boats, columns: [Boat, Pace, Gear]}
      - {id: gear, title: Gear, columns: [Item, Reach]}
  - id: pole
    title: Pole
    clauses:
      - {id: prod, title: Prod, profile: {gear: [9"]}}
