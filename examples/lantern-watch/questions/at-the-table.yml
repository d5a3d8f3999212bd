title: At the table
rulings:
  - id: relighting
    about: [lantern-watch/lighting-lamps]
    question: May a lamp that was put out be lit again?
    answer: Yes, as often as you like. Roll afresh each time.
    confidence: firm

  - id: light-on-roofs
    about: [lantern-watch/lighting-lamps, lantern-watch/rooftops]
    question: Is a fighter on a roof in the light of a lamp below?
    answer: Yes, if it is within {lantern-watch/lighting-lamps.glow}" in a straight line.
    reasoning: The rule gives a distance and says nothing of height.
    confidence: likely
