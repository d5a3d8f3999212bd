title: Close combat
rules:
  - id: supporting-attacks
    title: Supporting attacks
    also: [second rank attacks, fighting in ranks, back rank attacks]
    topics: [Close combat, Formations]
    adds: Attacks from the second rank.
    amends: Spears fight in {spear_ranks} ranks instead of {rulebook_spear_ranks}.
    values:
      fewest: 1
      fighting_ranks: 2
      spear_ranks: 3
      rulebook_spear_ranks: 2
    summary: >
      A model behind one that is fighting to its front makes half its attacks, rounded down, and at least
      {fewest}. Never to the flank or rear, or if it is itself touching an enemy.
    text: >
      A model may make a supporting attack if the friend directly in front of it is fighting an enemy in base
      contact to the front. A unit therefore fights in {fighting_ranks} ranks.
    card:
      text: |
        1. A model supports the friend directly in front, if he is fighting to the front.
        2. It makes half its attacks, rounded down, and at least {fewest}.
        3. It attacks a model that the friend touches. Choose which before rolling.

        Never to the flank or rear. A model that touches an enemy must fight it instead.
      numbers:
        Ranks that fight: '{fighting_ranks}'
        With spears: '{spear_ranks}'
    clauses:
      - id: number-of-supporting-attacks
        title: How many attacks
        text: A supporting model makes half its total attacks, rounded down, but always at least {fewest}.
      - id: who-cannot-support
        title: Who cannot support
        text: >
          There are no supporting attacks to the flank or rear. A model that is itself in base contact with an
          enemy must fight that enemy instead.
      - id: supporting-targets
        title: Choosing the target
        text: >
          Attack a model in base contact with the friend in front. If those enemies have different profiles,
          choose among them before rolling.
      - id: spears
        title: Spears
        also: [spearmen]
        text: Spears fight in {spear_ranks} ranks.
      - id: rulebook-spears
        title: Spears in the rulebook
        base game: >
          Warhammer rulebook; checked only against a fan edition, the *6th Definitive Edition* at
          newrecruit.eu
        text: Spears fight in {rulebook_spear_ranks} ranks, or in one fewer if the unit moved.
    odds:
      - id: unit-attacks
        title: Attacks from a whole unit
        outcome: attacks to the front
        text: Every rank is full. Spears follow [[spears-on-the-move|our ruling]].
        inputs:
          attacks: 1..4
          weapon: [no spears, spears that moved, spears that stood]
          width: 1..10
          depth: 1..4
        defaults: {attacks: 1, weapon: no spears, width: 5, depth: 4}
        show: [attacks, weapon]
        labels: {attacks: Attacks for each model, width: Models in contact, depth: Ranks deep}
        uses: {supporting: supporting-attack-count}
        steps:
          moved: if weapon = spears_that_moved then 1 else 0
          ranks: if weapon = no_spears then fighting_ranks else spear_ranks - moved
          rulebook_ranks: if weapon = no_spears then 1 else rulebook_spear_ranks - moved
        result: width * (attacks + (min(ranks, depth) - 1) * supporting(attacks))
        base game: width * attacks * min(rulebook_ranks, depth)

      - id: supporting-attack-count
        title: Attacks from a supporting model
        outcome: supporting attacks
        inputs:
          attacks: 1..7
        defaults: {attacks: 1}
        show: [attacks]
        labels: {attacks: Total attacks}
        result: max(attacks / 2 rounded down, fewest)

      - id: supported-hits
        title: Hits with a second rank
        outcome: hits
        text: The unit has no spears, and a full second rank.
        inputs:
          width: 1..7
          attacks: 1..4
          needed: 3..5
        defaults: {width: 5, attacks: 1, needed: 4}
        show: [needed]
        labels: {width: Models in contact, attacks: Attacks for each model, needed: Score to hit}
        uses: {all_attacks: unit-attacks}
        result: count(all_attacks(attacks, no_spears, width), D6 >= needed)
        base game: count(width * attacks, D6 >= needed)
    rulings:
      - id: halving-attacks
        question: Are a supporting model's attacks halved before or after bonuses?
        answer: After. A model with 3 Attacks supports with 1, or with 2 if it has an extra hand weapon.
        reasoning: The rule halves the model's total, and only then rounds down.
        confidence: firm
      - id: spears-on-the-move
        question: Do spears fight in {spear_ranks} ranks when they charge, and with how many attacks?
        answer: >
          They lose a rank if the unit moved. Every rank behind the first makes supporting attacks, and so is
          halved.
        reasoning: >
          The rule adds one rank to spears and leaves the rest of their rule alone. That note is all that lets
          a third rank fight, so we treat it like the second.
        confidence: likely
      - id: elven-spears
        question: Do Elves who already fight in an extra rank of spears gain another?
        answer: Yes. They fight in one more rank than other spears.
        reasoning: The rule does not mention them. Adding a rank keeps their edge.
        confidence: open
      - id: supporting-mounts
        question: Do mounts make supporting attacks?
        answer: No. Only their riders do.
        reasoning: The rule speaks of models and never of mounts. A rider has the reach, and a horse does not.
        confidence: open

  - id: extra-ranks
    title: Extra ranks
    also: [ranks, combat resolution, frontage, static combat resolution]
    topics: [Close combat, Formations]
    amends: The width that a unit needs for a rank bonus.
    values:
      small_width: 5
      large_width: 4
      per_rank: 1
      most: 3
      rulebook_width: 4
      rulebook_most: 3
    summary: >
      +{per_rank} for each rank behind the first, up to +{most}.
      A rank is {small_width} man-sized models, {large_width} Orc-sized or {monstrous-ranks.width} monstrous.
    text: >
      At the start of a round of close combat, a unit that is wide enough gains a [[rank-bonus|rank bonus]] of
      +{per_rank} for each rank behind its first, up to +{most}. Man-sized and smaller models must be
      {small_width} wide, Orc-sized models {large_width}, and [[monstrous-ranks|monstrous]] infantry or
      cavalry {monstrous-ranks.width}.
    card:
      text: |
        As each round of close combat starts, count the ranks behind the first that have enough models. The
        last need not be full.
      numbers:
        For each rank: +{per_rank}
        At most: +{most}
      blocks: [rank-widths]
    clauses:
      - id: incomplete-ranks
        title: An incomplete last rank
        text: The last rank need not be full. It counts if it has at least as many models as the width needed.
      - id: rulebook-ranks
        title: Ranks in the rulebook
        base game: Warhammer rulebook; checked against the transcription at 6th.whfb.app, not the printed book
        text: A rank is {rulebook_width} models wide for all troops, and the bonus stops at +{rulebook_most}.
    tables:
      - id: rank-widths
        title: Models needed for a rank
        columns: [Troops, Base, Models]
        rows:
          Man-sized or smaller: {id: man-sized, Base: 20mm, Models: "{small_width}"}
          Orc-sized: [25mm, "{large_width}"]
          Monstrous: [40mm, "{monstrous-ranks.width}"]
    odds:
      - id: rank-bonus-total
        title: Working out the rank bonus
        outcome: points of rank bonus
        inputs:
          width: 3..8
          troops: rows of rank-widths
          models: 3..40
        defaults: {width: 4, troops: man-sized, models: 16}
        show: [width, troops]
        labels: {width: Models wide, models: Models in the unit}
        uses: {widths: rank-widths}
        steps:
          needed: widths(troops, models)
          full_ranks: models / width rounded down
          left_over: models - full_ranks * width
          ranks: full_ranks + (if left_over >= needed then 1 else 0)
          rulebook_ranks: full_ranks + (if left_over >= rulebook_width then 1 else 0)
        result: if width < needed then 0 else min(max(ranks - 1, 0) * per_rank, most)
        base game: if width < rulebook_width then 0 else min(max(rulebook_ranks - 1, 0), rulebook_most)
    rulings:
      - id: ranks-by-base
        question: Does the width go by troop type or by base, and what of cavalry?
        answer: >
          Monstrous troops need {monstrous-ranks.width} on any base. For all others go by the base's frontage,
          so cavalry on 25 × 50mm bases need {large_width}.
        reasoning: >
          The rule gives both a size and a base for each width, and [[monstrous-ranks|monstrous ranks]] asks
          for no base at all.
        confidence: likely
