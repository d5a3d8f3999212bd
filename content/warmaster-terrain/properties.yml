title: Terrain properties
text: >
  Terrain is any feature of the battlefield, from a wood to a river. It can bar troops, break their formation,
  shelter them, or hide a commander's signals. Each [[terrain-matrix|type of terrain]] has one or more of
  these properties.
rules:
  - id: passable
    title: Passable terrain
    also: [accessible terrain]
    topics: [Movement, Open ground]
    summary: Open to all troops.
    text: Any troops may enter Passable terrain. It is the mostly open part of the battlefield.
    card: [passable]

  - id: rough
    title: Rough terrain
    also: [no charge bonus]
    topics: [Movement, Difficult ground, Charging]
    adds: The Rough property.
    summary: Infantry, cavalry and monsters only. No charge bonus against a stand even partly in it.
    text: Only infantry, cavalry and monsters may enter Rough terrain.
    card: [rough, charging-into-rough]
    clauses:
      - id: charging-into-rough
        title: Charging into Rough terrain
        text: >
          Chargers get no [[charge-bonus|charge bonus]] against an enemy [[stand|stand]] that is even partly
          in Rough terrain.
    rulings:
      - id: stand-or-unit
        question: Does terrain affect the whole unit, or only the stands in it?
        answer: >
          Rough and [[difficult|Difficult]] terrain affect each stand that is in them. [[dense|Dense]] and
          [[broken|Broken]] terrain affect the whole unit.
        reasoning: The first two are written for stands, and the other two for units.
        confidence: firm
      - id: charging-out-of-rough
        question: Does a charger in Rough terrain keep its bonus against a target in the open?
        answer: Yes.
        reasoning: The rule looks only at where the target stands.
        confidence: firm
      - id: monsters-in-rough
        question: Do monsters and chariots lose their extra charge bonus too?
        answer: Yes. They lose all of it.
        reasoning: The rule takes away charge bonuses, in the plural, and spares none.
        confidence: likely
      - id: chariots-at-the-edge
        question: May a chariot charge a stand at the edge of Rough terrain?
        answer: Only if it can make contact without entering.
        reasoning: Chariots are barred from the ground, not from the troops on it.
        confidence: likely

  - id: difficult
    title: Difficult terrain
    also: [infantry only]
    topics: [Movement, Difficult ground, Cover]
    adds: The Difficult property.
    summary: Infantry only. A stand even partly in it is defended.
    text: >
      Only infantry may enter Difficult terrain. An infantry [[stand|stand]] that is even partly inside is
      [[defended|defended]].
    card: [difficult]
    rulings:
      - id: characters-flyers-and-machines
        question: Where may characters, flyers and machines go?
        answer: >
          Characters go where infantry can, and machines where chariots can. Flyers may pass over woods but
          not land in them.
        reasoning: >
          Characters and flyers are named only under [[impassable|Impassable terrain]], and machines nowhere.
          Those who can cross lava can surely cross a wood, so we fill the gap from the rulebook.
        confidence: likely

  - id: dense
    title: Dense terrain
    also: [command penalty, order penalty]
    topics: [Command, Difficult ground]
    adds: The Dense property.
    values:
      penalty: 1
    summary: Orders to a unit even partly in it are at -{penalty} Command.
    text: >
      An [[giving-orders|order]] to a unit that is even partly in Dense terrain is given at -{penalty}
      [[command|Command]].
    card: [dense, dense-orders]
    odds:
      - id: dense-orders
        title: A run of orders in Dense terrain
        outcome: the whole run of orders is passed
        inputs:
          command: 5..10
          route: [in the open, leaves on the first, stays inside]
          orders: 1..3
        defaults: {command: 8, route: stays inside, orders: 3}
        show: [command, route]
        labels: {route: The unit, orders: Orders in the run}
        uses: {dice: giving-orders.dice, repeat_penalty: giving-orders.repeat_penalty}
        each round:
          inside: route = stays_inside or (route = leaves_on_the_first and round = 1)
          obeyed: dice <= command - (round - 1) * repeat_penalty - (if inside then penalty else 0)
        until: not obeyed or round = orders
        at most: 3
        result: obeyed
    rulings:
      - id: dense-each-order
        question: Does the penalty last for the whole phase, and do two Dense features double it?
        answer: >
          No to both. Check as each order is given, so a unit that has moved out is free of it. It is never
          more than -{penalty}.
        reasoning: The rule asks only whether the unit is in Dense terrain when it is ordered.
        confidence: firm

  - id: broken
    title: Broken terrain
    also: [irregular formation]
    topics: [Movement, Difficult ground, Formations]
    adds: The Broken property.
    summary: A unit even partly in it is Irregular, and so moves at half pace unless charging or evading.
    text: A unit that is even partly in Broken terrain counts as being in [[irregular|Irregular formation]].
    card: [broken, irregular-pace]
    clauses:
      - id: irregular-pace
        title: Moving while Irregular
        base game: Warmaster rules; checked against the transcription at warmaster.info, not the printed book
        text: An Irregular unit moves at half pace, unless it is charging or evading.
    rulings:
      - id: broken-effects
        question: Does Broken terrain only slow a unit, or bring every effect of being Irregular?
        answer: >
          Every effect. For one, infantry may pursue cavalry that they charged there. Set the unit's pace by
          where it starts its move.
        reasoning: The unit counts as Irregular, with no limit given. The rule does not say when to check.
        confidence: likely
      - id: broken-ground-in-the-rulebook
        question: Is the rulebook's "broken ground" Broken terrain?
        answer: >
          No. Find the feature among the [[terrain-matrix|types of terrain]], and use the properties given
          there.
        reasoning: Broken is a new property that happens to share a name.
        confidence: firm

  - id: impassable
    title: Impassable terrain
    also: [flying over terrain]
    topics: [Movement, Impassable terrain, Characters]
    amends: Characters may cross Impassable terrain.
    summary: No unit may enter. Characters and flyers may cross it, but not stop in it.
    text: >
      No unit may enter Impassable terrain. Characters and flying units may cross it, provided that they
      finish their move outside.
    card: [impassable]
