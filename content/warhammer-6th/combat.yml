title: Close combat
rules:
  - id: supporting-attacks
    title: Supporting attacks
    also: [second rank attacks, fighting in ranks]
    topics: [Close combat, Formations]
    adds: Attacks from the second rank.
    amends: Spears fight in {spear_ranks} ranks instead of {rulebook_spear_ranks}.
    values:
      fewest: 1
      fighting_ranks: 2
      spear_ranks: 3
      rulebook_spear_ranks: 2
    summary: >
      A model behind one that is fighting to its front makes half its attacks, rounded down, and at least {fewest}. Never to the flank or rear.
    text: >
      A model may make a supporting attack if the friend directly in front of it is fighting an enemy in base contact to the front. A unit therefore
      fights in {fighting_ranks} ranks.
    clauses:
      - id: number-of-supporting-attacks
        title: How many attacks
        text: A supporting model makes half its total attacks, rounded down, but always at least {fewest}.
      - id: who-cannot-support
        title: Who cannot support
        text: >
          There are no supporting attacks to the flank or rear. A model that is itself in base contact with an enemy must fight that enemy
          instead.
      - id: supporting-targets
        title: Choosing the target
        text: >
          Attack a model in base contact with the friend in front. If those enemies have different profiles, choose among them before rolling.
      - id: spears
        title: Spears
        also: [spearmen]
        text: Spears fight in {spear_ranks} ranks.
      - id: rulebook-spears
        title: Spears in the rulebook
        base game: Warhammer rulebook; checked only against a fan edition, the *6th Definitive Edition* at newrecruit.eu
        text: Spears fight in {rulebook_spear_ranks} ranks, or in one fewer if the unit moved.
    odds:
      - id: supporting-attack-count
        title: Attacks from a supporting model
        outcome: supporting attacks
        inputs:
          attacks: 1..7
        defaults: {attacks: 1}
        show: [attacks]
        labels: {attacks: Total attacks}
        result: max(attacks / 2 rounded down, fewest)

      - id: unit-attacks
        title: Attacks from a whole unit
        outcome: attacks to the front
        text: Every rank is full. Spears follow [[spears-on-the-move|our ruling]].
        inputs:
          attacks: 1..4
          weapon: [no spears, spears that moved, spears that stood]
          width: 1..10
          depth: 1..4
        defaults: {attacks: 1, weapon: no spears, width: 5, depth: 4}
        show: [attacks, weapon]
        labels: {attacks: Attacks for each model, width: Models in contact, depth: Ranks deep}
        uses: {supporting: supporting-attack-count}
        steps:
          moved: if weapon = spears_that_moved then 1 else 0
          ranks: if weapon = no_spears then fighting_ranks else spear_ranks - moved
          rulebook_ranks: if weapon = no_spears then 1 else rulebook_spear_ranks - moved
        result: width * (attacks + (min(ranks, depth) - 1) * supporting(attacks))
        base game: width * attacks * min(rulebook_ranks, depth)

      - id: supported-hits
        title: Hits with a second rank
        outcome: hits
        text: The unit has no spears, and a full second rank.
        inputs:
          width: 1..7
          attacks: 1..4
          needed: 3..5
        defaults: {width: 5, attacks: 1, needed: 4}
        show: [needed]
        labels: {width: Models in contact, attacks: Attacks for each model, needed: Score to hit}
        uses: {all_attacks: unit-attacks}
        result: count(all_attacks(attacks, no_spears, width), D6 >= needed)
        base game: count(width * attacks, D6 >= needed)
    rulings:
      - id: halving-attacks
        question: Are a supporting model's attacks halved before or after bonuses?
        answer: After. A model with 3 Attacks supports with 1, or with 2 if it has an extra hand weapon.
        reasoning: The rule halves the model's total, and only then rounds down.
        confidence: firm
      - id: spears-on-the-move
        question: Do spears fight in {spear_ranks} ranks when they charge, and with how many attacks?
        answer: They lose a rank if the unit moved. Every rank behind the first makes supporting attacks, and so is halved.
        reasoning: >
          The rule adds one rank to spears and leaves the rest of their rule alone. That note is all that lets a third rank fight, so we treat it
          like the second.
        confidence: likely
      - id: elven-spears
        question: Do Elves who already fight in an extra rank of spears gain another?
        answer: Yes. They fight in one more rank than other spears.
        reasoning: The rule does not mention them. Adding a rank keeps their edge.
        confidence: open
      - id: supporting-mounts
        question: Do mounts make supporting attacks?
        answer: No. Only their riders do.
        reasoning: The rule speaks of models and never of mounts. A rider has the reach, and a horse does not.
        confidence: open

  - id: extra-ranks
    title: Extra ranks
    also: [ranks, combat resolution, frontage]
    topics: [Close combat, Formations]
    amends: The width that a unit needs for a rank bonus.
    values:
      small_width: 5
      large_width: 4
      per_rank: 1
      most: 3
      rulebook_width: 4
    summary: +{per_rank} for each rank behind the first, up to +{most}. The width that a rank needs depends on base size.
    text: >
      At the start of a round of close combat, a unit that is wide enough gains a [[rank-bonus|rank bonus]] of +{per_rank} for each rank behind its
      first, up to +{most}. Man-sized and smaller models must be {small_width} wide, Orc-sized models {large_width}, and
      [[monstrous-ranks|monstrous]] infantry or cavalry {monstrous-ranks.width}.
    clauses:
      - id: incomplete-ranks
        title: An incomplete last rank
        text: The last rank need not be full. It counts if it has at least as many models as the width needed.
      - id: rulebook-ranks
        title: Ranks in the rulebook
        base game: Warhammer rulebook; checked against the transcription at 6th.whfb.app, not the printed book
        text: A rank is {rulebook_width} models wide for all troops, and the bonus stops at +{most}.
    tables:
      - id: rank-widths
        title: Models needed for a rank
        columns: [Troops, Base, Models]
        rows:
          Man-sized or smaller: {id: man-sized, Base: 20mm, Models: "{small_width}"}
          Orc-sized: [25mm, "{large_width}"]
          Monstrous: [40mm, "{monstrous-ranks.width}"]
    odds:
      - id: rank-bonus-total
        title: Working out the rank bonus
        outcome: points of rank bonus
        inputs:
          width: 3..8
          troops: rows of rank-widths
          models: 3..40
        defaults: {width: 4, troops: man-sized, models: 16}
        show: [width, troops]
        labels: {width: Models wide, models: Models in the unit}
        uses: {widths: rank-widths}
        steps:
          needed: widths(troops, models)
          full_ranks: models / width rounded down
          left_over: models - full_ranks * width
          ranks: full_ranks + (if left_over >= needed then 1 else 0)
          rulebook_ranks: full_ranks + (if left_over >= rulebook_width then 1 else 0)
        result: if width < needed then 0 else min(max(ranks - 1, 0) * per_rank, most)
        base game: if width < rulebook_width then 0 else min(max(rulebook_ranks - 1, 0) * per_rank, most)
    rulings:
      - id: ranks-by-base
        question: Does the width go by troop type or by base, and what of cavalry?
        answer: >
          Monstrous troops need {monstrous-ranks.width} on any base. For all others go by the base's frontage, so cavalry on 25 × 50mm bases need
          {large_width}.
        reasoning: The rule gives both a size and a base for each width, and [[monstrous-ranks|monstrous ranks]] asks for no base at all.
        confidence: likely

  - id: insane-courage
    title: Insane Courage
    also: [snake eyes, double ones, morale]
    topics: [Close combat, Leadership, Fleeing]
    amends: A Break test is always passed on a double {double}.
    values:
      double: 1
    summary: A double {double} always passes a Break test.
    text: >
      A unit that rolls a double {double} for its [[taking-a-break-test|Break test]] holds, however badly it lost the combat.
    clauses:
      - id: taking-a-break-test
        title: Break tests
        base game: Warhammer rulebook; checked against the transcription at 6th.whfb.app, not the printed book
        text: >
          The losing unit rolls 2D6 and adds the margin that it lost by. If the total is above its [[leadership|Leadership]], it breaks. No roll
          always passes.
      - id: outnumbered-by-fear
        title: Beaten by a feared enemy
        base game: Warhammer rulebook; checked against the transcription at redelf.narod.ru, not the printed book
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
          That is the letter of 6th edition. But 7th edition, which also has Insane Courage, does let the unit roll for it, and you may prefer that.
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
    also: [push back, shove, drive back]
    topics: [Close combat, Movement]
    adds: The winner of a round may push a loser that holds.
    values:
      distance: D3
    summary: >
      If the loser holds, a winner on foot with at least its size and Unit Strength may push it back {distance}", in a fight that is front to front.
    text: >
      When a beaten unit passes its [[taking-a-break-test|Break test]], the winner may push forward, provided that its
      [[unit-strength|Unit Strength]] is at least the loser's. The loser must then give ground.
    clauses:
      - id: giving-ground
        title: Giving ground
        text: |
          1. Move the loser {distance}" backwards.
          2. Align the winner, and move it forward into base contact again.
      - id: pushing-front-to-front
        title: Front to front only
        text: >
          Every unit in the combat must be facing its enemy's front. A flanked unit cannot give ground, so a unit on its flank cannot push.
      - id: pushing-and-lapping
        title: No lapping round
        text: A unit that pushes forward may not [[lapping-round|lap round]] in the same turn.
      - id: pushing-and-size
        title: Size
        text: >
          Only a unit on foot may push, and only an enemy of about its own size or smaller. Men, Orcs, Goblins and Dwarfs may all push one another.
          Ogres and Trolls may push any of them.
      - id: pushing-single-models
        title: Single models
        text: When one single model fights another, neither pushes nor gives ground, whatever their sizes.
      - id: room-to-give-ground
        title: Room to give ground
        text: >
          A unit never gives ground into another unit. It also stops where woods, water, buildings, cliffs or the like would break its formation.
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
        reasoning: Both follow a passed Break test, in no stated order. A withdrawal first would leave nothing to push.
        confidence: open
      - id: frenzy-and-giving-ground
        question: Does Frenzy stop a push, if the unit loses its Frenzy by losing the round?
        answer: Yes. Go by the unit's state at the start of the round.
        reasoning: >
          Only losers give ground, so Frenzy would otherwise never count. We have not checked the rulebook's wording on losing Frenzy.
        confidence: likely
      - id: cavalry-pushing
        question: May cavalry push, and may Goblins push Orcs?
        answer: Cavalry may not, even if monstrous. Goblins may, as they and Orcs are one size for this rule.
        reasoning: >
          The pusher must be on foot, and [[monstrous-cavalry|monstrous cavalry]] borrow only Stomp and ranks from monstrous infantry. The rule's own
          example groups Goblins with Orcs.
        confidence: likely
      - id: pushing-cavalry
        question: May Ogres push cavalry?
        answer: Agree before the game. The rule does not forbid it, if you judge the Ogres to be at least as large.
        reasoning: Only the pusher must be on foot, but the rule never ranks cavalry for size.
        confidence: open
      - id: unit-strength-for-pushing
        question: When is Unit Strength counted, and what if several units are fighting?
        answer: >
          After casualties, adding together all the units on each side. Equal is enough. Any contact on a flank or rear forbids the push.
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
    also: [disengage, break off, leave combat, fall back]
    topics: [Close combat, Movement, Fleeing]
    adds: A way to leave combat without fleeing.
    values:
      dice: 2
    summary: >
      After a draw or a passed Break test, take a free attack, move {dice}D6" away (or just the higher die), and reform. Not if Frenzied, Stupid or
      Undead.
    text: >
      At the end of a round of close combat, a unit may withdraw if the round was drawn or it has passed its [[taking-a-break-test|Break test]].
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
        answer: Choose after rolling. You may never keep the lower die alone, and on a double you may keep one. All troops roll {dice}D6.
        reasoning: You cannot ignore the lower die until you have seen it, and the rule makes no mention of Move.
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
