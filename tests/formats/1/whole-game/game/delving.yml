title: Delving
rules:
  - id: digging
    title: Digging
    values:
      needed: 4
      pick_die: D{2 of strike, crack, 3 of blank}
    labels: {needed: Score to break in}
    text: |
      1. Roll a D6, and break in on {needed}+.
         a. Roll on the table.
         b. Take ~~two finds~~ one find.

      ![[finds]]

      | Soil | Depth |
      |---|---|
      | Clay | 2" |

      > [!tip] Bring a lamp
      > It is dark down there.
    card:
      text: Break in on {needed}+.
      numbers: {Score: "{needed}+"}
      blocks: [digging-odds]
      own cards: [finds]
    tables:
      - id: finds
        title: Finds
        roll: D6
        rows:
          1-3: Dust
          4-5: 2D6 coins
          6: Roll again on [[finds]]
          7+: A crown
    odds:
      - {id: digging-odds, title: Breaking in, outcome: the digger breaks in, result: D6 >= needed}
      - id: picks
        title: Swinging picks
        inputs: {dice: 1..3}
        steps:
          faces: pool(dice, pick_die)
        result: how_many(faces, strike, crack) + most_alike(draw(2, {2 of 1..3})) + D(dice)
      - id: tug-of-war
        title: Tug of war
        steps: {lead: 0}
        each round:
          lead: if D6 in [1, 2] then lead - 1 else lead + 1
        until: lead not in -1..1
        result: lead > 0

  - id: curses
    title: Curses
    text: Whoever opens a barrow is cursed.

  - id: wages
    title: Wages
    card: no
    tables:
      - id: takings
        title: Takings
        columns: [Source, Coins]
        add up: amounts
        rows: {Patron: 4, Find: 1}
        at least: {Patron: 1}
        at most: {Patron: 1}
      - id: stores
        title: Stores
        columns: [Item, Coins]
        add up: amounts
        spends from: takings
        rows: {Rope: 1}
        per: {Rope: 10 feet}
