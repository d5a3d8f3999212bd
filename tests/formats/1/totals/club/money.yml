title: Money
rules:
  - id: money
    title: Money
    tables:
      - id: takings
        title: Takings
        columns: [Holding, Crowns]
        add up: amounts
        rows: {Home port: 4, Village: 1}
      - id: hiring
        title: Hiring
        columns: [Hire, Crowns]
        add up: amounts
        spends from: takings
        rows: {Troops: 1, Catapult: 3}
        per: {Troops: 100 points}
        at least: {Troops: 100}
        at most: {Troops: 500, Catapult: 2}
