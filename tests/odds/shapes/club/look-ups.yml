title: Look-ups
rules:
  - id: shooting
    title: Shooting
    tables:
      - id: shot-modifiers
        title: Modifiers to a shot
        columns: [Condition, Modifier]
        add up: ticks
        exclusive: [[Light cover, Heavy cover]]
        rows: {Aimed: +1, Moved: -1, Light cover: -1, Heavy cover: -2, Night: -2}
    odds:
      - id: shot
        title: Chance to hit
        outcome: the shot hits
        inputs: {skill: 1..8, modifier: -3..1, weapon: [bow, long rifle]}
        defaults: {skill: 3, modifier: 0}
        show: [skill, modifier]
        modifiers: {modifier: [shot-modifiers]}
        result: D10 + skill + modifier + (if weapon = bow then 0 else 1) >= 9
      - id: volley
        title: Hits from a volley
        outcome: hits
        inputs: {skill: 1..8, shots: 1..40, target: [a, b, c, d, e, f, g]}
        show: [skill]
        result: count(shots, D20 <= skill + (if target = g then 9 else 0))

  - id: trading
    title: Trading
    clauses:
      - {id: in-port, title: Being in port, text: Only a ship in port may trade.}
      - {id: blockade, title: Blockades, text: A blockade stops all trade.}
    tables:
      - id: prices
        title: Prices
        columns: [Purchase, Crowns, Timber]
        add up: amounts
        rows: {Rope: 1, Skiff: [3, 1], Spare mast: {Timber: 2}}
      - id: income
        title: Income
        columns: [Holding, Crowns, Timber]
        add up: amounts
        rows: {Harbour: 5, Village: 2, Forest: {Timber: 1}}
        at least: {Harbour: 1}
        at most: {Harbour: 1}
      - id: hiring
        title: Hiring
        columns: [Hire, Crowns, Timber]
        add up: amounts
        spends from: income
        rows: {Troops: 1, Catapult: [3, 1]}
        per: {Troops: 100 points}
        at most: {Catapult: 2}
      - id: bribes
        title: Bribes
        columns: [Official, Crowns]
        add up: ticks
        spends from: income
        rows: {Pilot: 2}
      - id: reef
        title: Reef damage
        roll: D6
        rows:
          1-3: A scrape
          4-5: Lose D3 crew and D3 oars
          6: Roll twice on [[cargo]], and once on [[salvage]]
          7+: Sunk
      - id: cargo
        title: Lost cargo
        roll: D6
        rows: {1-4: 2D6 crowns, 5: The chart, 6: "Roll again on [[cargo]]"}
      - id: finds
        title: Finds
        roll: D100
        rows: {01-10: Gold, 11-96: Nothing, 97-00: A dragon}
      - id: flotsam
        title: Flotsam
        roll: D66
        rows: {11-36: Weed, 41-66: Rope}
      - id: weather
        title: Weather
        roll: 2D6
        rows: {4 or less: Calm, 5-9: Breeze, 10+: Gale}
      - id: properties
        title: What a deck can be
        columns: [Property, May run, Agility]
        rows: {Wet: {Agility: -1}, Cluttered: {May run: no}}
      - id: decks
        title: Decks
        built from: properties
        columns: [Deck, May run, Agility]
        usually: {May run: yes, Agility: 0}
        rows: {Quarterdeck: {}, Bilge: {like: [Wet, Cluttered]}}
    checklists:
      - id: may-i-trade
        title: May I trade?
        checks:
          - {ask: "Is the ship in port?", see: in-port}
          - {ask: "Is the port blockaded?", needs: no, see: blockade}
