title: Spring
rulings:
  - {id: digging-twice, about: [game/digging], question: "May I dig twice?", answer: No., confidence: official}
  - {id: measuring, question: "May I measure first?", answer: Yes., confidence: firm}
