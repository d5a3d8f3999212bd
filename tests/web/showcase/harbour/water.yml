title: In the water
rules:
  - id: man-overboard
    title: Man overboard
    topics: [Water]
    summary: Climb out on 5+.
    text: A model that fails at [[leap-aboard|leaping]] climbs out on a roll of 5+.
  - id: the-tide
    title: The tide
    base game: Rulebook, page 9
    text: Anything afloat drifts D3+1" each turn, as in [[river/fording]].
