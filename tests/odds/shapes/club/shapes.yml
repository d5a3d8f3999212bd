title: Shapes
rules:
  - id: tests
    title: Tests
    rulings:
      - id: sixes
        question: Does a 6 always fail?
        answer: It does.
        confidence: open
        readings:
          fails: A 6 always fails
          passes: A 6 can pass
    odds:
      - {id: test-0, title: No axes, outcome: the gate holds, result: 2D6 <= 7}
      - id: test-1
        title: One axis
        outcome: the door comes off
        inputs: {strength: 1..10, six: readings of sixes}
        defaults: {strength: 3}
        show: [strength]
        steps: {roll: D6}
        result: roll <= strength - 2 and (roll < 6 or six = passes)
        examples:
          - {title: A heave, given: {strength: 5}, rolls: [3], gives: yes}
      - id: test-2
        title: Two axes and a base game
        outcome: the unit holds
        inputs: {leadership: 2..10, lost_by: 0..10}
        defaults: {leadership: 7, lost_by: 2}
        show: [leadership, lost_by]
        steps: {roll: 2D6}
        result: roll <= leadership - lost_by or roll = 2
        base game: roll <= leadership - lost_by
      - id: test-3
        title: Three axes
        inputs: {kit: [light, heavy], helpers: 0..1, skill: 1..3}
        show: [kit, helpers, skill]
        result: D6 + helpers + skill - (if kit = heavy then 2 else 0) >= 6
      - id: lines
        title: Ways through a door
        outcome: the door is open
        inputs: {turns: 1..6, way: [rip, rush, chop]}
        result: count(turns, D6 >= (if way = rip then 6 else if way = rush then 4 else 3)) >= 1
      - id: twice
        title: Another mechanic, twice
        uses: {heave: test-1}
        result: heave(5) and heave(5)
      - id: endless-test
        title: A test that may not finish
        inputs: {need: 4..6, skill: 1..2}
        each round: {roll: D6}
        until: roll >= need
        at most: 3
        result: round <= skill
      - {id: rare, title: Long odds, inputs: {dice: 4..6}, result: (dice)D6 = dice}
      - {id: sure, title: Short odds, inputs: {dice: 4..6}, result: (dice)D6 > dice}

  - id: numbers
    title: Numbers and labels
    odds:
      - {id: number-0, title: No axes, outcome: inches fled, result: 2D6, base game: 3D6}
      - id: number-1
        title: Few cases and many outcomes
        outcome: inches
        inputs: {keep: [both, higher]}
        result: if keep = both then 2D6 else highest(2, D6)
      - id: number-2
        title: Two axes
        outcome: hits
        inputs: {dice: 1..4, need: 3..5, six: readings of sixes}
        steps: {top: if six = fails then 5 else 6}
        result: count(dice, D6 in need..top)
        base game: count(dice, D6 >= 4)
      - id: endless-number
        title: A number that may not finish
        outcome: rounds fought
        inputs: {need: 4..7}
        each round: {roll: D6}
        until: roll >= need
        at most: 4
        result: round
        examples:
          - {given: {need: 5}, rolls: [2, 6], gives: 2}
      - {id: crowd, title: Very many outcomes, result: 100D6 - 350}
      - {id: crowds, title: Very many outcomes on an axis, inputs: {dice: 20..25}, result: (dice)D10}
      - id: label-0
        title: Labels
        steps: {roll: D6}
        result: {Sinks: roll <= 2, Swims: otherwise}
      - id: label-1
        title: Labels on an axis
        inputs: {armour: 0..2}
        steps: {roll: D6 - armour}
        result: {Sinks: roll <= 0, Drifts: roll <= 3, Swims: otherwise}
      - id: rank-bonus
        title: No dice
        outcome: points of rank bonus
        inputs: {ranks: 1..5, files: 3..5}
        result: if files >= 5 then min(ranks - 1, 3) else 0
      - {id: may-ride, title: A test without dice, inputs: {size: 1..3}, result: size < 3}

  - id: salvage
    title: Salvage
    tables:
      - {id: salvage-table, title: What is saved, roll: D6, rows: {1-6: "D6 x 10 planks, as [[numbers]] has it"}}
