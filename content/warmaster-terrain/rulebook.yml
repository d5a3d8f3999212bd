title: From the rulebook
text: The base-game rolls that terrain changes.
rules:
  - id: giving-orders
    title: Giving orders
    also: [command roll, command check, blunder]
    topics: [Command, Tests]
    base game: >
      Warmaster rules; checked against the transcription at warmaster.info, not the printed book. The limit on
      orders is checked for Warmaster Revolution only
    values:
      dice: 2D6
      most_orders: 3
      blunder: 12
      distance: 20
      distance_penalty: 1
      repeat_penalty: 1
      enemy_within: 20
      enemy_penalty: 1
      casualty_penalty: 1
    summary: >
      Roll Command or less on {dice}, for up to {most_orders} orders to a unit. A {blunder} is a blunder,
      except for the General.
    text: >
      An order succeeds if {dice} comes to no more than the character's [[command|Command]], after modifiers.
      A unit may take up to {most_orders} orders in a phase. A roll of {blunder} is a blunder, unless the
      General made it.
    card:
      text: |
        Roll Command or less on {dice}, after modifiers. A unit may take up to {most_orders} orders in a
        phase. A {blunder} is a blunder, except for the General.
      blocks: [order-modifiers]
    tables:
      - id: order-modifiers
        title: Modifiers to Command
        columns: [Condition, Command]
        add up: amounts
        rows:
          Each full {distance}cm to the unit: {id: distance, Command: "-{distance_penalty}"}
          Each earlier order to the unit: -{repeat_penalty}
          An enemy within {enemy_within}cm: {id: enemy-near, Command: "-{enemy_penalty}"}
          Each stand lost: -{casualty_penalty}
          In [[dense|Dense terrain]]: -{dense.penalty}
          After a full move in column on a [[roads|road]]: {id: after-a-full-move-on-a-road, Command: "+{roads.bonus}"}
        at most: {enemy-near: 1, In Dense terrain: 1, after-a-full-move-on-a-road: 1}
    odds:
      - id: order-odds
        title: Passing one order
        outcome: the order is passed
        inputs:
          needed: 2..11
        defaults: {needed: 8}
        show: [needed]
        labels: {needed: Command after modifiers}
        result: dice <= needed

      - id: orders-passed
        title: A run of orders
        outcome: orders passed in a row
        text: The penalty for earlier orders is already counted.
        inputs:
          command: 5..10
          modifier: -3..1
        defaults: {command: 8, modifier: 0}
        show: [command]
        labels: {modifier: Modifier on every order}
        steps:
          passed: 0
        each round:
          obeyed: dice <= command + modifier - passed * repeat_penalty
          passed: if obeyed then passed + 1 else passed
        until: not obeyed or passed = most_orders
        at most: 10
        result: passed

      - id: order-chain
        title: Plan a route
        outcome: orders passed in a row
        text: >
          Say where the unit stands for each order. Choose the road if it has just made a full move along one.
          Distance is from the character to the unit.
        inputs:
          command: 7..10
          first: [open, dense]
          second: [open, dense, road]
          third: [open, dense, road]
          first_distance: [0, 20, 40, 60]
          second_distance: [0, 20, 40, 60]
          third_distance: [0, 20, 40, 60]
          stands_lost: 0..2
        defaults:
          command: 8
          first: dense
          second: open
          third: road
          first_distance: 0
          second_distance: 0
          third_distance: 20
          stands_lost: 0
        show: [command]
        labels:
          first: First order
          second: Second order
          third: Third order
          first_distance: First distance in cm
          second_distance: Second distance in cm
          third_distance: Third distance in cm
        uses: {dense_penalty: dense.penalty, road_bonus: roads.bonus}
        steps:
          passed: 0
        each round:
          ground: if round = 1 then first else if round = 2 then second else third
          away: if round = 1 then first_distance else if round = 2 then second_distance else third_distance
          terrain: if ground = dense then -dense_penalty else if ground = road then road_bonus else 0
          range: (away / distance rounded down) * distance_penalty
          obeyed: dice <= command + terrain - range - stands_lost * casualty_penalty - passed * repeat_penalty
          passed: if obeyed then passed + 1 else passed
        until: not obeyed or passed = most_orders
        at most: 10
        result: passed

  - id: hitting
    title: Rolling to hit
    also: [fortified]
    topics: [Close combat, Shooting, Cover, Charging]
    base game: Warmaster rules; checked against the transcription at warmaster.info, not the printed book
    values:
      in_the_open: 4
      if_defended: 5
      if_fortified: 6
      usual_bonus: 1
      heavy_bonus: 2
    summary: >
      Hit on {in_the_open}+ in the open, {if_defended}+ if the target is defended, and {if_fortified} if it is
      fortified.
    text: >
      Roll a D6 for each attack. The score needed depends on the target's position. When shooting drives back
      a [[defended|defended]] unit, roll one die fewer.
    card:
      text: |
        Roll a D6 for each attack. When shooting drives back a defended unit, roll one die fewer.
      numbers:
        In the open: '{in_the_open}+'
        Defended: '{if_defended}+'
        Fortified: '{if_fortified}'
      blocks: [charge-bonus]
    clauses:
      - id: charge-bonus
        title: Charge bonus
        text: >
          A charging stand gains +{usual_bonus} Attack, or +{heavy_bonus} if it is a monster or chariot. There
          is no bonus against a defended target.
    tables:
      - id: scores-to-hit
        title: Scores to hit
        columns: [Target, Score]
        rows:
          In the open: "{in_the_open}+"
          Defended: "{if_defended}+"
          Fortified: "{if_fortified}"
