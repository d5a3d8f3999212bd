title: Warmaster terrain rules
game: Warmaster
status: experimental
credit: >
  Warmaster is by Games Workshop. These are community terrain rules by an unknown author, retold here in our
  own words.
colour: "#8a5a14"
text: >
  One simple system for all terrain. Six [[terrain-table|properties]] say who may enter a feature, who is
  defended in it and how it hampers command. Each type of terrain is a mix of them.
rulings notice: >
  The rulings and their confidence are model-labelled and unofficial: an AI wrote them.
replaces: Both the normal and the advanced terrain rules.
chapters: [properties, types, features, rulebook]

glossary:
  - id: column
    title: Column
    text: >
      A formation with the stands one behind another. A unit must be in column to gain from a [[roads|road]].
  - id: command
    title: Command
    also: [Command value]
    text: >
      A character's ability to [[giving-orders|give orders]]. Penalties and bonuses change it for one order.
  - id: defended
    title: Defended
    text: >
      In a position that gives protection. By the rulebook, a defended target is harder to [[hitting|hit]]
      and to drive back, and chargers get no bonus against it.
  - id: irregular
    title: Irregular formation
    also: [Irregular]
    text: Out of order. An Irregular unit moves at half pace unless it is charging or evading.
  - id: stand
    title: Stand
    text: One base of models. A unit is made of stands, and some terrain affects each stand separately.

sheet:
  sides: 2
  blocks:
    - Terrain: [terrain-matrix, impassable]
    - Orders: [giving-orders, order-modifiers, order-odds, orders-passed]
    - Movement: [broken, pace-by-ground, roads, road-width, bridges-and-fords]
    - Shooting and combat: [scores-to-hit, charge-bonus, hills, villages, streams, low-obstacles]
