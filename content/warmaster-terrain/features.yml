title: Roads, water and obstacles
rules:
  - id: rivers-and-ravines
    title: Rivers, lakes, lava and ravines
    also: [pits, chasm, deep water]
    topics: [Water, Impassable terrain, Line of sight]
    summary: Impassable, but they do not block line of sight.
    text: Rivers, lakes, lava, ravines and deep pits are [[impassable|Impassable]]. Units can see across them.
    card: [rivers-and-ravines]

  - id: cliffs-and-buildings
    title: Cliffs, mountains and single buildings
    also: [house, tower, rock face, farmhouse]
    topics: [Buildings, Impassable terrain, Line of sight]
    summary: Impassable, and they block line of sight.
    text: >
      Sheer cliffs, mountains, single buildings and features like them are [[impassable|Impassable]], and
      block line of sight. A group of buildings is a [[villages|village]].
    card: [cliffs-and-buildings]

  - id: roads
    title: Roads and tracks
    also: [paths, road march]
    topics: [Movement, Command, Formations]
    amends: A full move along a road now earns an extra half-pace move.
    values:
      bonus: 1
    summary: >
      A full move in column along a road earns an extra half-pace move, which may not contact the enemy, and
      +{bonus} Command on its next order this phase.
    text: Roads and tracks are [[passable|Passable]], and speed a unit that marches along them.
    card:
      text: |
        Roads and tracks are Passable.

        1. Move the unit its full distance along the road, in column.
        2. It may make an extra move at half pace, but not into contact with the enemy.
        3. Its next order in this Command phase is at +{bonus} Command.

        A road has room for one infantry unit, or two cavalry or chariot units side by side.
      numbers:
        Extra move: Half pace
        Next order: +{bonus}
    clauses:
      - id: road-march
        title: Marching on a road
        text: |
          A unit that moves its full distance along a road in [[column|column]] gains two things:

          - It may make an extra move at half pace. This must not bring it into contact with the enemy.
          - Its next order in this Command phase is given at +{bonus} [[command|Command]].
      - id: road-width
        title: The width of a road
        text: A road has room for one infantry unit, or for two cavalry or chariot units side by side.
    odds:
      - id: road-orders
        title: A run of orders on a road
        outcome: the whole run of orders is passed
        text: On the road, the unit makes a full move in column each time.
        inputs:
          command: 5..10
          route: [in the open, on a road]
          orders: 1..3
          stacking: readings of road-bonus-stacking
        defaults: {command: 8, route: on a road, orders: 3}
        show: [command, route]
        labels: {route: The unit, orders: Orders in the run, stacking: The road bonus}
        uses: {dice: giving-orders.dice, repeat_penalty: giving-orders.repeat_penalty}
        each round:
          earned: >
            if route = in_the_open then 0
            else if stacking = builds_up then (round - 1) * bonus
            else min(round - 1, 1) * bonus
          obeyed: dice <= command - (round - 1) * repeat_penalty + earned
        until: not obeyed or round = orders
        at most: 3
        result: obeyed

      - id: village-road-orders
        title: A run of orders on a village road
        outcome: the whole run of orders is passed
        text: The unit starts in column, and stays in the village throughout.
        inputs:
          command: 5..10
          orders: 1..3
          road: readings of roads-through-terrain
        defaults: {command: 8, orders: 3}
        show: [command, orders]
        labels: {orders: Orders in the run, road: On a village road}
        uses: {dice: giving-orders.dice, repeat_penalty: giving-orders.repeat_penalty, dense_penalty: dense.penalty}
        each round:
          lost: if road = overrides then 0 else dense_penalty
          earned: if road = stacks or round = 1 then 0 else bonus
          obeyed: dice <= command - (round - 1) * repeat_penalty - lost + earned
        until: not obeyed or round = orders
        at most: 3
        result: obeyed

      - id: pace-by-ground
        title: Distance on one order
        outcome: centimetres moved
        text: On a road the unit is in column. In Broken terrain it is neither charging nor evading.
        inputs:
          ground: [open, broken, road]
          pace: [10, 20, 30]
        defaults: {ground: road, pace: 20}
        show: [ground, pace]
        labels: {pace: Full pace in cm, road: "Road, in column"}
        steps:
          half_pace: pace / 2 rounded down
        result: if ground = broken then half_pace else if ground = road then pace + half_pace else pace
    rulings:
      - id: road-bonus-stacking
        question: Does the +{bonus} build up over several moves?
        answer: No. It applies to the next order only, though each full move earns it afresh.
        reasoning: The rule grants it for one order.
        confidence: firm
        readings:
          next-order: Applies to the next order only
          builds-up: Builds up with each move
      - id: extra-road-move
        question: Does the extra move need an order, and how often may a unit make it?
        answer: >
          It is free, follows the road, and does not count as an order. A unit gets one after every full-pace
          move, but not after a move at half pace.
        reasoning: The rule grants it as a reward for the move just made, and mentions no roll or limit.
        confidence: likely
      - id: road-contact
        question: Which move must stay out of contact with the enemy?
        answer: The extra one. A unit may still charge along a road with its normal move.
        reasoning: >
          The limit follows straight on from the extra move, and stops a road from lengthening a charge.
        confidence: likely
      - id: roads-through-terrain
        question: What happens where a road runs through a wood or a village?
        answer: >
          Any troops may follow the road, and they ignore [[broken|Broken]]. [[dense|Dense]] still applies.
        reasoning: >
          The rulebook lets roads open up restricted terrain, but these rules are silent. If Broken applied,
          no unit could be in column on a village road.
        confidence: open
        readings:
          dense-only: Dense applies, but not Broken
          overrides: The road overrides both
          stacks: Both apply, so there is no column and no bonus
      - id: abreast-on-a-road
        question: Is the width of a road counted in units or in stands?
        answer: >
          In stands: one of infantry, or two of cavalry or chariots. Agree on monsters and artillery, which
          the rule leaves out.
        reasoning: It says units, but the numbers fit the width of a stand.
        confidence: likely

  - id: streams
    title: Streams
    also: [brook, creek, riverbank]
    topics: [Water, Cover, Charging]
    amends: Streams are now Rough, and make a unit Irregular.
    summary: >
      Rough and Broken. Infantry on the bank are defended against a charge from in or across the stream.
    text: >
      A stream is [[rough|Rough]] and [[broken|Broken]]. Infantry lining its bank are [[defended|defended]]
      against an enemy who charges from in the stream or across it.
    card: [streams]
    rulings:
      - id: stream-bank-shooting
        question: Is infantry on the bank defended against shooting?
        answer: No.
        reasoning: The rule names only charges, where the one for [[hills|hills]] names both.
        confidence: firm
      - id: stream-bank-formation
        question: Is a unit on the bank Irregular?
        answer: No. Touching the bank is not being in the stream.
        reasoning: The rule tells troops along the bank apart from those within the stream.
        confidence: likely

  - id: bridges-and-fords
    title: Bridges and fords
    also: [river crossing]
    topics: [Bridges and fords, Water, Command]
    amends: Chariots and artillery may now use a ford.
    summary: Passable, and they do not block sight. One that joins a road is part of it.
    text: >
      Bridges and fords are [[passable|Passable]], and units can see across them. One that joins a
      [[roads|road or track]] is part of it, and earns the same +{roads.bonus} Command.
    card: [bridges-and-fords]
    rulings:
      - id: chariots-at-fords
        question: May chariots and artillery cross a ford?
        answer: Yes.
        reasoning: Passable terrain admits all troops. This reverses the rulebook, which bars them.
        confidence: firm

  - id: low-obstacles
    title: Low linear obstacles
    also: [hedges, fences, ditches, low walls, barricades]
    topics: [Walls and hedges, Cover]
    summary: Only infantry, cavalry and monsters may cross. Infantry and artillery behind one are defended.
    text: >
      Ditches, hedges, fences, low walls and the like may be crossed only by infantry, cavalry and monsters.
      Infantry and artillery [[stand|stands]] behind one are [[defended|defended]]. They do not block line of
      sight.
    card: [low-obstacles]
    rulings:
      - id: behind-an-obstacle
        question: When is a stand behind an obstacle?
        answer: When it touches the obstacle, and the attack comes across it.
        reasoning: The rule gives no distance or direction, and this is the plainest sense of the word.
        confidence: likely
      - id: artillery-at-obstacles
        question: How can artillery be defended by an obstacle that it may not enter?
        answer: It may stand behind one, but not cross it.
        reasoning: That gives both halves of the rule a meaning.
        confidence: likely

  - id: high-obstacles
    title: High linear obstacles
    also: [fortress walls, castle walls, ramparts]
    topics: [Walls and hedges, Sieges]
    summary: For high obstacles and fortress walls, use the rulebook's chapter on sieges.
    text: >
      High obstacles and fortress walls follow the rulebook's chapter *Siege & Fortresses*, which we do not
      hold.
    card: [high-obstacles]
