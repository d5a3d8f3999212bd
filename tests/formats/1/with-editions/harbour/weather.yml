title: Weather
rules:
  - id: squalls
    title: Squalls
    text: In a squall, every deck is wet.
