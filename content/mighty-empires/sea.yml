title: At sea
rules:
  - id: naval-battles
    title: Naval battles
    also: [sea battle, ships, navy, fleet combat, sinking ships]
    topics: [Water, Fleets]
    adds: A quick way to settle a battle between fleets.
    values:
      fleet_wounds: 2
      damage: 1
      ends_on: 7
    summary: >
      Each side rolls a D6 for each fleet, and the lower side takes {damage} wound, or both on a draw. The
      battle ends when D6 + rounds is {ends_on} or more.
    text: Each fleet has {fleet_wounds} wounds. A battle is fought in rounds, and may end after any of them.
    card:
      text: |
        1. Each side rolls a D6 for every fleet that it still has.
        2. The side that rolls higher deals {damage} wound. On a draw, each side takes {damage}.
        3. Remove any fleet that has taken {fleet_wounds} wounds.
        4. Roll a D6 and add the rounds fought. On {ends_on} or more the battle ends. Otherwise fight another
           round.
      numbers:
        Wounds for each fleet: '{fleet_wounds}'
        Ends on D6 + rounds: '{ends_on}+'
    clauses:
      - id: naval-steps
        title: A round at sea
        text: |
          1. Each side rolls a D6 for every fleet that it still has.
          2. The side that rolls higher deals {damage} wound. On a draw, each side takes {damage}.
          3. Remove any fleet that has taken {fleet_wounds} wounds.
          4. Roll a D6 and add the number of rounds fought. On {ends_on} or more the battle ends. Otherwise fight another round.
    odds:
      - id: naval-battle-odds
        title: Who comes off better?
        outcome: how the whole battle goes
        text: The side that loses fewer fleets comes off better. Wounds on fleets still afloat are not counted.
        inputs:
          ours: 1..8
          theirs: 1..8
          compare: readings of naval-roll
          wounds: readings of naval-wounds
        defaults: {ours: 5, theirs: 4}
        show: [ours]
        labels: {ours: Our fleets, theirs: Their fleets, compare: The roll, wounds: Damage}
        uses: {fight: naval-round}
        steps: &battle-opens
          our_wounds: 0
          their_wounds: 0
          our_fleets: ours
          their_fleets: theirs
        each round: &battle-round
          clash: fight(our_fleets, their_fleets, compare)
          our_wounds: if clash = won then our_wounds else our_wounds + damage
          their_wounds: if clash = lost then their_wounds else their_wounds + damage
          our_fleets: >
            if wounds = piled then max(ours - our_wounds / fleet_wounds rounded down, 0)
            else max(min(ours * fleet_wounds - our_wounds, ours), 0)
          their_fleets: >
            if wounds = piled then max(theirs - their_wounds / fleet_wounds rounded down, 0)
            else max(min(theirs * fleet_wounds - their_wounds, theirs), 0)
        until: &battle-ends our_fleets = 0 or their_fleets = 0 or D6 + round >= ends_on
        at most: 20
        result:
          We come off better: ours - our_fleets < theirs - their_fleets
          Losses are even: ours - our_fleets = theirs - their_fleets
          They come off better: otherwise

      - id: fleets-sunk
        title: Enemy fleets sunk
        outcome: enemy fleets sunk
        inputs:
          ours: 1..8
          theirs: 1..8
          compare: readings of naval-roll
          wounds: readings of naval-wounds
        defaults: {ours: 5, theirs: 4}
        show: [ours]
        labels: {ours: Our fleets, theirs: Their fleets, compare: The roll, wounds: Damage}
        uses: {fight: naval-round}
        steps: *battle-opens
        each round: *battle-round
        until: *battle-ends
        at most: 20
        result: theirs - their_fleets

      - id: fleets-lost
        title: Our fleets lost
        outcome: of our fleets lost
        inputs:
          ours: 1..8
          theirs: 1..8
          compare: readings of naval-roll
          wounds: readings of naval-wounds
        defaults: {ours: 5, theirs: 4}
        show: [ours]
        labels: {ours: Our fleets, theirs: Their fleets, compare: The roll, wounds: Damage}
        uses: {sunk: fleets-sunk}
        result: sunk(theirs, ours, compare, wounds)

      - id: losing-a-fleet
        title: The risk of losing a fleet
        outcome: we lose at least one fleet
        inputs:
          ours: 1..8
          theirs: 1..8
          compare: readings of naval-roll
          wounds: readings of naval-wounds
        defaults: {ours: 5, theirs: 4}
        show: [ours, theirs]
        labels: {ours: Our fleets, theirs: Their fleets, compare: The roll, wounds: Damage}
        uses: {lost: fleets-lost}
        result: lost(ours, theirs, compare, wounds) >= 1

      - id: naval-rounds
        title: The length of a battle
        outcome: rounds fought
        text: A battle also ends when either side has no fleets left.
        inputs:
          ours: 1..8
          theirs: 1..8
          compare: readings of naval-roll
          wounds: readings of naval-wounds
        defaults: {ours: 5, theirs: 4}
        show: [ours]
        labels: {ours: Our fleets, theirs: Their fleets, compare: The roll, wounds: Damage}
        uses: {fight: naval-round}
        steps: *battle-opens
        each round: *battle-round
        until: *battle-ends
        at most: 20
        result: round

      - id: naval-round
        title: One round at sea
        outcome: how the round goes for us
        inputs:
          ours: 1..8
          theirs: 1..8
          compare: readings of naval-roll
        defaults: {ours: 5, theirs: 4}
        show: [ours]
        labels: {ours: Our fleets, theirs: Their fleets}
        steps:
          lead: if compare = total then (ours)D6 - (theirs)D6 else highest(ours, D6) - highest(theirs, D6)
        result:
          Won: lead > 0
          Drawn: lead = 0
          Lost: otherwise

      - id: naval-clock
        title: Breaking off
        outcome: the battle ends after this round
        inputs:
          rounds: 1..6
        defaults: {rounds: 1}
        show: [rounds]
        labels: {rounds: Rounds fought}
        result: D6 + rounds >= ends_on
    rulings:
      - id: naval-roll
        question: Do the sides compare their totals, or their best single dice?
        answer: Their totals.
        reasoning: >
          It is the side that rolls, and no one die is picked out. Against that, the original says "highest",
          and makes much of draws, which are far more common between single dice. The choice matters: on
          totals, one extra fleet is a great advantage.
        confidence: open
        readings:
          total: Totals are compared
          highest: Best dice are compared
      - id: naval-wounds
        question: May a side spread its wounds among its fleets?
        answer: No. Wounds pile on one fleet until it sinks.
        reasoning: >
          The rule expects fleets to be lost, and dice with them, as the battle goes on. With wounds spread,
          that would seldom happen.
        confidence: likely
        readings:
          piled: Wounds pile on one fleet
          spread: Wounds are spread evenly
      - id: naval-round-count
        question: Does the number of rounds include the one just fought?
        answer: Yes. Add 1 after the first round, 2 after the second, and so on.
        reasoning: The roll comes at the end of the round, when that round is complete.
        confidence: firm
      - id: after-a-sea-battle
        question: Who has won a sea battle, and what happens next?
        answer: >
          The rule names no winner. Report each side's wounds to the GM, who decides on retreats, repairs and
          any banners aboard.
        reasoning: >
          The excerpt stops when the fighting does. A draw can even sink the last fleet on both sides.
        confidence: open
