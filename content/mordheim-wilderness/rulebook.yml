title: From the rulebook
text: The base-game rolls that the wilderness rules call for.
rules:
  - id: characteristic-tests
    title: Characteristic tests
    also: [Strength test, Initiative test, Strength check, stat test]
    topics: [Tests]
    base game: Mordheim rulebook; checked against a fan transcription, not the printed book
    values:
      always_fails: 6
    summary: Roll the characteristic or less on a D6. A {always_fails} always fails.
    text: >
      To test [[strength|Strength]], [[initiative|Initiative]] or the like, roll a D6. The model passes on a
      score no higher than the characteristic. A {always_fails} always fails, and no score always passes.
    card: [characteristic-tests, characteristic-test]
    odds:
      - id: characteristic-test
        title: Passing a characteristic test
        outcome: the test is passed
        inputs:
          characteristic: 1..10
          modifier: -9..9
        defaults: {characteristic: 3, modifier: 0}
        show: [characteristic]
        steps:
          roll: D6
        result: roll <= characteristic + modifier and roll < always_fails

  - id: leadership-tests
    title: Leadership tests
    also: [Ld test]
    topics: [Tests, Leadership]
    base game: Mordheim rulebook; checked against a fan transcription, not the printed book
    values:
      dice: 2D6
      leader_range: 6
    summary: Roll Leadership or less on {dice}. Within {leader_range}" of the leader, you may use his.
    text: >
      Roll {dice}. The warrior passes on a total no higher than his [[leadership|Leadership]]. Within
      {leader_range}" of his warband's leader, he may use the leader's instead.
    card: [leadership-tests, leadership-test]
    odds:
      - id: leadership-test
        title: Passing a Leadership test
        outcome: the test is passed
        inputs:
          leadership: 2..10
        defaults: {leadership: 7}
        show: [leadership]
        result: dice <= leadership

  - id: rolling-to-wound
    title: Rolling to wound
    also: [wound chart]
    topics: [Wounds]
    base game: Mordheim rulebook; checked against a fan transcription, not the printed book
    values:
      even: 4
      easiest: 2
      hardest: 6
      widest_gap: 3
    summary: >
      A hit wounds on {even}+ when Strength equals Toughness, shifting by one for each point between them.
    text: >
      A hit wounds on a D6 roll of {even}+ if its Strength equals the target's Toughness. Each point of
      Strength above that takes one off the score needed, down to {easiest}+. Each point below adds one, up to
      {hardest}. If Toughness is more than {widest_gap} points higher, the hit cannot wound.
    card:
      text: |
        1. Compare Strength with Toughness. If they are equal, a D6 roll of {even}+ wounds.
        2. Each point of Strength above makes it one easier, down to {easiest}+.
        3. Each point below makes it one harder, up to {hardest}. More than {widest_gap} below cannot wound.
      numbers:
        Equal: '{even}+'
        At best: '{easiest}+'
        At worst: '{hardest}'
    odds:
      - id: wound-odds
        title: Wounding with a hit
        outcome: the hit wounds
        inputs:
          strength: 1..10
          toughness: 1..7
        defaults: {strength: 3, toughness: 3}
        show: [strength, toughness]
        steps:
          needed: min(max(even + toughness - strength, easiest), hardest)
        result: toughness - strength <= widest_gap and D6 >= needed
