title: Melee
rules:
  - id: melee-attacks
    title: Melee attacks
    also: [close combat, hand-to-hand, fighting, Combat roll]
    topics: [Close combat]
    replaces: The rulebook's melee roll-off and the Opposed Roll Table.
    values:
      extra_dice: 1
    summary: >
      Each Attack, and {extra_dice} more for two weapons, hits on D10 + Combat + modifiers of
      {missile-attacks.to_hit} or more. Each hit's D10 + Strength and weapon must equal or beat one D10 +
      Fortitude.
    text: >
      The attacker rolls to hit, and the defender makes one [[fortitude|Fortitude]] roll against all the hits.
      If it beats every one, the attack fails.
    card:
      text: |
        1. Add up the combat modifiers.
        2. Take a D10 for each Attack, and {extra_dice} more for two combat weapons.
        3. Add Combat + modifiers to each. Each total of {missile-attacks.to_hit} or more hits.
        4. For each hit, roll D10 + Strength + any weapon modifier. The defender rolls one D10 + Fortitude.
        5. Each roll that equals or beats it earns a die on the Wound Effect Table.
      numbers:
        Total to hit: '{missile-attacks.to_hit}+'
        Two weapons: +{extra_dice} die
    clauses:
      - id: melee-steps
        title: Making a melee attack
        text: |
          1. Add up the [[combat-modifiers|combat modifiers]].
          2. Take a D10 for each of your [[attacks|Attacks]], and {extra_dice} more for two combat weapons.
          3. Roll them, adding [[combat|Combat]] + modifiers to each. Each total of {missile-attacks.to_hit} or more hits.
          4. For each hit, roll D10 + [[strength|Strength]] + any weapon modifier. The defender rolls one D10 + Fortitude.
          5. Each roll that equals or beats the defender's earns a [[wound-dice|die]] on the [[wound-effect-table|Wound Effect Table]].
      - id: two-weapons
        title: Fighting with two weapons
        also: [dual wielding, off-hand weapon]
        text: A model using two combat weapons rolls {extra_dice} extra die to hit.
      - id: rulebook-melee
        title: The rulebook's melee
        base game: West Wind's quick-start rules and a published review; checked against those, not the printed book
        text: >
          Both fighters roll, and the highest die wins. We do not hold the tables that follow, so we cannot
          compare its odds with these.
    odds:
      - id: melee-odds
        title: A melee attack, from start to finish
        outcome: wound dice earned
        text: >
          Only the total counts when rolling to hit. See [[natural-rolls|our ruling on natural 1s and 10s]].
        inputs:
          dice: 1..5
          combat: 1..8
          strength: 1..8
          fortitude: 1..8
          modifier: -9..4
        defaults: {dice: 2, combat: 3, strength: 3, fortitude: 3, modifier: 0}
        show: [dice]
        labels:
          dice: Attack dice
          strength: Strength with weapon
          fortitude: Target's Fortitude
          landed: Hits
          defence: Fortitude roll
        modifiers: {modifier: [combat-modifier-table]}
        uses: {to_hit: missile-attacks.to_hit}
        steps:
          landed: count(dice, D10 + combat + modifier >= to_hit)
          defence: D10 + fortitude
        result: count(landed, D10 + strength >= defence)
        examples:
          - title: Fairbanks sets about a Thrall
            text: >
              Fairbanks of the Gentlemen's Club has 1 Attack, Combat 3 and Strength 3. Brass knuckles and a
              light pistol give him two dice against a Vampire Thrall with Fortitude 3. Totals of 10 and 12
              both hit. His Strength rolls come to 8 and 10, and the Thrall's 9 stops only the first.
            given: {dice: 2, combat: 3, strength: 3, fortitude: 3, modifier: 0}
            rolls: {landed: [7, 9], defence: [6], result: [5, 7]}
            gives: 1
          - title: Had the Thrall rolled better
            text: Against the same blows, a Fortitude roll of 11 stops both.
            given: {dice: 2, combat: 3, strength: 3, fortitude: 3, modifier: 0}
            rolls: {landed: [7, 9], defence: [8], result: [5, 7]}
            gives: 0

      - id: melee-edges
        title: Which edge is worth most?
        outcome: the attack earns at least one wound die
        inputs:
          edge: [none, more combat, more strength, second weapon, charging]
          attacks: 1..3
          combat: 2..6
          strength: 2..6
          fortitude: 2..6
        defaults: {edge: none, attacks: 1, combat: 3, strength: 3, fortitude: 3}
        show: [edge, attacks]
        labels: {more combat: +1 Combat, more strength: +1 Strength}
        uses: {wound_dice: melee-odds, charge_bonus: charge.bonus}
        steps:
          dice: if edge = second_weapon then attacks + extra_dice else attacks
          skill: if edge = more_combat then combat + 1 else combat
          force: if edge = more_strength then strength + 1 else strength
          modifier: if edge = charging then charge_bonus else 0
        result: wound_dice(dice, skill, force, fortitude, modifier) >= 1

      - id: shrug-off-odds
        title: Shrugging off a whole attack
        outcome: the attack earns no wound dice
        inputs:
          dice: 1..5
          bonus: 0..9
          lead: -5..5
          defending: readings of one-defence-die
        defaults: {dice: 3, bonus: 7, lead: -2}
        show: [dice]
        labels:
          dice: Attack dice
          bonus: Combat plus modifiers
          lead: Strength less Fortitude
          defending: The defender rolls
        uses: {hits: hit-odds}
        steps:
          landed: count(dice, hits(bonus))
          defence: D10
        result: >
          if defending = shared then count(landed, D10 + lead >= defence) = 0
          else count(landed, D10 + lead >= D10) = 0

      - id: two-weapon-odds
        title: Two unlike weapons
        outcome: wound dice earned
        inputs:
          attacks: 1..3
          bonus: 2..7
          main_lead: 0..3
          second_lead: -2..2
          extra_die: readings of second-weapon-strength
        defaults: {attacks: 1, bonus: 3, main_lead: 2, second_lead: 0}
        show: [attacks]
        labels:
          bonus: Combat plus modifiers
          main_lead: Strength with the main weapon, less Fortitude
          second_lead: Strength with the second weapon, less Fortitude
          extra_die: The extra die uses
        uses: {hits: hit-odds}
        steps:
          defence: D10
          extra_lead: if extra_die = second then second_lead else main_lead
        result: >
          count(attacks, hits(bonus) and D10 + main_lead >= defence)
          + count(extra_dice, hits(bonus) and D10 + extra_lead >= defence)
    rulings:
      - id: one-defence-die
        question: Does the defender roll once, or once for each hit?
        answer: Once. Every hit is compared with that one total.
        reasoning: >
          The author's example sets one Fortitude roll against two hits. The average is the same either way,
          but one die makes all-or-nothing results more common.
        confidence: firm
        readings:
          shared: One die against all hits
          separate: One die for each hit
      - id: several-wound-dice
        question: With several wound dice, do I apply each one or only the highest?
        answer: >
          These rules do not say. Settle it before the game, along with how they count against a
          [[heroes|Hero's]] Wounds.
        reasoning: >
          They give the number of dice and stop there, and we do not hold the Wound Effect Table. That is why
          our odds count wound dice and never kills.
        confidence: open
      - id: pistol-as-second-weapon
        question: Does a pistol count as a second combat weapon?
        answer: A light pistol does.
        reasoning: In the author's example, brass knuckles and a light pistol earn the extra die.
        confidence: firm
      - id: second-weapon-strength
        question: With two different weapons, whose Strength modifier applies?
        answer: >
          The extra die uses the second weapon's, and the rest use the main weapon's. Roll it in another
          colour.
        reasoning: >
          The rule adds weapon modifiers without saying whose. The second weapon is what earns the extra die.
        confidence: open
        readings:
          second: The second weapon's modifier
          main: The main weapon's modifier

  - id: combat-modifiers
    title: Combat modifiers
    also: [melee modifiers, close combat modifiers, fighting unarmed]
    topics: [Close combat, Modifiers, Charging]
    replaces: The rulebook's melee modifiers.
    values:
      spear: -1
      unarmed: -2
      improvised: -1
      prone_target: 2
      prone: -2
      discombobulated: -2
      drained: -2
    summary: >
      Charging +{charge.bonus}, prone target +{prone_target}; charging a spear or polearm {spear}, improvised
      weapon {improvised}; unarmed {unarmed}, prone {prone}, Discombobulated {discombobulated}, Drained this
      turn or last {drained}.
    text: Apply these to each roll to hit in a [[melee-attacks|melee attack]].
    card: [combat-modifiers, combat-modifier-table]
    tables:
      - id: combat-modifier-table
        title: Modifiers in melee
        columns: [Condition, To hit]
        add up: ticks
        exclusive:
          - [Unarmed, Using any improvised weapon]
        rows:
          Charging: +{charge.bonus}
          The charged target has a spear or polearm: {id: against-a-spear, To hit: "{spear}"}
          Unarmed: "{unarmed}"
          Using any improvised weapon: {id: improvised-weapon, To hit: "{improvised}"}
          Target is prone: +{prone_target}
          Attacker is prone: "{prone}"
          Discombobulated: "{discombobulated}"
          Drained this turn or last: {id: drained, To hit: "{drained}"}
    rulings:
      - id: charging-a-spear
        question: Who takes the {spear} for a spear or polearm?
        answer: The charger, who also keeps the +{charge.bonus} for charging.
        reasoning: The list modifies the attacker's roll, and a long weapon is there to keep a charger off.
        confidence: likely
      - id: natural-weapons
        question: Is a creature that fights with claws or teeth unarmed?
        answer: No. Natural weapons are weapons.
        reasoning: The penalty is for having nothing to fight with.
        confidence: likely
      - id: stacking-conditions
        question: Do the penalties add together, and do they affect the Fortitude roll?
        answer: They add together, and apply only to rolls to hit.
        reasoning: Nothing limits a model to one, and the attack uses them at no other step.
        confidence: likely
