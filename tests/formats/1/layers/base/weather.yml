title: Weather
rules:
  - id: skies
    title: Skies
    tables:
      - id: weather
        title: Weather
        columns: [Weather, Shooting, Move]
        rows: {Rain: [-1, 0], Mist: [-1, 0], Snow: [0, -2]}
  - {id: night, title: Night}
