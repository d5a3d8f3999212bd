title: Ours
rules:
  - change: weather
    rows:
      Rain: {Shooting: -2}
      Mist: {heading: Light mist}
      Snow: {drop: yes}
  - drop: night
    why: We play by day.
