title: Wilds
rules:
  - id: bogs
    title: Bogs
    topics: [Terrain]
    values: {stuck: 1}
    summary: Stuck on {stuck} or less.
    text: |
      A model in a bog is stuck on {stuck} or less.

      It may still shoot.
    odds:
      - {id: stuck-odds, title: Chance to stick, outcome: the model is stuck, result: D6 <= stuck}

  - id: carts
    title: Carts
    text: A cart rolls for each axle.
    odds:
      - id: cart-odds
        title: Chance to lose a cart
        inputs: {axles: 1..2}
        uses: {bog: stuck-odds}
        result: count(axles, bog()) > 0

  - id: ropes
    title: Ropes
    topics: [Terrain]
    text: A rope frees a model from [[bogs]].
    odds:
      - {id: rope-odds, title: Chance to pull, result: D6 >= 4}

  - id: finds
    title: Finds
    text: Search the reeds.
    tables:
      - {id: finds-table, title: In the reeds, roll: D6, rows: {1-4: Mud, 5-6: A purse}}

  - id: fog
    title: Fog
    topics: [Terrain]
    text: Nobody sees anything.

  - id: wading
    title: Wading
    text: Wade at half speed.
