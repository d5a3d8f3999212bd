title: Swamps and rivers
rules:
  - id: swamps
    title: Swamp or deep marsh
    also: [quicksand, mire, sinking, stuck in the mud, bogged down]
    topics: [Marsh, Water, Movement]
    adds: Sucking bogs, which can take a warrior off the roster.
    values:
      bog_roll: 1
      countdown: D3+1
      reach: 2
      helper_bonus: 1
    summary: >
      Very difficult ground. A D6 roll of {bog_roll} or less traps the model in a bog, and it is lost for good
      unless friends pull it out within {countdown} game turns.
    text: >
      A swamp section, shown on the table by a small pond, is always
      [[very-difficult-ground|very difficult ground]] and may hide a sucking bog. Much of a swamp is clear
      ground, and these rules cover only its sections.
    card:
      text: |
        A swamp section is very difficult ground.

        1. Roll a D6 when a model moves through one. On {bog_roll} or less it is trapped.
        2. Roll {countdown} for its game turns left.
        3. A friend within {reach}" takes a Strength test in each of its player's close combat phases. A pass
           frees the model.
        4. If time runs out, it is lost for good.

        Each further friend tests too, or adds +{helper_bonus} Strength. Nobody in combat can help.
      numbers:
        Trapped on: '{bog_roll} or less'
        Turns left: '{countdown}'
        Rescue within: '{reach}"'
    clauses:
      - id: bog-steps
        title: Sucking bogs
        text: |
          1. Roll a D6 whenever a model moves through a swamp section. On {bog_roll} or less it is trapped, and cannot move.
          2. Roll {countdown} for the [[game-turn|game turns]] that it has left, and count them down on a die beside it.
          3. A friend who moves within {reach}" takes a [[characteristic-tests|Strength test]] in its player's next close combat phase.
          4. On a pass, the model is free and safe, and moves as normal. On a failure, try again next close combat phase.
          5. If still trapped at the end of its last turn, the model is lost. Strike it from the roster.
      - id: bog-helpers
        title: Helping with a rescue
        text: >
          Each further friend either takes a [[strength|Strength]] test of its own or adds +{helper_bonus} to
          the first rescuer's Strength. A {characteristic-tests.always_fails} always fails.
      - id: bog-rescuers-in-combat
        title: Rescuers in combat
        text: A model engaged in close combat can neither attempt a rescue nor help with one.
    odds:
      - id: bog-odds
        title: Stumbling into a bog
        outcome: the model is trapped at some point
        inputs:
          moves: 1..6
          rolling: readings of bog-rolls
        defaults: {moves: 2}
        show: [moves]
        labels: {moves: Moves in the swamp, rolling: Rolling for a bog}
        steps:
          rolls: if rolling = each_move then moves else 1
        result: count(rolls, D6 <= bog_roll) >= 1

      - id: bog-rescue
        title: Rescue from a bog
        outcome: the model is freed in time
        text: Every rescuer has the same Strength, and is in reach from the turn that the model is trapped.
        inputs:
          strength: 1..10
          helpers: 0..3
          method: [together, separately]
          attempts: readings of bog-attempts
        defaults: {strength: 3, helpers: 0, method: together}
        show: [strength, helpers]
        labels:
          strength: Rescuer's Strength
          method: Helpers pull
          attempts: Rescue attempts
          turns: Turns before it sinks
          phases: Phases in which to try
        uses: {test: characteristic-test}
        steps:
          turns: countdown
          phases: >
            if attempts = own_phases then turns
            else if attempts = one_fewer then turns - 1
            else if attempts = one_more then turns + 1
            else turns * 2
        result: >
          if method = together then count(phases, test(strength, helpers * helper_bonus)) >= 1
          else count(phases * (1 + helpers), test(strength)) >= 1

      - id: bog-teamwork
        title: Pull together, or test separately?
        outcome: the model is freed this turn
        inputs:
          strength: 1..6
          helpers: 1..3
          method: [together, separately]
        defaults: {strength: 3, helpers: 1, method: separately}
        show: [strength, method]
        labels: {strength: Each rescuer's Strength, method: Helpers pull}
        uses: {test: characteristic-test}
        result: >
          if method = together then test(strength, helpers * helper_bonus)
          else count(1 + helpers, test(strength)) >= 1

      - id: bog-race
        title: Can they get there in time?
        outcome: the model is freed in time
        text: >
          For a countdown that is already rolled. Each rescuer tests separately, once in every turn from the
          one in which it arrives. Give the second a Strength of 0 if there is only one.
        inputs:
          turns_left: 1..4
          first_strength: 1..6
          first_delay: 0..3
          second_strength: 0..6
          second_delay: 0..3
        defaults: {turns_left: 3, first_strength: 3, first_delay: 0, second_strength: 3, second_delay: 1}
        show: [turns_left, first_delay]
        labels:
          turns_left: Turns left, counting this one
          first_strength: First rescuer's Strength
          first_delay: Turns that the first misses
          second_strength: Second rescuer's Strength
          second_delay: Turns that the second misses
        uses: {test: characteristic-test}
        steps:
          first_passes: count(max(turns_left - first_delay, 0), test(first_strength))
          second_passes: >
            if second_strength = 0 then 0
            else count(max(turns_left - second_delay, 0), test(second_strength))
        result: first_passes + second_passes >= 1
    rulings:
      - id: bog-attempts
        question: How many rescue attempts does the countdown allow?
        answer: >
          One in each of your own close combat phases, {countdown} in all. The turn in which the model is
          trapped is the first.
        reasoning: >
          The model sinks at the end of the last turn, so that turn's test counts. The first attempt is tied
          to the rescuer's own phase. The retry is not, but we take it to mean the same.
        confidence: likely
        readings:
          own-phases: One attempt a turn, from the turn of trapping
          one-fewer: One fewer, as the rescuer starts a turn late
          one-more: One more, as the turn of trapping is not counted
          every-phase: Two a turn, in both players' phases
      - id: bog-rolls
        question: Do I roll for a bog once for each section, or on every move in it?
        answer: On every move, for each section moved through. A rescuer who steps into the swamp rolls too.
        reasoning: >
          The roll is made whenever a model moves through, not when it enters. At quarter speed one section
          can take several moves, so the difference is large.
        confidence: likely
        readings:
          each-move: Roll on every move
          once: Roll once for the section
      - id: bog-mixed-helpers
        question: May some helpers add Strength while others test, and how close must they be?
        answer: Each helper chooses for itself. All must be within {reach}" and out of close combat.
        reasoning: >
          Nothing makes the helpers choose alike, and nothing gives them a longer reach than the rescuer. See
          [[bog-teamwork|which method is better]].
        confidence: likely
      - id: bog-lost-for-good
        question: Does a model lost in a bog roll for injuries?
        answer: No. It leaves the roster for good.
        reasoning: >
          The rule removes it from the warband, and does not merely put it [[out-of-action|out of action]].
        confidence: firm
      - id: bog-self-rescue
        question: Can a trapped model pull itself out?
        answer: No. It needs a friend.
        reasoning: The only test that the rule offers is taken by another model.
        confidence: firm
      - id: bog-and-rout
        question: Does a model lost in a bog count towards a Rout test?
        answer: Yes, once it has sunk.
        reasoning: The rule is silent. The warband is a member short, just as if the model were out of action.
        confidence: open
      - id: bog-fighting
        question: May a trapped model fight?
        answer: Yes.
        reasoning: The rule stops it moving and forbids nothing else.
        confidence: open
      - id: bog-at-game-end
        question: What if the game ends while a model is still trapped?
        answer: It survives.
        reasoning: >
          The model is lost only when its countdown runs out, and the rule says nothing of the game's end.
        confidence: open

  - id: rivers
    title: Rivers
    also: [streams, crossing water, wading, swimming]
    topics: [Water, Movement]
    adds: Currents, swimming, and the danger of armour in deep water.
    summary: >
      Swim at double Movement downstream. Go up a slow river at a quarter, or at full speed if aquatic, and
      never up a fast one. Armour keeps you to the shallows.
    text: >
      Agree which way each river flows before the game. A river is [[difficult-ground|difficult ground]]
      [[very-difficult-ground|or worse]] for every model that is not [[aquatic|aquatic]].
    card:
      text: |
        A river is difficult ground or worse, unless the model is aquatic.

        - **Downstream:** swim at double move.
        - **Up a slow river:** a quarter move, or a full move if aquatic.
        - **Up a fast river:** only by boat.
        - **In armour:** keep to the shallows. In deep water, pass a Strength test each turn or go out of
          action. Shields and bucklers do not count.
        - **Aquatic:** may hide in a swamp, stream or river at will.
    clauses:
      - id: swimming
        title: Swimming
        text: |
          - **With the current,** a model doubles its base move.
          - **Against a slow current,** it has a quarter of its base move. An aquatic model has all of it.
          - **Against a fast current,** no model can swim, aquatic or not. It takes a boat, a canoe or the like to go upstream.
      - id: armour-in-deep-water
        title: Armour in deep water
        also: [armoured swimmers]
        text: >
          A model in armour may not try to move through water that is more than shallow. If it ends up in deep
          water, it takes a [[characteristic-tests|Strength test]] each turn there, and is
          [[out-of-action|out of action]] if it fails. Shields and bucklers are slung on the back and do not
          count.
      - id: aquatic-hiding
        title: Hiding in water
        text: An aquatic model in a swamp, stream or river may hide whenever its player wishes.
    odds:
      - id: deep-water-odds
        title: Staying afloat in armour
        outcome: the model is still afloat
        inputs:
          strength: 1..6
          turns: 1..4
        defaults: {strength: 3, turns: 1}
        show: [strength, turns]
        labels: {turns: Turns in deep water}
        uses: {test: characteristic-test}
        result: count(turns, test(strength)) = turns
    rulings:
      - id: swimming-speed
        question: Do the swimming rates apply on top of the river's quarter speed?
        answer: >
          No, they replace it. Movement 4 swims 8" downstream or 1" upstream. A model going straight across
          uses the terrain's rate. Measure fractions exactly, and still allow no charge.
        reasoning: >
          Both swimming rates are worked from the base move, and no rounding is given. Applying both would
          leave the same model ¼" upstream.
        confidence: likely

  - id: fighting-in-water
    title: Fighting in water
    also: [combat in a river]
    topics: [Water, Close combat]
    amends: Being knocked down or stunned, for a model in shallow water.
    values:
      drift: D6
    summary: >
      Knocked down in shallow water, drift {drift}" downstream unless aquatic. Stunned, pass an Initiative
      test or drown, with no test if in a stream in light armour.
    text: >
      Shallow water makes a fall far more dangerous. A [[knocked-down|knocked down]] model is swept away, and
      a [[stunned|stunned]] one may drown.
    card:
      text: |
        **Knocked down** in a shallow river or stream: drift {drift}" downstream, unless aquatic.

        **Stunned** in shallow water:

        1. In light armour and fighting in a stream? Out of action, with no test. Natural armour does not
           count.
        2. Otherwise take an Initiative test.
        3. Pass: it may be turned over next turn. Fail: it drowns, and is out of action.

        By our ruling, worn armour drowns a stunned model in any shallow water.
      own cards: [water-injuries]
    clauses:
      - id: drifting
        title: Knocked down in water
        also: [swept away, washed downstream]
        text: >
          A model knocked down in a shallow river or stream drifts {drift}" downstream. An [[aquatic|aquatic]]
          model stays where it is, and can rejoin the fight next turn.
      - id: drowning
        title: Stunned in water
        also: [drowning]
        text: >
          Any model stunned in shallow water takes an [[initiative|Initiative]] test. If it passes, it may be
          turned over next turn. If it fails, it drowns and is [[out-of-action|out of action]]. It is not
          necessarily dead: roll for its injuries after the game.
      - id: drowning-in-armour
        title: Stunned in light armour
        text: >
          A model in light armour that is stunned while fighting in a shallow stream is out of action, with no
          test. Skin or clothing that counts as natural light armour does not have this effect.
      - id: undead-in-water
        title: Undead in water
        text: An Undead model knocked down in shallow water recovers by the usual rules for the Undead.
      - id: undead-are-not-stunned
        title: The Undead and stunning
        base game: Mordheim rulebook; not checked
        text: The Undead treat a stunned result as knocked down.
    tables:
      - id: water-injuries
        title: Knocked down or stunned in shallow water
        columns: [Model, Knocked down, Stunned]
        rows:
          Unarmoured: ['Drifts {drift}"', Initiative test or out of action]
          Light armour:
            - Drifts {drift}"
            - Out of action in a stream, and elsewhere by [[heavy-armour-drowning|our ruling]]
          Heavier armour: ['Drifts {drift}"', "Out of action ([[heavy-armour-drowning|our ruling]])"]
          Natural armour: ['Drifts {drift}"', Initiative test or out of action]
          Aquatic: [Stays put, "As for its armour ([[aquatic-drowning|our ruling]])"]
    odds:
      - id: drowning-odds
        title: Drowning when stunned
        outcome: the model drowns
        text: >
          The model is fighting in a shallow stream. By [[heavy-armour-drowning|our ruling]], any other
          shallow water is the same.
        inputs:
          initiative: 1..6
          armour: [none, light, heavy]
          heavy_armour: readings of heavy-armour-drowning
        defaults: {initiative: 3, armour: none}
        show: [initiative, armour]
        uses: {test: characteristic-test}
        steps:
          dragged_under: armour = light or (armour = heavy and heavy_armour = drowns)
        result: dragged_under or not test(initiative)
      - id: drift-distance
        title: Drifting downstream
        outcome: inches drifted
        result: drift
    rulings:
      - id: heavy-armour-drowning
        question: Does a stunned model in heavy armour really get a test, when one in light armour does not?
        answer: No. Any worn armour drowns a stunned model, in any shallow water.
        reasoning: >
          To the letter, the rule names only light armour and only streams. That would make plate safer than
          leather, which looks like an oversight.
        confidence: likely
        readings:
          drowns: Any worn armour drowns the model
          tests: Only light armour does, as written
      - id: drowning-tests
        question: Does a stunned model test for drowning once, or every turn?
        answer: Once, as soon as it is stunned.
        reasoning: The rule gives one test, and a model that passes is turned over next turn.
        confidence: likely
      - id: aquatic-drowning
        question: Can an aquatic model drown?
        answer: Yes. It tests like any other when stunned.
        reasoning: The test applies to every model. Aquatic ones are excused only from [[drifting|drifting]].
        confidence: likely
      - id: undead-drifting
        question: Do the Undead drift?
        answer: Yes, unless they are aquatic.
        reasoning: Their exception covers how they recover, and says nothing of where.
        confidence: open
      - id: drifting-from-combat
        question: Does drifting take a model out of close combat?
        answer: Yes.
        reasoning: >
          The rule does not say so, but it allows aquatic models back into the fight because they stay put.
        confidence: open
      - id: drifting-on-recovery
        question: Does a stunned model drift when it recovers to knocked down?
        answer: No.
        reasoning: We take drifting to follow from being knocked off your feet, not from coming round.
        confidence: open
