title: The turn
rules:
  - id: opposed-rolls
    title: Opposed rolls
    also: [Fortitude roll, defence roll, resist roll, wound chart]
    topics: [Wounds, Tests]
    drops: The Opposed Roll Table, for melee and missile attacks.
    summary: >
      D10 + Strength for each hit, against one D10 + Fortitude for the whole attack. Ties go to the attacker.
    text: >
      Attacks no longer use the Opposed Roll Table. Instead the defender rolls too, setting a D10 plus
      [[fortitude|Fortitude]] against the attacker's D10 plus [[strength|Strength]]. See
      [[missile-attacks|missile attacks]] and [[melee-attacks|melee attacks]].
    card:
      text: |
        1. For each hit, the attacker rolls D10 + Strength.
        2. The defender rolls one D10 + Fortitude for the whole attack.
        3. Ties go to the attacker.

        The Opposed Roll Table is not used.
      blocks: [opposed-odds]
    clauses:
      - id: later-version
        title: The author's later version
        text: >
          A [post of 31 October 2014](http://londonbymidnight.blogspot.com/2014/10/) takes the Fortitude roll
          out again. It brings back the Opposed Roll Table and the Combat Phase, and returns to the rulebook's
          melee with [[combat|Combat]] added.
    odds:
      - id: opposed-odds
        title: Beating the Fortitude roll
        outcome: the hit gets through
        inputs:
          lead: -5..5
        defaults: {lead: 0}
        show: [lead]
        labels: {lead: Strength less Fortitude}
        result: D10 + lead >= D10
    rulings:
      - id: which-version
        question: Are these house rules still current?
        answer: >
          No. Agree before the game whether you are playing this version or [[later-version|the later one]].
        reasoning: The author had not played them when they were posted, and revised them within the month.
        confidence: firm
      - id: opposed-ties
        question: Who wins a tie between Strength and Fortitude?
        answer: The attacker.
        reasoning: Both kinds of attack succeed on a total that equals the defender's.
        confidence: firm
      - id: opposed-table-elsewhere
        question: Is the Opposed Roll Table gone altogether?
        answer: No. Use it wherever the rulebook calls for it, except in attacks.
        reasoning: It is dropped for melee and missile attacks by name, and for nothing else.
        confidence: firm

  - id: turn-sequence
    title: Turn sequence
    also: [phases, order of play]
    topics: [Turn order]
    drops: The Combat Phase.
    summary: There is no Combat Phase. Melee is fought in the Action Phase.
    text: The Combat Phase is gone, and [[melee-attacks|melee]] moves into the Action Phase.
    card: [turn-sequence, turn-steps, rulebook-phases]
    clauses:
      - id: turn-steps
        title: The phases of a turn
        text: |
          1. **Maintenance.**
          2. **Initiative.** The winner chooses who starts.
          3. **Action.** Models move, shoot and fight.
      - id: rulebook-phases
        title: The rulebook's phases
        base game: West Wind's quick-start rules; checked against an online copy, not the printed book
        text: A turn runs Maintenance, Initiative, Action, Combat. The game is played with ten-sided dice.
    rulings:
      - id: striking-back
        question: Does the defender strike back in melee?
        answer: Not at once. A model attacks only in its own [[activation|activation]].
        reasoning: Melee is now part of the Action Phase, and the defender's only roll in it is for Fortitude.
        confidence: likely
      - id: leaving-melee
        question: May a model leave a melee, or shoot into one?
        answer: These rules do not say. Settle both before the game.
        reasoning: They remove the Combat Phase without covering either case.
        confidence: open

  - id: initiative
    title: Initiative phase
    also: [alternate activations, who goes first, IGOUGO, taking turns]
    topics: [Turn order]
    replaces: Moving one whole side and then the other.
    summary: >
      The winner chooses who starts. Players then activate one model each in turn, until all have acted.
    text: Players no longer move a whole side at a time. They alternate, one [[activation|activation]] each.
    card: [activation-order, initiative-ties]
    clauses:
      - id: activation-order
        title: Order of activation
        text: |
          1. Whoever wins the initiative chooses which player starts.
          2. That player activates one model.
          3. The opponent activates one model.
          4. Keep alternating until every model has acted.
      - id: initiative-ties
        title: Tied initiative
        base game: West Wind's quick-start rules; checked against an online copy, not the printed book
        text: A tie goes to the player who did not have the initiative last turn.
    rulings:
      - id: unequal-numbers
        question: What if one side has more models, and may a player pass?
        answer: >
          When one side has finished, the other activates the rest of its models in a row. Nobody may pass.
        reasoning: Every model must be activated, and the rule offers no pass.
        confidence: likely

  - id: engagement
    title: Moving into combat
    also: [engaged, one inch rule, engagement range, base contact, locked in melee]
    topics: [Movement, Close combat]
    drops: The rule that keeps models {range}" apart.
    values:
      range: 1
    summary: A model may move within {range}" of an enemy. The two are then engaged.
    text: >
      Models need no longer keep their distance. One may move within {range}" of an enemy, and they are then
      engaged in hand-to-hand combat.
    card: [engagement]
    rulings:
      - id: walking-into-melee
        question: May a model that walks within {range}" attack, and must a charge reach base contact?
        answer: >
          It may attack, without the +{charge.bonus} for [[charge|charging]]. A charge too need only end
          within {range}".
        reasoning: That distance is enough to engage, and nothing asks for bases to touch.
        confidence: likely

  - id: charge
    title: Charge
    also: [charge bonus, charge distance]
    topics: [Charging, Movement, Close combat]
    amends: A charge ends in an immediate melee attack.
    values:
      bonus: 2
    summary: Move at double rate, then make a melee attack at +{bonus}.
    text: >
      A charging model moves at twice its base rate. At the end of the move it makes a
      [[melee-attacks|melee attack]] with a bonus of +{bonus}.
    card:
      numbers:
        Move: Double
        Attack bonus: +{bonus}
      blocks: [charge]
    odds:
      - id: charge-odds
        title: What a charge is worth
        outcome: the attack earns at least one wound die
        inputs:
          dice: 1..4
          approach: [standing, charging]
          combat: 2..6
          strength: 2..6
          fortitude: 2..6
          counted: readings of charge-bonus-once
        defaults: {dice: 2, approach: charging, combat: 3, strength: 3, fortitude: 3}
        show: [dice, approach]
        labels: {dice: Attack dice, counted: The bonus}
        uses: {hits: hit-odds}
        steps:
          modifier: if approach = standing then 0 else if counted = once then bonus else bonus * 2
          landed: count(dice, hits(combat, modifier))
          defence: D10 + fortitude
        result: count(landed, D10 + strength >= defence) >= 1
    rulings:
      - id: charge-bonus-once
        question: Is this +{bonus} on top of the +{bonus} in the combat modifiers, and does it add to Strength?
        answer: No to both. It is one bonus, and applies only to the rolls to hit.
        reasoning: >
          The [[combat-modifiers|combat modifiers]] list the same bonus again, and they are applied when
          rolling to hit.
        confidence: firm
        readings:
          once: The charge bonus counts once
          twice: The charge bonus counts twice
