title: The map
rules:
  - id: independent-empires
    title: Independent empires
    also: [neutrals, diplomacy, envoy, minor kingdoms]
    topics: [Diplomacy]
    adds: Winning a whole group of independent provinces with one mission.
    summary: >
      Send a mission to a group of independent provinces next to you. If the diplomacy roll succeeds, you take
      them all.
    text: >
      Independent provinces that touch one another form one independent empire. You may send a
      [[prices|diplomatic mission]] to any that borders your territory. If the diplomacy roll succeeds, you
      gain every province in it. The excerpt gives neither that roll nor the one for an independent's
      defenders.
    card: [independent-empires]

  - id: lost-city
    title: The Lost City
    also: [Lost City of the Old Ones, magic items]
    topics: [Diplomacy, Economy, Sieges]
    adds: A unique city at the centre of the map.
    values:
      crowns: 4
    summary: >
      Pays {crowns} crowns, counts as a capital for victory, and lets you buy magic items. It must be taken by
      force. It is no place to retreat to, and no help when besieged.
    text: >
      In the middle of the map stands the Lost City of the Old Ones, an independent like no other. It is
      [[razed|razed]], and holds a [[storm-reroll|wizard's tower]].
    card:
      text: |
        A razed independent in the middle of the map, with a wizard's tower.

        - **Taking it:** only by force. Its defenders are always the same strong force.
        - **Holding it:** it pays {crowns} crowns, counts as a capital for victory, and lets you buy magic
          items.
        - **No refuge:** you cannot retreat into it, and it is no help when you are besieged.
    clauses:
      - id: holding-the-lost-city
        title: Holding the Lost City
        text: >
          It pays {crowns} [[crown|crowns]], razed though it is, and counts as a capital towards winning the
          game. Its controller may buy magic items, which is otherwise forbidden.
      - id: taking-the-lost-city
        title: Taking the Lost City
        text: >
          Diplomacy cannot win it. Its defenders are not rolled each turn, but are always the same strong
          force: more than an independent city gets on a roll of 5, and less than on a 6.
      - id: no-refuge-in-the-lost-city
        title: No refuge
        text: You cannot retreat into it as you would a normal city, and it is no help when you are besieged.
    rulings:
      - id: lost-city-income
        question: Does the Lost City pay once as a capital and again as itself?
        answer: No. It pays {crowns} crowns in all, and is one of the {revenue.capitals} capitals.
        reasoning: >
          Nine races and the Lost City make up the number. Its own rule is there to override the one that
          razed settlements pay nothing. The excerpt does not say how many capitals win the game.
        confidence: likely
      - id: lost-city-stands-alone
        question: Is the Lost City part of a neighbouring independent empire?
        answer: No. It stands alone, with a garrison set by the GM.
        reasoning: >
          A mission wins the whole of an [[independent-empires|independent empire]], and this city cannot be
          won that way.
        confidence: likely

  - id: island-links
    title: Island links
    also: [straits, causeway, land bridge, island crossing]
    topics: [Water, Movement]
    adds: Two tiles that join the islands.
    summary: Tiles H14 and C10 link the islands. Cross them as rivers.
    text: Two tiles, H14 and C10, link the islands. A [[banner|banner]] crosses them as it would a river.
    card: [island-links]
    rulings:
      - id: island-links-in-winter
        question: May a route to winter quarters use an island link?
        answer: Only if it is bridged.
        reasoning: The links count as rivers, and a river with no bridge blocks the [[route-home|route home]].
        confidence: likely

  - id: storm-of-magic
    title: Storm of magic
    also: [magic storm]
    topics: [Magic]
    adds: A storm that wanders the map.
    values:
      turn: 3
    summary: >
      The storm moves as the season starts, after turn {turn} and as the season ends. A wizard's tower can
      force a reroll.
    text: >
      The storm of magic moves three times a year: when the campaign season starts, at the end of turn {turn},
      and when the season ends.
    card: [storm-of-magic, storm-reroll]
    clauses:
      - id: storm-reroll
        title: Wizards' towers
        text: A player who controls a wizard's tower may have the storm's movement rolled again.
    rulings:
      - id: storm-movement
        question: Where does the storm go, and what does it do?
        answer: Ask the GM.
        reasoning: The excerpt gives no direction, distance or effect.
        confidence: open
      - id: several-towers
        question: Do several towers give several rerolls?
        answer: No. Each move of the storm may be rerolled once.
        reasoning: The rule does not cover it, and one reroll keeps rival towers from undoing each other.
        confidence: open

  - id: rules-held-elsewhere
    title: Rules held elsewhere
    summary: The pages that these rules point to, none of which we hold.
    text: >
      These rules lean on others that are not in the excerpt. We do not hold them, and have not guessed at
      them.
    card: [rules-held-elsewhere, page-references]
    tables:
      - id: page-references
        title: Where to look
        columns: [For, See]
        rows:
          "[[enemies|Entering an enemy's tile]]": Page 22, paragraphs 2 and 4
          "[[winter-retreat|The winter retreat table]]": Page 39
          "[[revenue|Basic revenue]]": Page 42
          "[[sieges-in-winter|Sustaining sieges]]": Page 47
          "[[great-walls|Great walls]]": "*Citadel Journal* 5, pages 21–22"
          "[[exploring|Wilderness finds]]": "*White Dwarf*, issue not given"
          Route, diplomacy and defender rolls: No page given
