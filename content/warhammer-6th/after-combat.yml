title: After a round of combat
rules:
  - id: insane-courage
    title: Insane Courage
    also: [snake eyes, double ones, morale, automatic pass]
    topics: [Close combat, Leadership, Fleeing]
    amends: A Break test is always passed on a double {double}.
    values:
      double: 1
    summary: A double {double} always passes a Break test.
    text: >
      A unit that rolls a double {double} for its [[taking-a-break-test|Break test]] holds, however badly it
      lost the combat.
    card:
      text: A unit that rolls a double {double} for its Break test holds, however badly it lost the combat.
      blocks: [holding-odds]
    clauses:
      - id: taking-a-break-test
        title: Break tests
        base game: Warhammer rulebook; checked against the transcription at 6th.whfb.app, not the printed book
        text: >
          The losing unit rolls 2D6 and adds the margin that it lost by. If the total is above its
          [[leadership|Leadership]], it breaks. No roll always passes.
      - id: outnumbered-by-fear
        title: Beaten by a feared enemy
        base game: >
          Warhammer rulebook; checked against the transcription at redelf.narod.ru, not the printed book
        text: A unit that is beaten and outnumbered by an enemy that it fears breaks without taking a test.
    odds:
      - id: break-test
        title: Passing a Break test
        outcome: the unit holds
        inputs:
          leadership: 2..10
          lost_by: 0..10
        defaults: {leadership: 7, lost_by: 3}
        show: [lost_by, leadership]
        steps:
          first: D6
          second: D6
          passed: first + second + lost_by <= leadership
        result: passed or (first = double and second = double)
        base game: passed

      - id: holding-odds
        title: Holding, by the score needed
        outcome: the unit holds
        inputs:
          needed: 1..10
        defaults: {needed: 5}
        show: [needed]
        labels: {needed: Leadership less the margin}
        uses: {holds: break-test}
        result: holds(leadership = 10, lost_by = 10 - needed)

      - id: fear-odds
        title: Holding against a feared enemy
        outcome: the beaten and outnumbered unit holds
        inputs:
          courage: readings of courage-and-fear
        labels: {courage: Insane Courage}
        result: courage = applies and D6 = double and D6 = double
    rulings:
      - id: courage-and-fear
        question: Can Insane Courage save a unit that is beaten and outnumbered by an enemy that it fears?
        answer: No. It breaks without a test, so it never rolls.
        reasoning: >
          That is the letter of 6th edition. But 7th edition, which also has Insane Courage, does let the unit
          roll for it, and you may prefer that.
        confidence: open
        readings:
          no-roll: Does not apply, as there is no test
          applies: Applies, as in 7th edition
      - id: courage-on-other-tests
        question: Does a double {double} pass Panic or other Leadership tests?
        answer: Not by this rule. It covers Break tests alone.
        reasoning: No other test is named.
        confidence: firm

  - id: push-forward
    title: Push forward and give ground
    also: [push back, shove, drive back, follow up]
    topics: [Close combat, Movement]
    adds: The winner of a round may push a loser that holds.
    values:
      distance: D3
    summary: >
      If the loser holds, a winner on foot with at least its size and Unit Strength may push it back
      {distance}", in a fight that is front to front and not between two single models. Frenzied, Stubborn,
      Unbreakable and Undead units never give ground.
    text: >
      When a beaten unit passes its [[taking-a-break-test|Break test]], the winner may push forward, provided
      that its [[unit-strength|Unit Strength]] is at least the loser's. The loser must then give ground.
    card:
      text: |
        If the loser holds, the winner may push when:

        - it is on foot, and at least the loser's size and Unit Strength
        - all fight front to front, and are not just two single models
        - the loser is not Frenzied, Stubborn, Unbreakable or Undead.

        1. Move the loser {distance}" back. It stops at a unit, or at terrain that would break its formation.
        2. Align the winner, and move it into contact. It may not lap round this turn.
    clauses:
      - id: giving-ground
        title: Giving ground
        text: |
          1. Move the loser {distance}" backwards.
          2. Align the winner, and move it forward into base contact again.
      - id: pushing-front-to-front
        title: Front to front only
        text: >
          Every unit in the combat must be facing its enemy's front. A flanked unit cannot give ground, so a
          unit on its flank cannot push.
      - id: pushing-and-lapping
        title: No lapping round
        text: A unit that pushes forward may not [[lapping-round|lap round]] in the same turn.
      - id: pushing-and-size
        title: Size
        text: >
          Only a unit on foot may push, and only an enemy of about its own size or smaller. Men, Orcs, Goblins
          and Dwarfs may all push one another. Ogres and Trolls may push any of them.
      - id: pushing-single-models
        title: Single models
        text: When one single model fights another, neither pushes nor gives ground, whatever their sizes.
      - id: room-to-give-ground
        title: Room to give ground
        text: >
          A unit never gives ground into another unit. It also stops where woods, water, buildings, cliffs or
          the like would break its formation.
      - id: never-giving-ground
        title: Troops that never give ground
        text: Frenzied, Stubborn, Unbreakable and Undead units never give ground. They may still push forward.
    checklists:
      - id: may-i-push
        title: May I push forward?
        checks:
          - ask: Did your unit win the round?
          - ask: Did the enemy pass its Break test?
          - ask: Is your Unit Strength at least the enemy's?
          - ask: Is every unit fighting front to front?
            see: pushing-front-to-front
          - ask: Is your unit on foot?
            see: pushing-and-size
          - ask: Are your models about the enemy's size, or larger?
            see: pushing-and-size
          - ask: Is it one single model against another?
            needs: no
            see: pushing-single-models
          - ask: Is the enemy Frenzied, Stubborn, Unbreakable or Undead?
            needs: no
            see: never-giving-ground
          - ask: Has the enemy room behind it?
            see: room-to-give-ground
          - ask: Is your unit lapping round this turn?
            needs: no
            see: pushing-and-lapping
    odds:
      - id: ground-given
        title: Ground given
        outcome: inches given
        result: distance
    rulings:
      - id: after-combat-order
        question: Which comes first after a round, the push or the withdrawal?
        answer: |
          1. The loser takes its Break test.
          2. If it holds, the winner may push it back {distance}".
          3. The loser may then [[fighting-withdrawal|withdraw]].
        reasoning: >
          Both follow a passed Break test, in no stated order. A withdrawal first would leave nothing to push.
        confidence: open
      - id: frenzy-and-giving-ground
        question: Does Frenzy stop a push, if the unit loses its Frenzy by losing the round?
        answer: Yes. Go by the unit's state at the start of the round.
        reasoning: >
          Only losers give ground, so Frenzy would otherwise never count. We have not checked the rulebook's
          wording on losing Frenzy.
        confidence: likely
      - id: cavalry-pushing
        question: May cavalry push, and may Goblins push Orcs?
        answer: Cavalry may not, even if monstrous. Goblins may, as they and Orcs are one size for this rule.
        reasoning: >
          The pusher must be on foot, and [[monstrous-cavalry|monstrous cavalry]] borrow only Stomp and ranks
          from monstrous infantry. The rule's own example groups Goblins with Orcs.
        confidence: likely
      - id: pushing-cavalry
        question: May Ogres push cavalry?
        answer: >
          Agree before the game. The rule does not forbid it, if you judge the Ogres to be at least as large.
        reasoning: Only the pusher must be on foot, but the rule never ranks cavalry for size.
        confidence: open
      - id: unit-strength-for-pushing
        question: When is Unit Strength counted, and what if several units are fighting?
        answer: >
          After casualties, adding together all the units on each side. Equal is enough. Any contact on a
          flank or rear forbids the push.
        reasoning: The choice is made once the round is over, and the whole combat must be front to front.
        confidence: likely
      - id: pushed-into-an-obstacle
        question: What if there is room for only part of the distance?
        answer: The loser goes as far as it can, and stops at the obstacle, unit or table edge.
        reasoning: The rule says that it can give no more ground, not that it gives none.
        confidence: likely
      - id: single-model-pushing-a-unit
        question: May a single model push a unit?
        answer: Yes, if it meets the other conditions.
        reasoning: The ban is only on one single model pushing another.
        confidence: likely

  - id: fighting-withdrawal
    title: Fighting withdrawal
    also: [disengage, break off, leave combat, fall back, voluntary retreat]
    topics: [Close combat, Movement, Fleeing]
    adds: A way to leave combat without fleeing.
    values:
      dice: 2
    summary: >
      After a draw or a passed Break test, a unit may withdraw. The enemy makes a free attack on it. It then
      moves {dice}D6" away (or just the higher die) and may reform. Not if Frenzied, Stupid or Undead.
    text: >
      At the end of a round of close combat, a unit may withdraw if the round was drawn or it has passed its
      [[taking-a-break-test|Break test]].
    card:
      text: |
        1. After a draw or a passed Break test, declare the withdrawal.
        2. The enemy makes one free attack on the unit. Allocate its wounds.
        3. Roll {dice}D6. Use the total, or the higher die alone.
        4. Move that many inches away from the enemy, facing away.
        5. You may reform for free.
      blocks: [who-may-not-withdraw]
    clauses:
      - id: withdrawal-steps
        title: Making a fighting withdrawal
        text: |
          1. After a draw or a passed Break test, declare the withdrawal.
          2. The enemy makes one free attack on the unit. Allocate its wounds.
          3. Roll {dice}D6. Use the total or, if you prefer, the higher die alone.
          4. Move the unit that many inches away from the enemy, facing away.
          5. The unit may reform for free.
      - id: who-may-not-withdraw
        title: Who may not withdraw
        text: Frenzied, Stupid and Undead units may never withdraw.
    checklists:
      - id: may-i-withdraw
        title: May I withdraw?
        checks:
          - ask: Is it the end of a round of close combat?
          - ask: Did your unit win the round?
            needs: no
            see: winners-withdrawing
          - ask: Was the round drawn, or did your unit pass a Break test?
          - ask: Is your unit Frenzied, Stupid or Undead?
            needs: no
            see: who-may-not-withdraw
    odds:
      - id: withdrawal-distance
        title: Distance withdrawn
        outcome: inches withdrawn
        inputs:
          keep: [both, higher]
        defaults: {keep: both}
        show: [keep]
        labels: {keep: Dice kept}
        result: if keep = both then (dice)D6 else highest(dice, D6)

      - id: free-attack-hits
        title: The price of leaving
        outcome: hits from the free attack
        inputs:
          models: 1..7
          attacks: 1..4
          needed: 3..5
          free_attack: readings of the-free-attack
        defaults: {models: 5, attacks: 2, needed: 4}
        show: [models]
        labels: {models: Enemies in contact, attacks: Attacks on their profile, needed: Score to hit, free_attack: The free attack is}
        steps:
          rolled: if free_attack = each_model then models else if free_attack = one then 1 else models * attacks
        result: count(rolled, D6 >= needed)
    rulings:
      - id: the-free-attack
        question: How many attacks is the enemy's one free attack?
        answer: One for each enemy model in base contact, rolled to hit as normal.
        reasoning: To the letter it is a single attack, but then leaving a combat would cost next to nothing.
        confidence: open
        readings:
          each-model: One for each model in contact
          one: One in all
          full: Every attack of the models in contact
      - id: choosing-withdrawal-dice
        question: When do I choose which dice to keep, and do cavalry roll more?
        answer: >
          Choose after rolling. You may never keep the lower die alone, and on a double you may keep one. All
          troops roll {dice}D6.
        reasoning: >
          You cannot ignore the lower die until you have seen it, and the rule makes no mention of Move.
        confidence: firm
      - id: pursuing-a-withdrawal
        question: May the enemy pursue a unit that withdraws?
        answer: No.
        reasoning: The unit has not broken, and the free attack is all that the rule gives the enemy.
        confidence: likely
      - id: winners-withdrawing
        question: May the winner withdraw, or a beaten unit that takes no Break test?
        answer: No. A unit that never takes Break tests may withdraw only after a draw.
        reasoning: The rule needs a draw or a passed test, and neither unit has one.
        confidence: firm
