title: Boarding
rules:
  - id: leap
    title: Leaping aboard
    values: {gap: 3}
    text: A sailor may leap a gap of up to {gap}" by passing an Agility test.
    card:
      text: |
        1. Measure the gap.
        2. Test Agility.
      numbers:
        Widest gap: '{gap}"'
      blocks: [slipping]
      own cards: [flotsam]
      print: yes
    clauses:
      - {id: slipping, text: On a failure he falls in.}
    tables:
      - {id: flotsam, title: Flotsam, roll: D6, rows: {1-3: Weed, 4-6: A plank}}

  - id: climb
    title: Climbing out
    values: {score: 5}
    labels: {score: Score to climb}
    text: He climbs out on {score}+.
    card: [climb]

  - id: thanks
    title: With thanks
    text: To all who tried these rules.
    card: no
