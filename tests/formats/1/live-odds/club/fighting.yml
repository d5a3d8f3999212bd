title: Fighting
rules:
  - id: wounding
    title: Wounding
    text: Roll on the chart.
    tables:
      - id: chart
        title: To wound
        columns: [Strength, 1-69, "70"]
        rows: {1-69: [4+, 5+], 70: [3+, 4+]}
    odds:
      - id: wound-odds
        title: Chance to wound
        inputs: {strength: 1..70, toughness: 1..70, range: 1..60}
        show: [range]
        uses: {chart: chart}
        result: D6 >= chart(strength, toughness)
