title: Exploration and alliances
rules:
  - id: exploring
    title: Exploring wilderness
    also: [exploration, discoveries, searching a tile, wilderness table]
    topics: [Exploration]
    adds: A table of finds for wilderness tiles.
    summary: Roll a D100 to see what a wilderness tile holds, once a year.
    text: >
      To explore a wilderness [[tile|tile]], roll on this table. Wilderness may be explored like this only
      once a year. Towers, necropolises, temples and mines are usually good news. Their rules are in *White
      Dwarf*, and we do not hold them.
    card:
      text: Roll a D100 to explore a wilderness tile. It may be explored like this only once a year.
      blocks: [exploration-table]
    tables:
      - id: exploration-table
        title: What the wilderness holds
        roll: D100
        columns: [D100, Find]
        rows:
          01-10: "[[chaos-portal|Chaos portal]]"
          11-50: Nothing
          51-60: Wizard's tower
          61-70: Necropolis
          71-80: Temple
          81-100: Mine
    rulings:
      - id: exploring-dice
        question: Which dice are rolled to explore?
        answer: A D100, reading 00 as 100.
        reasoning: No die is named, but the results run from 01 to 100.
        confidence: firm
      - id: exploring-once-a-year
        question: Is exploring limited to once a year for each tile, or for each player?
        answer: For each tile. Ask the GM whether an earlier year's find stays there.
        reasoning: >
          The limit is put on the tiles, not on whoever explores them. The rule does not say how long a find
          lasts.
        confidence: likely

  - id: chaos-portal
    title: Chaos portal
    also: [greater daemon, demon, warp gate]
    topics: [Exploration]
    adds: A daemon that guards some wilderness tiles.
    values:
      loss_roll: D6
      points: 100
    summary: Fight an exalted greater daemon, or lose {loss_roll} × {points} points.
    text: >
      An army that [[exploring|finds]] a Chaos portal fights an exalted greater daemon on the tabletop. Or you
      may ask the [[gm|GM]] to roll instead, and the army loses {loss_roll} × {points} points.
    card:
      numbers:
        Points lost, if you do not fight: '{loss_roll} × {points}'
      blocks: [chaos-portal]
    odds:
      - id: portal-losses
        title: Losses at a portal
        outcome: points lost
        result: loss_roll * points
    rulings:
      - id: portal-roll
        question: How many rolls does the GM make, and what if the army is smaller than the loss?
        answer: One, if you choose it in place of the battle. An army can lose no more points than it has.
        reasoning: >
          The GM's roll and the roll for losses read as the same roll, since nothing else hangs on the first.
        confidence: likely

  - id: alliances
    title: Allies and enemies
    also: [alliance, pact, treaty, teaming up]
    topics: [Diplomacy]
    adds: Who may ally, and what allies may do.
    summary: >
      Races on the same side may ally, and Ogres with anyone, if both players announce it at the start of a
      turn. Allies cross each other's land and share sieges, but not subsistence.
    text: |
      A race may ally only with its own side, since its people would overthrow a ruler who did otherwise. Ogres may ally with anyone, as one of their two special rules.

      - **Order:** Bretonnia, Dwarfs, the Empire and High Elves.
      - **Destruction:** Beastmen, Dark Elves, Vampires and Warriors of Chaos.
    card:
      text: |
        1. Check sides. Ogres may ally with anyone, and others only within their side.
        2. Both players announce it as a turn starts.

        Allies cross each other's land and may join sieges, but draw no subsistence there. Everyone else is an
        enemy.

        **Order:** Bretonnia, Dwarfs, the Empire and High Elves.

        **Destruction:** Beastmen, Dark Elves, Vampires and Warriors of Chaos.
    clauses:
      - id: announcing-an-alliance
        title: Making an alliance
        text: Both players announce it at the start of any campaign turn. Telling the [[gm|GM]] is enough.
      - id: what-allies-may-do
        title: What allies may do
        text: >
          Your [[banner|banners]] march freely across an ally's territory, without taking its tiles, and may
          join its sieges. They may not draw subsistence from its settlements.
      - id: enemies
        title: Everyone else is an enemy
        also: [secret alliance]
        text: >
          Any player who is not your ally is your enemy. Rulers may make secret pacts, but still cannot cross
          each other's land without taking it. For moving into an enemy's tile, see the second and fourth
          paragraphs of *Scouting a known tile*, on page 22.
    tables:
      - id: alliance-grid
        title: Who may ally with whom
        columns: [Race, Order races, Destruction races, Ogres]
        rows:
          Bretonnia: [yes, no, yes]
          Dwarfs: [yes, no, yes]
          Empire: [yes, no, yes]
          High Elves: [yes, no, yes]
          Beastmen: [no, yes, yes]
          Dark Elves: [no, yes, yes]
          Vampires: [no, yes, yes]
          Warriors of Chaos: [no, yes, yes]
          Ogres: [yes, yes, yes]
    checklists:
      - id: may-we-ally
        title: May we ally?
        checks:
          - ask: Are both races on the same side, or is either of them Ogres?
            see: alliance-grid
          - ask: Is it the start of a campaign turn?
            see: announcing-an-alliance
          - ask: Will both players announce it, if only to the GM?
            see: announcing-an-alliance
    odds:
      - id: race-by-race
        title: Alliances, race by race
        outcome: the two races may ally
        inputs:
          ours: rows of alliance-grid
          theirs: rows of alliance-grid
        defaults: {ours: empire, theirs: dwarfs}
        show: [ours, theirs]
        labels: {ours: Our race, theirs: Their race}
        uses: {grid: alliance-grid}
        result: >
          (grid(ours, order_races) and grid(theirs, order_races))
          or (grid(ours, destruction_races) and grid(theirs, destruction_races))
    rulings:
      - id: allies-of-allies
        question: If Ogres ally with both sides, are those two allied to each other?
        answer: No. An alliance binds only the two players who announce it.
        reasoning: Otherwise the Ogres would undo the ban on allying across sides.
        confidence: likely
      - id: secret-pacts
        question: Does a secret pact have any effect in the rules?
        answer: No. The two players are enemies for every purpose.
        reasoning: Secret allies are denied free passage, and are given nothing else.
        confidence: likely
      - id: alliance-gaps
        question: How does an alliance end, and which side is an unlisted race on?
        answer: Ask the GM.
        reasoning: The excerpt covers neither, and does not give the Ogres' other special rule.
        confidence: open
