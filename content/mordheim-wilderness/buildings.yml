title: Buildings
text: >
  Out in the country, buildings have roofs, locks and owners. This chapter is for intact buildings only. Ruins
  are usually just [[difficult-ground|difficult ground]].
rules:
  - id: locked-doors
    title: Curses, Locked!
    also: [locked doors, break down a door, force a door, shutters, windows, opening a door, breaking in]
    topics: [Buildings, Doors]
    adds: Locked doors and windows, and three ways to force them.
    values:
      rip_penalty: 2
      chop_turns: D3+1
      most_helpers: 2
      turns_saved: 1
      fewest_turns: 1
      rush_distance: 1
      relock: 4
    summary: >
      Rip a door open on a Strength test at -{rip_penalty}, rush it on a Strength test, or chop it down in
      {chop_turns} turns.
    text: >
      Outside doors are locked or held shut, and windows are shuttered or glazed. An inn locks its doors only
      at night, and inside doors are never locked. To get through a locked door or window, a warrior must
      first [[ripping-a-door|rip]], [[chopping-a-door|chop]] or [[rushing-a-door|rush]] it open.
    card:
      text: |
        - **Rip** it, after moving: a Strength test at -{rip_penalty}. One warrior tries at a time.
        - **Rush** it, after moving: a Strength test. Pass, and go {rush_distance}" in, charging any enemy he
          then touches. Fail, and take a hit at his own Strength.
        - **Chop** it for {chop_turns} whole turns. Help from up to {most_helpers} friends saves
          {turns_saved}, to a minimum of {fewest_turns}.

        A forced door can be locked again on a D6 roll of {relock}+, and a chopped one never.
      blocks: [rip-door]
    clauses:
      - id: ripping-a-door
        title: Ripping a door off its hinges
        also: [tear a door off, pull a door open, pry]
        text: >
          At the end of his movement phase, the warrior takes a [[characteristic-tests|Strength test]] at
          -{rip_penalty} [[strength|Strength]]. If he fails, he may try again next turn. One warrior may try
          at a time.
      - id: chopping-a-door
        title: Chopping a door down
        also: [hack, axe]
        text: >
          The warrior attacks the door for {chop_turns} whole [[game-turn|game turns]], and does nothing else.
          Up to {most_helpers} friends may help. Help takes {turns_saved} turn off the total, to a minimum of
          {fewest_turns}.
      - id: rushing-a-door
        title: Rushing a door
        also: [barge, shoulder charge, kick in a door, bash, ram]
        text: |
          At the end of any of his movement phases, the warrior takes a Strength test.

          - **Pass:** he bursts through. Place him {rush_distance}" straight into the room, pushing enemies aside if need be. If he then touches an enemy, he is in close combat and counts as charging.
          - **Fail:** he takes an automatic hit at his own Strength, and may try again next turn.
      - id: relocking
        title: Locking a door again
        also: [relock, bar the door]
        text: >
          A door that was chopped down can never be locked. When one is forced open, roll a D6 at once: on
          {relock}+ it can be locked again, and otherwise it is broken for the rest of the game.
      - id: touching-the-door
        title: Opening and locking
        text: >
          A model must touch a door to open or lock it. A model that has just forced a door stops the enemy
          from locking it.
    tables:
      - id: ways-through-a-door
        title: Three ways through a locked door
        columns: [Way, What it takes, What follows]
        rows:
          "[[ripping-a-door|Rip]]":
            - Strength test at -{rip_penalty}, after moving
            - One warrior at a time; try again next turn
          "[[rushing-a-door|Rush]]":
            - Strength test, after moving
            - Pass, go {rush_distance}" in, and count as charging if you then touch an enemy; fail, take a hit at your own Strength
          "[[chopping-a-door|Chop]]":
            - "{chop_turns} whole game turns of doing nothing else"
            - Up to {most_helpers} helpers save {turns_saved} turn each ([[chopping-helpers|our ruling]]); at least {fewest_turns} turn
    odds:
      - id: door-race
        title: Rip, rush or chop?
        outcome: the door is open by then
        text: >
          One warrior tries every turn. Helpers count only for chopping, and a failed rush
          [[rush-injury|may hurt]].
        inputs:
          turns: 1..5
          way: [rip, rush, chop]
          strength: 1..10
          helpers: 0..2
        defaults: {turns: 2, way: rush, strength: 3, helpers: 0}
        show: [turns, way]
        labels: {turns: Turns spent}
        uses: {ripped: rip-door, rushed: rush-door, chopping: chop-door}
        result: >
          if way = rip then count(turns, ripped(strength)) >= 1
          else if way = rush then count(turns, rushed(strength)) >= 1
          else chopping(helpers) <= turns

      - id: rip-door
        title: Ripping a door open
        outcome: the door opens on this try
        inputs:
          strength: 1..10
        defaults: {strength: 3}
        show: [strength]
        uses: {test: characteristic-test}
        result: test(strength, -rip_penalty)

      - id: rush-door
        title: Rushing a door open
        outcome: the door opens on this try
        inputs:
          strength: 1..10
        defaults: {strength: 3}
        show: [strength]
        uses: {test: characteristic-test}
        result: test(strength)

      - id: chop-door
        title: Time to chop a door down
        outcome: turns of chopping
        inputs:
          helpers: 0..2
          saving: readings of chopping-helpers
        defaults: {helpers: 2}
        show: [helpers]
        labels: {saving: What helpers save, helping: Helpers who count, saved: Turns saved}
        steps:
          helping: min(helpers, most_helpers)
          saved: >
            if saving = each then helping * turns_saved
            else if saving = once then min(helping, 1) * turns_saved
            else -helping * turns_saved
        result: max(chop_turns - saved, fewest_turns)

      - id: rush-injury
        title: The risk of a rush
        outcome: what comes of one rush
        text: Wounds are counted before armour saves.
        inputs:
          strength: 1..6
          toughness: 1..6
        defaults: {strength: 3, toughness: 3}
        show: [strength]
        uses: {rushed: rush-door, wounds: wound-odds}
        result:
          Inside: rushed(strength)
          Wounded: wounds(strength, toughness)
          Bounces off unhurt: otherwise

      - id: relock-door
        title: Locking a forced door again
        outcome: the door can still be locked
        result: D6 >= relock
    rulings:
      - id: ripping-at-low-strength
        question: Can a warrior of Strength {rip_penalty} or less rip a door open by rolling a 1?
        answer: >
          No. He cannot do it at all. However strong he is, a {characteristic-tests.always_fails} still fails.
        reasoning: >
          The original calls this roll a check, but it is the ordinary [[characteristic-tests|test]], which
          has no automatic pass. That idea comes from other games.
        confidence: firm
      - id: chopping-helpers
        question: Does each helper take a turn off the chopping?
        answer: Yes, {turns_saved} turn each.
        reasoning: >
          The rule sets a minimum, and a single saving could never go below it. To the letter it subtracts a
          negative number, so that helpers would slow the work, which cannot be meant.
        confidence: likely
        readings:
          each: Each helper saves a turn
          once: Helpers save one turn between them
          literal: Each helper adds a turn, to the letter
      - id: chopping-interrupted
        question: When is the chopping time rolled, and what if the work stops or help comes late?
        answer: Roll when the work starts, and keep any progress. Count each helper once, whenever he joins.
        reasoning: >
          The rule covers none of this. Damage to a door does not mend, and one roll is the least to track.
        confidence: open
      - id: rushing-in-turn
        question: May several warriors rush one door in the same turn?
        answer: Yes, one after another.
        reasoning: The limit of one warrior is given only for ripping.
        confidence: likely
      - id: rushing-hit
        question: Does the hit from a failed rush count the warrior's weapon, and may he save against it?
        answer: Use the Strength on his profile, with no weapon. His armour saves as usual.
        reasoning: It is his own weight that hurts him, and nothing denies the save.
        confidence: likely
      - id: forced-doors
        question: Which doors count as forced open?
        answer: >
          Both ripped and rushed ones. Make one {relock}+ roll straight away. If the lock survives, a model
          need only touch the door to lock it.
        reasoning: >
          Only chopping is treated apart. The original points to further rules on locking, but gives none
          beyond contact.
        confidence: likely

  - id: inhabitants
    title: Get Out Me ’Ouse!
    also: [inhabitants, occupants, residents, entering a house, angry peasants, householders]
    topics: [Buildings, Leadership]
    adds: The people inside a building attack intruders.
    values:
      hits: D3-1
      hit_strength: 3
      angry_hits: D3
    summary: >
      Entering an intact building costs {hits} automatic Strength {hit_strength} hits, unless two enemy
      warbands are inside.
    text: >
      Somebody lives here, and objects. A warrior who moves into an intact building takes {hits} automatic
      hits at Strength {hit_strength}.
    card:
      text: |
        1. A warrior who enters an intact building takes {hits} automatic hits.
        2. He may spend a whole turn on a Leadership test to quell the inhabitants.
        3. Pass: no more hits in this building. Fail: {angry_hits} more hits at once.

        Ignore all this while two enemy warbands are in the building.
      numbers:
        Hits on entering: '{hits}'
        Hits if he fails: '{angry_hits}'
        Strength of each hit: '{hit_strength}'
    clauses:
      - id: quelling
        title: Quelling the inhabitants
        also: [calm down, talk down, pacify]
        text: >
          The warrior may spend a whole turn on a [[leadership-tests|Leadership test]]. If he passes, he takes
          no more hits in this building. If he fails, he at once takes a further {angry_hits} automatic
          Strength {hit_strength} hits.
      - id: inhabitants-hide
        title: When the fight comes indoors
        text: >
          While members of two enemy warbands are in the same building, the inhabitants hide. Ignore this
          rule.
    odds:
      - id: inhabitants-hits
        title: Endure them, or quell them?
        outcome: hits taken
        text: >
          The warrior enters on the first turn. If he is quelling, he tests at the start of each later turn
          until he passes.
        inputs:
          turns: 1..4
          plan: [endure, quell]
          leadership: 4..10
          attacks: readings of inhabitants-each-turn
        defaults: {turns: 3, plan: endure, leadership: 7}
        show: [plan]
        labels: {turns: Turns inside, attacks: The inhabitants attack}
        uses: {test: leadership-test}
        steps:
          taken: 0
          calm: no
        each round:
          arguing: plan = quell and round > 1 and not calm
          calm: calm or (arguing and test(leadership))
          usual: if not calm and (round = 1 or attacks = every_turn) then max(hits, 0) else 0
          extra: if arguing and not calm then angry_hits else 0
          taken: taken + usual + extra
        until: round = turns
        at most: 4
        result: taken

      - id: inhabitants-wounds
        title: Wounds on entering
        outcome: wounds, before armour saves
        inputs:
          toughness: 1..6
        defaults: {toughness: 3}
        show: [toughness]
        uses: {wounds: wound-odds}
        result: count(max(hits, 0), wounds(hit_strength, toughness))
    rulings:
      - id: inhabitants-each-turn
        question: Do the inhabitants attack once, or in every turn that the warrior stays?
        answer: >
          In every turn, until he quells them. A failed attempt adds {angry_hits} hits to that turn's, and a
          success protects only the warrior who made it.
        reasoning: >
          The hits are described as the price of moving in. But if they came only once, quelling could only do
          harm, and there would be no further hits for it to stop.
        confidence: open
        readings:
          every-turn: Every turn until quelled
          on-entry: Once, on entry
      - id: inhabitants-minimum
        question: Is there always at least one hit?
        answer: No. If {hits} comes to nothing, the warrior is not hit.
        reasoning: The rule sets no minimum, though the one for [[chopping-a-door|chopping a door]] does.
        confidence: firm

  - id: clutter
    title: Clutter
    also: [moving indoors, furniture, debris]
    topics: [Buildings, Movement, Difficult ground]
    adds: The inside of a building is difficult ground.
    summary: The inside of a building is difficult ground, so models move at half speed.
    text: >
      Furniture, crockery and firewood get underfoot. The inside of a building is
      [[difficult-ground|difficult ground]].

  - id: doorway-combat
    title: Combat through doorways
    also: [fighting in a doorway, holding a door, chokepoint]
    topics: [Buildings, Doors, Close combat, Charging]
    adds: Fighting through a doorway.
    values:
      reach: 1
    summary: >
      Each side fights with one more model than fits abreast, usually two. As the door opens, models within
      {reach}" may step up, and the side that opened it counts as charging.
    text: >
      If neither side can or will pass a doorway, they may fight through it. Count the models that could walk
      through it abreast, and add one: that many may fight on each side. This is two for most doors, and more
      for a wide one such as a barn's.
    card:
      text: |
        If neither side can or will pass a doorway:

        1. Count the models that could walk through it abreast, and add one. That many fight on each side:
           usually two.
        2. As the door opens, each player may at once move up that many models, from those within {reach}" of
           it.
        3. The side that opened the door counts as charging in the first round.
    clauses:
      - id: stepping-up-to-a-door
        title: When the door opens
        text: >
          Each player may at once move up to that many models into contact with the doorway, choosing from
          their own that were within {reach}" of it.
      - id: opener-charges
        title: Who counts as charging
        text: The side that opened the door counts as charging in the first round.
    rulings:
      - id: doorway-after-a-rush
        question: Do both sides line the doorway after a rush, and who places models first?
        answer: >
          No. A [[rushing-a-door|rush]] puts the warrior inside, by its own rule. Line the doorway when a door
          is opened in any other way, and let the opener place first.
        reasoning: >
          A rusher has already passed the doorway, and this rule is for sides that have not. No order is
          given, so the side that acted goes first.
        confidence: likely

  - id: stairs-and-ladders
    title: Stairs and ladders
    also: [staircase, upstairs, changing floors, climbing, landing]
    topics: [Buildings, Movement, Charging]
    adds: Changing floors by stairs or ladder in one move.
    values:
      start_within: 1
      charge_within: 1
    summary: >
      Start within {start_within}" of the foot and spend the whole move to go up a floor. You may charge a
      standing enemy within {charge_within}" of the top.
    text: >
      Every building with upper floors has some way up. A warrior who starts his move within {start_within}"
      of the foot of a ladder or stairs may go up one level in that movement phase. It takes his whole move.
    card:
      text: |
        1. Start within {start_within}" of the foot of the stairs or ladder.
        2. Spend the whole move to go up one level.
        3. You may charge any standing enemy within {charge_within}" of the top.

        For a rope or a wall, use the rulebook's climbing rules.
      numbers:
        From the foot: '{start_within}"'
        Charge from the top: '{charge_within}"'
    clauses:
      - id: charging-upstairs
        title: Charging upstairs
        text: The climber may charge any standing enemy within {charge_within}" of the top.
      - id: ropes-and-walls
        title: Ropes and walls
        text: To go up a rope or a wall, use the climbing rules in the Mordheim rulebook.
    rulings:
      - id: ladders-indoors
        question: Are ladders open ground, or do they take a whole move?
        answer: >
          Changing floors indoors takes the whole move. Other steps and ladders are
          [[open-ground|open ground]].
        reasoning: This rule is written for buildings, and is the more specific of the two.
        confidence: likely
      - id: going-downstairs
        question: How does a warrior go downstairs?
        answer: Just as he goes up, starting within {start_within}" of the top.
        reasoning: The rule covers only the way up, and nothing suggests that the way down differs.
        confidence: likely
