title: Terrain types
rules:
  - id: terrain-table
    title: Terrain at a glance
    also: [terrain chart]
    topics: [Movement]
    summary: Who may enter each type of terrain, and what it does to them.
    text: Each type of terrain takes the effects of its properties, and may add some of its own.
    card:
      text: |
        Each type of terrain takes the effects of its properties, and may add some of its own.

        - **Passable:** any troops may enter.
        - **Rough:** infantry, cavalry and monsters only. No charge bonus against a stand in it.
        - **Difficult:** infantry only, who are defended.
        - **Dense:** orders are at -{dense.penalty} Command.
        - **Broken:** units in it are Irregular.
        - **Impassable:** no unit may enter. Characters and flyers may cross it.

        Being partly in counts as being in.
      own cards: [terrain-matrix]
    tables:
      - id: terrain-matrix
        title: Terrain by troop type
        text: >
          A road's bonus needs a full move in column. It is [[charge-bonus|the rulebook]] that denies a charge
          bonus against a defended stand.
        built from: property-effects
        columns:
          - Terrain
          - Infantry
          - Cavalry, monsters
          - Chariots, artillery
          - Defended
          - Charge bonus
          - Command
          - Irregular
          - Sight
        usually:
          Infantry: yes
          Cavalry, monsters: yes
          Chariots, artillery: yes
          Defended: no
          Charge bonus: yes
          Command: 0
          Irregular: no
          Sight: clear
        rows:
          "[[open-ground|Open]]": {like: Passable}
          "[[hills|Hill]]":
            like: Passable
            Defended: infantry, artillery, from below
            Charge bonus: unless defended
            Sight: blocked by higher ground
          "[[fields|Fields]]": {like: Rough}
          "[[marsh|Marsh]]": {like: [Rough, Dense]}
          "[[woods|Woods]]": {like: [Difficult, Dense], Sight: "{woods.sight}cm"}
          "[[dense-forest|Dense forest]]": {like: [Difficult, Dense, Broken], Sight: "{dense-forest.sight}cm"}
          "[[villages|Village]]":
            like: [Passable, Dense, Broken]
            Defended: infantry, artillery
            Charge bonus: unless defended
            Sight: "{villages.sight}cm"
          "[[streams|Stream]]": {like: [Rough, Broken], Defended: "infantry on bank, if charged from or over it"}
          "[[roads|Road]]": {like: Passable, Command: "+{roads.bonus} next order"}
          "[[bridges-and-fords|Bridge or ford]]": {like: Passable, Command: "+{roads.bonus} if part of a road"}
          "[[low-obstacles|Low obstacle]]":
            Chariots, artillery: no
            Defended: infantry, artillery, behind it
            Charge bonus: unless defended
          "[[rivers-and-ravines|River or ravine]]": {like: Impassable}
          "[[cliffs-and-buildings|Cliff or building]]": {like: Impassable, Sight: blocked}

      - id: property-effects
        title: What each property does
        text: >
          A blank cell means that the property changes nothing. It is [[charge-bonus|the rulebook]] that
          denies a charge bonus against a defended stand.
        columns: [Property, Infantry, "Cavalry, monsters", "Chariots, artillery", Defended, Charge bonus, Command, Irregular]
        rows:
          "[[passable|Passable]]": [yes, yes, yes]
          "[[rough|Rough]]":
            Chariots, artillery: no
            Charge bonus: no
          "[[difficult|Difficult]]":
            Cavalry, monsters: no
            Chariots, artillery: no
            Defended: infantry
            Charge bonus: unless defended
          "[[dense|Dense]]": {Command: "-{dense.penalty}"}
          "[[broken|Broken]]": {Irregular: yes}
          "[[impassable|Impassable]]": [no, no, no, –, –, –, –]
    odds:
      - id: terrain-orders
        title: Orders by terrain
        outcome: orders passed in a row
        text: The unit stays in the same terrain throughout.
        inputs:
          terrain: [open, hill, fields, marsh, woods, dense forest, village, stream]
          command: 5..10
        defaults: {terrain: woods, command: 8}
        show: [terrain]
        uses: {matrix: terrain-matrix, orders: orders-passed}
        result: orders(command, matrix(terrain, command))

      - id: charge-hits
        title: Hits from a charge, by terrain
        outcome: hits, before armour saves
        text: >
          The target is infantry, placed to get the most from the terrain. Check first that the chargers can
          reach it.
        inputs:
          terrain: [open, hill, fields, marsh, woods, dense forest, village, stream, low obstacle]
          chargers: [infantry or cavalry, monsters or chariots]
          stands: 1..4
          attacks: 1..6
        defaults: {terrain: open, chargers: infantry or cavalry, stands: 3, attacks: 3}
        show: [terrain]
        labels: {terrain: Target's terrain, stands: Charging stands, attacks: Attacks for each stand}
        uses:
          matrix: terrain-matrix
          in_the_open: hitting.in_the_open
          if_defended: hitting.if_defended
          usual_bonus: hitting.usual_bonus
          heavy_bonus: hitting.heavy_bonus
        steps:
          needed: if matrix(terrain, defended) = no then in_the_open else if_defended
          bonus: >
            if matrix(terrain, charge_bonus) != yes then 0
            else if chargers = "monsters or chariots" then heavy_bonus
            else usual_bonus
        result: count(stands * (attacks + bonus), D6 >= needed)

  - id: open-ground
    title: Grassland, moor and meadow
    also: [open ground, plains, desert, snow]
    topics: [Open ground]
    summary: Passable. Also firm desert sand and snow.
    text: Grassland, moor, meadow, firm desert sand and snow are all [[passable|Passable]].
    card: [open-ground]

  - id: hills
    title: Hills and slopes
    also: [uphill, high ground, ridge, crest]
    topics: [Hills, Line of sight, Cover, Shooting]
    amends: How a hill blocks line of sight.
    summary: >
      Passable. Higher ground blocks sight. Infantry and artillery are defended from below, and artillery may
      shoot over lower friends.
    text: Hills and slopes are [[passable|Passable]]. Higher ground blocks line of sight.
    card: [hills, defending-a-hill, shooting-from-a-hill]
    clauses:
      - id: defending-a-hill
        title: Defending a hill
        text: >
          Infantry and artillery are [[defended|defended]] against any unit that charges or shoots from lower
          down.
      - id: shooting-from-a-hill
        title: Artillery on a hill
        also: [shooting overhead]
        text: >
          Artillery may shoot over friendly units that are on lower ground. The details are under *Shooting
          overhead* in the rulebook, which we do not hold.
    rulings:
      - id: hill-footprint
        question: Does the whole hill block sight, or only the part that is higher than the units?
        answer: The whole hill, as in the rulebook, unless you agree otherwise.
        reasoning: The rule speaks of higher ground, but gives no way to compare heights.
        confidence: open

  - id: fields
    title: Fields and soft sand
    also: [crops, farmland]
    topics: [Difficult ground]
    summary: Rough, so no chariots or artillery, and no charge bonus against a stand in them.
    text: Fields and soft sand are [[rough|Rough]], and have no other effect.
    rulings:
      - id: property-or-type
        question: Are "Rough terrain" and "Passable terrain" properties, or types?
        answer: >
          Here they are always properties. The original also uses them as names for fields and for
          [[open-ground|grassland]].
        reasoning: Each of those types has just the one property, so nothing changes in play.
        confidence: firm

  - id: marsh
    title: Marsh or dunes
    also: [bog, fen, sand dunes, boggy ground]
    topics: [Marsh, Difficult ground, Charging]
    amends:
      - Marsh now bars chariots and artillery, and no longer defends infantry.
      - Dunes now give -{dense.penalty} Command.
    summary: Rough and Dense. No chariots or artillery, no charge bonus, and -{dense.penalty} Command.
    text: >
      Marsh and dunes are [[rough|Rough]] and [[dense|Dense]]. Chariots and artillery may not enter, chargers
      get no bonus against a stand inside, and orders are at -{dense.penalty} Command.
    card:
      numbers:
        Charge bonus: None
        Command: -{dense.penalty}
      blocks: [marsh]
    clauses:
      - id: rulebook-marsh
        title: Marsh in the rulebook
        base game: Warmaster rules; checked against the transcription at warmaster.info, not the printed book
        text: Any troops may enter a marsh, and infantry in it are [[defended|defended]].
    odds:
      - id: marsh-charge
        title: Charging infantry in a marsh
        outcome: hits, before armour saves
        inputs:
          stands: 1..4
          attacks: 1..6
        defaults: {stands: 3, attacks: 3}
        show: [stands]
        labels: {stands: Charging stands, attacks: Attacks for each stand}
        uses: {charge: charge-hits, if_defended: hitting.if_defended}
        result: charge(terrain = marsh, stands = stands, attacks = attacks)
        base game: count(stands * attacks, D6 >= if_defended)
    rulings:
      - id: marsh-is-not-defended
        question: Is infantry in a marsh still defended?
        answer: No. Chargers lose their bonus, but hit on {hitting.in_the_open}+.
        reasoning: Neither Rough nor Dense terrain defends anyone, and these rules replace the old ones whole.
        confidence: firm

  - id: woods
    title: Woods or tall scrub
    also: [trees, copse, forest]
    topics: [Woods, Line of sight, Cover]
    values:
      sight: 2
    summary: Difficult and Dense. Infantry only, defended, at -{dense.penalty} Command. Sight is {sight}cm.
    text: >
      Woods and tall scrub are [[difficult|Difficult]] and [[dense|Dense]]. Only infantry may enter. They are
      [[defended|defended]], and take orders at -{dense.penalty} Command. Visibility is {sight}cm.
    card:
      numbers:
        May enter: Infantry
        Command: -{dense.penalty}
        Sight: '{sight}cm'
      blocks: [woods]
    rulings:
      - id: limited-visibility
        question: What does a visibility of {sight}cm mean?
        answer: >
          A stand within {sight}cm of the edge can see out and be seen. Inside, stands see each other up to
          {sight}cm. The same goes for [[dense-forest|dense forest]] and [[villages|villages]].
        reasoning: >
          The term is explained only in the terrain rules that these replace, so we keep that meaning.
        confidence: likely

  - id: dense-forest
    title: Dense forest, swamp or jungle
    also: [deep forest, rainforest]
    topics: [Woods, Marsh, Line of sight, Cover]
    adds: A thicker kind of wood, which also makes units Irregular.
    values:
      sight: 2
    summary: >
      Difficult, Dense and Broken. Infantry only, defended and Irregular, at -{dense.penalty} Command. Sight
      is {sight}cm.
    text: >
      Dense forest, swamp and jungle are [[difficult|Difficult]], [[dense|Dense]] and [[broken|Broken]]. They
      work like [[woods|woods]], but a unit in them is also [[irregular|Irregular]]. Visibility is {sight}cm.
    card:
      blocks: [dense-forest]
      numbers:
        May enter: Infantry
        Command: -{dense.penalty}
        Sight: '{sight}cm'

  - id: villages
    title: Villages or towns
    also: [built-up area, BUA, settlement, group of buildings]
    topics: [Buildings, Line of sight, Cover]
    amends: A unit in a village is now Irregular.
    values:
      sight: 2
    summary: >
      Passable, Dense and Broken. Infantry and artillery are defended, any troops that retreat from it can be
      pursued, and sight is {sight}cm.
    text: >
      A village or town is a group of buildings with a clear border. Treat it as one area, and ignore the
      separate houses and gardens. It is [[passable|Passable]], [[dense|Dense]] and [[broken|Broken]], and
      visibility is {sight}cm.
    card:
      text: |
        A group of buildings with a clear border is one area. It is Passable, Dense and Broken.

        - Any troops may enter, and are Irregular.
        - Infantry and artillery inside are defended.
        - A unit of any type may be pursued if its retreat starts here.
      numbers:
        Command: -{dense.penalty}
        Sight: '{sight}cm'
    clauses:
      - id: defending-a-village
        title: Defending a village
        text: Infantry and artillery units inside are [[defended|defended]].
      - id: pursuit-in-a-village
        title: Pursuit
        text: A unit of any type may be pursued if its retreat starts in a village or town.
      - id: rulebook-pursuit
        title: Who may pursue
        base game: Warmaster rules; checked against the transcription at warmaster.info, not the printed book
        text: Infantry may not normally pursue cavalry or chariots.
    rulings:
      - id: infantry-pursuing-cavalry
        question: May infantry pursue cavalry or chariots that retreat from a village?
        answer: Yes. Artillery still never pursues.
        reasoning: >
          The rule widens who can be pursued, and would otherwise do nothing. It does not add to who can
          pursue.
        confidence: likely
