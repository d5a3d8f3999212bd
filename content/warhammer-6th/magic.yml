title: Magic
rules:
  - id: power-dice
    title: Power dice
    also: [magic dice, casting dice, winds of magic, PD, magic pool]
    topics: [Magic]
    replaces: The single pool of power dice that all wizards share.
    values:
      first_level: 1
      second_level: 2
      third_level: 3
      fourth_level: 4
      pool: 2
      least_total: 3
    summary: Each wizard's dice are his alone. Only the pool of {pool}, and any dice added to it, are shared.
    text: >
      There are two kinds of power dice: a wizard's own, and the army's pool. The player whose turn it is
      takes both at the start of the magic phase.
    card:
      text: |
        At the start of your magic phase:

        1. Give each wizard his own dice, which no other may use. He gets none if he is fleeing or off the
           table.
        2. Make a pool of {pool} dice, plus any from items or rules. Any of your wizards may draw on it.
      numbers:
        Level 1: '{first_level}'
        Level 2: '{second_level}'
        Level 3: '{third_level}'
        Level 4: '{fourth_level}'
        The pool: '{pool}'
    clauses:
      - id: wizards-own-dice
        title: A wizard's own dice
        text: >
          First give each wizard the [[power-dice-table|dice for his level]]. No other wizard may use them.
          One who is fleeing or off the table gets none.
      - id: common-pool
        title: The common pool
        text: >
          Then make a pool of {pool} dice, with any that magic items or special rules add to it. Any of your
          wizards may draw on the pool.
      - id: rulebook-casting
        title: Casting a spell
        also: [miscast, irresistible force]
        base game: Warhammer rulebook; checked against the transcription at 6th.whfb.app, not the printed book
        text: >
          All power dice go into one pool. A wizard may roll one more die than his level, and casts the spell
          if the total reaches its casting value. A total under {least_total} always fails. Two 1s are a
          miscast, and two 6s are irresistible force. If both are rolled, the miscast wins.
    tables:
      - id: power-dice-table
        title: Power dice each turn
        text: A wizard who is fleeing or off the table gets none.
        columns: [Source, Own dice, Pool dice]
        add up: amounts
        rows:
          Level 1 wizard: "{first_level}"
          Level 2 wizard: "{second_level}"
          Level 3 wizard: "{third_level}"
          Level 4 wizard: "{fourth_level}"
          The common pool: {Pool dice: "{pool}"}
          Each die from an item or rule: {Pool dice: 1}
        at least: {The common pool: 1}
        at most: {The common pool: 1}
    odds:
      - id: dice-to-draw-on
        title: Dice that one wizard can draw on
        outcome: power dice within his reach
        inputs:
          wizard: [level 1 wizard, level 2 wizard, level 3 wizard, level 4 wizard]
          others: 0..10
          items: 0..4
        defaults: {wizard: level 4 wizard, others: 4, items: 0}
        show: [wizard]
        labels: {others: Other wizards' dice, items: Pool dice from items}
        uses: {dice: power-dice-table}
        result: dice(wizard, own_dice) + pool + items
        base game: dice(wizard, own_dice) + others + pool + items

      - id: casting-odds
        title: Casting a spell
        outcome: what comes of the casting roll
        text: This is before any attempt to dispel.
        inputs:
          dice: 1..5
          casting_value: 3..15
        defaults: {dice: 3, casting_value: 8}
        show: [dice]
        labels: {dice: Power dice rolled}
        steps:
          roll: pool(dice, D6)
        result:
          Miscast: how_many(roll, 1) >= 2
          Irresistible: how_many(roll, 6) >= 2
          Cast: total(roll) >= max(casting_value, least_total)
          Fails: otherwise
    rulings:
      - id: casting-limits
        question: Do the limit on dice for one spell, dispel dice or an army's special magic change?
        answer: No. A wizard may still roll only one more die than his level, wherever the dice come from.
        reasoning: The rule changes who owns the power dice, and nothing else.
        confidence: likely
