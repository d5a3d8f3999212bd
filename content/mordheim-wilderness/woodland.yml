title: Woods
text: >
  Warbands keep out of the deep forest, so small copses and clumps of trees are all the scenery that you need.
rules:
  - id: woods
    title: Woods
    also: [forest, trees, visibility]
    topics: [Woods, Line of sight, Shooting, Charging]
    adds: Woods block sight and halve movement.
    values:
      sight: 2
    summary: Half speed. Models see {sight}" into or out of a wood, and never right through one.
    text: >
      Woods are [[difficult-ground|difficult ground]], so models cross them at half speed. Unless the scenario
      says, agree before the game whether each [[stand-of-trees|stand of trees]] is [[dense-woodland|dense]]
      or [[light-woodland|light]].
    card:
      text: |
        - Agree before the game whether each wood is dense or light, unless the scenario says.
        - Nobody sees right through a wood, however thin it is.
        - Inside one, a model sees and is seen up to {sight}". That far, both sides shoot and charge freely.
        - Beyond that, charging takes the usual test for an unseen enemy.
      numbers:
        Speed: Half
        Sight in or out: '{sight}"'
    clauses:
      - id: woods-block-sight
        title: Seeing through a wood
        text: >
          A wood blocks line of sight, however thin it is. Two models on opposite sides of it, neither of
          them inside, cannot see each other through even 1" of trees.
      - id: sight-in-woods
        title: Seeing into and out of a wood
        text: >
          A model inside a wood sees, and is seen, up to {sight}". Within that distance it may shoot and
          charge freely, and enemies may do the same to it.
      - id: charging-through-woods
        title: Charging an enemy hidden by trees
        text: >
          With more than {sight}" of wood in the way, a model may still take the usual test to
          [[unseen-charges|charge an unseen enemy]].
      - id: unseen-charges
        title: Charging an unseen enemy
        base game: Mordheim rulebook; checked against a fan transcription, not the printed book
        text: A model may charge an unseen enemy within 4" if it passes an [[initiative|Initiative]] test.
    rulings:
      - id: measuring-sight-in-woods
        question: Is the limit {sight}" between the models, or {sight}" of wood?
        answer: It is {sight}" of wood. Open ground between the models does not count towards it.
        reasoning: >
          The original first speaks of the distance between the models, but its last word on the matter, on
          unseen charges, measures the wood between them.
        confidence: likely

  - id: dense-woodland
    title: Dense woodland
    also: [thick forest, heavy woods]
    topics: [Woods, Line of sight, Cavalry]
    adds: Riders must dismount to enter dense woodland.
    summary: Difficult ground, with sight limited to {woods.sight}". Riders must dismount to enter.
    text: >
      The [[stand-of-trees|stand of trees]] marks an area of thick forest, and follows the rules for
      [[woods|woods]] (page 13 of *The Empire in Flames*). It is [[difficult-ground|difficult ground]], and
      sight is limited to {woods.sight}".
    card: [dense-woodland, mounts-in-dense-woodland]
    clauses:
      - id: mounts-in-dense-woodland
        title: Mounted models
        text: A rider must dismount to enter dense woodland.
    rulings:
      - id: mounts-in-woods
        question: Must a rider dismount for a wood that is not called dense or light?
        answer: Yes. Plain woods are dense woodland.
        reasoning: >
          The rule for dense woodland says that it is the kind of wood that the earlier rules describe.
        confidence: firm

  - id: light-woodland
    title: Light woodland
    also: [wysiwyg, sparse trees, light woods, what you see is what you get, open forest]
    topics: [Woods, Line of sight, Cavalry]
    adds: Light woodland, which is open ground with true line of sight.
    summary: Open ground. Only the model trees block sight, and riders may stay mounted.
    text: >
      What you see is what you get: four model trees are four trees. Get down to the model's eye level to
      judge whether they block its line of sight. Light woodland is [[open-ground|open ground]], and riders
      may enter it mounted.
    card: [light-woodland]
    rulings:
      - id: light-woodland-speed
        question: Does light woodland slow a model, as all woods are said to?
        answer: No. It is open ground.
        reasoning: >
          Light woodland is the later and more specific rule, so it wins over the one for [[woods|woods]].
        confidence: firm
