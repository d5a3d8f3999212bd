title: Autumn
rulings:
  - {id: ropes, about: [base/bogs], question: Do horses sink?, answer: Faster than riders., confidence: official}
  - {id: snacks, question: Who brings snacks?, answer: The loser., confidence: firm}
