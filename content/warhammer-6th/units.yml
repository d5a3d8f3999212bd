title: Units
rules:
  - id: monstrous-infantry
    title: Monstrous infantry
    also: [Ogres, Trolls, Minotaurs, MI]
    topics: [Monsters]
    adds: The monstrous infantry troop type.
    summary: >
      Ogres, Trolls, Minotaurs and the like are infantry that can Stomp. A unit of nothing else ranks up
      {monstrous-ranks.width} wide.
    text: >
      Trolls, Ogres, Minotaurs and their like have a man's shape and two or three times his size, and fight on
      foot. They follow the rules for infantry, and also have [[stomp|Stomp]] and
      [[monstrous-ranks|monstrous ranks]].

  - id: stomp
    title: Stomp!
    also: [trample]
    topics: [Monsters, Close combat]
    adds: An extra automatic hit for monstrous troops.
    values:
      hits: 1
      even: 4
      easiest: 2
      hardest: 6
      widest_gap: 3
    summary: >
      Monstrous troops also deal {hits} automatic hit at their own Strength, striking last, to one unit of
      infantry, war beasts or swarms in contact.
    text: >
      Besides its other close combat attacks, the model may Stomp one enemy unit of infantry, war beasts or
      swarms that is in base contact with it. The unit takes {hits} automatic hit at the model's Strength. A
      Stomp [[always-strikes-last|Always Strikes Last]].
    card:
      text: |
        1. Pick one enemy unit of infantry, war beasts or swarms in base contact.
        2. Striking last, deal it {hits} automatic hit at the model's Strength. This is besides the model's
           other attacks.
      blocks: [stomp-wounds]
    clauses:
      - id: rolling-to-wound
        title: Rolling to wound
        base game: Warhammer rulebook; checked against the transcription at 6th.whfb.app, not the printed book
        text: >
          A hit wounds on a D6 roll of {even}+ if Strength equals Toughness. Each point between them shifts
          that by one, as far as {easiest}+ or {hardest}. If Toughness is more than {widest_gap} points
          higher, the hit cannot wound.
    odds:
      - id: stomp-wounds
        title: Wounds from Stomping
        outcome: wounds, before armour saves
        inputs:
          models: 1..5
          strength: 3..7
          toughness: 2..6
          stomping: readings of stomps-per-unit
        defaults: {models: 3, strength: 4, toughness: 3}
        show: [models]
        labels: {models: Models in contact, toughness: Target's Toughness, stomping: Stomps}
        steps:
          stomps: if stomping = each_model then models * hits else hits
          needed: min(max(even + toughness - strength, easiest), hardest)
        result: if toughness - strength > widest_gap then 0 else count(stomps, D6 >= needed)
    rulings:
      - id: stomps-per-unit
        question: Does every model Stomp, or the unit once?
        answer: Every model that is in base contact with a target.
        reasoning: The rule belongs to the model, and needs that model to be in contact.
        confidence: likely
        readings:
          each-model: One for each model in contact
          one: One for the unit
      - id: stomp-strength
        question: Which Strength does a Stomp use?
        answer: The model's own, with no bonus for weapons. Monstrous cavalry use the mount's.
        reasoning: A Stomp is the creature's weight, not a blow from anything that it or its rider holds.
        confidence: likely
      - id: stomp-targets
        question: What cannot be Stomped?
        answer: Cavalry, monstrous units, chariots and monsters.
        reasoning: >
          The troop types named come from 8th edition and are not defined here. These are the ones that they
          leave out.
        confidence: likely
      - id: stomp-order
        question: Does a Stomp come before or after great weapons?
        answer: After. It comes last of all.
        reasoning: Always Strikes Last is not defined in these rules, so we take it at its word.
        confidence: likely

  - id: monstrous-ranks
    title: Monstrous ranks
    also: [Ogre ranks, Troll ranks, three wide]
    topics: [Monsters, Formations]
    amends: The width of a rank, for monstrous infantry.
    values:
      width: 3
    summary: A unit of nothing but monstrous infantry needs only {width} models to a rank.
    text: >
      In a unit made up wholly of [[monstrous-infantry|monstrous infantry]], {width} models make a rank. Use
      that number wherever a rule asks for a rank of {extra-ranks.large_width} or {extra-ranks.small_width},
      as it does for the [[extra-ranks|rank bonus]].
    card:
      numbers:
        Models to a rank: '{width}'
      blocks: [monstrous-ranks]
    rulings:
      - id: characters-in-monstrous-units
        question: Does a unit keep its narrow ranks when a man-sized character joins it?
        answer: No.
        reasoning: It is no longer made up wholly of monstrous models.
        confidence: likely

  - id: monstrous-cavalry
    title: Monstrous cavalry
    also: [monstrous mounts, MC]
    topics: [Monsters, Cavalry]
    adds: The monstrous cavalry troop type.
    summary: >
      Monstrous cavalry use the higher Toughness and Wounds of rider and mount, and have Stomp and monstrous
      ranks.
    text: >
      Riders on monstrous beasts follow all the rules for cavalry, with one exception: the model uses its
      highest Toughness and Wounds, and not simply the rider's. These will often be the mount's. Like
      [[monstrous-infantry|monstrous infantry]], they have [[stomp|Stomp]] and
      [[monstrous-ranks|monstrous ranks]].
    card: [monstrous-cavalry]
    rulings:
      - id: best-toughness-and-wounds
        question: May Toughness come from the rider and Wounds from the mount?
        answer: Yes. Take the higher of each separately.
        reasoning: The rule asks for the highest values that the model has, not for the better profile.
        confidence: likely
      - id: ridden-monsters
        question: Is a character on a monster now monstrous cavalry?
        answer: No. Ridden monsters keep their own rules.
        reasoning: This rule changes the cavalry rules, which ridden monsters do not use.
        confidence: likely
