title: Shooting
rules:
  - id: missile-attacks
    title: Missile attacks
    also: [shooting, ranged attack, firing a gun, Marksmanship roll, shooting to hit]
    topics: [Shooting]
    replaces: The Opposed Roll Table for a shot, with a Fortitude roll by the target.
    values:
      to_hit: 10
    summary: >
      Hit on D10 + Marksmanship + modifiers of {to_hit} or more. Then D10 + weapon Strength must equal or beat D10 +
      Fortitude.
    text: A shot must first hit, and then overcome its target's [[fortitude|Fortitude]].
    card:
      text: |
        1. Check line of sight.
        2. Add up the target and cover modifiers.
        3. Roll D10 + Marksmanship + modifiers. A total of {to_hit} or more hits.
        4. On a hit, roll D10 + the weapon's Strength. The defender rolls D10 + Fortitude.
        5. Equal or beat the defender, and roll on the Wound Effect Table.
      numbers:
        Total needed to hit: '{to_hit}+'
    clauses:
      - id: missile-steps
        title: Taking a shot
        text: |
          1. Check line of sight.
          2. Add up the [[target-modifiers|target]] and [[cover-modifiers|cover]] modifiers.
          3. Roll D10 + [[marksmanship|Marksmanship]] + modifiers. A total of {to_hit} or more hits.
          4. On a hit, roll D10 + the weapon's [[strength|Strength]]. The defender rolls D10 + Fortitude.
          5. If you equal or beat the defender, roll on the [[wound-effect-table|Wound Effect Table]].
    odds:
      - id: missile-odds
        title: A shot, from start to finish
        outcome: the shot reaches the wound roll
        text: >
          Only the total counts when rolling to hit. See [[natural-rolls|our ruling on natural 1s and 10s]].
        inputs:
          marksmanship: 1..8
          strength: 1..8
          fortitude: 1..8
          modifier: -9..4
        defaults: {marksmanship: 4, strength: 6, fortitude: 3, modifier: 0}
        show: [modifier, marksmanship]
        labels:
          strength: Weapon's Strength
          fortitude: Target's Fortitude
          aim: Roll to hit
          hit: The shot hits
          force: Strength roll
          defence: Fortitude roll
        modifiers: {modifier: [target-modifier-table, cover-modifier-table]}
        steps:
          aim: D10 + marksmanship + modifier
          hit: aim >= to_hit
          force: if hit then D10 + strength else 0
          defence: if hit then D10 + fortitude else 0
        result: hit and force >= defence
        examples:
          - title: A Jaeger shoots a Wolfskin
            text: >
              A Wulfen Jaeger with Marksmanship 4 levels his hunting rifle, Strength 6, at a Wolfskin with
              Fortitude 3. He totals 11 and hits. His Strength roll comes to 12 against the Wolfskin's 9, so
              he goes on to the Wound Effect Table.
            given: {marksmanship: 4, strength: 6, fortitude: 3, modifier: 0}
            rolls: {aim: [7], force: [6], defence: [6]}
            gives: yes

      - id: hit-odds
        title: Rolling to hit
        outcome: the die hits
        text: Add Marksmanship for a shot or Combat in melee, and any modifiers.
        inputs:
          bonus: -1..9
          modifier: -9..9
          naturals: readings of natural-rolls
        defaults: {bonus: 4, modifier: 0}
        show: [bonus]
        labels: {bonus: Added to the die, modifier: Further modifier, naturals: Natural 1 and 10}
        steps:
          roll: D10
        result: >
          if naturals = automatic and roll in [1, 10] then roll = 10
          else roll + bonus + modifier >= to_hit
    rulings:
      - id: natural-rolls
        question: Does a natural 1 always miss, and a natural 10 always hit?
        answer: >
          No. Only the total counts, in shooting and in melee, so some attacks cannot hit and some cannot
          miss.
        reasoning: >
          These rules give no automatic results. We have not been able to check whether the rulebook does.
        confidence: open
        readings:
          total: Only the total counts
          automatic: A 1 always misses and a 10 always hits

  - id: target-selection
    title: Target selection
    also: [choosing a target, closest target, target priority, free targeting]
    topics: [Shooting]
    replaces: The rulebook's limits on choosing a target.
    summary: The attacker may choose any target.
    text: The attacker has a free choice of target.
    card: [target-selection]
    rulings:
      - id: targets-out-of-sight
        question: Does a free choice include targets that the model cannot see?
        answer: No. It still needs line of sight.
        reasoning: Checking line of sight is the first step in [[missile-steps|taking a shot]].
        confidence: firm

  - id: target-modifiers
    title: Target modifiers
    also: [range penalty, aiming, overwatch, moving target, shooting modifiers, target size]
    topics: [Shooting, Modifiers]
    replaces: The rulebook's modifiers for range and target.
    values:
      medium_range: -1
      long_range: -2
      fast_move: 8
      fast_target: -1
      large_target: 1
      small_target: -1
      watching: -1
      aimed: 2
    summary: >
      Medium range {medium_range}, long {long_range}; target moved {fast_move}" or more this turn
      {fast_target}; large +{large_target}, small {small_target}; Watch & Shoot {watching}; aimed +{aimed}.
    text: >
      Apply these to the roll to hit with a [[missile-attacks|missile attack]], along with any
      [[cover-modifiers|cover modifiers]].
    card: [target-modifiers, target-modifier-table]
    tables:
      - id: target-modifier-table
        title: Range, target and aim
        columns: [Condition, To hit]
        add up: ticks
        exclusive:
          - [Medium range, Long range]
          - [Target larger than a man, Target smaller than a man]
        rows:
          Medium range: "{medium_range}"
          Long range: "{long_range}"
          Target has moved {fast_move}" or more this turn: {id: fast-target, To hit: "{fast_target}"}
          Target larger than a man: +{large_target}
          Target smaller than a man: "{small_target}"
          Watch & Shoot: {id: watch-and-shoot, To hit: "{watching}"}
          Aimed shot: +{aimed}
    odds:
      - id: aim-odds
        title: Aim, or shoot now?
        outcome: at least one shot hits
        text: The rulebook says what aiming costs. If it costs you a shot, compare the last two columns.
        inputs:
          bonus: -1..7
          plan: [one shot, one aimed shot, two shots]
        defaults: {bonus: 4, plan: one aimed shot}
        show: [bonus, plan]
        labels: {bonus: Marksmanship plus other modifiers}
        uses: {hits: hit-odds}
        result: >
          if plan = one_aimed_shot then hits(bonus, aimed)
          else if plan = two_shots then count(2, hits(bonus)) >= 1
          else hits(bonus)
    rulings:
      - id: targets-yet-to-move
        question: Does a target that ran last turn, and has not yet acted in this one, count as moving?
        answer: No. Shoot it before it activates and there is no penalty.
        reasoning: The modifier counts only movement in the current turn.
        confidence: firm
      - id: range-bands
        question: Do the penalties for medium and long range add together?
        answer: No. Use the one band that the target is in, and add any other modifiers to it.
        reasoning: >
          A target is at one range. These rules do not define the bands, so take them from the rulebook.
        confidence: likely

  - id: cover-modifiers
    title: Cover modifiers
    also: [concealment, behind a wall]
    topics: [Shooting, Modifiers, Cover]
    replaces: The rulebook's modifiers for cover.
    values:
      soft_part: -1
      soft_full: -2
      hard_part: -2
      hard_full: -3
      prone: -1
    summary: >
      Soft cover {soft_part}, or {soft_full} if it hides the whole base; hard cover {hard_part} or
      {hard_full}; prone target {prone}.
    text: >
      Cover makes a [[missile-attacks|missile attack]] harder, by its kind and by how much of the target's
      base it hides.
    card: [cover-modifiers, cover-modifier-table]
    tables:
      - id: cover-modifier-table
        title: Cover
        columns: [Condition, To hit]
        add up: ticks
        exclusive:
          - - Soft cover, base partly hidden
            - Soft cover, base fully hidden
            - Hard cover, base partly hidden
            - Hard cover, base fully hidden
        rows:
          Soft cover, base partly hidden: "{soft_part}"
          Soft cover, base fully hidden: "{soft_full}"
          Hard cover, base partly hidden: "{hard_part}"
          Hard cover, base fully hidden: "{hard_full}"
          Target is prone: "{prone}"
    rulings:
      - id: stacking-cover
        question: Do two pieces of cover add together?
        answer: No. The target takes its best cover, and adds the modifier for being prone if it is.
        reasoning: The four kinds of cover are grades of one thing. Lying down is something else.
        confidence: likely
      - id: fully-hidden-bases
        question: Can I shoot a model whose base is fully hidden?
        answer: Yes, if you can see some other part of it.
        reasoning: There is a modifier for just this case, but a shot still needs line of sight.
        confidence: likely

  - id: throwing-weapons
    title: Throwing weapons
    also: [thrown weapons, throwing knives]
    topics: [Shooting, Charging]
    drops: Throwing a weapon during a charge.
    summary: A charging model may not throw a weapon on the way in.
    text: A model may not use a throwing weapon for a short-range missile attack while it [[charge|charges]].
    card: [throwing-weapons]
