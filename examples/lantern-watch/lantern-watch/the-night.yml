title: The night
rules:
  - id: setting-up
    title: Setting up
    also: [victory, winning, deployment]
    values: {points: 100, lamps: 3, rounds: 5, lamps_to_win: 2}
    summary: >
      Spend {points} points each. The Watch wins if {lamps_to_win} of the {lamps} lamps are burning after
      round {rounds}.
    text: |
      1. Each player spends up to {points} points on [[fighter-profiles|fighters]] from one band.
      2. The Gloom player places {lamps} unlit lamps along the middle of the table.
      3. The bands start on opposite edges.
      4. Play {rounds} rounds. If {lamps_to_win} or more lamps are then burning, the Watch wins.

  - id: taking-turns
    title: Taking turns
    also: [initiative, activation]
    values: {hand: 2}
    summary: Each player draws {hand} cards, and the highest card acts first. Then take turns, a fighter each.
    text: |
      Shuffle the ace to six of all four suits. An ace counts as 1.

      1. Each player draws {hand} cards. Whoever holds the highest acts first, and the Gloom wins a tie.
      2. Take turns to act with one fighter. It moves up to its Move, and then does one thing:
         a. [[attacking|Attack]] an enemy.
         b. [[lighting-lamps|Light a lamp]] that it touches, if it is of the Watch.
         c. Put out a lamp that it touches, if it is of the Gloom.
      3. When all have acted, roll for [[fog|the fog]].
    card: [taking-turns]
    odds:
      - id: best-card
        title: Your best card
        outcome: pips on your best card
        steps:
          cards: draw(hand, {4 of 1..6})
        result: highest(cards)

  - id: lighting-lamps
    title: Lighting a lamp
    also: [tinder dice, sparks]
    topics: [Lamps]
    values:
      tinder_die: D{3 of spark, flare, gust, blank}
      flare_worth: 2
      sparks_needed: 2
      glow: 6
    summary: >
      Roll a tinder die for each point of Wits. A flare is {flare_worth} sparks and a gust cancels one. The lamp
      lights on {sparks_needed} or more.
    text: |
      The fighter rolls a tinder die for each point of its Wits, and counts its sparks. With {sparks_needed} or
      more, the lamp burns, and everything within {glow}" is [[lit|in the light]].

      | Face | On a plain D6 | Counts as |
      |---|---|---|
      | Gust | 1 | One spark fewer |
      | Blank | 2 | Nothing |
      | Spark | 3, 4 or 5 | One spark |
      | Flare | 6 | {flare_worth} sparks |
    card: [lighting-lamps, lamp-odds]
    odds:
      - id: lamp-odds
        title: Chance to light a lamp
        outcome: the lamp lights
        inputs: {wits: 1..5}
        defaults: {wits: 3}
        show: [wits]
        labels: {faces: The tinder dice}
        steps:
          faces: pool(wits, tinder_die)
          sparks: how_many(faces, spark) + flare_worth * how_many(faces, flare) - how_many(faces, gust)
        result: sparks >= sparks_needed
        examples:
          - title: A gust is not always the end
            given: {wits: 3}
            rolls: [flare, gust, flare]
            gives: yes

  - id: fog
    title: The fog
    also: [weather, random events]
    summary: After each round roll a D6 on the fog table, adding 1 for each burning lamp.
    text: |
      After each round, roll on this table. Add 1 for each lamp that is burning.

      ![[fog-table]]

      > [!note] Why light helps
      > Each lamp makes the next one easier to reach, so the Gloom cannot afford to wait.
    card:
      blocks: [fog]
      own cards: [finds]
    tables:
      - id: fog-table
        title: What the fog does
        roll: D6
        rows:
          1-2: It thickens. D3 Gloom fighters may move at once
          3-4: It hangs still
          5-6: It parts over a doorway. Roll on [[finds]]
          7+: It lifts. Nobody is in the dark next round
      - id: finds
        title: Finds in a doorway
        roll: D6
        rows:
          1-3: A cat, and nothing more
          4-5: A flask. One Watch fighter regains D3 Wounds
          6: A short cut. One Watch fighter moves 2D6"
