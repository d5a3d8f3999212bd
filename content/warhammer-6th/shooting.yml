title: Shooting
rules:
  - id: volley-fire
    title: Volley fire
    also: [shooting in two ranks, archers, second rank shooting]
    topics: [Shooting, Hills]
    adds: Shooting from the second rank with bows and crossbows.
    values:
      ranks: 2
      hill_ranks: 3
    summary: >
      Bows and crossbows that have not moved may shoot in {ranks} ranks, or {hill_ranks} on a hill, but not as
      a charge reaction. Measure range from each rank.
    text: >
      A unit with bows or crossbows of any kind may volley instead of shooting normally. It shoots in {ranks}
      full ranks, or in {hill_ranks} if it is on a hill.
    card:
      text: |
        Bows and crossbows of any kind may volley.

        1. The unit must not have moved this turn, or be reacting to a charge.
        2. Measure range from the front of each rank that shoots. A rear rank may be out of range.
      numbers:
        Ranks that shoot: '{ranks}'
        On a hill: '{hill_ranks}'
    clauses:
      - id: volley-range
        title: Range
        text: >
          Measure from the front of each rank that shoots. A rear rank may be out of range when the first is
          not.
      - id: when-not-to-volley
        title: When a unit cannot volley
        text: >
          A unit cannot volley if it has moved this turn, or when it reacts to a charge with
          [[stand-and-shoot|Stand & Shoot]] or [[fire-and-flee|Fire & Flee]].
    odds:
      - id: volley-shots
        title: Models that shoot in a volley
        outcome: models shooting
        inputs:
          width: 3..10
          ground: [level, hill]
          models: 5..30
        defaults: {width: 5, ground: level, models: 20}
        show: [width, ground]
        labels: {width: Models wide, models: Models in the unit}
        result: min(models, width * (if ground = hill then hill_ranks else ranks))
    rulings:
      - id: volley-front-rank
        question: Does the front rank shoot in a volley too?
        answer: Yes.
        reasoning: The rule compares the front rank's range with the others', so it must be shooting.
        confidence: firm
      - id: volley-weapons
        question: May repeater crossbows or handguns volley?
        answer: Repeater crossbows may. Handguns may not.
        reasoning: The rule lists every kind of bow and crossbow, and nothing else.
        confidence: firm
      - id: volley-line-of-sight
        question: Does a model in a rear rank need its own line of sight?
        answer: No. It uses that of the model in front.
        reasoning: Otherwise its own front rank would block it, and no volley could be fired on level ground.
        confidence: likely
