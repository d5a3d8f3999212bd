title: Ground
text: >
  The Empire is plain, forest and farmland, growing hillier towards the mountains. Sort each piece of scenery
  into one of four classes, taking these lists as a guide.
rules:
  - id: open-ground
    title: Open ground
    also: [open terrain, normal movement, full speed]
    topics: [Movement, Open ground, Hills, Bridges and fords]
    adds: A list of the countryside that counts as open ground.
    summary: Full speed over bare fields, low hills, bridges, fords, steps and ladders.
    text: |
      Open ground does not slow a model. It includes:

      - fields that lie fallow or have no crop yet
      - low, open hills
      - bridges and fords
      - steps and ladders, up or down
      - [[light-woodland|light woodland]]
    card:
      blocks: [open-ground]
      own cards: [ground-classes]
    tables:
      - id: ground-classes
        title: The four classes of ground
        columns: [Ground, Speed, Examples]
        rows:
          "[[open-ground|Open]]": [Full, "Bare fields, low hills, bridges, fords, steps, light woodland"]
          "[[difficult-ground|Difficult]]": [Half, "Streams, rocky ground, crops, ruins, marsh, woods, indoors"]
          "[[very-difficult-ground|Very difficult]]": ["Quarter, no charging", "Rivers, swamp, hedges, thickets"]
          "[[impassable-terrain|Impassable]]": ["None; out of action if forced in", "Tall rocks, deep rivers, lakes"]
      - id: move-distances
        title: Inches covered in one move
        text: >
          By [[swimming-speed|our ruling]], a swimmer's rate replaces the terrain's. An [[aquatic|aquatic]]
          model is not slowed by a river, and has its full move up a slow one.
        columns: [Movement, Difficult, Very difficult, Downstream, Up a slow river]
        rows:
          3: [1½", ¾", 6", ¾"]
          4: [2", 1", 8", 1"]
          5: [2½", 1¼", 10", 1¼"]
          6: [3", 1½", 12", 1½"]
          8: [4", 2", 16", 2"]
    rulings:
      - id: fords-are-open
        question: Is a ford open ground, when all rivers are at least difficult?
        answer: Yes. Cross a ford at full speed.
        reasoning: Fords are named as open ground, and that outweighs the general rule for [[rivers|rivers]].
        confidence: firm

  - id: difficult-ground
    title: Difficult ground
    also: [difficult terrain, rough ground, rubble, half movement]
    topics: [Movement, Difficult ground]
    adds: Half speed in streams, crops, ruins, marsh and woods.
    values:
      river_width: 4
    summary: Half speed through streams, rocky ground, crops, ruins, marsh and woods.
    text: |
      Difficult ground slows a model to half speed. It includes:

      - streams, meaning running water narrower than {river_width}"
      - rocky ground
      - fields of standing crops
      - abandoned ruins
      - marshy ground
      - [[woods|woods]]
      - [[clutter|the inside of a building]]
    card: [difficult-ground]

  - id: very-difficult-ground
    title: Very difficult ground
    also: [very difficult terrain, bushes, quarter movement]
    topics: [Movement, Difficult ground, Charging, Walls and hedges]
    adds: Quarter speed and no charging in rivers, swamps, hedges and thickets.
    summary: Quarter speed and no charging in rivers, swamps, hedges and thickets.
    text: |
      Very difficult ground slows a model to a quarter of its speed, and it may not charge. It includes:

      - [[rivers|rivers]], meaning running water at least {difficult-ground.river_width}" wide
      - [[swamps|swamp and deep marsh]]
      - hedges and thickets
    card: [very-difficult-ground, leaping-barriers]
    clauses:
      - id: leaping-barriers
        title: Leaping low barriers
        base game: Mordheim rulebook; checked against a fan transcription, not the printed book
        text: A model leaps a barrier under 1" high with no loss of movement.
    rulings:
      - id: leaping-hedges
        question: Can a model still leap a low hedge?
        answer: Yes, if it is under 1" high. A taller hedge is very difficult ground.
        reasoning: >
          Nothing here withdraws the [[leaping-barriers|free leap]], and this way both rules have hedges to
          apply to.
        confidence: likely

  - id: impassable-terrain
    title: Impassable terrain
    also: [cliffs, crags, no-go terrain]
    topics: [Movement, Impassable terrain, Water]
    adds: A warrior forced into impassable terrain is out of action.
    summary: No model may enter tall rocks, deep rivers or lakes. One forced in is out of action.
    text: |
      No model may move through impassable terrain. A warrior who is forced into it, by any means, is
      [[out-of-action|out of action]]. It includes:

      - tall outcrops of rock
      - deep rivers and lakes
    card: [impassable-terrain]
    rulings:
      - id: water-depths
        question: If deep water is impassable, where do models swim?
        answer: >
          Before the game, agree that each stretch of water is shallow, swimmable or impassable. The rules for
          [[swimming|swimming]] and for [[armour-in-deep-water|armour in deep water]] apply to the middle
          depth.
        reasoning: >
          The rules sort water by width and never define a depth. Yet they have models wading, swimming and
          lost outright, which takes three depths. Running water exactly {difficult-ground.river_width}" wide
          is a river.
        confidence: likely
