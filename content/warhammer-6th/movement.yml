title: Movement
rules:
  - id: reverse-movement
    title: Reverse movement
    also: [moving backwards, back up, step back]
    topics: [Movement]
    adds: A short move straight backwards.
    values:
      distance: 2
    summary: >
      Move up to {distance}" straight back, with no other movement and no shooting. Wizards may still cast.
    text: >
      A unit may move straight backwards by up to {distance}". It may make no other move that turn, and may
      not shoot. A wizard in the unit may still cast spells.
    card:
      numbers:
        Straight back, up to: '{distance}"'
      blocks: [reverse-movement]
    rulings:
      - id: reversing-limits
        question: Does the distance depend on Movement or terrain, and may a unit reverse out of combat?
        answer: >
          It is {distance}" for any unit, and terrain slows it as usual. A unit in combat must use a
          [[fighting-withdrawal|fighting withdrawal]] instead.
        reasoning: The rule gives a flat distance, and lifts none of the usual limits on moving.
        confidence: likely

  - id: fire-and-flee
    title: Fire & Flee
    also: [shoot and run, charge reaction, parting shot, shoot and scoot]
    topics: [Charging, Shooting, Fleeing]
    adds: A charge reaction that combines Stand & Shoot with fleeing.
    values:
      slow_move: 6
      slow_distance: 1D6
      fast_distance: 2D6
      slow_flee: 2D6
      fast_flee: 3D6
    summary: >
      If the chargers are over half their charge move away, shoot and then flee {slow_distance}", or
      {fast_distance}" with Move over {slow_move}. If the shots halt the charge, stand.
    text: >
      A unit with missile weapons may react to a charge by shooting and then running, if the chargers are more
      than half their charge move away.
    card:
      text: |
        A unit with missile weapons may react like this if the chargers are more than half their charge move
        away.

        1. Shoot at once, by the usual rules.
        2. If that halts the charge, stand.
        3. Otherwise flee as normal, but with a die fewer.
      blocks: [flee-dice]
    clauses:
      - id: fire-and-flee-steps
        title: Firing and fleeing
        text: |
          1. Shoot at once, by the usual rules.
          2. If that halts the charge, as it may when casualties cause panic, the unit stands.
          3. Otherwise it must flee as normal, but with a die fewer: {slow_distance}" if its Move is {slow_move} or less, and {fast_distance}" if more.
      - id: rulebook-reactions
        title: The rulebook's reactions
        base game: Warhammer rulebook; checked against the transcription at 6th.whfb.app, not the printed book
        text: >
          A unit flees {slow_flee}" if its Move is {slow_move} or less, and {fast_flee}" if more.
          [[stand-and-shoot|Stand & Shoot]] needs the chargers to be over half their charge move away, and is
          at -1 to hit.
    tables:
      - id: flee-dice
        title: Distance fled
        columns: [Move, Flee, Fire & Flee]
        rows:
          Up to {slow_move}: ['{slow_flee}"', '{slow_distance}"']
          Over {slow_move}: ['{fast_flee}"', '{fast_distance}"']
    odds:
      - id: fire-and-flee-escape
        title: Getting clear of the charge
        outcome: the unit ends beyond the chargers' reach
        text: >
          The unit flees straight away from the chargers. Where the gap is too small to fire, it simply flees.
          The base game's figure is for a plain flee.
        inputs:
          gap: 4..16
          charge: [6, 8, 10, 12, 14, 16, 18, 20]
          move: 3..10
        defaults: {gap: 12, charge: 16, move: 4}
        show: [gap]
        labels: {gap: Gap in inches, charge: Their charge move, move: Our Move}
        uses: {after_firing: fire-and-flee-distance}
        steps:
          plain_flee: if move <= slow_move then slow_flee else fast_flee
        result: gap + (if gap * 2 > charge then after_firing(move) else plain_flee) > charge
        base game: gap + plain_flee > charge

      - id: fire-and-flee-distance
        title: Distance fled after firing
        outcome: inches fled
        inputs:
          move: 3..10
        defaults: {move: 4}
        show: [move]
        result: if move <= slow_move then slow_distance else fast_distance
        base game: if move <= slow_move then slow_flee else fast_flee
    rulings:
      - id: fire-and-flee-to-hit
        question: Are the shots at -1 to hit?
        answer: Yes.
        reasoning: >
          The reaction is described as Stand & Shoot joined to a flee, and that penalty is part of Stand &
          Shoot.
        confidence: likely
      - id: exactly-half-a-charge
        question: May a unit Fire & Flee from chargers exactly half their move away?
        answer: No. They are too close.
        reasoning: They must be more than half their charge move away.
        confidence: firm
      - id: fleeing-at-the-limit
        question: Does a unit with Move {slow_move} count as slow or fast?
        answer: Slow. It flees {slow_distance}" after firing.
        reasoning: Only a Move of more than {slow_move} earns the extra die.
        confidence: firm

  - id: shieldwall
    title: Shieldwall
    also: [lock shields, shields up]
    topics: [Formations, Shooting, Close combat]
    adds: A defensive formation for infantry with shields.
    values:
      penalty: 1
    summary: >
      Foot with shields may form a shieldwall instead of moving. Attacks from the front are at -{penalty} to
      hit until it moves or loses a round.
    text: >
      A unit on foot with shields may form a shieldwall instead of moving. All enemy shooting and close combat
      attacks from its front are then at -{penalty} to hit. Characters on foot in the unit are protected too.
    card:
      text: |
        1. Instead of moving, a unit on foot with shields forms a shieldwall.
        2. Shooting and close combat attacks from its front are at -{penalty} to hit, against its characters
           on foot too.
        3. It lasts until the unit loses a round of close combat or moves, even by giving ground.
      blocks: [shieldwall-odds]
    clauses:
      - id: losing-the-shieldwall
        title: When the wall breaks
        text: >
          The shieldwall lasts until the unit loses a round of close combat or moves, even by
          [[giving-ground|giving ground]].
    odds:
      - id: shieldwall-odds
        title: Hitting a shieldwall
        outcome: one attack hits
        text: >
          The row for a 6 is for close combat only. A shot that needs more than 6 follows the rulebook, which
          we have not checked.
        inputs:
          needed: 2..6
          sixes: readings of shieldwall-sixes
        defaults: {needed: 4}
        show: [needed]
        labels: {needed: Usual score to hit, sixes: Sixes}
        steps:
          roll: D6
        result: roll - penalty >= needed or (roll = 6 and sixes = hits)
        base game: roll >= needed

      - id: shieldwall-hits
        title: Hits on a shieldwall
        outcome: hits
        inputs:
          attacks: 1..12
          needed: 2..6
        defaults: {attacks: 6, needed: 4}
        show: [needed]
        labels: {needed: Usual score to hit}
        uses: {lands: shieldwall-odds}
        result: count(attacks, lands(needed))
        base game: count(attacks, D6 >= needed)
    rulings:
      - id: shieldwall-and-giving-ground
        question: Does a shieldwall survive giving ground, or pushing forward?
        answer: No. Either ends it.
        reasoning: >
          Both are moves, and a unit gives ground only after losing a round, which has ended the shieldwall
          already.
        confidence: firm
      - id: forming-a-shieldwall
        question: May a unit form a shieldwall in combat, or while using two-handed weapons?
        answer: No. It must be unengaged, and using its shields. Forming the wall does not count as moving.
        reasoning: It takes the place of a move, so the unit must be free to make one.
        confidence: likely
      - id: shieldwall-and-automatic-hits
        question: Does a shieldwall protect against automatic hits, such as a Stomp?
        answer: No.
        reasoning: It changes the roll to hit, and they make none.
        confidence: likely
      - id: shieldwall-sixes
        question: Can a close combat attack that needed a 6 still hit a shieldwall?
        answer: Yes. A natural 6 hits.
        reasoning: The rule does not say. Without this, some attackers could not touch the unit at all.
        confidence: open
        readings:
          hits: A natural 6 always hits
          misses: A natural 6 can miss
