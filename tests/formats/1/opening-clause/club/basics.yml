title: Basics
rules:
  - id: rowing
    title: Rowing
    clauses:
      - {id: oars, text: Roll for each oar., base game: Page 3}
