title: Fighting
rules:
  - id: attacking
    title: Attacking
    also: [shooting, melee, combat, armour]
    values: {dark: -1, cover: -1, standing: 1}
    summary: Roll a D6 for each Attack and hit on your Aim. Each hit that beats the target's Guard does Damage.
    text: A fighter attacks a group of enemies of one kind, with one of its weapons that has the Range.
    card: [attack-steps, aim-modifiers]
    clauses:
      - id: attack-steps
        title: Making an attack
        text: |
          1. Roll a D6 for each of the weapon's Attacks, and add the [[aim-modifiers|modifiers]]. Each that reaches the fighter's Aim hits.
          2. The target rolls a D6 for each hit, less the weapon's Bite. Each that reaches its Guard stops a hit.
          3. Each other hit does its Damage to one fighter, until that fighter has no Wounds left. Spare Damage is lost.
    tables:
      - id: aim-modifiers
        title: Modifiers to hit
        columns: [Condition, To hit]
        add up: ticks
        rows:
          The target is in the dark: {id: dark, To hit: "{dark}"}
          The target is in cover: {id: cover, To hit: "{cover}"}
          The attacker did not move: {id: standing, To hit: "+{standing}"}
    odds:
      - id: matchup
        title: Any fighter against any other
        outcome: fighters put down
        inputs:
          attacker: rows of fighter-profiles
          weapon: rows of weapon-profiles linked from attacker
          attackers: 1..20
          defender: rows of fighter-profiles
          defenders: 1..20
          modifier: -2..1
          sixes: readings of sure-hits
        defaults: {attacker: constable, weapon: blunderbuss, attackers: 3, defender: skulker, defenders: 6, modifier: 0}
        show: [defender]
        labels: {sixes: A natural 6}
        modifiers: {modifier: [aim-modifiers]}
        uses: {fighter: fighter-profiles, arms: weapon-profiles}
        steps:
          blows: sum(attackers, arms(weapon, attacks))
          aim: fighter(attacker, aim) - modifier
          needed: if sixes = hits then min(aim, 6) else aim
          landed: count(blows, D6 >= needed)
          unguarded: count(landed, D6 - arms(weapon, bite) < fighter(defender, guard))
        result: min(casualties(unguarded, arms(weapon, damage), fighter(defender, wounds)), defenders)
    rulings:
      - id: sure-hits
        question: Can a fighter hit when the modifiers leave it needing more than 6?
        answer: Yes. A natural 6 always hits.
        reasoning: Otherwise a Skulker in the dark and in cover could not be touched by a Lamplighter.
        confidence: likely
        readings:
          hits: Always hits
          misses: Can miss
