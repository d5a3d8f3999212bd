title: Fighters
rules:
  - id: fighting
    title: Fighting
    tables:
      - id: fighter-table
        title: Fighters
        columns: [Fighter, Skill, Save, Wounds, Weapons]
        counts as: {"-": 7}
      - {id: weapon-table, title: Weapons, columns: [Weapon, Damage]}
    odds:
      - id: matchup
        title: Two blows
        inputs:
          attacker: rows of fighter-table
          weapon: rows of weapon-table linked from attacker
          defender: rows of fighter-table
        show: [defender]
        uses: {fighter: fighter-table, arms: weapon-table}
        steps:
          hits: count(2, D6 >= fighter(attacker, skill) and D6 < fighter(defender, save))
        result: casualties(hits, arms(weapon, damage), fighter(defender, wounds))

  - {id: digger, title: Digger, profile: {fighter-table: [4+, "-", 1, "[[spade]]"]}}
  - {id: wight, title: Wight, profile: {fighter-table: {Skill: 3+, Save: 5+, Wounds: 2, Weapons: "[[spade]]"}}}
  - id: spade
    title: Spade
    clauses:
      - {id: flat, title: Flat, profile: {weapon-table: [1]}}
      - {id: edge, title: Edge, profile: {weapon-table: [D3]}}
